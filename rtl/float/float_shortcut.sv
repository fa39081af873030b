// Most results are normal numbers whose leading one lies in the top three digits. They need no
// search for it and no long shift, so this packs them in stage 4, and saves stages 4 and 5 of the
// long way. Whether a result is of that kind follows from its operands, before it has any digits.
module float_shortcut
  import float_stages_pkg::*;
(
    input logic clk_i,

    // Stage 2.
    input logic          valid_i,
    input action_e       action_i,
    input logic          left_is_normal_i,
    input logic          right_is_normal_i,
    input logic          signs_differ_i,
    input logic    [5:0] distance_i,         // between the exponents

    // Stage 3.
    input  outline_t early_outline_i,
    output logic     applies_o,

    // Stage 4. The outputs are as float_rounder's, or zero.
    input  logic            packs_i,
    input  outline_t        outline_i,
    input  digits_t         digits_i,
    output logic     [63:0] truncated_o,
    output logic            increment_o
);
  logic leads_near_top_q;

  always_ff @(posedge clk_i) begin
    if (valid_i) begin
      unique case (action_i)
        // Only close numbers can cancel. The range below leaves out a sum of subnormals.
        DO_ADD: leads_near_top_q <= !signs_differ_i || distance_i > 1;
        DO_MULTIPLY, DO_DIVIDE: leads_near_top_q <= left_is_normal_i && right_is_normal_i;
        DO_ROOT, DO_CONVERT: leads_near_top_q <= left_is_normal_i;
        default: leads_near_top_q <= 1'b0;
      endcase
    end
  end

  // The exponent may yet fall by two, or for the divider rise by one.
  function automatic logic stays_normal(exponent_t exponent, format_e format);
    return exponent > 2 - bias_of(format) && exponent < bias_of(format);
  endfunction

  wire format_e format = early_outline_i.format;
  assign applies_o = leads_near_top_q && early_outline_i.kind == IS_NUMBER && !is_integer(format) &&
      stays_normal(early_outline_i.exponent, format);

  // To nearest, with ties to even. Shifting only the digits around the last kept one is quicker.
  function automatic logic rounds_up(logic [3:0] around, logic any_below, logic [1:0] zeros);
    logic is_odd, half;
    logic [2:0] more;
    {is_odd, half, more} = {around, any_below} << zeros;
    return half && (more != 0 || is_odd);
  endfunction

  localparam int DOUBLE_LAST = PRODUCT_BITS - 53, FLOAT_LAST = PRODUCT_BITS - 24;

  logic [1:0] zeros;
  logic [51:0] fraction;
  logic [10:0] exponent;

  always_comb begin
    {zeros, fraction, exponent, truncated_o, increment_o} = '0;
    if (packs_i) begin
      zeros = digits_i[PRODUCT_BITS-1] ? 0 : digits_i[PRODUCT_BITS-2] ? 1 : 2;
      fraction = 52'(digits_i << zeros >> DOUBLE_LAST);
      exponent = 11'(outline_i.exponent + bias_of(outline_i.format)) - 11'(zeros);
      truncated_o = {outline_i.negative, exponent, fraction};
      if (outline_i.format == AS_DOUBLE) begin
        increment_o = rounds_up(digits_i[DOUBLE_LAST-:4], digits_i[DOUBLE_LAST-4:0] != 0, zeros);
      end else begin
        truncated_o[31:0] = {outline_i.negative, exponent[7:0], fraction[51-:23]};
        increment_o = rounds_up(digits_i[FLOAT_LAST-:4], digits_i[FLOAT_LAST-4:0] != 0, zeros);
      end
    end
  end

  wire unused_fields = &{1'b0, early_outline_i, outline_i};
endmodule
