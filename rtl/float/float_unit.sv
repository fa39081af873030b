// The floating-point unit that the cores share. docs/floating-point.md has its stages and times.
// Nothing in it ever stalls, and a stage computes only when it holds an operation.
module float_unit
  import isa_pkg::*;
  import float_pkg::*;
  import float_stages_pkg::*;
#(
    parameter int CORES = 4,
    parameter bit TDMA  = 0
) (
    input  logic            clk_i,
    input  logic            rst_i,
    input  float_request_t  requests_i [CORES],
    output float_response_t responses_o[CORES]
);
  // A signal's number is the stage that reads it. `core` has a bit for whose operation is there.
  logic [CORES-1:0] core_1, core_2_q, core_3_q, core_4_q, core_5_q, core_6_q, comparing_2_q;
  logic valid_2_q, valid_3_q, valid_4_q, valid_5_q;
  logic loads_divider_1, loads_divider_2_q, divider_finishing, has_shortcut_3, is_short_4_q;
  logic [4:0] operation_1;
  logic [63:0] left_1, right_1;

  float_scheduler #(
      .CORES(CORES),
      .TDMA (TDMA)
  ) scheduler (
      .clk_i,
      .rst_i,
      .requests_i,
      .divider_finishing_i(divider_finishing),
      .issued_o(core_1),
      .loads_divider_o(loads_divider_1),
      .operation_o(operation_1),
      .left_o(left_1),
      .right_o(right_1)
  );

  // A comparison ends in stage 2, and so does the pass that loads the divider.
  wire compares_1 = int'(operation_1) inside {FLOAT_FCMPL, FLOAT_DCMPL, FLOAT_FCMPG, FLOAT_DCMPG};
  wire goes_on_1 = core_1 != 0 && !compares_1 && !loads_divider_1;
  wire [CORES-1:0] comparing_1 = compares_1 ? core_1 : '0;

  // The shortcut does stage 6 together with stage 4, so nothing else may need that stage then.
  // Under TDMA, another core's operation must not make that difference.
  wire is_short_3 = !TDMA && valid_3_q && !valid_5_q && has_shortcut_3;
  wire [CORES-1:0] ending = is_short_3 ? core_3_q : core_5_q;

  always_ff @(posedge clk_i) begin
    {valid_2_q, core_2_q} <= goes_on_1 ? {1'b1, core_1} : '0;
    {valid_3_q, core_3_q} <= {valid_2_q, core_2_q};
    {valid_4_q, core_4_q} <= is_short_3 ? '0 : {valid_3_q, core_3_q};
    {valid_5_q, core_5_q} <= {valid_4_q, core_4_q};
    {is_short_4_q, core_6_q} <= {is_short_3, ending};
    comparing_2_q <= comparing_1;
    loads_divider_2_q <= core_1 != 0 && loads_divider_1;
    if (rst_i) begin
      {core_2_q, core_3_q, core_4_q, core_5_q, core_6_q, comparing_2_q, loads_divider_2_q} <= '0;
      {valid_2_q, valid_3_q, valid_4_q, valid_5_q} <= '0;
    end
  end

  job_t job_2;
  operand_t left_2, right_2;
  significand_t left_significand_2, right_significand_2;
  logic [63:0] integer_2;
  logic subtracts_2, unordered_is_greater_2, magnitudes_equal_2, right_leads_2;
  logic [5:0] distance_2;

  float_unpacker unpacker (
      .clk_i,
      .valid_i(core_1 != 0),
      .operation_i(operation_1),
      .left_i(left_1),
      .right_i(right_1),
      .job_o(job_2),
      .left_o(left_2),
      .right_o(right_2),
      .left_significand_o(left_significand_2),
      .right_significand_o(right_significand_2),
      .integer_o(integer_2),
      .subtracts_o(subtracts_2),
      .unordered_is_greater_o(unordered_is_greater_2),
      .magnitudes_equal_o(magnitudes_equal_2),
      .right_leads_o(right_leads_2),
      .distance_o(distance_2)
  );

  outline_t outline_3, outline_4_q;
  origin_e origin_3;
  logic [63:0] sum_4, quotient_4;
  digits_t   product_4;
  exponent_t quotient_exponent_3;

  wire signs_differ_2 = left_2.negative ^ right_2.negative ^ subtracts_2;

  float_outliner outliner (
      .clk_i,
      .valid_i(valid_2_q),
      .job_i(job_2),
      .left_i(left_2),
      .right_i(right_2),
      .subtracts_i(subtracts_2),
      .magnitudes_equal_i(magnitudes_equal_2),
      .right_leads_i(right_leads_2),
      .outline_o(outline_3),
      .origin_o(origin_3)
  );

  float_adder adder (
      .clk_i,
      .aligns_i(valid_2_q),
      .has_addend_i(job_2.action == DO_ADD && !left_2.is_nan && !right_2.is_nan),
      .signs_differ_i(signs_differ_2),
      .left_i(left_significand_2),
      .right_i(right_significand_2),
      .right_leads_i(right_leads_2),
      .distance_i(distance_2),
      .takes_integer_i(job_2.action == DO_CONVERT_INTEGER),
      .integer_i(integer_2),
      .adds_i(valid_3_q && origin_3 == FROM_ADDER),
      .sum_o(sum_4)
  );

  float_multiplier multiplier (
      .clk_i,
      .multiplies_i(valid_2_q),
      .left_i(left_significand_2),
      .right_i(right_significand_2),
      .sums_i(valid_3_q && origin_3 == FROM_MULTIPLIER),
      .product_o(product_4)
  );

  float_divider divider (
      .clk_i,
      .rst_i,
      .loads_i(loads_divider_2_q),
      .is_root_i(job_2.action == DO_ROOT),
      .is_double_i(job_2.source == AS_DOUBLE),
      .exponent_is_odd_i(!left_2.exponent[0]),  // the bias is odd
      .left_i(left_significand_2 | {left_2.is_zero, 52'b0}),
      .right_i(right_significand_2 | {right_2.is_zero, 52'b0}),
      .finishing_o(divider_finishing),
      .collects_i(valid_3_q && origin_3 == FROM_DIVIDER),
      .digits_o(quotient_4),
      .exponent_o(quotient_exponent_3)
  );

  always_ff @(posedge clk_i) begin
    if (valid_3_q) begin
      outline_4_q <= outline_3;
      if (origin_3 == FROM_DIVIDER) begin
        outline_4_q.exponent <= outline_3.exponent + quotient_exponent_3;
      end
    end
  end

  // Two of the three are zero.
  wire digits_t digits_4 = product_4 | {sum_4 | quotient_4, (PRODUCT_BITS - 64)'(0)};

  logic [63:0] truncated_4;
  logic increment_4;

  float_shortcut shortcut (
      .clk_i,
      .valid_i(valid_2_q),
      .action_i(job_2.action),
      .left_is_normal_i(left_significand_2[SIGNIFICAND_BITS-1]),
      .right_is_normal_i(right_significand_2[SIGNIFICAND_BITS-1]),
      .signs_differ_i(signs_differ_2),
      .distance_i(distance_2),
      .early_outline_i(outline_3),
      .applies_o(has_shortcut_3),
      .packs_i(is_short_4_q),
      .outline_i(outline_4_q),
      .digits_i(digits_4),
      .truncated_o(truncated_4),
      .increment_o(increment_4)
  );

  format_e format_5;
  kind_e kind_5;
  logic negative_5, increment_6;
  exponent_t height_5;
  digits_t digits_5;
  logic [6:0] shift_5;
  logic [63:0] truncated_6;

  float_normalizer normalizer (
      .clk_i,
      .measures_i(valid_4_q),
      .outline_i(outline_4_q),
      .digits_i(digits_4),
      .format_o(format_5),
      .kind_o(kind_5),
      .negative_o(negative_5),
      .height_o(height_5),
      .digits_o(digits_5),
      .shift_o(shift_5)
  );

  float_rounder rounder (
      .clk_i,
      .valid_i(valid_5_q),
      .format_i(format_5),
      .kind_i(kind_5),
      .negative_i(negative_5),
      .height_i(height_5),
      .digits_i(digits_5),
      .shift_i(shift_5),
      .truncated_o(truncated_6),
      .increment_o(increment_6)
  );

  function automatic logic signed [1:0] comparison();
    if (left_2.is_nan || right_2.is_nan) return unordered_is_greater_2 ? 1 : -1;
    if (magnitudes_equal_2 && (left_2.negative == right_2.negative || left_2.is_zero)) return 0;
    return (right_leads_2 ? !right_2.negative : left_2.negative) ? -1 : 1;
  endfunction

  // Each core has its own register for the result, so one may end in stage 2 and one in stage 6.
  logic [CORES-1:0] finishing_q;
  logic [63:0] results_q[CORES];

  always_ff @(posedge clk_i) begin
    finishing_q <= rst_i ? '0 : comparing_1 | ending;
    if (finishing_q != 0) begin : finish
      automatic logic [63:0] truncated = is_short_4_q ? truncated_4 : truncated_6;
      automatic logic increment = is_short_4_q ? increment_4 : increment_6;
      for (int i = 0; i < CORES; i++) begin
        if (core_6_q[i]) results_q[i] <= truncated + 64'(increment);
        else if (comparing_2_q[i]) results_q[i][31:0] <= 32'(comparison());
      end
    end
  end

  always_comb for (int i = 0; i < CORES; i++) responses_o[i] = {finishing_q[i], results_q[i]};
endmodule
