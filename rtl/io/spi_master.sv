// Exchanges a byte with the flash, high bit first, in SPI's mode 0 at a quarter of the clock.
module spi_master
  import pins_pkg::*;
(
    input logic clk_i,
    input logic rst_i,

    input logic       set_select_i,  // to bit 0 of the data
    input logic       start_i,
    input logic [7:0] data_i,

    output logic       busy_o,
    output logic [7:0] data_o,

    output flash_out_t flash_o,
    input  logic       flash_data_i
);
  logic selected_q, sample_q;
  logic [2:0] bit_q;
  logic [1:0] phase_q;

  // The flash answers after a falling edge, and holds its bit until the next. Sampling late, with
  // the clock high, gives the way there and back three cycles.
  assign flash_o = '{select: selected_q, clock: phase_q[1], data: data_o[7]};

  always_ff @(posedge clk_i) begin
    sample_q <= flash_data_i;
    if (set_select_i) selected_q <= data_i[0];
    if (start_i) {busy_o, data_o} <= {1'b1, data_i};
    if (busy_o) begin
      {busy_o, bit_q, phase_q} <= {busy_o, bit_q, phase_q} + 1'b1;
      if (phase_q == '1) data_o <= {data_o[6:0], sample_q};
    end
    if (rst_i) {selected_q, busy_o, bit_q, phase_q} <= '0;
  end
endmodule
