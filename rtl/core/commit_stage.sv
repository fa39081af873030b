// W: the micro-op traps or retires. Nothing before this stage changes what a program can see.
module commit_stage
  import isa_pkg::*;
  import bus_pkg::*;
  import control_pkg::*;
  import core_pkg::*;
(
    input logic               clk_i,
    input logic               rst_i,
    input logic        [ 2:0] core_id_i,
    input logic        [63:0] cycle_i,
    input interrupts_t        interrupts_i,

    input micro_op_t        op_i,
    input operands_t        operands_i,
    input findings_t        findings_i,
    input lookup_t          lookup_i,
    input logic             is_slow_i,
    input logic      [63:0] cached_data_i,
    input word_t            cached_length_i,

    output logic      stall_o,
    output write_t    forward_o,
    output write_t    retired_o,
    output redirect_t restart_o,
    output move_t     move_o,
    output outcome_t  outcome_o,  // of the micro-op that was here in the last cycle

    output cache_command_t cache_o,
    output word_t          array_o,
    output word_t          address_o,

    output bus_request_t        request_o,
    output logic                may_request_o,
    input  logic                crowded_i,
    input  logic                drained_i,
    input  logic                reply_i,
    input  logic         [63:0] reply_data_i,

    // What W waits for. Each result comes in the cycle after its `finishing`.
    input  logic         float_finishing_i,
    input  logic  [63:0] float_result_i,
    input  logic         divider_finishing_i,
    input  word_t        divider_result_i,
    output word_t        high_o,

    output logic              waiting_o,
    input  logic              bus_is_fetch_i,
    input  logic              fetch_miss_i,
    output trace_pkg::trace_t trace_o
);
  micro_op_t op_q;
  operands_t operands_q;
  findings_t findings_q;
  logic is_new_q;  // an interrupt may not cut into work that has begun

  wire valid = op_q.valid && !restart_o.valid;
  wire control_t control = op_q.control;
  wire action_e action = control.action;
  wire word_t address = findings_q.address;
  wire csr_access_t access = csr_access_t'(control.detail);

  logic dismissed, refused, pending;
  logic overflows, must_spill, window_restarts;
  logic [63:0] data;
  word_t length, thread, csr_value, csr_update;
  pc_t mepc;
  lookup_t lookup;
  modes_t modes;
  trap_t found, trap;
  slot_address_t frame, floor;
  stack_t stack;

  wire word_t loaded_word = loaded_value(data, address[2:0], WORD);

  // The verdict.

  wire proceeds = valid && !stall_o && !dismissed;  // sooner known, and enough for some actions
  wire retires = valid && !stall_o && !found.taken && !must_spill;
  wire completes = retires && control.last;

  trap_checks trap_checks (
      .control_i(control),
      .is_bytecode_i(is_bytecode(op_q.pc)),
      .operands_i(operands_q),
      .findings_i(findings_q),
      .lookup_i(lookup),
      .modes_i(modes),
      .interrupt_i(pending && is_new_q),
      .overflows_i(overflows),
      .length_i(length),
      .loaded_i(loaded_word),
      .has_loaded_i(!stall_o),
      .dismissed_o(dismissed),
      .refused_o(refused),
      .trap_o(found)
  );

  // The work.

  access_unit access_unit (
      .clk_i,
      .rst_i,
      .next_is_slow_i(op_i.valid && is_slow_i),
      .next_lookup_i(lookup_i),
      .cached_data_i,
      .cached_length_i,
      .valid_i(valid),
      .control_i(control),
      .array_i(operands_q.a),
      .address_i(address),
      .value_i(operands_q.c),
      .refused_i(refused),
      .high_i(high_o),
      .thread_i(thread),
      .pass_check_i(modes.pass_check),
      .pending_i(pending),
      .finishing_i(action == DO_FLOAT ? float_finishing_i : divider_finishing_i),
      .stall_o,
      .lookup_o(lookup),
      .data_o(data),
      .length_o(length),
      .waiting_o,
      .cache_o,
      .request_o,
      .may_request_o,
      .crowded_i,
      .drained_i,
      .reply_i,
      .reply_data_i
  );

  wire csr_is_written = proceeds && action == DO_CSR && access.change != CSR_READ;
  wire has_loaded = action inside {DO_LOAD, DO_ATOMIC};
  wire is_conditional_store = action == DO_ATOMIC && control.detail == 8'(BUS_STORE_CONDITIONAL);

  control_registers control_registers (
      .clk_i,
      .rst_i,
      .core_id_i,
      .advances_i(!stall_o),
      .cycle_i,
      .interrupts_i,
      .frame_i(frame),
      .depth_i(stack.depth),
      .floor_i(floor),
      .access_i(access),
      .operand_i(address),
      .value_o(csr_value),
      .write_i(csr_is_written),
      .update_o(csr_update),
      .pc_i(trap.taken ? outcome_o.pc : op_q.pc),
      .trap_i(trap),
      .calls_c_i(proceeds && action == DO_CALL_C),
      .resumes_i(proceeds && action == DO_RESUME),
      .ends_bytecode_i(completes && is_bytecode(op_q.pc)),
      .loads_high_i(proceeds && control.wide && has_loaded && !is_conditional_store),
      .loaded_high_i(data[63:32]),
      .ends_float_i(proceeds && action == DO_FLOAT),
      .float_high_i(float_result_i[63:32]),
      .modes_o(modes),
      .pending_o(pending),
      .mepc_o(mepc),
      .thread_o(thread),
      .high_o
  );

  stack_window stack_window (
      .clk_i,
      .rst_i,
      .next_control_i(op_i.control),
      .next_operands_i(operands_i),
      .action_i(action),
      .detail_i(control.detail),
      .predicted_i(op_q.frames),
      .address_i(slot_address_t'(address >> 2)),
      .proceeds_i(proceeds),
      .completes_i(completes),
      .write_i(csr_is_written),
      .csr_i(access.csr),
      .value_i(csr_update),
      .overflows_o(overflows),
      .must_spill_o(must_spill),
      .restarts_o(window_restarts),
      .frame_o(frame),
      .floor_o(floor),
      .stack_o(stack),
      .may_move_i(!stall_o && !restart_o.valid),
      .move_o
  );

  restart_unit restart_unit (
      .clk_i,
      .rst_i,
      .op_i(op_q),
      .valid_i(valid),
      .proceeds_i(proceeds),
      .findings_i(findings_q),
      .mispredicted_i(lookup.mispredicted),
      .loaded_i(loaded_word),
      .found_i(found),
      .window_restarts_i(window_restarts),
      .mepc_i(mepc),
      .stack_i(stack),
      .restart_o,
      .trap_o(trap),
      .outcome_o
  );

  // The stage's own registers.

  always_ff @(posedge clk_i) begin
    is_new_q <= !stall_o;
    if (!stall_o) begin
      op_q <= op_i;
      operands_q <= operands_i;
      findings_q <= findings_i;
    end
    if (restart_o.valid) op_q.valid <= 1'b0;
  end

  function automatic word_t result();
    if (is_divide(control.fn)) return divider_result_i;
    if (action == DO_FLOAT) return float_result_i[31:0];
    if (action == DO_CSR) return csr_value;
    return has_loaded ? loaded_value(data, address[2:0], control.kind) : findings_q.result;
  endfunction

  always_comb begin
    forward_o.valid  = valid && op_q.writes;
    forward_o.number = op_q.destination;
    forward_o.value  = result();
  end

  assign retired_o = '{
          valid: retires && op_q.writes,
          number: forward_o.number,
          value: forward_o.value
      };
  assign array_o = operands_q.a;
  assign address_o = address;

  tracer tracer (
      .clk_i,
      .rst_i,
      .pc_i(outcome_o.pc),
      .completes_i(completes),
      .ends_moves_i(retires && control.moves_window && !(op_i.valid && op_i.control.moves_window)),
      .write_i(retired_o),
      .trap_i(trap),
      .reads_cache_i(retires && is_cached_load(action, control.bypasses, address)),
      .misses_i(cache_o.fill && !cache_o.fill_other_half),
      .empties_i(cache_o.empty),
      .mispredicted_i(outcome_o.valid && outcome_o.mispredicted),
      .is_moving_i(move_o.is_due),
      .frame_i(frame),
      .depth_i(stack.depth),
      .bus_is_fetch_i,
      .fetch_miss_i,
      .trace_o
  );
endmodule
