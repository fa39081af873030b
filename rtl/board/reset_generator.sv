// Resets the processor while the clock is unsteady or when the host asks, and then for as long as
// the SDRAM needs after power-up. The host asks with a run of 0xff, so the UART is spared then.
module reset_generator
  import isa_pkg::*;
(
    input  logic       clk_i,
    input  logic       clock_steady_i,   // asynchronous
    input  logic       received_i,
    input  logic [7:0] received_data_i,
    output logic       uart_rst_o,
    output logic       rst_o,
    output logic       by_host_o         // it was the host that asked for the latest reset
);
  localparam int POWER_UP_CYCLES = CLOCK_HZ / 5000;  // 200 us

  typedef logic [$clog2(POWER_UP_CYCLES+1)-1:0] timer_t;
  typedef logic [$clog2(UART_RESET_RUN)-1:0] run_t;

  logic [3:0] steady_q;
  logic rst_q;
  timer_t timer_q;
  run_t run_q;
  logic run_complete, host_asks;

  assign rst_o = rst_q;
  assign uart_rst_o = !steady_q[3];
  assign run_complete = run_q == run_t'(UART_RESET_RUN - 1);
  assign host_asks = received_i && received_data_i == '1 && run_complete;

  // The PLL may lock before it has given an edge. Configuration sets these two, so that resets too.
  initial begin
    steady_q = '0;
    rst_q = 1'b1;
  end

  always @(posedge clk_i) begin
    steady_q <= {steady_q[2:0], clock_steady_i};
    rst_q <= uart_rst_o || timer_q != 0;
  end

  always_ff @(posedge clk_i) begin
    if (uart_rst_o || received_i && received_data_i != '1) run_q <= '0;
    else if (received_i && !run_complete) run_q <= run_q + 1'b1;

    by_host_o <= !uart_rst_o && (by_host_o || host_asks);
    if (uart_rst_o || host_asks) timer_q <= timer_t'(POWER_UP_CYCLES);
    else if (timer_q != 0) timer_q <= timer_q - 1'b1;
  end
endmodule
