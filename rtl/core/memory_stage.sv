// M: takes a load's value from the cache, checks the prediction, and decides whether the micro-op
// will have to stall in W. Deciding that a cycle early keeps the tag comparison off the stall
// signal.
module memory_stage
  import control_pkg::*;
  import core_pkg::*;
(
    input logic clk_i,
    input logic flush_i,
    input logic stall_i,

    input micro_op_t op_i,
    input operands_t operands_i,
    input findings_t findings_i,
    input word_t     product_i,

    // What the caches have at this micro-op's addresses.
    input logic        hit_i,
    input logic [63:0] data_i,
    input logic [ 1:0] stale_i,         // a word of `data_i` lacks a store or a fill
    input logic        length_known_i,
    input logic        crowded_i,       // the store buffer may have no room

    output write_t       forward_o,
    output redirect_t    redirect_o,
    output missed_call_t missed_call_o,

    output micro_op_t op_o,
    output operands_t operands_o,
    output findings_t findings_o,
    output lookup_t   lookup_o,
    output logic      is_slow_o
);
  micro_op_t op_q;
  operands_t operands_q;
  findings_t findings_q;

  wire control_t control = op_q.control;
  wire word_t address = findings_q.address;

  // Results.

  wire word_t loaded = loaded_value(data_i, address[2:0], control.kind);
  wire word_t computed = is_multiply(control.fn) ? product_i : findings_q.result;

  assign forward_o = '{
          valid: op_q.valid && op_q.writes,
          number: op_q.destination,
          value: control.action == DO_LOAD ? loaded : computed
      };

  // The prediction. A branch that the predictor has never seen taken stays out of its history.

  wire knows_next_pc = op_q.valid && control.last && control.flow != FLOW_VIRTUAL_CALL;
  wire taken = is_taken(control.flow, findings_q.condition_held);
  wire path_t path = taken || op_q.prediction.known ?
      path_after(op_q.prediction.path, control.flow, taken) : op_q.prediction.path;

  assign redirect_o = '{
          valid: knows_next_pc && findings_q.next_pc != op_q.successor,
          pc: findings_q.next_pc,
          path: path,
          frames: op_q.frames
      };

  // A call's result is its return address.
  assign missed_call_o = '{
          valid: control.flow == FLOW_CALL && !flush_i,
          sequel: pc_t'(findings_q.result >> 2)
      };

  // Whether W can retire it at once.

  wire is_stale = control.wide ? stale_i != 0 : stale_i[address[2]];
  wire is_served = is_cached_load(control.action, control.bypasses, address) && hit_i && !is_stale;
  wire computes = awaits_arithmetic(control.fn, control.action);

  function automatic logic acts_slowly();
    unique case (control.action)
      DO_LOAD: return !is_served;
      DO_STORE: return crowded_i;
      DO_ZERO: return crowded_i || hit_i;
      DO_ATOMIC, DO_LOCK, DO_UNLOCK, DO_FENCE, DO_WAIT: return 1'b1;
      default: return computes;
    endcase
  endfunction

  always_comb is_slow_o = acts_slowly() || control.checks_bounds && !length_known_i;

  wire [2:0] alignment = ~(3'b111 << size_of(control.kind, control.wide));

  assign lookup_o = '{
          hit: hit_i,
          length_known: length_known_i,
          misaligned: control.checks_alignment && (address[2:0] & alignment) != 0,
          b_is_zero: operands_q.b == 0,
          awaits_arithmetic: computes,
          mispredicted: redirect_o.valid
      };

  always_comb begin
    op_o = op_q;
    op_o.prediction.path = path;
    findings_o = findings_q;
    findings_o.result = computed;
  end

  assign operands_o = operands_q;

  // A mispredicted micro-op drops the one behind it, but not itself.
  always_ff @(posedge clk_i) begin
    if (!stall_i) begin
      op_q <= op_i;
      op_q.valid <= op_i.valid && !redirect_o.valid;
      operands_q <= operands_i;
      findings_q <= findings_i;
    end
    if (flush_i) op_q.valid <= 1'b0;
  end

  wire unused_fields = &{1'b0, control};
endmodule
