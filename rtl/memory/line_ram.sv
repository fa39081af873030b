// Lines in block RAM. A read takes a cycle. A write waits a cycle in registers, because the RAMs
// lie all over the chip, and a word that is read in the cycle after that is junk.
module line_ram
  import memory_pkg::*;
#(
    parameter int INDEX_BITS = 13
) (
    input logic clk_i,

    input  logic                   read_i,
    input  logic  [INDEX_BITS-1:0] read_index_i,
    output line_t                  line_o,

    input logic  [LINE_BYTES-1:0] lanes_i,
    input logic  [INDEX_BITS-1:0] write_index_i,
    input line_t                  line_i
);
  // A column is as narrow as will fill a block RAM, so that no multiplexer follows the RAMs.
  localparam int COLUMN_BYTES = INDEX_BITS >= 11 ? 1 : INDEX_BITS == 10 ? 2 : 4;

  logic [LINE_BYTES-1:0] lanes_q;
  logic [INDEX_BITS-1:0] write_index_q;
  line_t line_q;

  always_ff @(posedge clk_i) {lanes_q, write_index_q, line_q} <= {lanes_i, write_index_i, line_i};

  for (genvar lane = 0; lane < LINE_BYTES; lane += COLUMN_BYTES) begin : columns
    block_ram #(
        .WIDTH(8 * COLUMN_BYTES),
        .ADDRESS_BITS(INDEX_BITS),
        .LANES(COLUMN_BYTES)
    ) column (
        .clk_i,
        .write_i(lanes_q[lane+:COLUMN_BYTES]),
        .write_address_i(write_index_q),
        .write_data_i(line_q[8*lane+:8*COLUMN_BYTES]),
        .read_i,
        .read_address_i(read_index_i),
        .read_data_o(line_o[8*lane+:8*COLUMN_BYTES])
    );
  end
endmodule
