// The one-cycle functions and the comparisons.
module alu
  import control_pkg::*;
  import core_pkg::*;
(
    input  logic       clk_i,
    input  logic       advances_i,   // the next micro-op comes in
    input  logic       completes_i,  // and this one was real
    input  function_e  next_fn_i,
    input  condition_e condition_i,
    input  operands_t  operands_i,
    output word_t      result_o,
    output logic       condition_held_o
);
  function_e fn_q;
  logic subtracts_q, uses_carry_q;
  logic carry_q;  // or the borrow

  wire word_t a = operands_i.a, b = operands_i.b, c = operands_i.c;

  logic carry_out;
  word_t sum;
  wire carry_in = subtracts_q ^ (uses_carry_q && carry_q);
  assign {carry_out, sum} = {1'b0, a} + {1'b0, subtracts_q ? ~b : b} + 33'(carry_in);

  wire equal = a == b;
  wire below = !carry_out;
  wire less = below ^ a[31] ^ b[31];

  // One right shifter serves both ways: to go left by n, it starts 31 bits to the left.
  wire shifts_left = fn_q == FN_SHL;
  wire [30:0] incoming = fn_q == FN_SHR ? {31{a[31]}} : c[30:0];
  wire [62:0] funnel = shifts_left ? {a, c[31:1]} : {incoming, a};
  wire [4:0] count = shifts_left ? ~b[4:0] : b[4:0];
  wire word_t shifted = 32'(funnel >> count);

  always_comb begin
    unique case (fn_q)
      FN_AND: result_o = a & b;
      FN_OR: result_o = a | b;
      FN_XOR: result_o = a ^ b;
      FN_PASS_B: result_o = b;
      FN_SHL, FN_SHR, FN_USHR: result_o = shifted;
      FN_LESS, FN_LESS_HIGH: result_o = 32'(less);
      FN_BELOW: result_o = 32'(below);
      FN_EQUAL: result_o = 32'(equal);
      FN_I2B: result_o = 32'(signed'(a[7:0]));
      FN_I2C: result_o = 32'(a[15:0]);
      FN_I2S: result_o = 32'(signed'(a[15:0]));
      default: result_o = sum;
    endcase
  end

  logic holds;
  always_comb begin
    unique case (condition_i)
      EQUAL, NOT_EQUAL: holds = equal;
      LESS, NOT_LESS: holds = less;
      BELOW, NOT_BELOW: holds = below;
      NO_COMMON_BIT, COMMON_BIT: holds = (a & b) == 0;
      A_ZERO, A_NOT_ZERO: holds = a == 0;
      default: holds = 1'b1;
    endcase
  end
  assign condition_held_o = holds ^ condition_i[0];

  always_ff @(posedge clk_i) begin
    if (completes_i && fn_q inside {FN_ADD_LOW, FN_SUB_LOW}) carry_q <= carry_out ^ subtracts_q;
    if (advances_i) begin
      fn_q <= next_fn_i;
      subtracts_q <= !(next_fn_i inside {FN_ADD, FN_ADD_LOW, FN_ADD_HIGH});
      uses_carry_q <= next_fn_i inside {FN_ADD_HIGH, FN_SUB_HIGH, FN_LESS_HIGH};
    end
  end
endmodule
