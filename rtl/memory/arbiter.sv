// The ordering point: accepts one request a cycle, taking the cores in turn, so that a waiting core
// is passed by each of the others at most once (M7).
//
// zeroing_pacer and time_slots work through `stall_i`, the cores that it passes over.
module arbiter
  import bus_pkg::*;
  import memory_pkg::*;
#(
    parameter int CORES = 4
) (
    input  logic                     clk_i,
    input  logic                     rst_i,
    input  bus_request_t             requests_i[CORES],
    input  logic         [CORES-1:0] stall_i,
    input  logic                     room_i,
    output logic         [CORES-1:0] ready_o,
    output logic                     waiting_o,          // some core has a request
    output logic                     accept_o,
    output transaction_t             accepted_o
);
  logic [CORES-1:0] asking, eligible, winner;
  logic [CORES-1:0] unserved_q;  // the cores after the last winner, which go first

  function automatic logic [CORES-1:0] above_lowest(logic [CORES-1:0] cores);
    above_lowest = '0;
    for (int core = 1; core < CORES; core++) begin
      above_lowest[core] = above_lowest[core-1] || cores[core-1];
    end
  endfunction

  always_comb for (int core = 0; core < CORES; core++) asking[core] = requests_i[core].valid;

  logic [CORES-1:0] candidates;
  assign eligible = asking & ~stall_i;
  assign candidates = |(eligible & unserved_q) ? eligible & unserved_q : eligible;
  assign winner = candidates & ~above_lowest(candidates);

  assign waiting_o = |asking;
  assign accept_o = room_i && |eligible;
  assign ready_o = room_i ? winner : '0;

  always_comb begin
    accepted_o = '0;
    for (int core = 0; core < CORES; core++) begin
      if (winner[core]) begin
        accepted_o |= {
          FIRST_PASS,
          halves_read_by(requests_i[core].op, requests_i[core].address[LINE_SHIFT-1]),
          core_id_t'(core),
          requests_i[core].op,
          requests_i[core].io,
          requests_i[core].lanes,
          requests_i[core].data,
          requests_i[core].address
        };
      end
    end
  end

  always_ff @(posedge clk_i)
    if (rst_i) unserved_q <= '0;
    else if (accept_o) unserved_q <= above_lowest(candidates);
endmodule
