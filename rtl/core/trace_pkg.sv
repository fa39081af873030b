// What a core tells the simulator, for lock-step and statistics. A board leaves it unconnected.
//
// An instruction is one or more micro-ops, which retire in order, at most one a cycle. It either
// ends with `last`, or with a trap, before which it has written only scratch registers and spilled
// slots. A field has meaning only while the flag that heads its group is high.
package trace_pkg;
  // Registers are numbered from the window's slots (word address modulo WINDOW_SLOTS) upwards.
  localparam int FIRST_RISCV_REGISTER = isa_pkg::WINDOW_SLOTS;
  localparam int FIRST_SCRATCH_REGISTER = FIRST_RISCV_REGISTER + 32;

  typedef struct packed {
    logic [31:0] pc;  // of the instruction that retires a micro-op or traps

    logic        retired;
    logic        last;     // the instruction is complete
    logic [31:0] frame;    // FRAME and DEPTH, once it is complete
    logic [7:0]  depth;

    logic        wrote;           // never for x0
    logic [8:0]  write_register;
    logic [31:0] write_value;

    logic        loaded;     // any read of memory or a device; an atomic's or a lock's reply too
    logic        bypassed;   // it was read at the ordering point, not from the cache
    logic [63:0] load_data;  // the aligned 64 bits, of which only the addressed bytes have meaning

    logic        stored;       // a plain store entered the store buffer
    logic [7:0]  store_lanes;
    logic [63:0] store_data;

    logic [31:0] address;  // of that load or store
    logic        window;   // it was a spill or a fill

    logic        trapped;
    logic [4:0]  cause;
    logic [31:0] trap_value;
    logic [31:0] trap_value2;

    // Pulses, which are not in step with the fields above.
    logic cache_hit;
    logic cache_miss;
    logic cache_emptied;
    logic mispredicted;
    logic fetch_miss;
  } trace_t;
endpackage
