// Hits overtake misses, but the requests for one line take effect once each, in the order of their
// acceptance. So the shared cache is as good as a memory that serves each at that moment (M2, M4).
//
// The solver marks two requests for one line, in a bit of their data that the cache only carries.
module order_proof
  import bus_pkg::*;
  import memory_pkg::*;
#(
    parameter line_address_t LINE = 4
) (
    input logic                clk_i,
    input logic                offered_i,
    input transaction_t        request_i,
    input logic                sdram_proceeds_i,
    input logic                victim_room_i,
    input logic                victims_full_i,
    input logic         [31:0] other_bits_i
);
  localparam int FIRST = 63, SECOND = 62;

  logic rst = 1'b1;
  always_ff @(posedge clk_i) rst <= 1'b0;

  logic accept, serves;
  transaction_t accepted, served;

  cache_fixture fixture (
      .rst_i     (rst),
      .accept_o  (accept),
      .accepted_o(accepted),
      .serves_o  (serves),
      .served_o  (served),
      .*
  );

  logic [FIRST:SECOND] accepted_q, served_q;
  wire  [FIRST:SECOND] accepts = accept ? accepted.data[FIRST:SECOND] : '0;
  wire  [FIRST:SECOND] completes = serves ? served.data[FIRST:SECOND] : '0;

  always_ff @(posedge clk_i)
    {accepted_q, served_q} <= rst ? '0 : {accepted_q | accepts, served_q | completes};

  always_comb
    if (!rst) begin
      if (accepts != 0)
        assume (accepted.line == LINE && !accepted.io && (accepts & accepted_q) == 0);
      if (accepts[SECOND]) assume (accepted_q[FIRST]);

      if (completes[FIRST]) served_once : assert (accepted_q[FIRST] && !served_q[FIRST]);
      if (completes[SECOND]) served_in_order : assert (served_q[FIRST]);
      if (fixture.cache.empty_o) nothing_is_lost : assert (served_q[FIRST] == accepted_q[FIRST]);

      both_wait_for_a_fetch : cover (&accepted_q && served_q == 0 && fixture.fetching_q);
      a_hit_overtakes : cover (serves && !served.io && accepted_q[FIRST] && fixture.fetching_q);
      second_is_served : cover (completes[SECOND]);
    end

  // Where each marked request is, from the oldest in the miss queue to the issue stage.
  logic [6:0] places[FIRST:SECOND];

  wire transaction_t [6:0] requests = {fixture.stages, fixture.queued};
  wire [6:0] is_waiting = {fixture.is_in_use & ~fixture.is_resumed, fixture.is_queued};

  for (genvar mark = SECOND; mark <= FIRST; mark++) begin : marks
    logic [6:0] is_on_line;

    always_comb begin
      for (int i = 0; i < 7; i++) begin
        places[mark][i] = is_waiting[i] && requests[i].data[mark];
        is_on_line[i]   = requests[i].line == LINE && !requests[i].io;
      end
      if (!rst) begin
        is_in_one_place : assert ($countones(places[mark]) + served_q[mark] == accepted_q[mark]);
        keeps_its_line : assert ((places[mark] & ~is_on_line) == 0);
      end
    end
  end

  always_comb
    if (!rst) begin
      if (accepted_q[SECOND]) second_follows : assert (accepted_q[FIRST]);
      if (served_q[SECOND]) second_ends_last : assert (served_q[FIRST]);
      if (places[SECOND] != 0) second_is_behind : assert (places[FIRST] < places[SECOND]);
    end
endmodule
