// Carries out W's memory accesses, and stalls the pipeline for all that takes longer than a cycle.
//
// Only a micro-op that has reached W and passed its checks gets here, so nothing on a wrong path or
// past an array's end ever fills a line, and requests leave in program order.
module access_unit
  import isa_pkg::*;
  import bus_pkg::*;
  import control_pkg::*;
  import core_pkg::*;
(
    input logic clk_i,
    input logic rst_i,

    // The micro-op that enters W when there is no stall, and what M read for it.
    input logic        next_is_slow_i,
    input lookup_t     next_lookup_i,
    input logic [63:0] cached_data_i,
    input word_t       cached_length_i,

    // The micro-op in W.
    input logic     valid_i,
    input control_t control_i,
    input word_t    array_i,
    input word_t    address_i,
    input word_t    value_i,
    input logic     refused_i,

    input word_t high_i,
    input word_t thread_i,
    input logic  pass_check_i,
    input logic  pending_i,
    input logic  finishing_i,  // the arithmetic's result is there in the next cycle

    output logic        stall_o,
    output lookup_t     lookup_o,
    output logic [63:0] data_o,
    output word_t       length_o,
    output logic        waiting_o,  // for an interrupt

    output cache_command_t cache_o,

    output bus_request_t request_o,
    output logic         may_request_o,
    input  logic         crowded_i,
    input  logic         drained_i,
    input  logic         reply_i,
    input  logic [63:0]  reply_data_i
);
  typedef enum logic [2:0] {
    READY,
    START,
    AWAIT_LENGTH,
    AWAIT_REPLY,
    AWAIT_ARITHMETIC,  // meanwhile M repeats its lookup
    REREAD,  // the cache has looked this address up again
    SETTLE   // the result is final: X takes it, and M repeats its lookup
  } state_e;

  state_e state_q, state_d;
  logic stall_q;
  lookup_t lookup_q;
  logic [63:0] data_q;
  word_t length_q;

  wire action_e action = control_i.action;
  wire needs_length = control_i.checks_bounds && !lookup_q.length_known;
  wire uses_cache = is_cached_load(action, control_i.bypasses, address_i);
  wire is_monitor = action inside {DO_LOCK, DO_UNLOCK};

  function automatic state_e first_state();
    if (needs_length) return AWAIT_LENGTH;
    unique case (action)
      DO_LOAD: return uses_cache && lookup_q.hit ? REREAD : AWAIT_REPLY;
      DO_ATOMIC: return AWAIT_REPLY;
      DO_LOCK, DO_UNLOCK: return pass_check_i ? SETTLE : AWAIT_REPLY;
      DO_ZERO: return REREAD;
      DO_FENCE: return drained_i ? SETTLE : START;
      DO_WAIT: return pending_i ? SETTLE : START;
      default: return SETTLE;
    endcase
  endfunction

  state_e first;
  always_comb first = first_state();
  wire state_e slow_start = next_lookup_i.awaits_arithmetic ? AWAIT_ARITHMETIC : START;

  always_comb begin
    unique case (state_q)
      READY: state_d = next_is_slow_i ? slow_start : READY;
      START: state_d = crowded_i ? START : first;
      AWAIT_LENGTH: state_d = reply_i ? START : AWAIT_LENGTH;
      AWAIT_REPLY: state_d = reply_i ? SETTLE : AWAIT_REPLY;
      AWAIT_ARITHMETIC: state_d = finishing_i ? READY : AWAIT_ARITHMETIC;
      REREAD: state_d = SETTLE;
      default: state_d = READY;
    endcase
    // A micro-op that has trapped is gone by now, and one that follows it never arrived.
    if (rst_i || stall_q && !valid_i) state_d = READY;
  end

  always_ff @(posedge clk_i) begin
    state_q <= state_d;
    stall_q <= state_d != READY;
    if (!stall_q) begin
      lookup_q <= next_lookup_i;
      length_q <= cached_length_i;
    end
    if (state_q == AWAIT_LENGTH && reply_i) begin
      lookup_q.length_known <= 1'b1;
      length_q <= reply_data_i[31:0];
    end
    if (state_q inside {READY, REREAD}) data_q <= cached_data_i;
    if (state_q == AWAIT_REPLY) data_q <= reply_data_i;
  end

  // Requests. A read goes out when its micro-op starts, and a write when it retires.

  wire starts = valid_i && state_q == START && !crowded_i;
  wire reads = starts && first inside {AWAIT_LENGTH, AWAIT_REPLY};
  wire writes = valid_i && !stall_q && action inside {DO_STORE, DO_ZERO};

  function automatic bus_op_e bus_operation();
    if (needs_length) return BUS_READ;
    unique case (action)
      DO_STORE: return BUS_WRITE;
      DO_ZERO: return BUS_ZERO_LINE;
      DO_LOCK: return BUS_LOCK;
      DO_UNLOCK: return BUS_UNLOCK;
      DO_ATOMIC: return bus_op_e'(control_i.detail);
      default: return uses_cache ? BUS_READ_LINE : BUS_READ;
    endcase
  endfunction

  wire [1:0] size = size_of(control_i.kind, control_i.wide);

  function automatic word_t stored_word();
    if (is_monitor) return thread_i;
    return size == 0 ? {4{value_i[7:0]}} : size == 1 ? {2{value_i[15:0]}} : value_i;
  endfunction

  function automatic logic [7:0] stored_lanes();
    logic [7:0] lanes;
    for (int lane = 0; lane < 8; lane++) lanes[lane] = (3'(lane) ^ address_i[2:0]) >> size == 0;
    return lanes;
  endfunction

  wire word_t length_address = array_i & -GRANULE_BYTES | ARRAY_LENGTH;

  always_comb begin
    request_o.valid = may_request_o && !refused_i;
    request_o.op = bus_operation();
    request_o.io = is_io(address_i) && !needs_length && action inside {DO_LOAD, DO_STORE};
    request_o.address = slot_address_t'((needs_length ? length_address : address_i) >> 2);
    request_o.lanes = stored_lanes();
    request_o.data = {control_i.wide ? high_i : stored_word(), stored_word()};
  end

  assign may_request_o = reads || writes;

  // The caches.

  logic empties, forgets_lengths;

  cache_emptying cache_emptying (
      .is_answered_i(valid_i && state_q == SETTLE),
      .control_i,
      .pass_check_i,
      .reply_i(data_q[31:0]),
      .empties_o(empties),
      .forgets_lengths_o(forgets_lengths)
  );

  wire is_dropped = state_q == REREAD ? action == DO_ZERO :
      state_q == AWAIT_REPLY && action == DO_ATOMIC;

  assign cache_o = '{
          lookup: !stall_q ? LOOK_FOR_EXECUTE :
              state_q inside {AWAIT_ARITHMETIC, SETTLE} ? LOOK_FOR_MEMORY : LOOK_FOR_COMMIT,
          may_update: writes && action == DO_STORE && lookup_q.hit && !is_io(address_i),
          refused: refused_i,
          fill: reply_i && uses_cache && state_q != AWAIT_LENGTH,
          fill_other_half: state_q == SETTLE,
          fill_length: reply_i && state_q == AWAIT_LENGTH,
          drop: valid_i && is_dropped && lookup_q.hit,
          empty: empties,
          forget_lengths: forgets_lengths
      };

  assign stall_o = stall_q;
  assign lookup_o = lookup_q;
  assign data_o = data_q;
  assign length_o = length_q;
  assign waiting_o = valid_i && state_q == START && action == DO_WAIT && !pending_i;

  wire unused_fields = &{1'b0, control_i};
endmodule
