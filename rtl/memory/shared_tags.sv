// Which line occupies each place of the shared cache. After a reset, none does.
//
// The timing is line_ram's. The dirty bits have a RAM of their own, so that a store leaves the tag
// readable for the store behind it.
module shared_tags
  import memory_pkg::*;
#(
    parameter int INDEX_BITS = 13
) (
    input  logic clk_i,
    input  logic rst_i,
    output logic cleared_o,

    input  logic          read_i,
    input  line_address_t read_line_i,
    output logic          present_o,
    output logic          dirty_o,
    output line_address_t occupant_o,

    input logic          write_i,
    input line_address_t write_line_i,
    input logic          replace_i,     // the write makes that line the occupant
    input logic          dirty_i
);
  localparam int TAG_BITS = $bits(line_address_t) - INDEX_BITS;
  localparam int ENTRY_BITS = 1 + TAG_BITS;
  localparam int COLUMN_BITS = 2 ** (14 - INDEX_BITS);  // fills a block RAM, as in line_ram

  typedef logic [INDEX_BITS-1:0] index_t;

  logic write_q, replace_q, dirty_q;
  index_t read_index_q, write_index_q;
  logic [ENTRY_BITS-1:0] entry, entry_q;

  always_ff @(posedge clk_i) begin
    if (read_i) read_index_q <= index_t'(read_line_i);
    {write_q, replace_q, dirty_q} <= {write_i, replace_i, dirty_i};
    {entry_q, write_index_q} <= {1'b1, write_line_i};

    if (rst_i || !cleared_o) begin
      {write_q, replace_q, dirty_q, entry_q[TAG_BITS]} <= 4'b1100;
      {cleared_o, write_index_q} <= rst_i ? '0 : {1'b0, write_index_q} + 1'b1;
    end
  end

  for (genvar first = 0; first < ENTRY_BITS; first += COLUMN_BITS) begin : columns
    localparam int WIDTH = ENTRY_BITS - first < COLUMN_BITS ? ENTRY_BITS - first : COLUMN_BITS;

    block_ram #(
        .WIDTH(WIDTH),
        .ADDRESS_BITS(INDEX_BITS)
    ) column (
        .clk_i,
        .write_i(replace_q),
        .write_address_i(write_index_q),
        .write_data_i(entry_q[first+:WIDTH]),
        .read_i,
        .read_address_i(index_t'(read_line_i)),
        .read_data_o(entry[first+:WIDTH])
    );
  end

  block_ram #(
      .WIDTH(1),
      .ADDRESS_BITS(INDEX_BITS)
  ) dirty_bits (
      .clk_i,
      .write_i(write_q),
      .write_address_i(write_index_q),
      .write_data_i(dirty_q),
      .read_i,
      .read_address_i(index_t'(read_line_i)),
      .read_data_o(dirty_o)
  );

  assign {present_o, occupant_o} = {entry, read_index_q};

  wire unused_tag = &{1'b0, read_line_i};
endmodule
