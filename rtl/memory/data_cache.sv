// A core's private, write-through data cache, with a line for each granule.
//
// No other core can touch it. It stays true to the Java memory model because an acquire empties it
// (cache_emptying.sv), and because only a load that has passed its checks fills a line: a store
// that misses does not.
//
// For comparison, it can be built to snoop on the other cores instead, or never to hit.
module data_cache
  import core_pkg::*;
#(
    parameter int INDEX_BITS = 8,
    parameter string CACHE = "invalidate"
) (
    input logic clk_i,
    input logic rst_i,

    input  word_t        lookup_i,
    // These come in the next cycle.
    output logic         hit_o,
    output logic  [63:0] data_o,
    output logic  [ 1:0] stale_o,  // that word was written as it was read, or is being written now

    input cache_command_t        command_i,
    input word_t                 address_i,
    input logic           [ 7:0] store_lanes_i,
    input logic           [63:0] store_data_i,
    input logic           [63:0] reply_i,
    input bus_pkg::snoop_t       snoop_i
);
  localparam int HALF_LINE_BITS = INDEX_BITS + 1;
  typedef logic [HALF_LINE_BITS-1:0] half_line_t;

  wire granule_t granule = granule_t'(lookup_i / isa_pkg::GRANULE_BYTES);
  wire fills = command_i.fill && !command_i.fill_other_half;

  if (CACHE == "invalidate") begin : invalidating
    cache_tags #(
        .INDEX_BITS(INDEX_BITS)
    ) tags (
        .clk_i,
        .lookup_i(granule),
        .hit_o,
        .fill_i(fills),
        .drop_i(command_i.drop),
        .empty_i(command_i.empty || rst_i)
    );
  end else if (CACHE == "snoop") begin : snooping
    snooping_tags #(
        .INDEX_BITS(INDEX_BITS)
    ) tags (
        .clk_i,
        .rst_i,
        .lookup_i(granule),
        .hit_o,
        .fill_i(fills),
        .drop_i(command_i.drop),
        .awaits_fill_i(command_i.lookup == LOOK_FOR_COMMIT),
        .snoop_i
    );
  end else if (CACHE == "none") begin : without_tags
    assign hit_o = 1'b0;
  end else begin : bad_cache
    $error("CACHE must be invalidate, snoop or none");
  end

  wire half_line_t read_at = half_line_t'(lookup_i / 8);
  wire half_line_t write_at = half_line_t'(address_i / 8) ^ half_line_t'(command_i.fill_other_half);
  wire [7:0] lanes = command_i.fill ? '1 : command_i.may_update ? store_lanes_i : '0;
  wire [63:0] write_data = command_i.fill ? reply_i : store_data_i;

  half_line_t read_at_q, written_at_q;

  always_ff @(posedge clk_i) begin
    read_at_q <= read_at;
    written_at_q <= write_at;
  end

  for (genvar i = 0; i < 2; i++) begin : word
    wire is_written = lanes[4*i+:4] != 0;
    logic was_written_q;
    logic [31:0] stored;

    block_ram #(
        .WIDTH(32),
        .ADDRESS_BITS(HALF_LINE_BITS),
        .LANES(4)
    ) data (
        .clk_i,
        .write_i(command_i.refused ? '0 : lanes[4*i+:4]),
        .write_address_i(write_at),
        .write_data_i(write_data[32*i+:32]),
        .read_i(1'b1),
        .read_address_i(read_at),
        .read_data_o(stored)
    );

    assign data_o[32*i+:32] = CACHE == "none" ? '0 : stored;  // which lets synthesis drop the RAM

    always_ff @(posedge clk_i) was_written_q <= is_written;

    assign stale_o[i] = was_written_q && written_at_q == read_at_q ||
        is_written && write_at == read_at_q;
  end

  wire unused_fields = &{1'b0, command_i, snoop_i, rst_i, granule, fills};
endmodule
