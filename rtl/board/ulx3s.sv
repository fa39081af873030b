// The ULX3S. A lit LED is a core that is awake, and the power button resets.
module ulx3s #(
    parameter int CORES = 4,
    parameter BOOT_ROM = "boot_rom.hex"
) (
    input  logic       clk_25mhz_i,
    input  logic       button_ni,
    output logic [7:0] leds_o,
    input  logic       uart_i,
    output logic       uart_o,
    output logic [1:0] esp32_gpio0_o, // its pin on older boards and on newer ones

    output logic        sdram_clock_o,
    output logic        sdram_clock_enable_o,
    output logic        sdram_select_no,
    output logic [ 2:0] sdram_command_o,
    output logic [ 1:0] sdram_bank_o,
    output logic [12:0] sdram_address_o,
    output logic [ 1:0] sdram_mask_o,
    inout  wire  [15:0] sdram_data_io
);
  logic clk, late_clk, locked, select_n;
  logic [CORES-1:0] awake;
  pins_pkg::sdram_out_t sdram;
  logic [15:0] from_sdram;

  assign leds_o = 8'(awake);
  assign esp32_gpio0_o = '1;  // or the ESP32 would reconfigure the board
  assign sdram_clock_enable_o = 1'b1;

  ecp5_pll pll (
      .clk_25mhz_i,
      .clk_o     (clk),
      .late_clk_o(late_clk),
      .locked_o  (locked)
  );

  serial_computer #(
      .CORES   (CORES),
      .BOOT_ROM(BOOT_ROM)
  ) computer (
      .clk_i          (clk),
      .clock_steady_i (locked && button_ni),
      .uart_i,
      .uart_o,
      .awake_o        (awake),
      .sdram_select_no(select_n),
      .sdram_o        (sdram),
      .pins_o         (),
      .pins_i         ('0),
      .sdram_data_i   (from_sdram)
  );

  ecp5_sdram_pads pads (
      .clk_i         (clk),
      .late_clk_i    (late_clk),
      .control_i     ({select_n, sdram.command, sdram.bank, sdram.address, {2{sdram.mask}}}),
      .drive_i       (sdram.drive),
      .data_i        (sdram.data),
      .data_o        (from_sdram),
      .clock_pin_o   (sdram_clock_o),
      .control_pins_o({sdram_select_no, sdram_command_o, sdram_bank_o, sdram_address_o, sdram_mask_o}),
      .data_pins_io  (sdram_data_io)
  );
endmodule
