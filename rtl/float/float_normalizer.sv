// Stage 4: finds the leading one, and from it the shift that leaves just the digits that the format
// keeps. A subnormal keeps fewer, and an integer keeps those that are worth 1 and more.
module float_normalizer
  import float_stages_pkg::*;
(
    input logic clk_i,

    input logic     measures_i,
    input outline_t outline_i,
    input digits_t  digits_i,

    // What the next stage shifts and packs.
    output format_e          format_o,
    output kind_e            kind_o,
    output logic             negative_o,
    output exponent_t        height_o,    // the exponent less the format's least; may be negative
    output digits_t          digits_o,
    output logic      [ 6:0] shift_o
);
  function automatic logic [2:0] zeros_in_byte(logic [7:0] bits);
    zeros_in_byte = 7;
    for (int i = 1; i < 8; i++) if (bits[i]) zeros_in_byte = 3'(7 - i);
  endfunction

  function automatic logic [5:0] leading_zeros(logic [63:0] bits);
    logic [7:0] has_one;
    logic [7:0][2:0] zeros;
    logic [2:0] empty_bytes;
    for (int i = 0; i < 8; i++) begin
      has_one[i] = bits[8*i+:8] != 0;
      zeros[7-i] = zeros_in_byte(bits[8*i+:8]);
    end
    empty_bytes = zeros_in_byte(has_one);
    return {empty_bytes, zeros[empty_bytes]};
  endfunction

  // The shift if the top digit is the leading one. It leaves two bits to round with.
  function automatic exponent_t full_shift(format_e format);
    return exponent_t'(WIDE_BITS - 2) - (format == AS_DOUBLE ? 53 : format == AS_FLOAT ? 24 : 1);
  endfunction

  function automatic exponent_t least_exponent(format_e format);
    return is_integer(format) ? 0 : 1 - bias_of(format);
  endfunction

  always_ff @(posedge clk_i) begin
    if (measures_i) begin : measure
      // Only a product of two subnormals has its leading one further down, and that rounds to zero.
      automatic logic [63:0] top = digits_i[PRODUCT_BITS-1-:64];
      automatic logic [5:0] zeros = leading_zeros(top);
      automatic exponent_t room = outline_i.exponent - least_exponent(outline_i.format);
      automatic exponent_t height = room - exponent_t'(zeros);
      // The sign of `height`, but sooner.
      automatic logic is_subnormal = room[12] || room[11:6] == 0 && room[5:0] < zeros;
      automatic exponent_t fixed_shift = full_shift(outline_i.format) - room;

      if (is_subnormal || is_integer(outline_i.format)) begin
        shift_o <= fixed_shift[12:7] != 0 ? '1 : fixed_shift[6:0];
      end else shift_o <= 7'(full_shift(outline_i.format)) - 7'(zeros);
      format_o <= outline_i.format;
      kind_o <= outline_i.kind == IS_NUMBER && top == 0 ? IS_ZERO : outline_i.kind;
      negative_o <= outline_i.negative;
      height_o <= height;
      digits_o <= digits_i;
    end
  end
endmodule
