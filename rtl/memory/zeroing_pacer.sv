// Has the arbiter pass over a core that would zero lines faster than the SDRAM takes the old ones.
// Its requests would otherwise wait in the miss queue, with the other cores' misses behind them.
//
// The cores zero in turns, since the lines that one core evicts lie in one row of the SDRAM. A turn
// has a limit, and lets at least one line through, so M7 holds. The first few lines of a burst need
// no turn, so that a thread which zeroes little does not wait for those which zero much.
module zeroing_pacer #(
    parameter int CORES = 4,
    parameter int TURN_CYCLES = 320  // enough for the 32 lines that the allocator zeroes at a time
) (
    input  logic             clk_i,
    input  logic             rst_i,
    input  logic             crowded_i,  // see write_back_queue
    input  logic [CORES-1:0] zeroing_i,  // the cores whose request is a BUS_ZERO_LINE
    input  logic [CORES-1:0] ready_i,
    output logic [CORES-1:0] resting_o
);
  localparam int FREE_LINES = 8;

  logic [CORES-1:0] turn_q, was_zeroing_q, needs_turn;
  logic [$clog2(TURN_CYCLES)-1:0] elapsed_q;

  wire time_is_up = elapsed_q == $bits(elapsed_q)'(TURN_CYCLES - 1);
  wire turn_ends = time_is_up || (turn_q & was_zeroing_q) == 0;
  wire [CORES-1:0] may_go_on = !crowded_i || time_is_up ? turn_q : '0;

  for (genvar core = 0; core < CORES; core++) begin : cores
    logic [$clog2(FREE_LINES)-1:0] zeroed_q;  // since the core's last other request

    assign needs_turn[core] = zeroing_i[core] && zeroed_q == $bits(zeroed_q)'(FREE_LINES - 1);

    always_ff @(posedge clk_i)
      if (ready_i[core] && !needs_turn[core]) zeroed_q <= zeroing_i[core] ? zeroed_q + 1'b1 : '0;
  end

  always_ff @(posedge clk_i) begin
    resting_o <= needs_turn & (ready_i | resting_o) & ~may_go_on;
    was_zeroing_q <= zeroing_i;
    elapsed_q <= turn_ends ? '0 : elapsed_q + 1'b1;
    if (turn_ends) turn_q <= turn_q << 1 | turn_q >> CORES - 1;
    if (rst_i) begin
      turn_q <= 1;
      elapsed_q <= '0;
    end
  end
endmodule
