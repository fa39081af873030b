// Time division (M7). When a request is accepted and answered depends only on the clock and on its
// own core, so the other cores cannot change that core's timing.
//
// The cores own a slot each, in turn. A slot's turns lie four cycles apart, so that none of them
// has to wait for the one before it:
//
//   cycle 0        the owner's request for a line that may have to be fetched
//   4, 8, ... 32   quick requests, to resident memory or a device, from all cores in turn
//   36 and 40      the miss server's two passes, at their worst-case time with a refresh
//   45 and 46      the owner's reply, however soon it was known
module time_slots
  import bus_pkg::*;
  import memory_pkg::*;
#(
    parameter int CORES = 4,
    parameter int RESIDENT_BYTES = isa_pkg::RESIDENT_BYTES
) (
    input logic clk_i,
    input logic rst_i,

    input  bus_request_t             requests_i[CORES],
    output logic         [CORES-1:0] excluded_o,         // the cores that the arbiter passes over
    input  logic         [CORES-1:0] ready_i,
    output logic                     may_resume_o,       // see shared_cache

    input  logic [CORES-1:0] reply_valid_i,
    input  logic [     63:0] replies_i    [CORES],
    output logic [CORES-1:0] reply_valid_o,
    output logic [     63:0] replies_o    [CORES]
);
  localparam int SLOT_CYCLES = cycles_of_slots(1);
  localparam int TURN_CYCLES = 4;
  localparam int FILL_CYCLE = SLOT_CYCLES - 2 * TURN_CYCLES;

  typedef logic [CORES-1:0] cores_t;

  function automatic cores_t after(cores_t core);
    return core << 1 | core >> CORES - 1;
  endfunction

  int unsigned cycle;
  logic [$clog2(SLOT_CYCLES)-1:0] cycle_q;
  cores_t owner_q, last_owner_q, quick_turn_q, is_quick, has_answer;

  assign cycle = 32'(cycle_q);
  wire is_turn = cycle % TURN_CYCLES == 0;
  wire is_quick_turn = is_turn && cycle != 0 && cycle < FILL_CYCLE;

  for (genvar core = 0; core < CORES; core++) begin : requests
    wire is_resident = 32'(requests_i[core].address) < RESIDENT_BYTES / 4;
    assign is_quick[core]   = is_resident || requests_i[core].io;
    assign has_answer[core] = has_reply(requests_i[core].op);
  end

  always_comb
    if (cycle == 0) excluded_o = ~owner_q | is_quick;
    else if (is_quick_turn) excluded_o = ~quick_turn_q | ~is_quick;
    else excluded_o = '1;

  assign may_resume_o = rst_i || is_turn && cycle >= FILL_CYCLE;

  always_ff @(posedge clk_i) begin
    cycle_q <= cycle_q + 1'b1;
    if (cycle == SLOT_CYCLES - 1) begin
      cycle_q <= '0;
      {last_owner_q, owner_q} <= {owner_q, after(owner_q)};
    end
    if (is_quick_turn) quick_turn_q <= after(quick_turn_q);
    if (rst_i) {cycle_q, owner_q, quick_turn_q} <= {$bits(cycle_q)'(0), {2{cores_t'(1)}}};
  end

  // The owner's reply is kept back. It has left before the next owner's can come.

  cores_t awaiting_q;
  logic [1:0] halves_kept_q;
  logic [1:0][63:0] halves_q;

  wire gives_half = cycle == 1 && halves_kept_q != 0 || cycle == 2 && halves_kept_q == 2;

  assign reply_valid_o = reply_valid_i & ~awaiting_q | (gives_half ? last_owner_q : '0);

  for (genvar core = 0; core < CORES; core++) begin : replies
    assign replies_o[core] = awaiting_q[core] ? halves_q[cycle==2] : replies_i[core];
  end

  always_ff @(posedge clk_i) begin
    if (cycle == 0) awaiting_q <= awaiting_q | ready_i & has_answer;
    if (cycle == 2 && halves_kept_q != 0) begin
      awaiting_q <= awaiting_q & ~last_owner_q;
      halves_kept_q <= '0;
    end
    for (int core = 0; core < CORES; core++) begin
      if (reply_valid_i[core] && awaiting_q[core]) begin
        halves_q[halves_kept_q[0]] <= replies_i[core];
        halves_kept_q <= halves_kept_q + 1'b1;
      end
    end
    if (rst_i) {awaiting_q, halves_kept_q} <= '0;
  end
endmodule
