// A RAM with one write port and one read port, which answers in the next cycle.
//
// Reading a word in the cycle that writes it gives junk, as in the FPGA. The simulation gives junk
// too, so that nothing can come to depend on it.
module block_ram #(
    parameter int WIDTH = 32,
    parameter int ADDRESS_BITS = 9,
    parameter int LANES = 1  // parts of a word that can be written alone
) (
    input  logic                    clk_i,
    input  logic [       LANES-1:0] write_i,
    input  logic [ADDRESS_BITS-1:0] write_address_i,
    input  logic [       WIDTH-1:0] write_data_i,
    input  logic                    read_i,  // if low, the last answer stays
    input  logic [ADDRESS_BITS-1:0] read_address_i,
    output logic [       WIDTH-1:0] read_data_o
);
  localparam int LANE = WIDTH / LANES;

  (* no_rw_check, ram_style = "block" *) logic [WIDTH-1:0] words[2**ADDRESS_BITS];
  logic [WIDTH-1:0] read_data_q;

  // The attributes tell synthesis how much of the cycle the RAM takes; see rtl/board/synthesis/.
  (* needed_early *) wire reads = read_i;
  (* needed_early *) wire [ADDRESS_BITS-1:0] read_address = read_address_i;
  (* needed_early *) wire [LANES-1:0] writes = write_i;
  (* arrives_late *) wire [WIDTH-1:0] read_data = read_data_q;
  assign read_data_o = read_data;

  always_ff @(posedge clk_i) begin
    if (reads) begin
      read_data_q <= words[read_address];
`ifdef VERILATOR
      if (writes != 0 && write_address_i == read_address) read_data_q <= ~words[read_address];
`endif
    end
    for (int i = 0; i < LANES; i++) begin
      if (writes[i]) words[write_address_i][i*LANE+:LANE] <= write_data_i[i*LANE+:LANE];
    end
  end
endmodule
