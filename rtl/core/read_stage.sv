// R: finds the three operands, in the register file or in a later stage, and holds them for X.
module read_stage
  import control_pkg::*;
  import core_pkg::*;
(
    input logic clk_i,
    input logic flush_i,
    input logic stall_i,

    input  micro_op_t op_i,
    input  sources_t  sources_i,
    output logic      ready_o,
    input  logic      float_must_wait_i,

    // The results of the older micro-ops, youngest first.
    input write_t execute_i,
    input write_t memory_i,
    input write_t commit_i,
    input write_t retired_i,  // the same, but valid only if it passed its checks

    output micro_op_t op_o,
    output distance_t distance_o,
    output operands_t operands_o  // these are already in X's registers
);
  micro_op_t op_q;
  sources_t sources_q;

  // A waiting micro-op reads its registers again each cycle.
  wire sources_t sources_d = ready_o ? sources_i : sources_q;
  register_t next_registers[3], registers[3];
  assign next_registers = '{sources_d.a, sources_d.b, sources_d.c};
  assign registers = '{sources_q.a, sources_q.b, sources_q.c};

  word_t stored[3], operands_q[3];
  logic [2:0] in_execute, in_memory;

  register_file register_file (
      .clk_i,
      .write_i(retired_i),
      .register_i(next_registers),
      .value_o(stored)
  );

  for (genvar i = 0; i < 3; i++) begin : operand
    wire in_commit = commit_i.valid && commit_i.number == registers[i];
    wire is_constant = registers[i] == X0;
    wire word_t constant = i == 1 ? sources_q.literal : '0;
    assign in_execute[i] = execute_i.valid && execute_i.number == registers[i];
    assign in_memory[i]  = memory_i.valid && memory_i.number == registers[i];

    // A value from M is a guess: the load may have missed. Its micro-op then stalls in W, and the
    // operand follows that stage's value until it is right.
    logic follows_commit_q;

    wire word_t oldest = is_constant ? constant : stored[i];
    wire word_t settled = stall_i || in_commit ? commit_i.value : oldest;
    wire word_t newest = !stall_i && in_execute[i] ? execute_i.value :
        !stall_i && in_memory[i] ? memory_i.value : settled;

    always_ff @(posedge clk_i) begin
      if (!stall_i) follows_commit_q <= in_memory[i] && !in_execute[i];
      if (!stall_i || follows_commit_q) operands_q[i] <= newest;
    end
  end

  // Most results are known in X, those of loads and products in M, and the rest only in W.
  wire action_e action = op_q.control.action;
  wire is_known_in_commit = action == DO_CSR || awaits_arithmetic(op_q.control.fn, action);
  wire is_known_in_memory = action inside {DO_LOAD, DO_ATOMIC} || is_multiply(op_q.control.fn);
  logic execute_is_late_q, execute_is_later_q, memory_is_late_q;

  always_ff @(posedge clk_i) begin
    if (!stall_i) begin
      execute_is_late_q <= is_known_in_memory || is_known_in_commit;
      execute_is_later_q <= is_known_in_commit;
      memory_is_late_q <= execute_is_later_q;
    end
  end

  wire lacks_operand = execute_is_late_q && in_execute != 0 || memory_is_late_q && in_memory != 0;
  wire lacks_unit = action inside {DO_FLOAT_LOW, DO_FLOAT} && float_must_wait_i;
  wire waits = op_q.valid && (lacks_operand || lacks_unit);
  assign ready_o = !stall_i && !waits;

  always_ff @(posedge clk_i) begin
    sources_q <= sources_d;
    if (ready_o) op_q <= op_i;
    if (flush_i) op_q.valid <= 1'b0;
  end

  always_comb begin
    op_o = op_q;
    op_o.valid = op_q.valid && !waits;
  end

  assign distance_o = sources_q.distance;
  assign operands_o = '{a: operands_q[0], b: operands_q[1], c: operands_q[2]};
endmodule
