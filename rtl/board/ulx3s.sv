// The ULX3S, with any of its chips. The power button resets.
module ulx3s (
    input  logic        oscillator_i, reset_ni, uart_i,
    output logic        uart_o,
    output logic [ 1:0] esp32_gpio0_o,  // its pin on older boards and on newer ones
    output logic [ 7:0] leds_o,
    input  logic [ 5:0] buttons_i,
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
  assign esp32_gpio0_o = '1;  // or the ESP32 would reconfigure the board

  ecp5_computer computer (
      .buttons_i({2'b0, buttons_i}),
      .*
  );
endmodule
