// Starts a floating-point operation as it leaves X, so that the unit is at work before W waits.
//
// An older micro-op may still trap or be mispredicted. The unit cannot be called off, so the
// operation then runs on as an orphan, whose result nothing takes.
module float_port
  import control_pkg::*;
  import core_pkg::*;
  import float_pkg::*;
(
    input logic clk_i,
    input logic rst_i,
    input logic flush_i,
    input logic stall_i,

    // R. An operation that is further on needs no wait here, since W stalls until it is done.
    input  micro_op_t next_op_i,
    output logic      must_wait_o,  // a micro-op for the unit may not enter X

    input operands_t operands_i,  // in X

    output logic finishing_o,  // for W: the result is there in the next cycle

    output float_request_t request_o,
    input  logic           unit_finishing_i
);
  // The unit is a long way off, so what X holds is decoded a stage early.
  logic has_operation_q, has_lower_words_q;
  logic [4:0] x_operation_q;

  always_ff @(posedge clk_i) begin
    if (!stall_i) begin
      has_operation_q <= next_op_i.valid && next_op_i.control.action == DO_FLOAT;
      has_lower_words_q <= next_op_i.valid && next_op_i.control.action == DO_FLOAT_LOW;
      x_operation_q <= next_op_i.control.detail[4:0];
    end
    if (flush_i) {has_operation_q, has_lower_words_q} <= '0;
  end

  // What the unit reads must stay steady while the micro-op moves on.
  logic is_busy_q, is_orphan_q;
  logic [4:0] operation_q;
  word_t left_q, right_q, left_low_q, right_low_q;
  wire word_t a = operands_i.a, b = operands_i.b;

  assign request_o = '{
          starts_soon: has_lower_words_q && !stall_i,
          start: has_operation_q && !stall_i,
          operation: is_busy_q ? operation_q : x_operation_q,
          left: {is_busy_q ? left_q : a, left_low_q},
          right: {is_busy_q ? right_q : b, right_low_q}
      };

  wire stays_busy = request_o.start || is_busy_q && !unit_finishing_i;

  always_ff @(posedge clk_i) begin
    if (!is_busy_q) {operation_q, left_q, right_q} <= {x_operation_q, a, b};
    if (request_o.starts_soon && !flush_i) {left_low_q, right_low_q} <= {a, b};
    is_busy_q   <= stays_busy && !rst_i;
    is_orphan_q <= stays_busy && (is_orphan_q || flush_i);
  end

  assign must_wait_o = has_operation_q || is_orphan_q;
  assign finishing_o = unit_finishing_i || !is_busy_q;

  wire unused_fields = &{1'b0, next_op_i, operands_i};
endmodule
