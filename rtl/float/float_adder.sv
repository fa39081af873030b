// Stages 2 and 3: aligns the smaller significand with the larger, then adds or subtracts it.
//
// What needs no arithmetic comes this way too. A NaN or a number to be converted has nothing added
// to it, and an integer's magnitude is the integer added to zero, or taken from it.
module float_adder
  import float_stages_pkg::*;
(
    input logic clk_i,

    input logic                aligns_i,
    input logic                has_addend_i,
    input logic                signs_differ_i,
    input significand_t        left_i,
    input significand_t        right_i,
    input logic                right_leads_i,
    input logic         [ 5:0] distance_i,
    input logic                takes_integer_i,
    input logic         [63:0] integer_i,

    input  logic        adds_i,
    output logic [63:0] sum_o    // otherwise zero
);
  // Three more bits round any sum correctly: one that loses more than a bit by cancelling is exact.
  localparam int EXTRA_BITS = 3;
  typedef logic [SIGNIFICAND_BITS+EXTRA_BITS-1:0] extended_t;

  logic [63:0] larger_q, smaller_q;
  logic subtracts_q;

  function automatic logic [63:0] below_carry(extended_t significand);
    return 64'(significand) << 63 - $bits(extended_t);
  endfunction

  function automatic extended_t aligned(significand_t significand);
    return extended_t'(shift_right_sticky(wide_t'(significand) << EXTRA_BITS, 7'(distance_i)));
  endfunction

  always_ff @(posedge clk_i) begin
    if (aligns_i && takes_integer_i) begin
      larger_q <= '0;
      smaller_q <= integer_i;
      subtracts_q <= integer_i[63];
    end else if (aligns_i) begin
      larger_q <= below_carry({right_leads_i ? right_i : left_i, EXTRA_BITS'(0)});
      smaller_q <= has_addend_i ? below_carry(aligned(right_leads_i ? left_i : right_i)) : '0;
      subtracts_q <= signs_differ_i;
    end

    sum_o <= adds_i ? larger_q + (subtracts_q ? ~smaller_q : smaller_q) + 64'(subtracts_q) : '0;
  end
endmodule
