// A board without its ECP5 cells. host_line.c is at the other end of its UART.
module board_bench;
  import bench_pkg::*;
  import flash_chip_pkg::*;
  import isa_pkg::*;

  import "DPI-C" function void host_line_open(
    input string link,
    input int spoiling
  );
  import "DPI-C" function bit host_line_step(input bit from_board);

  localparam int MILLISECOND = CLOCK_HZ / 1000;

  logic clk_i = 1'b0, uart_i = 1'b1, uart_o, was_selected = 1'b1, sdram_select_no, flash_data_i;
  logic [15:0] sdram_data_i, stuck_pins = '0;
  logic [GPIO_COUNT-1:0] gpio_o, gpio_driven_o;
  logic [BUTTON_COUNT-1:0] buttons_i = '0;
  pins_pkg::sdram_out_t sdram_o, sdram_pins;
  pins_pkg::flash_out_t flash_o;
  int cycle = 0, spoiling = 0;
  string link, flash;

  serial_computer #(
      .CORES     (2),
      .SMALL_CHIP(1)
  ) computer (
      .clock_steady_i(1'b1),
      .leds_o        (),
      .gpio_i        (gpio_o & gpio_driven_o),
      .*
  );

  initial begin
    void'($value$plusargs("link=%s", link));
    void'($value$plusargs("stuck=%h", stuck_pins));
    void'($value$plusargs("spoil=%d", spoiling));
    if ($value$plusargs("flash=%s", flash)) flash_plug_in(flash, $test$plusargs("protect") != 0);
    host_line_open(link, spoiling);
    forever #1 clk_i = !clk_i;
  end

  always_comb begin
    sdram_pins = sdram_o;
    if (sdram_select_no) sdram_pins.command = '1;
  end

  always @(negedge clk_i) begin
    // Refreshing stops in a reset, so the chip is then as good as newly powered.
    if (sdram_select_no && was_selected) sdram_plug_in(1'b0);
    was_selected <= !sdram_select_no;
    sdram_data_i <= stuck_pins | sdram_step(64'(sdram_pins));
    flash_data_i <= flash_step(flash_o.select, flash_o.clock, flash_o.data);
    uart_i <= host_line_step(uart_o);

    // The second button is pressed once, and bounces for 4 ms.
    cycle <= cycle + 1;
    if (cycle > 8 * MILLISECOND) buttons_i[1] <= cycle > 12 * MILLISECOND || cycle[12];
  end
endmodule
