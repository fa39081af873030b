// Sends bytes with one start bit, one stop bit and no parity, with no gap between them.
module uart_sender #(
    parameter int CYCLES_PER_BIT = 20
) (
    input  logic       clk_i,
    input  logic       rst_i,
    input  logic       valid_i,
    input  logic [7:0] data_i,
    output logic       ready_o,
    output logic       line_o
);
  typedef logic [$clog2(CYCLES_PER_BIT)-1:0] timer_t;

  timer_t timer_q;
  logic [8:0] unsent_q;  // the stop bit is its highest one

  assign ready_o = timer_q == 0 && unsent_q == 0;

  always_ff @(posedge clk_i)
    if (rst_i) begin
      {timer_q, unsent_q} <= '0;
      line_o <= 1'b1;
    end else if (timer_q != 0) begin
      timer_q <= timer_q - 1'b1;
    end else if (!ready_o || valid_i) begin
      timer_q <= timer_t'(CYCLES_PER_BIT - 1);
      {unsent_q, line_o} <= ready_o ? {1'b1, data_i, 1'b0} : {1'b0, unsent_q};
    end
endmodule
