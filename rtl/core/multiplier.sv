// Multiplies in two stages: four 17-bit products in the DSP blocks in X, and their sum in M.
module multiplier
  import control_pkg::*;
  import core_pkg::*;
(
    input  logic      clk_i,
    input  logic      advances_i,
    input  function_e fn_i,
    input  word_t     a_i,
    input  word_t     b_i,
    output word_t     product_o
);
  wire a_is_signed = fn_i != FN_MUL_HIGH_UNSIGNED;
  wire b_is_signed = fn_i == FN_MUL_HIGH;
  wire signed [16:0] a_low = {1'b0, a_i[15:0]}, a_high = {a_is_signed && a_i[31], a_i[31:16]};
  wire signed [16:0] b_low = {1'b0, b_i[15:0]}, b_high = {b_is_signed && b_i[31], b_i[31:16]};

  word_t low_q, high_q;
  logic signed [33:0] cross_q[2];
  logic wants_low_q;

  always_ff @(posedge clk_i) begin
    if (advances_i) begin
      low_q <= a_i[15:0] * b_i[15:0];
      cross_q[0] <= a_low * b_high;
      cross_q[1] <= a_high * b_low;
      high_q <= 32'(a_high * b_high);
      wants_low_q <= fn_i == FN_MUL;
    end
  end

  wire [63:16] upper_sum = {high_q, low_q[31:16]} + 48'(cross_q[0]) + 48'(cross_q[1]);
  assign product_o = wants_low_q ? {upper_sum[31:16], low_q[15:0]} : upper_sum[63:32];
endmodule
