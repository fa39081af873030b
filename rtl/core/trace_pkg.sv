// What a core tells the simulator, for lock-step and statistics. A board leaves it unconnected.
//
// An instruction is one or more micro-ops, which retire in order, at most one a cycle. It either
// ends with `last`, or with a trap, before which it has written only scratch registers.
// A field has meaning only while the flag that heads its group is high.
package trace_pkg;
  typedef struct packed {
    logic [31:0] pc;  // of the instruction that is complete or traps

    logic        last;   // the instruction is complete, with its spills and fills
    logic [31:0] frame;
    logic [7:0]  depth;

    logic        wrote;           // never for x0
    logic [8:0]  write_register;  // the window's slots, then x0 to x31, then scratch
    logic [31:0] write_value;

    logic        trapped;
    logic [4:0]  cause;
    logic [31:0] trap_value;
    logic [31:0] trap_value2;

    // These are not in step with the fields above.
    logic bus_is_fetch;
    logic cache_hit;
    logic cache_miss;
    logic cache_emptied;
    logic fetch_miss;
    logic mispredicted;
  } trace_t;
endpackage
