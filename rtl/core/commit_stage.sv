// W: the micro-op traps or retires. Nothing before this stage changes what a program can see.
module commit_stage
  import isa_pkg::*;
  import bus_pkg::*;
  import core_pkg::*;
  import float_pkg::*;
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

    output float_request_t  float_o,
    input  float_response_t float_i,

    output logic              waiting_o,
    input  logic              bus_is_fetch_i,
    input  logic              fetch_miss_i,
    output trace_pkg::trace_t trace_o
);
  micro_op_t op_q;
  operands_t operands_q;
  findings_t findings_q;
  logic is_new_q;  // an interrupt may not cut into work that has begun
  trap_t trap_q;  // takes effect in the next cycle, with the flush
  logic restart_q;

  wire valid = op_q.valid && !restart_q;
  wire control_t control = op_q.control;
  wire action_e action = control.action;
  wire word_t address = findings_q.address;
  wire csr_access_t access = csr_access_t'(control.detail);

  logic dismissed, refused, pending, divided;
  logic overflows, must_spill, window_restarts;
  logic [63:0] data;
  word_t length, high, thread, quotient, csr_value;
  pc_t mepc;
  lookup_t lookup;
  modes_t modes;
  trap_t found;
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
      .high_i(high),
      .thread_i(thread),
      .pass_check_i(modes.pass_check),
      .pending_i(pending),
      .finishing_i(action == DO_FLOAT ? float_i.finishing : divided),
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

  divider divider (
      .clk_i,
      .starts_i(is_new_q),
      .fn_i(control.fn),
      .dividend_i(operands_q.a),
      .divisor_i(operands_q.b),
      .by_zero_i(lookup.b_is_zero),
      .is_wide_i(control.wide),
      .upper_i(high),
      .finishing_o(divided),
      .result_o(quotient)
  );

  // The floating-point unit is a long way off, so its signals are decoded a stage early.
  logic gives_low_q, starts_float_q;
  wire arrives = op_i.valid && !stall_o && !restart_q;

  always_ff @(posedge clk_i) begin
    gives_low_q <= arrives && op_i.control.action == DO_FLOAT_LOW;
    starts_float_q <= arrives && op_i.control.action == DO_FLOAT;
  end

  assign float_o = '{
          low: gives_low_q && !restart_q,
          start: starts_float_q && !restart_q,
          operation: control.detail[4:0],
          left: operands_q.a,
          right: operands_q.b
      };

  // A CSR instruction's operand comes as the address.
  wire csr_is_written = proceeds && action == DO_CSR && access.change != CSR_READ;
  wire word_t csr_update = access.change == CSR_SET ? csr_value | address :
      access.change == CSR_CLEAR ? csr_value & ~address : address;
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
      .float_high_i(float_i.result[63:32]),
      .csr_i(access.csr),
      .value_o(csr_value),
      .write_i(csr_is_written),
      .value_i(csr_update),
      .pc_i(trap_q.taken ? outcome_o.pc : op_q.pc),
      .trap_i(trap_q),
      .calls_c_i(proceeds && action == DO_CALL_C),
      .resumes_i(proceeds && action == DO_RESUME),
      .ends_bytecode_i(completes && is_bytecode(op_q.pc)),
      .loads_high_i(proceeds && control.wide && has_loaded && !is_conditional_store),
      .loaded_high_i(data[63:32]),
      .modes_o(modes),
      .pending_o(pending),
      .mepc_o(mepc),
      .thread_o(thread),
      .high_o(high)
  );

  function automatic slot_t distance_in(word_t link);
    return slot_t'(link >> LINK_DISTANCE_SHIFT);
  endfunction

  slot_t distance_q;

  always_ff @(posedge clk_i) begin
    distance_q <= distance_in(op_i.control.action == DO_LEAVE ? operands_i.c : operands_i.b);
  end

  stack_window stack_window (
      .clk_i,
      .rst_i,
      .next_reach_i(9'(distance_in(operands_i.b)) + 9'(op_i.control.detail)),
      .action_i(action),
      .detail_i(control.detail),
      .predicted_i(op_q.frames),
      .distance_i(distance_q),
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
      .may_move_i(!stall_o && !restart_q),
      .move_o
  );

  // A restart flushes the pipeline in the next cycle. Reset is one too.

  outcome_t outcome_q;

  wire calls_loaded = control.flow == FLOW_VIRTUAL_CALL;
  wire pc_t method = pc_t'(loaded_word >> 2);
  wire wrong_method = calls_loaded && method != op_q.successor;
  wire traps = valid && found.taken;
  wire restarts = proceeds && (window_restarts || wrong_method || action == DO_RESUME);
  wire pc_t vector = pc_t'(TRAP_VECTORS / 4) + pc_t'(trap_q.cause);

  function automatic pc_t restart_pc();
    if (rst_i) return pc_t'(RESET_ADDRESS / 4);
    if (action == DO_ENTER) return op_q.pc;
    if (action == DO_RESUME) return mepc;
    return calls_loaded ? method : findings_q.next_pc;
  endfunction

  always_ff @(posedge clk_i) begin
    trap_q <= found;
    trap_q.taken <= traps && !rst_i;
    restart_q <= traps || restarts || rst_i;
    outcome_q <= '{
        valid: proceeds && control.last,
        pc: op_q.pc,
        flow: control.flow,
        taken: is_taken(control.flow, findings_q.condition_held),
        mispredicted: lookup.mispredicted || wrong_method,
        next_pc: restart_pc(),
        prediction: op_q.prediction
    };
  end

  assign outcome_o = outcome_q;

  assign restart_o = '{
          valid: restart_q,
          pc: trap_q.taken ? vector : outcome_q.next_pc,
          path: outcome_q.prediction.path,
          frames: stack
      };

  // The stage's own registers.

  always_ff @(posedge clk_i) begin
    is_new_q <= !stall_o;
    if (!stall_o) begin
      op_q <= op_i;
      operands_q <= operands_i;
      findings_q <= findings_i;
    end
    if (restart_q) op_q.valid <= 1'b0;
  end

  function automatic word_t result();
    if (is_divide(control.fn)) return quotient;
    if (action == DO_FLOAT) return float_i.result[31:0];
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
      .pc_i(outcome_q.pc),
      .completes_i(completes),
      .ends_moves_i(retires && control.moves_window && !(op_i.valid && op_i.control.moves_window)),
      .write_i(retired_o),
      .trap_i(trap_q),
      .reads_cache_i(retires && is_cached_load(action, control.bypasses, address)),
      .misses_i(cache_o.fill && !cache_o.fill_other_half),
      .empties_i(cache_o.empty),
      .mispredicted_i(outcome_q.valid && outcome_q.mispredicted),
      .is_moving_i(move_o.is_due),
      .frame_i(frame),
      .depth_i(stack.depth),
      .bus_is_fetch_i,
      .fetch_miss_i,
      .trace_o
  );
endmodule
