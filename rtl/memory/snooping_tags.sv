// The tags of a coherent data cache, for comparison with cache_tags: a line is dropped when another
// core writes to it, and an acquire drops nothing. That takes a second copy of the tags to look the
// writes up in, and a flip-flop for each line.
module snooping_tags
  import core_pkg::*;
#(
    parameter int INDEX_BITS = 8
) (
    input logic clk_i,
    input logic rst_i,

    // As in cache_tags.
    input  granule_t lookup_i,
    output logic     hit_o,
    input  logic     fill_i,
    input  logic     drop_i,

    input logic            awaits_fill_i,  // `lookup_i` stays on a line that may be on its way
    input bus_pkg::snoop_t snoop_i
);
  typedef struct packed {
    logic [$bits(granule_t)-INDEX_BITS-1:0] tag;
    logic [INDEX_BITS-1:0]                  index;
  } position_t;

  localparam int OWN = 0, SNOOPED = 1;

  position_t asked[2], asked_q[2];
  logic [1:0] is_stored;
  logic [2**INDEX_BITS-1:0] valid_q;
  logic snooped_q, overtaken_q;

  assign asked = '{lookup_i, snoop_i.granule};

  for (genvar port = 0; port < 2; port++) begin : copies
    logic [$bits(granule_t)-INDEX_BITS-1:0] stored_tag;

    block_ram #(
        .WIDTH($bits(stored_tag)),
        .ADDRESS_BITS(INDEX_BITS)
    ) tags (
        .clk_i,
        .write_i(fill_i),
        .write_address_i(asked_q[OWN].index),
        .write_data_i(asked_q[OWN].tag),
        .read_i(1'b1),
        .read_address_i(asked[port].index),
        .read_data_o(stored_tag)
    );

    always_ff @(posedge clk_i) asked_q[port] <= asked[port];
    assign is_stored[port] = stored_tag == asked_q[port].tag;
  end

  assign hit_o = valid_q[asked_q[OWN].index] && is_stored[OWN];

  // A line that is written while it is on its way serves the load that asked for it, and no other.
  wire overtaken = overtaken_q || snoop_i.valid && snoop_i.granule == lookup_i;

  always_ff @(posedge clk_i) begin
    snooped_q   <= snoop_i.valid;
    overtaken_q <= awaits_fill_i && overtaken;
    if (snooped_q && is_stored[SNOOPED]) valid_q[asked_q[SNOOPED].index] <= 1'b0;
    if (fill_i || drop_i) valid_q[asked_q[OWN].index] <= fill_i && !overtaken;
    if (rst_i) valid_q <= '0;
  end
endmodule
