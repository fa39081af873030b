// Stages 2 and 3: nine products of 18-bit pieces, one in each DSP block, and then their sum.
module float_multiplier
  import float_stages_pkg::*;
(
    input logic clk_i,

    input logic         multiplies_i,
    input significand_t left_i,
    input significand_t right_i,

    input  logic    sums_i,
    output digits_t product_o  // otherwise zero
);
  localparam int PIECE = 18;

  logic [2*PIECE-1:0] part_q[3][3];  // part [i][j] belongs i + j pieces up

  function automatic logic [PIECE-1:0] piece(significand_t whole, int index);
    return PIECE'(whole >> PIECE * index);
  endfunction

  // Parts that are two pieces apart do not overlap, so they stand side by side and need no adder.
  function automatic digits_t sum_of_parts();
    logic [6*PIECE-1:0] diagonal = {part_q[2][2], part_q[1][1], part_q[0][0]};
    logic [2*PIECE:0] corners = 37'(part_q[0][2]) + 37'(part_q[2][0]);
    logic [4*PIECE:0] sides = 73'({part_q[1][2], part_q[0][1]}) + 73'({part_q[2][1], part_q[1][0]});
    logic [6*PIECE-1:0] even = {diagonal[6*PIECE-1:2*PIECE] + 72'(corners), diagonal[2*PIECE-1:0]};
    return digits_t'({even[6*PIECE-1:PIECE] + 90'(sides), even[PIECE-1:0]});
  endfunction

  always_ff @(posedge clk_i) begin
    if (multiplies_i) begin
      for (int i = 0; i < 3; i++) begin
        for (int j = 0; j < 3; j++) part_q[i][j] <= piece(left_i, i) * piece(right_i, j);
      end
    end

    product_o <= '0;
    if (sums_i) product_o <= sum_of_parts();
  end
endmodule
