// What every board has: the processor with its boot ROM, a serial console, and a reset.
module serial_computer
  import isa_pkg::*;
  import pins_pkg::*;
#(
    parameter int CORES = 4,
    parameter BOOT_ROM = "boot_rom.hex"
) (
    input  logic clk_i,
    input  logic clock_steady_i,  // asynchronous; low resets everything
    input  logic uart_i,
    output logic uart_o,

    output logic [CORES-1:0] awake_o,

    // High in reset, so that the SDRAM ignores what the other pins show before their first edges.
    output logic sdram_select_no,

    // These are as in module cortado.
    output sdram_out_t        sdram_o,
    input  logic       [15:0] sdram_data_i,
    output pins_out_t         pins_o,
    input  pins_in_t          pins_i
);
  localparam int CYCLES_PER_BIT = (CLOCK_HZ + UART_BAUD / 2) / UART_BAUD;

  logic rst, uart_rst, send_valid, send_ready, received;
  logic [7:0] send_data, received_data;
  logic [CORES-1:0] sleeping;

  assign sdram_select_no = rst;
  always_ff @(posedge clk_i) awake_o <= ~sleeping;

  reset_generator reset_generator (
      .clk_i,
      .clock_steady_i,
      .received_i     (received),
      .received_data_i(received_data),
      .uart_rst_o     (uart_rst),
      .rst_o          (rst)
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
      .CORES   (CORES),
      .BOOT_ROM(BOOT_ROM)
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
