// Stage 2, beside the arithmetic: the result's sign and exponent, and the special cases.
//
// NaNs are as on x86-64. The first NaN among the operands comes out, made quiet, and an invalid
// operation gives a negative one with no payload.
module float_outliner
  import float_stages_pkg::*;
(
    input logic     clk_i,
    input logic     valid_i,
    input job_t     job_i,
    input operand_t left_i,
    input operand_t right_i,
    input logic     subtracts_i,
    input logic     magnitudes_equal_i,
    input logic     right_leads_i,

    output outline_t outline_o,  // the divider has more to add to its exponent
    output origin_e  origin_o
);
  function automatic exponent_t exponent_of(logic [10:0] biased);
    return exponent_t'(biased) - bias_of(job_i.source);
  endfunction

  function automatic outline_t outline(kind_e kind, logic negative, exponent_t exponent);
    return {job_i.target, kind, negative, exponent};
  endfunction

  function automatic kind_e kind_if(logic is_invalid, logic is_infinite, logic is_zero);
    return is_invalid ? IS_NEW_NAN : is_infinite ? IS_INFINITE : is_zero ? IS_ZERO : IS_NUMBER;
  endfunction

  // The adder's top bit is for the carry.
  function automatic exponent_t adder_exponent();
    return exponent_of(right_leads_i ? right_i.exponent : left_i.exponent) + 1;
  endfunction

  function automatic outline_t of_sum();
    logic right_is_negative = right_i.negative != subtracts_i;
    logic cancels = magnitudes_equal_i && left_i.negative != right_is_negative;
    logic is_infinite = left_i.is_infinite || right_i.is_infinite;
    logic negative = right_leads_i ? right_is_negative : left_i.negative && !cancels;
    return outline(kind_if(is_infinite && cancels, is_infinite, 1'b0), negative, adder_exponent());
  endfunction

  function automatic outline_t of_product();
    logic is_infinite = left_i.is_infinite || right_i.is_infinite;
    logic is_zero = left_i.is_zero || right_i.is_zero;
    kind_e kind = kind_if(is_infinite && is_zero, is_infinite, is_zero);
    exponent_t exponent = exponent_of(left_i.exponent) + exponent_of(right_i.exponent) + 1;
    return outline(kind, left_i.negative != right_i.negative, exponent);
  endfunction

  function automatic outline_t of_quotient();
    logic is_infinite = left_i.is_infinite || right_i.is_zero;
    logic is_zero = left_i.is_zero || right_i.is_infinite;
    kind_e kind = kind_if(is_infinite && is_zero, is_infinite, is_zero);
    exponent_t exponent = exponent_t'(left_i.exponent) - exponent_t'(right_i.exponent);
    return outline(kind, left_i.negative != right_i.negative, exponent);
  endfunction

  function automatic outline_t of_root();
    kind_e kind = kind_if(left_i.negative && !left_i.is_zero, left_i.is_infinite, left_i.is_zero);
    return outline(kind, left_i.negative, exponent_of(left_i.exponent) >>> 1);
  endfunction

  function automatic outline_t of_conversion();
    return outline(kind_if(1'b0, left_i.is_infinite, 1'b0), left_i.negative, adder_exponent());
  endfunction

  function automatic outline_t of_given_nan();
    if (is_integer(job_i.target)) return outline(IS_ZERO, 1'b0, 0);
    return outline(IS_GIVEN_NAN, right_leads_i ? right_i.negative : left_i.negative, 0);
  endfunction

  always_ff @(posedge clk_i) begin
    if (valid_i) begin
      origin_o <= FROM_ADDER;
      if (job_i.action == DO_NOTHING) outline_o <= outline(IS_ZERO, 1'b0, 0);
      else if (job_i.action == DO_CONVERT_INTEGER) begin
        outline_o <= outline(IS_NUMBER, left_i.negative, job_i.source == AS_LONG ? 63 : 31);
      end else if (left_i.is_nan || right_leads_i && right_i.is_nan) outline_o <= of_given_nan();
      else begin
        case (job_i.action)
          DO_ADD: outline_o <= of_sum();
          DO_MULTIPLY: {outline_o, origin_o} <= {of_product(), FROM_MULTIPLIER};
          DO_DIVIDE: {outline_o, origin_o} <= {of_quotient(), FROM_DIVIDER};
          DO_ROOT: {outline_o, origin_o} <= {of_root(), FROM_DIVIDER};
          default: outline_o <= of_conversion();
        endcase
      end
    end
  end
endmodule
