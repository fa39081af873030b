// What every ECP5 board has: serial_computer with a PLL, and with pads where the pins need them.
// The macros come from mk/fpga.mk.
module ecp5_computer
  import isa_pkg::*;
(
    input  logic oscillator_i,
    input  logic reset_ni,      // asynchronous
    input  logic uart_i,
    output logic uart_o,

    output logic [   LED_COUNT-1:0] leds_o,
    input  logic [BUTTON_COUNT-1:0] buttons_i,
    inout  wire  [  GPIO_COUNT-1:0] gpio_io,

    output logic       flash_select_no,
    output logic       flash_data_o,
    input  logic       flash_data_i,
    output logic [1:0] flash_spare_o,    // its write-protect and hold pins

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
  logic [GPIO_COUNT-1:0] from_gpio, to_gpio, gpio_driven;
  pins_pkg::flash_out_t flash;
  pins_pkg::sdram_out_t sdram;
  logic [15:0] from_sdram;

  assign flash_select_no = !flash.select;
  assign flash_data_o = flash.data;
  assign flash_spare_o = '1;
  assign sdram_clock_enable_o = 1'b1;

  ecp5_pll pll (
      .oscillator_i,
      .clk_o     (clk),
      .late_clk_o(late_clk),
      .locked_o  (locked)
  );

  serial_computer #(
      .CORES     (`CORES),
      .SMALL_CHIP(`THOUSANDS_OF_LUTS < 85)
  ) computer (
      .clk_i          (clk),
      .clock_steady_i (locked && reset_ni),
      .gpio_i         (from_gpio),
      .gpio_o         (to_gpio),
      .gpio_driven_o  (gpio_driven),
      .flash_o        (flash),
      .sdram_select_no(select_n),
      .sdram_o        (sdram),
      .sdram_data_i   (from_sdram),
      .*
  );

  for (genvar pin = 0; pin < GPIO_COUNT; pin++) begin : gpio_pads
    BB pad (
        .I(to_gpio[pin]),
        .T(!gpio_driven[pin]),
        .O(from_gpio[pin]),
        .B(gpio_io[pin])
    );
  end

  // The flash's clock pin belongs to the configuration logic, which lends it out through this cell.
  USRMCLK flash_clock (
      .USRMCLKI (flash.clock),
      .USRMCLKTS(!locked)
  );

  ecp5_sdram_pads sdram_pads (
      .clk_i         (clk),
      .late_clk_i    (late_clk),
      .control_i     ({select_n, sdram.command, sdram.bank, sdram.address, {2{sdram.mask}}}),
      .drive_i       (sdram.drive),
      .data_i        (sdram.data),
      .data_o        (from_sdram),
      .clock_pin_o   (sdram_clock_o),
      .control_pins_o({
        sdram_select_no, sdram_command_o, sdram_bank_o, sdram_address_o, sdram_mask_o
      }),
      .data_pins_io  (sdram_data_io)
  );
endmodule
