// Receives bytes with one start bit, one stop bit and no parity, by sampling each bit's middle.
// A byte is valid for one cycle. One without its stop bit is dropped.
module uart_receiver #(
    parameter int CYCLES_PER_BIT = 20
) (
    input  logic       clk_i,
    input  logic       rst_i,
    input  logic       line_i,   // asynchronous
    output logic       valid_o,
    output logic [7:0] data_o
);
  localparam logic [3:0] IDLE = 0, STOP_BIT = 1, START_BIT = 10;

  typedef logic [$clog2(CYCLES_PER_BIT)-1:0] timer_t;

  timer_t timer_q;
  logic [3:0] bits_left_q;
  logic settling_q, level_q, previous_level_q;

  always_ff @(posedge clk_i) begin
    {previous_level_q, level_q, settling_q} <= {level_q, settling_q, line_i};
    valid_o <= 1'b0;

    if (rst_i) begin
      bits_left_q <= IDLE;
      {previous_level_q, level_q, settling_q} <= '0;
    end else if (bits_left_q == IDLE) begin
      timer_q <= timer_t'(CYCLES_PER_BIT / 2 - 1);
      if (previous_level_q && !level_q) bits_left_q <= START_BIT;
    end else if (timer_q != 0) begin
      timer_q <= timer_q - 1'b1;
    end else begin
      timer_q <= timer_t'(CYCLES_PER_BIT - 1);
      bits_left_q <= bits_left_q == START_BIT && level_q ? IDLE : bits_left_q - 1'b1;
      if (bits_left_q == STOP_BIT) valid_o <= level_q;
      else data_o <= {level_q, data_o[7:1]};
    end
  end
endmodule
