// The device registers: signals between cores, the cycle counter with its alarms, the console, the
// pins and the flash.
module devices
  import isa_pkg::*;
  import bus_pkg::*;
  import pins_pkg::*;
#(
    parameter int CORES = 4
) (
    input logic clk_i,
    input logic rst_i,

    input  logic        read_i,
    input  logic        write_i,
    input  logic [ 7:0] address_i,
    input  logic [31:0] data_i,
    output logic [31:0] data_o,

    output interrupts_t interrupts_o[CORES],

    // These are as in module cortado.
    output pins_out_t pins_o,
    input  pins_in_t  pins_i,

    output logic             send_valid_o,
    output logic [      7:0] send_data_o,
    input  logic             send_ready_i,
    input  logic             receive_valid_i,
    input  logic [      7:0] receive_data_i,
    output logic             receive_ready_o,
    input  logic [     31:0] skip_cycles_i,
    output logic [     63:0] cycle_o,
    output logic [CORES-1:0] alarm_armed_o,
    output logic [     31:0] alarm_time_o   [CORES]
);
  // The UART has no flow control, so the receiver must hold whole frames.
  localparam int CONSOLE_BYTES = 1024;

  function automatic logic writes(int unsigned register);
    return write_i && 32'(address_i) == register;
  endfunction

  logic [CORES-1:0] mask, signals_q, listeners_q;
  assign mask = data_i[CORES-1:0];

  always_ff @(posedge clk_i)
    if (rst_i) begin
      {cycle_o, signals_q, listeners_q} <= '0;
    end else begin
      cycle_o <= cycle_o + 64'(skip_cycles_i) + 1;
      if (writes(IO_SIGNAL_SET)) signals_q <= signals_q | mask;
      if (writes(IO_SIGNAL_CLEAR)) signals_q <= signals_q & ~mask;
      if (writes(IO_CONSOLE_LISTENERS)) listeners_q <= mask;
    end

  logic [$clog2(CONSOLE_BYTES):0] send_room;
  logic byte_waiting;
  logic [7:0] waiting_byte;

  /* verilator lint_off PINCONNECTEMPTY */
  byte_fifo #(
      .DEPTH(CONSOLE_BYTES)
  ) to_host (
      .clk_i,
      .rst_i,
      .room_o     (send_room),
      .in_valid_i (writes(IO_CONSOLE_SEND)),
      .in_data_i  (data_i[7:0]),
      .in_ready_o (),
      .out_valid_o(send_valid_o),
      .out_data_o (send_data_o),
      .out_ready_i(send_ready_i)
  );

  logic has_room;
  assign receive_ready_o = has_room && !rst_i;

  byte_fifo #(
      .DEPTH(CONSOLE_BYTES)
  ) from_host (
      .clk_i,
      .rst_i,
      .room_o     (),
      .in_valid_i (receive_valid_i),
      .in_data_i  (receive_data_i),
      .in_ready_o (has_room),
      .out_valid_o(byte_waiting),
      .out_data_o (waiting_byte),
      .out_ready_i(read_i && address_i == 8'(IO_CONSOLE_RECEIVE))
  );
  /* verilator lint_on PINCONNECTEMPTY */

  pin_set_t pin_levels, rises, falls;

  gpio gpio (
      .inputs_i (pins_i.levels),
      .inputs_o (pin_levels),
      .driven_o (pins_o.driven),
      .outputs_o(pins_o.levels),
      .rises_o  (rises),
      .falls_o  (falls),
      .*
  );

  logic flash_busy;
  logic [7:0] flash_byte;

  spi_master spi_master (
      .clk_i,
      .rst_i,
      .set_select_i(writes(IO_FLASH_SELECT)),
      .start_i     (writes(IO_FLASH_DATA)),
      .data_i      (data_i[7:0]),
      .busy_o      (flash_busy),
      .data_o      (flash_byte),
      .flash_o     (pins_o.flash),
      .flash_data_i(pins_i.flash_data)
  );

  always_comb
    unique case (address_i)
      8'(IO_CORE_COUNT): data_o = CORES;
      8'(IO_CONSOLE_SEND): data_o = 32'(send_room);
      8'(IO_CONSOLE_RECEIVE): data_o = byte_waiting ? 32'(waiting_byte) : '1;
      8'(IO_PIN_LEVELS): data_o = pin_levels;
      8'(IO_PIN_RISES): data_o = rises;
      8'(IO_PIN_FALLS): data_o = falls;
      8'(IO_FLASH_DATA): data_o = {flash_busy, 23'b0, flash_byte};
      8'(IO_HAS_HOST): data_o = 32'(pins_i.has_host);
      default: data_o = '0;
    endcase

  for (genvar core = 0; core < CORES; core++) begin : cores
    logic alarm_due, console_q, pins_q;

    alarm alarm (
        .clk_i,
        .rst_i,
        .cycle_i (cycle_o[31:0]),
        .set_i   (writes(IO_ALARM + 4 * core)),
        .time_i  (data_i),
        .cancel_i(writes(IO_ALARM_CANCEL) && mask[core]),
        .armed_o (alarm_armed_o[core]),
        .time_o  (alarm_time_o[core]),
        .due_o   (alarm_due)
    );

    always_ff @(posedge clk_i) begin
      console_q <= listeners_q[core] && byte_waiting;
      pins_q <= listeners_q[core] && (rises | falls) != 0;
    end
    assign interrupts_o[core] = '{
            pins: pins_q,
            console: console_q,
            alarm: alarm_due,
            signal: signals_q[core]
        };
  end
endmodule
