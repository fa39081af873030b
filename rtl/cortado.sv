// The processor: the cores, their floating-point unit and the memory system. Boards and the
// simulator both wrap this module.
module cortado
  import bus_pkg::*;
  import float_pkg::*;
  import pins_pkg::*;
#(
    parameter int CORES = 4,
    parameter string CACHE = "invalidate",  // or, for comparison, "snoop" or "none"
    parameter string ARBITER = "rr",  // round robin, or "tdma"
    parameter int CACHE_BYTES = memory_pkg::default_cache_bytes(CORES),  // of the shared cache
    parameter int RESIDENT_BYTES = isa_pkg::RESIDENT_BYTES,
    parameter BOOT_ROM = ""  // a file; without one, the program must be in the SDRAM already
) (
    input logic clk_i,
    // Synchronous. On a board it must last until the SDRAM has had a steady clock for 200 us.
    input logic rst_i,

    output sdram_out_t        sdram_o,
    input  logic       [15:0] sdram_data_i,
    output pins_out_t         pins_o,
    input  pins_in_t          pins_i,

    // The console. A byte passes in each cycle in which valid and ready are both high.
    output logic       send_valid_o,
    output logic [7:0] send_data_o,
    input  logic       send_ready_i,
    input  logic       receive_valid_i,
    input  logic [7:0] receive_data_i,
    output logic       receive_ready_o,

    // For the simulator. A board ties the inputs to zero and leaves the outputs open.
    input  logic              [CORES-1:0] stall_i,              // the arbiter passes over these
    input  logic              [     31:0] skip_cycles_i,        // added to the cycle counter
    output logic                          running_o,            // the cores have left reset
    output logic                          idle_o,               // no request is under way
    output logic              [     63:0] cycle_o,
    output logic              [CORES-1:0] alarm_armed_o,
    output logic              [     31:0] alarm_time_o [CORES],
    output logic              [CORES-1:0] sleeping_o,
    output trace_pkg::trace_t             trace_o      [CORES]
);
  bus_request_t  requests  [CORES];
  bus_response_t responses [CORES];
  interrupts_t   interrupts[CORES];

  float_request_t  float_requests [CORES];
  float_response_t float_responses[CORES];

  for (genvar id = 0; id < CORES; id++) begin : cores
    core #(
        .CACHE(CACHE)
    ) core (
        .clk_i,
        .rst_i       (!running_o),
        .core_id_i   (3'(id)),
        .cycle_i     (cycle_o),
        .interrupts_i(interrupts[id]),
        .bus_o       (requests[id]),
        .bus_i       (responses[id]),
        .float_o     (float_requests[id]),
        .float_i     (float_responses[id]),
        .sleeping_o  (sleeping_o[id]),
        .trace_o     (trace_o[id])
    );
  end

  float_unit #(
      .CORES(CORES),
      .TDMA (ARBITER == "tdma")
  ) float_unit (
      .clk_i,
      .rst_i      (!running_o),
      .requests_i (float_requests),
      .responses_o(float_responses)
  );

  memory_system #(
      .CORES         (CORES),
      .CACHE         (CACHE),
      .ARBITER       (ARBITER),
      .CACHE_BYTES   (CACHE_BYTES),
      .RESIDENT_BYTES(RESIDENT_BYTES),
      .BOOT_ROM      (BOOT_ROM)
  ) memory_system (
      .requests_i  (requests),
      .responses_o (responses),
      .interrupts_o(interrupts),
      .*
  );
endmodule
