// A board, as far as its UART's two wires: see host_line.c for what is at their other ends.
module board_bench;
  import bench_pkg::*;

  import "DPI-C" function void host_line_open(
    input string link,
    input bit spoiling
  );
  import "DPI-C" function bit host_line_step(input bit from_board);

  localparam logic [7:0] SDRAM_NOP = 7;

  logic clk_i = 1'b0, uart_i = 1'b1, uart_o, was_selected = 1'b1;
  logic sdram_select_no, sdram_mask_o, sdram_drive_o;
  logic [2:0] sdram_command_o;
  logic [1:0] sdram_bank_o;
  logic [12:0] sdram_address_o;
  logic [15:0] sdram_data_o, sdram_data_i, stuck_pins = '0;
  string link;

  serial_computer #(
      .CORES   (2),
      .BOOT_ROM(`BOOT_ROM)
  ) computer (
      .clock_steady_i(1'b1),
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
    sdram_data_i <= stuck_pins | sdram_step(
        sdram_select_no ? SDRAM_NOP : 8'(sdram_command_o), 8'(sdram_bank_o), 16'(sdram_address_o),
        sdram_mask_o, sdram_drive_o, sdram_data_o);
    uart_i <= host_line_step(uart_o);
  end
endmodule
