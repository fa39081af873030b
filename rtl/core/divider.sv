// Divides the operands' magnitudes a bit a cycle, after skipping the dividend's leading zeros four
// at a time. The inputs stay steady from the cycle before it runs until `done_o`.
module divider
  import core_pkg::*;
(
    input  logic      clk_i,
    input  logic      runs_i,      // while this is low, the operands are loaded
    input  function_e fn_i,
    input  word_t     dividend_i,
    input  word_t     divisor_i,
    output logic      done_o,
    output word_t     result_o
);
  localparam int SKIP = 4;

  wire is_signed = fn_i inside {FN_DIV, FN_REM};
  wire dividend_is_negative = is_signed && dividend_i[31];
  wire divisor_is_negative = is_signed && divisor_i[31];

  // The dividend leaves `quotient_q` at the top as the quotient comes in at the bottom.
  word_t remainder_q, quotient_q;
  logic [5:0] bits_left_q;
  logic skipping_q, by_zero_q;

  // Adding a negative divisor is as good as subtracting its magnitude.
  wire [32:0] partial = {remainder_q, quotient_q[31]};
  wire [33:0] addend = divisor_is_negative ? {2'b11, divisor_i} : ~{2'b00, divisor_i};
  wire [33:0] difference = {1'b0, partial} + addend + 34'(!divisor_is_negative);
  wire fits = !difference[33];
  wire unused_bit = difference[32];

  // One negator serves the dividend at the start and the result at the end.
  wire wants_remainder = fn_i inside {FN_REM, FN_REM_UNSIGNED};
  wire word_t magnitude = !runs_i ? dividend_i : wants_remainder ? remainder_q : quotient_q;
  wire negates = !runs_i || wants_remainder ? dividend_is_negative :
      dividend_is_negative != divisor_is_negative && !by_zero_q;

  assign result_o = (negates ? ~magnitude : magnitude) + 32'(negates);
  assign done_o   = bits_left_q == 0;

  always_ff @(posedge clk_i) begin
    if (!runs_i) begin
      remainder_q <= '0;
      quotient_q <= result_o;
      bits_left_q <= 6'd32;
      by_zero_q <= divisor_i == 0;
      skipping_q <= divisor_i != 0;  // RISC-V wants all ones from a division by zero
    end else if (!done_o) begin
      if (skipping_q && quotient_q[31-:SKIP] == 0) begin
        quotient_q  <= quotient_q << SKIP;
        bits_left_q <= bits_left_q - 6'(SKIP);
      end else begin
        remainder_q <= fits ? difference[31:0] : partial[31:0];
        quotient_q <= {quotient_q[30:0], fits};
        bits_left_q <= bits_left_q - 1'b1;
        skipping_q <= 1'b0;
      end
    end
  end
endmodule
