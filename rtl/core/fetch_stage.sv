// F: reads one instruction a cycle, and goes on at the address that the predictor expects next.
module fetch_stage
  import core_pkg::*;
(
    input logic         clk_i,
    input redirect_t    redirect_i,
    input steer_t       steer_i,
    input missed_call_t missed_call_i,
    input outcome_t     outcome_i,

    // The instruction cache answers in the next cycle.
    output logic read_o,
    output pc_t  next_pc_o,
    input  logic hit_i,
    input  logic busy_i,

    input  logic        ready_i,
    output pc_t         pc_o,
    output prediction_t prediction_o
);
  pc_t pc_q, target;
  logic taken;
  wire advances = hit_i && ready_i;

  branch_predictor branch_predictor (
      .clk_i,
      .pc_i(pc_q),
      .read_i(read_o),
      .next_pc_i(next_pc_o),
      .advances_i(advances),
      .redirect_i,
      .missed_call_i,
      .outcome_i,
      .taken_o(taken),
      .target_o(target),
      .prediction_o
  );

  // Whether fetch advances is known late, so that goes to the RAMs' enables, not their addresses.
  wire is_diverted = redirect_i.valid || steer_i.valid || busy_i;
  assign read_o = is_diverted || advances;

  // The guess is late too, so it chooses last.
  wire pc_t unguessed = redirect_i.valid ? redirect_i.pc :
      steer_i.valid ? steer_i.pc : pc_q + pc_t'(!busy_i);
  assign next_pc_o = taken && !is_diverted ? target : unguessed;
  assign pc_o = pc_q;

  always_ff @(posedge clk_i) if (read_o) pc_q <= next_pc_o;
endmodule
