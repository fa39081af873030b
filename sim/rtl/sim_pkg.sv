// A core's ports, as they pass between core_proxy.sv and sim_core.sv.
package sim_pkg;
  typedef struct packed {
    logic                       rst;
    logic [2:0]                 core_id;
    bus_pkg::interrupts_t       interrupts;
    bus_pkg::bus_response_t     bus;
    float_pkg::float_response_t floats;
    logic [63:0]                cycle;
  } core_inputs_t;

  typedef struct packed {
    logic                       sleeping;
    bus_pkg::bus_request_t      bus;
    float_pkg::float_request_t  floats;
  } core_outputs_t;
endpackage
