// The lengths of arrays, so that a bounds check can read one beside the element. A length never
// changes, so it may outlive the program's acquires. Its array's memory can be reused, but only
// after the firmware's acquire on every core (G5), and that empties this cache too.
module length_cache
  import core_pkg::*;
#(
    parameter int INDEX_BITS = 8
) (
    input logic clk_i,

    input  word_t lookup_i,  // an array
    // These come in the next cycle.
    output logic  hit_o,
    output word_t length_o,

    input logic  fill_i,    // for the array that was looked up in the last cycle
    input word_t length_i,
    input logic  empty_i
);
  wire granule_t array = granule_t'(lookup_i / isa_pkg::GRANULE_BYTES);
  logic [INDEX_BITS-1:0] index_q;

  always_ff @(posedge clk_i) index_q <= INDEX_BITS'(array);

  cache_tags #(
      .INDEX_BITS(INDEX_BITS)
  ) tags (
      .clk_i,
      .lookup_i(array),
      .hit_o,
      .fill_i,
      .drop_i(1'b0),
      .empty_i
  );

  block_ram #(
      .WIDTH(32),
      .ADDRESS_BITS(INDEX_BITS)
  ) lengths (
      .clk_i,
      .write_i(fill_i),
      .write_address_i(index_q),
      .write_data_i(length_i),
      .read_i(1'b1),
      .read_address_i(INDEX_BITS'(array)),
      .read_data_o(length_o)
  );
endmodule
