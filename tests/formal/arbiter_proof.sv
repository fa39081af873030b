// The arbiter and the zeroing pacer, under any requests, any stalls and any back-pressure (M4, M7).
module arbiter_proof
  import bus_pkg::*;
  import memory_pkg::*;
#(
    parameter int CORES = 3
) (
    input logic                     clk_i,
    input bus_request_t [CORES-1:0] requests_i,
    input logic         [CORES-1:0] stall_i,
    input logic                     room_i,
    input logic                     crowded_i
);
  localparam int TURN_CYCLES = 4;
  localparam int LONGEST_REST = CORES * TURN_CYCLES;

  logic rst = 1'b1;
  always_ff @(posedge clk_i) rst <= 1'b0;

  bus_request_t requests[CORES];
  logic [CORES-1:0] ready, eligible, zeroing, resting;
  logic accept;
  transaction_t accepted;

  for (genvar core = 0; core < CORES; core++) begin : wiring
    assign requests[core] = requests_i[core];
    assign eligible[core] = requests[core].valid && !stall_i[core] && !resting[core];
    assign zeroing[core]  = requests[core].valid && requests[core].op == BUS_ZERO_LINE;
  end

  zeroing_pacer #(
      .CORES(CORES),
      .TURN_CYCLES(TURN_CYCLES)
  ) pacer (
      .clk_i,
      .rst_i    (rst),
      .ready_i  (ready),
      .crowded_i,
      .zeroing_i(zeroing),
      .resting_o(resting)
  );

  arbiter #(
      .CORES(CORES)
  ) arbiter (
      .clk_i,
      .rst_i     (rst),
      .requests_i(requests),
      .stall_i   (stall_i | resting),
      .room_i,
      .ready_o   (ready),
      .waiting_o (),
      .accept_o  (accept),
      .accepted_o(accepted)
  );

  wire bus_request_t granted = requests[accepted.core];

  always_comb
    if (!rst) begin
      one_grant : assert ((ready & (ready - 1'b1)) == 0);
      grant_was_asked_for : assert ((ready & ~eligible) == 0);
      grant_whenever_possible : assert ((ready != 0) == (room_i && eligible != 0));
      grant_is_acceptance :
      assert (ready == CORES'(accept) << accepted.core && accept == (ready != 0));
      if (accept)
        request_is_unchanged :
        assert (granted == {1'b1, accepted.op, accepted.io, accepted.line, accepted.half,
                            accepted.word, accepted.lanes, accepted.data} &&
                accepted.halves_read == halves_read_by(accepted.op, accepted.half));
    end

  for (genvar core = 0; core < CORES; core++) begin : cores
    logic [CORES-1:0] passed_by_q;  // since this core began to wait
    logic [5:0] rested_q;

    always_ff @(posedge clk_i) begin
      passed_by_q <= rst || !eligible[core] || ready[core] ? '0 : passed_by_q | ready;
      rested_q <= rst || !resting[core] ? '0 : rested_q + 1'b1;
    end

    always_comb
      if (!rst) begin
        if (eligible[core]) passed_once_at_most : assert ((passed_by_q & ready) == 0);
        rest_is_bounded : assert (rested_q <= LONGEST_REST);

        passed_by_all_others : cover (ready[core] && passed_by_q == ~ready);
        if (core == 0) longest_rest : cover (rested_q == LONGEST_REST - 1);
      end
  end
endmodule
