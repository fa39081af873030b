// The line that each core has reserved. Any write to it, or any conditional store by that core,
// ends the reservation.
module reservations
  import bus_pkg::*;
  import memory_pkg::*;
#(
    parameter int CORES = 4
) (
    input logic clk_i,
    input logic rst_i,

    // A request to memory, which takes effect in this cycle if it is `done`.
    input  logic          done_i,
    input  core_id_t      core_i,
    input  bus_op_e       op_i,
    input  line_address_t line_i,
    output logic          held_o,   // that core has reserved that line
    input  logic          writes_i
);
  logic [CORES-1:0] held;
  assign held_o = |held;

  for (genvar core = 0; core < CORES; core++) begin : cores
    logic valid_q, own;
    line_address_t line_q;

    assign own = core_i == core_id_t'(core);
    assign held[core] = own && valid_q && line_q == line_i;

    always_ff @(posedge clk_i) begin
      if (done_i) begin
        if (writes_i && line_i == line_q) valid_q <= 1'b0;
        if (own && op_i == BUS_STORE_CONDITIONAL) valid_q <= 1'b0;
        if (own && op_i == BUS_LOAD_RESERVED) {valid_q, line_q} <= {1'b1, line_i};
      end
      if (rst_i) valid_q <= 1'b0;
    end
  end
endmodule
