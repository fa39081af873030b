// What the parts of the shared memory system have in common.
package memory_pkg;
  import bus_pkg::*;

  localparam int LINE_BYTES = isa_pkg::GRANULE_BYTES;
  localparam int LINE_SHIFT = $clog2(LINE_BYTES);

  typedef logic [$clog2(isa_pkg::MAX_CORES)-1:0] core_id_t;
  typedef logic [ADDRESS_BITS-1:LINE_SHIFT] line_address_t;
  typedef logic [8*LINE_BYTES-1:0] line_t;

  // As much as an ECP5-85F has room for beside the cores.
  function automatic int default_cache_bytes(int cores);
    return (cores <= 4 ? 128 : 64) * 1024;
  endfunction

  // See time_slots.
  function automatic int cycles_of_slots(int slots);
    return 44 * slots;
  endfunction

  // Why a transaction passes through the shared cache.
  typedef enum logic [1:0] {
    FIRST_PASS,  // the arbiter has just accepted it
    RETRY_PASS,  // it has waited in the miss queue
    FILL_PASS    // it is like a BUS_ZERO_LINE, but writes the line that was fetched
  } pass_e;

  // A request on its way through the shared cache. The last three fields pick a word of the line.
  typedef struct packed {
    pass_e         pass;
    logic [1:0]    halves_read;  // follows from `op` and `half`, but is needed early
    core_id_t      core;
    bus_op_e       op;
    logic          io;
    logic [7:0]    lanes;
    logic [63:0]   data;
    line_address_t line;
    logic          half;
    logic          word;
  } transaction_t;

  // A dirty line on its way out of the shared cache.
  typedef struct packed {
    logic          valid;
    line_address_t line;
    line_t         data;
  } victim_t;

  // A fetched line arrives in eight beats, from its lowest address up.
  typedef struct packed {
    logic        valid;
    logic [2:0]  number;
    logic [15:0] data;
  } beat_t;

  function automatic logic has_reply(bus_op_e op);
    return op != BUS_WRITE && op != BUS_ZERO_LINE;
  endfunction

  function automatic logic may_write(bus_op_e op);
    return op != BUS_READ && op != BUS_READ_LINE && op != BUS_LOAD_RESERVED;
  endfunction

  // The halves of its line that a request reads or writes.
  function automatic logic [1:0] halves_of(bus_op_e op, logic half);
    return op == BUS_READ_LINE || op == BUS_ZERO_LINE ? 2'b11 : half ? 2'b10 : 2'b01;
  endfunction

  // Zeroing reads the line that it replaces.
  function automatic logic [1:0] halves_read_by(bus_op_e op, logic half);
    return op == BUS_WRITE ? '0 : halves_of(op, half);
  endfunction

  function automatic logic is_locking(bus_op_e op);
    return op == BUS_LOCK || op == BUS_UNLOCK;
  endfunction
endpackage
