// One core.
module core (
    input  logic                          clk_i,
    input  logic                          rst_i,
    input  logic                   [ 2:0] core_id_i,
    input  logic                   [63:0] cycle_i,
    input  bus_pkg::interrupts_t          interrupts_i,
    output bus_pkg::bus_request_t         bus_o,
    input  bus_pkg::bus_response_t        bus_i,
    output logic                          sleeping_o,    // in wfi, with no store pending
    output trace_pkg::trace_t             trace_o
);
  assign bus_o = '0;
  assign sleeping_o = 1'b0;
  assign trace_o = '0;
endmodule
