// Looks at buttons only once in 10 ms. A contact bounces for less than that, so at most one look
// falls within a bounce, and whichever level it sees, a press makes one edge.
module debouncer #(
    parameter int WIDTH = 1
) (
    input  logic             clk_i,
    input  logic             rst_i,
    input  logic [WIDTH-1:0] bouncy_i,  // asynchronous
    output logic [WIDTH-1:0] steady_o   // may still be settling, so it needs a synchroniser
);
  localparam int PERIOD = isa_pkg::CLOCK_HZ / 100;

  typedef logic [$clog2(PERIOD)-1:0] timer_t;

  timer_t timer_q;

  always_ff @(posedge clk_i)
    if (rst_i || timer_q == 0) {timer_q, steady_o} <= {timer_t'(PERIOD - 1), bouncy_i};
    else timer_q <= timer_q - 1'b1;
endmodule
