// The Icepi Zero. Its first button is the program's, and its second resets.
module icepi_zero (
    input  logic        oscillator_i, reset_ni, uart_i,
    output logic        uart_o,
    output logic [ 4:0] leds_o,
    input  logic        button_ni,
    inout  wire  [15:0] gpio_io,

    output logic       flash_select_no, flash_data_o,
    input  logic       flash_data_i,
    output logic [1:0] flash_spare_o,

    output logic        sdram_clock_o, sdram_clock_enable_o, sdram_select_no,
    output logic [ 2:0] sdram_command_o,
    output logic [ 1:0] sdram_bank_o, sdram_mask_o,
    output logic [12:0] sdram_address_o,
    inout  wire  [15:0] sdram_data_io
);
  logic [2:0] unused_leds;

  ecp5_computer computer (
      .leds_o   ({unused_leds, leds_o}),
      .buttons_i({7'b0, !button_ni}),
      .*
  );
endmodule
