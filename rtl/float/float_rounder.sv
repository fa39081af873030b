// Stage 5: shifts the digits into place, packs them, and decides the rounding, which is to nearest
// with ties to even, and towards zero for an integer.
//
// Stage 6 adds `increment_o` to the whole word. A carry out of the fraction then raises the
// exponent, which is right from a subnormal to a normal number, and from the largest to infinity.
module float_rounder
  import float_stages_pkg::*;
(
    input logic            clk_i,
    input logic            valid_i,
    input format_e         format_i,
    input kind_e           kind_i,
    input logic            negative_i,
    input exponent_t       height_i,
    input digits_t         digits_i,
    input logic      [6:0] shift_i,

    output logic [63:0] truncated_o,
    output logic        increment_o
);
  function automatic logic overflows();
    case (format_i)
      AS_FLOAT: return height_i >= 254;
      AS_DOUBLE: return height_i >= 2046;
      AS_INT: return height_i >= 31;
      default: return height_i >= 63;
    endcase
  endfunction

  // `kept` is zero unless the result has digits. The upper half of a one-word result is left as is.
  function automatic logic [63:0] pack_floating(kind_e kind, logic [63:0] kept);
    logic is_nan = kind inside {IS_GIVEN_NAN, IS_NEW_NAN};
    logic negative = negative_i || kind == IS_NEW_NAN;
    logic [10:0] exponent = is_nan || kind == IS_INFINITE ? '1 :
        kind == IS_ZERO || height_i < 0 ? '0 : 11'(height_i) + 1'b1;
    if (format_i == AS_DOUBLE) return {negative, exponent, kept[51] || is_nan, kept[50:0]};
    return {kept[63:32], negative, exponent[7:0], kept[22] || is_nan, kept[21:0]};
  endfunction

  // A negative integer is the complement plus one; the least is the complement of the greatest.
  function automatic logic [63:0] pack_integer(kind_e kind, logic [63:0] kept);
    logic [63:0] greatest = {32'h7fffffff, format_i == AS_LONG ? 32'hffffffff : 32'h7fffffff};
    logic [63:0] magnitude = kind == IS_INFINITE ? greatest : kept;
    return negative_i ? ~magnitude : magnitude;
  endfunction

  always_ff @(posedge clk_i) begin
    if (valid_i) begin : round
      automatic kind_e kind = kind_i == IS_NUMBER && overflows() ? IS_INFINITE : kind_i;
      automatic wide_t wide = wide_t'(digits_i) << WIDE_BITS - PRODUCT_BITS;
      automatic logic [63:0] kept;
      automatic logic half, more;  // what is dropped: the first digit, and any after it
      {kept, half, more} = 66'(shift_right_sticky(wide, shift_i));
      if (!(kind inside {IS_NUMBER, IS_GIVEN_NAN})) kept = '0;

      if (is_integer(format_i)) begin
        truncated_o <= pack_integer(kind, kept);
        increment_o <= negative_i && kind != IS_INFINITE;
      end else begin
        truncated_o <= pack_floating(kind, kept);
        increment_o <= kind == IS_NUMBER && half && (more || kept[0]);
      end
    end
  end
endmodule
