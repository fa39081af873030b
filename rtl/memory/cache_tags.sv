// The tags of a direct-mapped cache of granules that can be emptied in one cycle.
//
// The valid bits lie in rows of a small RAM, and a row counts only while its flip-flop is set. To
// empty the cache is to clear those flip-flops; the first fill in a row then rewrites the whole
// row.
module cache_tags #(
    parameter int INDEX_BITS = 8
) (
    input logic clk_i,

    input  core_pkg::granule_t lookup_i,
    output logic               hit_o,     // in the next cycle

    // These concern the granule that was looked up in the last cycle.
    input logic fill_i,
    input logic drop_i,

    input logic empty_i
);
  localparam int ROW_BITS = 4;
  localparam int COLUMN_BITS = INDEX_BITS - ROW_BITS;
  localparam int TAG_BITS = $bits(lookup_i) - INDEX_BITS;

  typedef logic [2**COLUMN_BITS-1:0] row_t;

  logic [TAG_BITS-1:0] tag_q, stored_tag;
  logic [ROW_BITS-1:0] row_q;
  logic [COLUMN_BITS-1:0] column_q;
  logic [2**ROW_BITS-1:0] row_counts_q;
  row_t rows[2**ROW_BITS];

  block_ram #(
      .WIDTH(TAG_BITS),
      .ADDRESS_BITS(INDEX_BITS)
  ) tags (
      .clk_i,
      .write_i(fill_i),
      .write_address_i({row_q, column_q}),
      .write_data_i(tag_q),
      .read_i(1'b1),
      .read_address_i(INDEX_BITS'(lookup_i)),
      .read_data_o(stored_tag)
  );

  wire row_t row = row_counts_q[row_q] ? rows[row_q] : '0;
  wire row_t column = row_t'(1) << column_q;

  assign hit_o = row[column_q] && stored_tag == tag_q;

  always_ff @(posedge clk_i) begin
    {tag_q, row_q, column_q} <= lookup_i;
    if (fill_i || drop_i) rows[row_q] <= fill_i ? row | column : row & ~column;
    if (fill_i) row_counts_q[row_q] <= 1'b1;
    if (empty_i) row_counts_q <= '0;
  end
endmodule
