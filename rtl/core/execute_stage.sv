// X: computes the result, the memory address and the next pc.
module execute_stage
  import control_pkg::*;
  import core_pkg::*;
(
    input logic clk_i,
    input logic flush_i,
    input logic stall_i,

    input micro_op_t op_i,
    input distance_t distance_i,
    input operands_t operands_i,  // of the micro-op that is here, not of `op_i`

    output write_t forward_o,

    output micro_op_t op_o,
    output findings_t findings_o,
    output word_t     product_o    // of the micro-op in M
);
  micro_op_t op_q;
  distance_t distance_q;
  logic guard_failed_q;

  wire control_t control = op_q.control;
  wire word_t a = operands_i.a, b = operands_i.b;

  word_t result;
  logic  condition_held;

  alu alu (
      .clk_i,
      .advances_i(!stall_i),
      .completes_i(op_q.valid && !stall_i && !flush_i),
      .next_fn_i(op_i.control.fn),
      .condition_i(control.condition),
      .operands_i,
      .result_o(result),
      .condition_held_o(condition_held)
  );

  multiplier multiplier (
      .clk_i,
      .advances_i(!stall_i),
      .fn_i(control.fn),
      .a_i(a),
      .b_i(b),
      .product_o
  );

  // An array starts on a granule and its elements one granule later, so the header is added by
  // forcing a carry out of the low four bits.
  function automatic word_t address();
    word_t offset = b;
    logic [32:0] sum;
    if (control.indexed) begin
      unique case (control.kind)
        BYTE, UNSIGNED_BYTE: offset = b;
        SHORT, CHAR: offset = b << 1;
        WORD, REFERENCE: offset = b << 2;
        LONG, LONG_HIGH: offset = {b[28:0], control.kind == LONG_HIGH, 2'b00};
      endcase
    end
    sum = {a[31:4], control.indexed, a[3:0]} + {offset[31:4], 1'b1, offset[3:0]};
    return 32'({sum >> 5, sum[3:0]});
  endfunction

  function automatic pc_t successor();
    distance_t base = PC_BITS'(control.indirect ? operands_i.c : address_of(op_q.pc));
    pc_t target = pc_t'((base + distance_q) >> 2);
    pc_t sequel = op_q.pc + 1'b1;
    unique case (control.flow)
      FLOW_NEXT: return sequel;
      FLOW_BRANCH: return condition_held ? target : sequel;
      FLOW_SWITCH: return sequel + pc_t'(condition_held ? a : b);
      default: return target;
    endcase
  endfunction

  wire a_is_null = a == 0;
  wire is_skipped = control.guarded && guard_failed_q;
  wire is_cancelled = is_skipped || control.guard == GUARD_NULL && a_is_null;

  always_comb begin
    op_o = op_q;
    if (is_cancelled) begin
      op_o.writes = 1'b0;
      op_o.control.action = DO_NOTHING;
      op_o.control.check = CHECK_NOTHING;
    end
  end

  always_comb begin
    findings_o.next_pc = successor();
    findings_o.condition_held = condition_held;
    findings_o.a_is_null = a_is_null;
    findings_o.address = address();
    findings_o.result = result;
  end

  assign forward_o = '{
          valid: op_q.valid && op_q.writes && !is_skipped,
          number: op_q.destination,
          value: result
      };

  always_ff @(posedge clk_i) begin
    if (!stall_i) begin
      op_q <= op_i;
      distance_q <= distance_i;
      if (op_q.valid && control.guard != GUARD_NOTHING) begin
        guard_failed_q <= control.guard == GUARD_NULL ? a_is_null : !b[5];
      end
    end
    if (flush_i) op_q.valid <= 1'b0;
  end

  wire unused_fields = &{1'b0, control};
endmodule
