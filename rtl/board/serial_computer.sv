// What every board has: the processor with its boot ROM, a serial console, a reset, LEDs,
// buttons, GPIO pins and the flash.
module serial_computer
  import isa_pkg::*;
  import pins_pkg::*;
#(
    parameter int CORES = 4,
    parameter bit SMALL_CHIP = 0  // one with 56 block RAMs
) (
    input  logic clk_i,
    input  logic clock_steady_i,  // asynchronous; low resets everything
    input  logic uart_i,
    output logic uart_o,

    output logic [   LED_COUNT-1:0] leds_o,
    input  logic [BUTTON_COUNT-1:0] buttons_i,      // asynchronous, as the next is
    input  logic [  GPIO_COUNT-1:0] gpio_i,
    output logic [  GPIO_COUNT-1:0] gpio_o,
    output logic [  GPIO_COUNT-1:0] gpio_driven_o,

    output flash_out_t flash_o,
    input  logic       flash_data_i,

    // High in reset, so that the SDRAM ignores what the other pins show before their first edges.
    output logic sdram_select_no,

    // These are as in module cortado.
    output sdram_out_t        sdram_o,
    input  logic       [15:0] sdram_data_i
);
  localparam int CYCLES_PER_BIT = (CLOCK_HZ + UART_BAUD / 2) / UART_BAUD;

  logic rst, uart_rst, send_valid, send_ready, received, has_host;
  logic [7:0] send_data, received_data;
  logic [CORES-1:0] sleeping;

  assign sdram_select_no = rst;

  /* verilator lint_off UNUSEDSIGNAL */
  pins_out_t pins_o;  // a button is no output
  /* verilator lint_on UNUSEDSIGNAL */
  pins_in_t pins_i;
  logic [LED_COUNT-1:0] own_leds, lit_leds;
  logic [BUTTON_COUNT-1:0] buttons;

  assign own_leds = pins_o.driven[FIRST_LED+:LED_COUNT];
  assign lit_leds = pins_o.levels[FIRST_LED+:LED_COUNT] & own_leds;
  assign gpio_o = pins_o.levels[FIRST_GPIO+:GPIO_COUNT];
  assign gpio_driven_o = pins_o.driven[FIRST_GPIO+:GPIO_COUNT];
  assign flash_o = rst ? '0 : pins_o.flash;
  assign pins_i = '{
          levels:
          pin_set_t'(lit_leds) << FIRST_LED | pin_set_t'(buttons) << FIRST_BUTTON |
          pin_set_t'(gpio_i) << FIRST_GPIO,
          flash_data: flash_data_i,
          has_host: has_host
      };

  // Until the program sets one, the LEDs show which cores are awake.
  always_ff @(posedge clk_i) leds_o <= own_leds != 0 ? lit_leds : LED_COUNT'({~sleeping});

  debouncer #(
      .WIDTH(BUTTON_COUNT)
  ) debouncer (
      .clk_i,
      .rst_i   (rst),
      .bouncy_i(buttons_i),
      .steady_o(buttons)
  );

  reset_generator reset_generator (
      .clk_i,
      .clock_steady_i,
      .received_i     (received),
      .received_data_i(received_data),
      .uart_rst_o     (uart_rst),
      .rst_o          (rst),
      .by_host_o      (has_host)
  );

  uart_receiver #(
      .CYCLES_PER_BIT(CYCLES_PER_BIT)
  ) receiver (
      .clk_i,
      .rst_i  (uart_rst),
      .line_i (uart_i),
      .valid_o(received),
      .data_o (received_data)
  );

  uart_sender #(
      .CYCLES_PER_BIT(CYCLES_PER_BIT)
  ) sender (
      .clk_i,
      .rst_i  (uart_rst),
      .valid_i(send_valid && !rst),
      .data_i (send_data),
      .ready_o(send_ready),
      .line_o (uart_o)
  );

  /* verilator lint_off PINCONNECTEMPTY */
  cortado #(
      .CORES         (CORES),
      .CACHE_BYTES   (SMALL_CHIP ? 16 * 1024 : memory_pkg::default_cache_bytes(CORES)),
      .RESIDENT_BYTES(SMALL_CHIP ? 8 * 1024 : RESIDENT_BYTES),
      .BOOT_ROM      ("boot_rom.hex")
  ) cortado (
      .rst_i          (rst),
      .send_valid_o   (send_valid),
      .send_data_o    (send_data),
      .send_ready_i   (send_ready),
      .receive_valid_i(received),
      .receive_data_i (received_data),
      .receive_ready_o(),
      .stall_i        ('0),
      .skip_cycles_i  ('0),
      .running_o      (),
      .idle_o         (),
      .cycle_o        (),
      .alarm_armed_o  (),
      .alarm_time_o   (),
      .sleeping_o     (sleeping),
      .trace_o        (),
      .*
  );
  /* verilator lint_on PINCONNECTEMPTY */
endmodule
