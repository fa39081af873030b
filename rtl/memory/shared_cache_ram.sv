// The block RAMs of the shared cache, which mark every line as absent after a reset.
//
// A read takes a cycle, and is undefined if the same line is being written.
module shared_cache_ram
  import memory_pkg::*;
#(
    parameter int INDEX_BITS = 13,
    parameter int ENTRY_BITS = 10
) (
    input  logic clk_i,
    input  logic rst_i,
    output logic cleared_o,

    input  logic                   read_i,
    input  logic  [INDEX_BITS-1:0] read_index_i,
    output logic  [ENTRY_BITS-1:0] entry_o,
    output line_t                  line_o,

    input logic                  write_i,
    input logic [INDEX_BITS-1:0] write_index_i,
    input logic [ENTRY_BITS-1:0] entry_i,
    input logic [LINE_BYTES-1:0] lanes_i,
    input logic [          63:0] data_i          // for both halves of the line
);
  (* no_rw_check *) logic [ENTRY_BITS-1:0] entries[2**INDEX_BITS];
  logic [INDEX_BITS-1:0] clearing_q;

  always_ff @(posedge clk_i)
    if (rst_i) {cleared_o, clearing_q} <= '0;
    else if (!cleared_o) {cleared_o, clearing_q} <= {1'b0, clearing_q} + 1'b1;

  always_ff @(posedge clk_i) begin
    if (read_i) entry_o <= entries[read_index_i];
    if (write_i || !cleared_o)
      entries[cleared_o?write_index_i : clearing_q] <= cleared_o ? entry_i : '0;
  end

  for (genvar lane = 0; lane < LINE_BYTES; lane++) begin : lanes
    (* no_rw_check *) logic [7:0] bytes[2**INDEX_BITS];

    always_ff @(posedge clk_i) begin
      if (read_i) line_o[8*lane+:8] <= bytes[read_index_i];
      if (write_i && lanes_i[lane]) bytes[write_index_i] <= data_i[8*(lane%8)+:8];
    end
  end
endmodule
