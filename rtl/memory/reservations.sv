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

    input  core_id_t      asking_core_i,
    input  line_address_t asked_line_i,
    output logic          held_o,

    // A request to memory that takes effect in this cycle.
    input logic          done_i,
    input core_id_t      done_core_i,
    input bus_op_e       done_op_i,
    input line_address_t done_line_i,
    input logic          done_writes_i
);
  logic [CORES-1:0] held;
  assign held_o = |held;

  for (genvar core = 0; core < CORES; core++) begin : cores
    logic valid_q, own;
    line_address_t line_q;

    assign own = done_core_i == core_id_t'(core);
    assign held[core] = asking_core_i == core_id_t'(core) && valid_q && line_q == asked_line_i;

    always_ff @(posedge clk_i) begin
      if (done_i) begin
        if (done_writes_i && done_line_i == line_q) valid_q <= 1'b0;
        if (own && done_op_i == BUS_STORE_CONDITIONAL) valid_q <= 1'b0;
        if (own && done_op_i == BUS_LOAD_RESERVED) {valid_q, line_q} <= {1'b1, done_line_i};
      end
      if (rst_i) valid_q <= 1'b0;
    end
  end
endmodule
