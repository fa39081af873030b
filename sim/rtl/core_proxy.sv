// Stands in for a core while Verilator compiles the rest of the processor, and clocks the real one,
// which sim_core.sv wraps. Verilator would otherwise generate the code of every core anew, and
// evaluate it even while it sleeps.
//
// This is exact while a core's outputs depend on its registers alone, which the harness checks.
// verilator lint_off DECLFILENAME
module core
  import bus_pkg::*;
  import float_pkg::*;
  import sim_pkg::*;
#(
    parameter string CACHE = "invalidate"
) (
    input  logic                     clk_i,
    input  logic                     rst_i,
    input  logic              [ 2:0] core_id_i,
    input  logic              [63:0] cycle_i,
    input  interrupts_t              interrupts_i,
    output bus_request_t             bus_o,
    input  bus_response_t            bus_i,
    output float_request_t           float_o,
    input  float_response_t          float_i,
    output logic                     sleeping_o,
    output trace_pkg::trace_t        trace_o
);
  import "DPI-C" function void clock_core(
    input  int                             core,
    input  bit [ $bits(core_inputs_t)-1:0] inputs,
    output bit [$bits(core_outputs_t)-1:0] outputs
  );

  // By this time the pipeline has filled up behind a wfi, and a clock changes nothing.
  localparam logic [3:0] SETTLED = 15;

  logic [3:0] undisturbed_q;
  wire core_inputs_t inputs = '{rst_i, core_id_i, interrupts_i, bus_i, float_i, cycle_i};
  wire disturbed = rst_i || !sleeping_o || interrupts_i != '0 || bus_i.valid ||
      bus_i.snoop.valid || float_i.finishing;

  always_ff @(posedge clk_i) begin
    if (disturbed || undisturbed_q != SETTLED) begin
      core_outputs_t outputs;
      clock_core(int'(core_id_i), inputs, outputs);
      {sleeping_o, bus_o, float_o} <= outputs;
      undisturbed_q <= disturbed ? '0 : undisturbed_q + 1'b1;
    end
  end

  assign trace_o = '0;  // sim_core.sv takes it from the real core
endmodule
