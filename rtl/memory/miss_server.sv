// Serves the oldest request of the miss queue: fetches its line, and sends first the line and then
// the request through the shared cache. After a reset it loads the resident lines in the same way.
module miss_server
  import bus_pkg::*;
  import memory_pkg::*;
#(
    parameter int RESIDENT_BITS = 11
) (
    input  logic clk_i,
    input  logic rst_i,
    output logic loaded_o,

    // See miss_queue.
    input  logic         waiting_i,
    input  transaction_t miss_i,
    input  logic         is_absent_i,
    output logic         done_o,

    // A pass is offered to the issue stage, and its outcome is known in the check stage.
    output logic         offer_o,
    output transaction_t offered_o,
    input  logic         taken_i,
    input  logic         checked_i,
    input  logic         served_i,
    output line_t        line_o,

    input  logic          victims_full_i,  // other passes leave the last place there to these
    output logic          fetch_o,         // for one cycle; the address stays until the last beat
    output line_address_t fetch_line_o,
    input  beat_t         beat_i
);
  // Beats come in consecutive cycles, so the rest are here when the fill reaches the check stage.
  localparam logic [2:0] BEAT_BEFORE_FILL = 4;

  typedef enum logic [2:0] {
    IDLE,
    FETCH,
    FILL,
    AWAIT_FILL,
    RETRY,
    AWAIT_RETRY
  } state_e;

  state_e state_q, state_d;
  logic [RESIDENT_BITS-1:0] loading_q;

  wire needs_fetch = is_absent_i && miss_i.op != BUS_ZERO_LINE;
  wire is_taken = offer_o && taken_i;

  always_comb begin
    state_d = state_q;
    unique case (state_q)
      IDLE:
      if (!loaded_o) state_d = FETCH;
      else if (waiting_i) state_d = needs_fetch ? FETCH : RETRY;
      FETCH: if (beat_i.valid && beat_i.number == BEAT_BEFORE_FILL) state_d = FILL;
      FILL: if (is_taken) state_d = AWAIT_FILL;
      AWAIT_FILL: if (checked_i) state_d = loaded_o ? RETRY : IDLE;
      RETRY: if (is_taken) state_d = AWAIT_RETRY;
      default: if (checked_i) state_d = served_i ? IDLE : FETCH;
    endcase
  end

  assign fetch_o = state_q != FETCH && state_d == FETCH;
  assign fetch_line_o = loaded_o ? miss_i.line : line_address_t'(loading_q);
  assign offer_o = state_q inside {FILL, RETRY} && !victims_full_i;
  assign done_o = state_q == AWAIT_RETRY && checked_i && served_i;

  always_comb begin
    offered_o = miss_i;
    offered_o.pass = state_q == FILL ? FILL_PASS : RETRY_PASS;
    offered_o.io = 1'b0;
    offered_o.line = fetch_line_o;
    if (state_q == FILL) {offered_o.op, offered_o.halves_read} = {BUS_ZERO_LINE, 2'b11};
  end

  always_ff @(posedge clk_i) begin
    state_q <= rst_i ? IDLE : state_d;
    if (beat_i.valid) line_o <= {beat_i.data, line_o[$bits(line_t)-1:16]};
    if (!loaded_o && checked_i) {loaded_o, loading_q} <= {1'b0, loading_q} + 1'b1;
    if (rst_i) {loaded_o, loading_q} <= '0;
  end
endmodule
