// Finds the digits of a quotient or a square root, two a cycle, as on paper: if the trial value
// fits into the remainder, it is taken off and the digit is one. For a quotient the trial value is
// the divisor. For a root it is twice the root so far, plus the weight of the digit that is tried.
module float_divider
  import float_stages_pkg::*;
(
    input logic clk_i,
    input logic rst_i,

    // Neither operand may be zero.
    input logic         loads_i,
    input logic         is_root_i,
    input logic         is_double_i,
    input logic         exponent_is_odd_i,
    input significand_t left_i,
    input significand_t right_i,

    output logic finishing_o,  // the result is there four cycles later, until the next load

    input  logic             collects_i,
    output logic      [63:0] digits_o,    // in the cycle after collects_i; otherwise zero
    output exponent_t        exponent_o   // of their top bit
);
  // The first digit is worth 2. A quotient is above 1/4, and needs one digit more to be rounded.
  localparam int DOUBLE_DIGITS = 58, FLOAT_DIGITS = 28;
  localparam int ONE = DOUBLE_DIGITS - 2;  // the bit of a fixed_t that is worth 1
  typedef logic [ONE+2:0] fixed_t;

  typedef struct packed {
    fixed_t remainder;
    fixed_t base;                      // the divisor, or the root so far; doubled
    fixed_t weight;                    // zero in a division
    logic [DOUBLE_DIGITS-1:0] digits;
  } state_t;

  state_t state_q;
  logic is_root_q, is_double_q, has_begun_q;
  logic [4:0] cycles_left_q;
  logic signed [7:0] exponent_q;

  function automatic fixed_t fixed(significand_t significand);
    return fixed_t'(significand) << ONE - (SIGNIFICAND_BITS - 1);
  endfunction

  function automatic state_t step(state_t given);
    logic [ONE+3:0] difference = {1'b0, given.remainder} - {1'b0, given.base | given.weight};
    logic fits = !difference[ONE+3];
    step.remainder = (fits ? fixed_t'(difference) : given.remainder) << 1;
    step.base = fits ? given.base | given.weight << 1 : given.base;
    step.weight = given.weight >> 1;
    // A float's digits come in higher up, so that they too end at the top.
    step.digits = given.digits << 1 | DOUBLE_DIGITS'(fits && is_double_q) |
        DOUBLE_DIGITS'(fits && !is_double_q) << DOUBLE_DIGITS - FLOAT_DIGITS;
  endfunction

  always_ff @(posedge clk_i) begin
    if (loads_i) begin
      // The remainder of a root starts as half of the operand, once its exponent is made even.
      state_q.remainder <= is_root_i && !exponent_is_odd_i ? fixed(left_i) >> 1 : fixed(left_i);
      state_q.base <= is_root_i ? '0 : fixed(right_i) << 1;
      state_q.weight <= fixed_t'(is_root_i) << ONE + 1;
      state_q.digits <= '0;
      is_root_q <= is_root_i;
      is_double_q <= is_double_i;
      has_begun_q <= 1'b0;
      cycles_left_q <= 5'(is_double_i ? DOUBLE_DIGITS / 2 : FLOAT_DIGITS / 2);
      exponent_q <= 8'd1;
    end else if (cycles_left_q != 0) begin : work
      // Subnormal operands are first scaled up, two bits a cycle, until they are at least 1/2.
      automatic logic left_is_small = !has_begun_q && state_q.remainder[ONE-:2] == 0;
      automatic logic right_is_small = !has_begun_q && !is_root_q && state_q.base[ONE+1-:2] == 0;
      if (left_is_small || right_is_small) begin
        if (left_is_small) state_q.remainder <= state_q.remainder << 2;
        if (right_is_small) state_q.base <= state_q.base << 2;
        if (left_is_small != right_is_small) begin
          exponent_q <= exponent_q + (right_is_small ? 8'd2 : is_root_q ? -8'd1 : -8'd2);
        end
      end else begin
        state_q <= step(step(state_q));
        has_begun_q <= 1'b1;
        cycles_left_q <= cycles_left_q - 1'b1;
      end
    end
    if (rst_i) cycles_left_q <= '0;

    digits_o <= collects_i ? {state_q.digits, state_q.remainder != 0, 5'b0} : '0;
  end

  assign finishing_o = cycles_left_q == 4;
  assign exponent_o  = exponent_t'(exponent_q);
endmodule
