// A board, as far as its UART's two wires: see host_line.c for what is at their other ends.
module board_bench;
  import bench_pkg::*;

  import "DPI-C" function void host_line_open(
    input string link,
    input bit spoiling
  );
  import "DPI-C" function bit host_line_step(input bit from_board);

  localparam logic [2:0] SDRAM_NOP = 7;

  logic clk_i = 1'b0, uart_i = 1'b1, uart_o, was_selected = 1'b1;
  logic sdram_select_no;
  pins_pkg::sdram_out_t sdram_o;
  logic [15:0] sdram_data_i, stuck_pins = '0;
  string link;

  serial_computer #(
      .CORES   (2),
      .BOOT_ROM(`BOOT_ROM)
  ) computer (
      .clock_steady_i(1'b1),
      .pins_o        (),
      .pins_i        ('0),
      .awake_o       (),
      .*
  );

  initial begin
    void'($value$plusargs("link=%s", link));
    void'($value$plusargs("stuck=%h", stuck_pins));
    host_line_open(link, $test$plusargs("spoil") != 0);
    forever #1 clk_i = !clk_i;
  end

  // Refreshing stops in a reset, so the chip is then as good as newly powered.
  always @(negedge clk_i) begin
    if (sdram_select_no && was_selected) sdram_plug_in(1'b0);
    was_selected <= !sdram_select_no;
    sdram_data_i <= stuck_pins | sdram_step(64'(sdram_o) | 64'({sdram_select_no ? SDRAM_NOP : 3'b0, 33'b0}));
    uart_i <= host_line_step(uart_o);
  end
endmodule
