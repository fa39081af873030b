// The processor with the pins that the harness needs.
module sim_top
  import pins_pkg::*;
#(
    parameter int CORES = 4,
    parameter string CACHE = "invalidate",
    parameter string ARBITER = "rr"
) (
    input logic clk_i,
    input logic rst_i,

    output sdram_out_t        sdram_o,
    input  logic       [15:0] sdram_data_i,

    output pin_set_t pins_driven_o,
    output pin_set_t pin_levels_o,
    input  pin_set_t pin_levels_i,

    output logic       send_valid_o,
    output logic [7:0] send_data_o,
    input  logic       receive_valid_i,
    input  logic [7:0] receive_data_i,
    output logic       receive_ready_o,

    input  logic [CORES-1:0] stall_i,             // takes effect a cycle later
    input  logic [     31:0] skip_cycles_i,
    output logic             running_o,
    output logic             quiet_o,             // all cores sleep, and nothing is under way
    output logic [     63:0] cycle_o,
    output logic [     31:0] round_cycles_o,      // of the time slots, or 1
    output logic [CORES-1:0] alarm_armed_o,
    output logic [     31:0] alarm_time_o [CORES]
);
  trace_pkg::trace_t unused_traces[CORES];
  logic [CORES-1:0] stall_q, sleeping;
  logic idle;
  flash_out_t unused_flash;

  cortado #(
      .CORES  (CORES),
      .CACHE  (CACHE),
      .ARBITER(ARBITER)
  ) cortado (
      .pins_o      ({pins_driven_o, pin_levels_o, unused_flash}),
      .pins_i      ('{levels: pin_levels_i, flash_data: 1'b0, has_host: 1'b1}),
      .send_ready_i(1'b1),
      .stall_i     (stall_q),
      .idle_o      (idle),
      .sleeping_o  (sleeping),
      .trace_o     (unused_traces),
      .*
  );

  // Logic that hangs on an input is evaluated on both edges of the clock, hence this register.
  always_ff @(posedge clk_i) stall_q <= stall_i;
  assign quiet_o = &sleeping && idle && !send_valid_o;

  // After this long, the slots of the memory and of the divider are both back where they were.
  assign round_cycles_o = ARBITER != "tdma" ? 1 :
      memory_pkg::cycles_of_slots(CORES) * cortado.float_unit.scheduler.DIVIDER_SLOT_CYCLES;
endmodule
