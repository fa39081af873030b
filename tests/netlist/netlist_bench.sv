// A board around the netlist that goes into its bitstream. It is powered up with no host, and shows
// what the program prints and leaves on the LEDs. GPIO pin 0 is wired to pin 1.
module netlist_bench;
  import isa_pkg::*;
  import flash_chip_pkg::*;

  import "DPI-C" function void power_up(
    input string image,
    input string flash
  );
  import "DPI-C" function shortint unsigned sdram_edge(input longint unsigned pins);
  import "DPI-C" function bit ends_program(input byte unsigned from_board);

  localparam logic [2:0] READ = 3'b101, NOP = 3'b111;
  localparam realtime ACCESS_TIME = 7.5;  // of the slowest part

  logic oscillator_i = 1'b0, uart_o, flash_select_no, flash_clock, flash_data_o, flash_data_i;
  logic sdram_clock_o, sdram_clock_enable_o, sdram_select_no;
  logic [1:0] flash_spare_o, sdram_bank_o, sdram_mask_o;
  logic [2:0] sdram_command_o;
  logic [4:0] leds_o;
  logic [12:0] sdram_address_o;
  wire [15:0] gpio_io, sdram_data_io;
  string image, flash;

  icepi_zero board (
      .reset_ni (1'b1),
      .button_ni(1'b0),
      .uart_i   (1'b1),
      .*
  );

  assign gpio_io[1] = gpio_io[0];

  initial begin
    void'($value$plusargs("image=%s", image));
    void'($value$plusargs("flash=%s", flash));
    power_up(image, flash);
    forever #10 oscillator_i = !oscillator_i;
  end

  // A one travels along this from a READ, and the chip drives the pins while it is past the first.
  logic [8:0] reading = '0;
  logic [15:0] from_sdram;
  pins_pkg::sdram_out_t sdram;

  assign sdram_data_io = reading[8:1] != 0 ? from_sdram : 'z;

  always @(posedge sdram_clock_o) begin
    logic [15:0] answer;
    sdram = '{
        command: sdram_select_no || !sdram_clock_enable_o ? NOP : sdram_command_o,
        bank: sdram_bank_o,
        address: sdram_address_o,
        mask: |sdram_mask_o,
        drive: reading[8:1] == 0 && sdram_data_io !== 16'bz,
        data: sdram_data_io
    };
    answer = sdram_edge(64'(sdram));
    #ACCESS_TIME{reading, from_sdram} = {reading[7:0], sdram.command == READ, answer};
  end

  logic received;
  logic [7:0] received_data;
  int cycles = 0;

  uart_receiver #(
      .CYCLES_PER_BIT(CLOCK_HZ / UART_BAUD)
  ) receiver (
      .clk_i  (sdram_clock_o),
      .rst_i  (cycles < 100),
      .line_i (uart_o),
      .valid_o(received),
      .data_o (received_data)
  );

  always @(posedge sdram_clock_o) begin
    cycles <= cycles + 1;
    flash_data_i <= flash_step(!flash_select_no && &flash_spare_o, flash_clock, flash_data_o);
    if (cycles == CLOCK_HZ / 50) $fatal(1, "the program does not end");
    if (cycles > 100 && received)
      if (ends_program(received_data)) begin
        $display("LEDs %b at %0.1f MHz after %0d cycles", leds_o, 1e3 * cycles / $realtime, cycles);
        $finish;
      end
  end
endmodule
