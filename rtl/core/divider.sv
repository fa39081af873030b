// Divides the operands' magnitudes two bits a cycle. It first skips, a byte a cycle, the leading
// part of the quotient that the operands' lengths show to be zero.
module divider
  import core_pkg::*;
(
    input logic clk_i,
    input logic starts_i,

    // These stay steady until the result is taken.
    input function_e fn_i,
    input word_t     dividend_i,
    input word_t     divisor_i,
    input logic      by_zero_i,
    input logic      is_wide_i,   // the dividend has an upper word, which is below the divisor
    input word_t     upper_i,

    output logic  finishing_o,  // the result is there in the next cycle
    output word_t result_o
);
  localparam int STEPS = 16, STEPS_FOR_BYTE = 4;

  // The dividend leaves the quotient's register at the top, as the quotient comes in at the bottom.
  typedef struct packed {word_t remainder, quotient;} division_t;

  division_t division_q;
  word_t complement_q;  // of the divisor's magnitude; a negative divisor is one more than that
  logic divisor_is_negative_q, skipping_q;
  logic [$clog2(STEPS)-1:0] steps_q;

  function automatic division_t step(division_t given);
    logic [32:0] partial = {given.remainder, given.quotient[31]};
    logic [33:0] sum = {1'b0, partial} + {2'b01, complement_q} + 34'(!divisor_is_negative_q);
    logic fits = sum[33];
    return {word_t'(fits ? sum : 34'(partial)), given.quotient[30:0], fits};
  endfunction

  // A byte can be skipped if that leaves the remainder with fewer bytes than the divisor has.
  wire division_t skipped = division_q << 8;

  function automatic logic may_skip();
    for (int i = 0; i < 3; i++) begin
      if (skipped.remainder[8*i+:8] != 0 && ~complement_q >> 8 * (i + 1) == 0) return 1'b0;
    end
    return skipping_q && steps_q != $bits(steps_q)'(STEPS - STEPS_FOR_BYTE);
  endfunction

  wire is_signed = fn_i inside {FN_DIV, FN_REM};
  wire dividend_is_negative = is_signed && dividend_i[31];
  wire divisor_is_negative = is_signed && divisor_i[31];

  // One negator serves the dividend at the start and the result at the end.
  wire wants_remainder = fn_i inside {FN_REM, FN_REM_UNSIGNED};
  wire word_t magnitude = starts_i ? dividend_i :
      wants_remainder ? division_q.remainder : division_q.quotient;
  wire negates = starts_i || wants_remainder ? dividend_is_negative :
      dividend_is_negative != divisor_is_negative && !by_zero_i;

  assign result_o = (negates ? ~magnitude : magnitude) + 32'(negates);
  assign finishing_o = steps_q == '1;

  always_ff @(posedge clk_i) begin
    if (starts_i) begin
      division_q <= '{remainder: is_wide_i ? upper_i : '0, quotient: result_o};
      complement_q <= divisor_is_negative ? divisor_i : ~divisor_i;
      divisor_is_negative_q <= divisor_is_negative;
      skipping_q <= !is_wide_i && !by_zero_i;  // RISC-V wants all ones from a division by zero
      steps_q <= '0;
    end else if (may_skip()) begin
      division_q <= skipped;
      steps_q <= steps_q + $bits(steps_q)'(STEPS_FOR_BYTE);
    end else begin
      division_q <= step(step(division_q));
      skipping_q <= 1'b0;
      steps_q <= steps_q + 1'b1;
    end
  end
endmodule
