// Divides the operands' magnitudes, two bits a cycle, while the micro-op waits in W.
//
// Most quotients are short. So X counts the operands' hexadecimal digits, and M shifts the dividend
// past those digits of the quotient that must be zero.
module divider
  import control_pkg::*;
  import core_pkg::*;
(
    input logic clk_i,
    input logic advances_i,

    input control_t  execute_control_i,
    input operands_t execute_operands_i,
    input control_t  memory_control_i,
    input operands_t memory_operands_i,

    // W.
    input  word_t upper_i,      // of a wide dividend; it is below the divisor
    output logic  finishing_o,  // the result is there in the next cycle
    output word_t result_o
);
  localparam int DIGIT_BITS = 4, STEP_BITS = 2;
  typedef logic [2:0] digit_t;  // the place of one

  // X.

  // Complementing a negative number is quicker than negating it, and gives one too few.
  function automatic digit_t top_digit(word_t number, logic is_negative);
    word_t roughly = is_negative ? ~number : number;
    top_digit = 0;
    for (int i = 1; i < 8; i++) if (roughly[DIGIT_BITS*i+:DIGIT_BITS] != 0) top_digit = 3'(i);
  endfunction

  logic divides_q, dividend_is_negative_q, divisor_is_negative_q, by_zero_q;
  digit_t dividend_top_q, divisor_top_q;

  always_ff @(posedge clk_i) begin
    if (advances_i) divides_q <= is_divide(execute_control_i.fn);
    if (advances_i && is_divide(execute_control_i.fn)) begin : measure
      automatic word_t a = execute_operands_i.a, b = execute_operands_i.b;
      automatic logic is_signed = execute_control_i.fn inside {FN_DIV, FN_REM};
      dividend_is_negative_q <= is_signed && a[31];
      divisor_is_negative_q <= is_signed && b[31];
      dividend_top_q <= top_digit(a, is_signed && a[31]);
      divisor_top_q <= top_digit(b, is_signed && b[31]);
      by_zero_q <= b == 0;
    end
  end

  // M. A negative dividend gets a digit more, for the one that it lacked.

  function automatic digit_t top_of_quotient();
    logic [3:0] dividend_top = 4'(dividend_top_q) + 4'(dividend_is_negative_q);
    logic [4:0] lead = 5'(dividend_top) - 5'(divisor_top_q);
    if (memory_control_i.wide || by_zero_q) return '1;  // RISC-V wants all ones for the latter
    return lead[4] ? '0 : lead[3] ? '1 : digit_t'(lead);
  endfunction

  function automatic word_t negated_if(logic negates, word_t number);
    return (negates ? ~number : number) + 32'(negates);
  endfunction

  // W. The dividend leaves the quotient's register at the top, as the quotient comes in below.

  typedef struct packed {word_t remainder, quotient;} division_t;

  division_t division_q;
  word_t complement_q;  // with `lacks_one_q` added, the negative of the divisor's magnitude
  logic lacks_one_q, lacks_upper_q, wants_remainder_q, result_is_negative_q;
  logic [4:0] steps_left_q;

  function automatic division_t with_next_bit(division_t given);
    logic [32:0] partial = {given.remainder, given.quotient[31]};
    logic [33:0] sum = {1'b0, partial} + {2'b01, complement_q} + 34'(lacks_one_q);
    logic fits = sum[33];
    return {word_t'(fits ? sum : 34'(partial)), given.quotient[30:0], fits};
  endfunction

  always_ff @(posedge clk_i) begin
    if (advances_i && divides_q) begin : load
      automatic digit_t top = top_of_quotient(), skipped = ~top;
      automatic word_t dividend = negated_if(dividend_is_negative_q, memory_operands_i.a);
      automatic logic wants_remainder = memory_control_i.fn inside {FN_REM, FN_REM_UNSIGNED};
      division_q <= 64'(dividend) << DIGIT_BITS * skipped;
      steps_left_q <= (5'(top) + 1'b1) * 5'(DIGIT_BITS / STEP_BITS);
      complement_q <= divisor_is_negative_q ? memory_operands_i.b : ~memory_operands_i.b;
      lacks_one_q <= !divisor_is_negative_q;
      lacks_upper_q <= memory_control_i.wide;
      wants_remainder_q <= wants_remainder;
      result_is_negative_q <= wants_remainder ? dividend_is_negative_q :
          dividend_is_negative_q != divisor_is_negative_q && !by_zero_q;
    end else if (lacks_upper_q) begin
      // The instruction just before may have written it.
      division_q.remainder <= upper_i;
      lacks_upper_q <= 1'b0;
    end else if (steps_left_q != 0) begin
      division_q   <= with_next_bit(with_next_bit(division_q));
      steps_left_q <= steps_left_q - 1'b1;
    end
  end

  wire word_t magnitude = wants_remainder_q ? division_q.remainder : division_q.quotient;
  assign result_o = negated_if(result_is_negative_q, magnitude);
  assign finishing_o = steps_left_q == 1;

  wire unused_fields =
      &{1'b0, execute_control_i, execute_operands_i, memory_control_i, memory_operands_i};
endmodule
