// What passes between the stages of the pipeline.
package core_pkg;
  import isa_pkg::*;
  import control_pkg::*;

  localparam int PC_BITS = $clog2(CODE_LIMIT);
  localparam int HISTORY_BITS = 8;
  localparam int CALL_BITS = 4;  // calls deeper than 2 ** CALL_BITS may have returns mispredicted

  typedef logic [31:0] word_t;
  typedef logic [PC_BITS-1:2] pc_t;
  typedef logic [PC_BITS-1:0] distance_t;  // in bytes
  typedef logic [bus_pkg::ADDRESS_BITS-1:2] slot_address_t;
  typedef logic [bus_pkg::ADDRESS_BITS-1:$clog2(GRANULE_BYTES)] granule_t;
  typedef logic [7:0] slot_t;

  // One register file holds the window's slots, then x0 to x31, then the micro-ops' scratch.
  typedef logic [8:0] register_t;
  localparam register_t X0 = 9'(WINDOW_SLOTS);

  typedef logic [HISTORY_BITS-1:0] history_t;  // the latest branches' outcomes
  typedef logic [8:0] trail_t;  // a hash of the latest virtual calls' targets

  // What fetch knew of the path before an instruction; a redirect puts it back.
  typedef struct packed {
    history_t             history;
    logic [CALL_BITS-1:0] calls;    // the top of the return stack
  } path_t;

  typedef struct packed {
    logic       known;    // the target buffer had the instruction
    logic [1:0] counter;
    history_t   history;  // that chose the counter
    trail_t     trail;    // that chose the call predictor's entry
    path_t      path;
  } prediction_t;

  // The same for decode: where the stack stands after an instruction.
  typedef struct packed {
    slot_t                frame;  // FRAME, as a place in the window
    slot_t                depth;
    logic [CALL_BITS-1:0] calls;  // the top of the stack of frame distances
  } stack_t;

  typedef struct packed {
    logic   valid;
    pc_t    pc;
    path_t  path;
    stack_t frames;
  } redirect_t;

  // A better guess at what follows the instruction in D.
  typedef struct packed {
    logic valid;
    pc_t  pc;
  } steer_t;

  // The return address of a call that fetch took for something else.
  typedef struct packed {
    logic valid;
    pc_t  sequel;
  } missed_call_t;

  // What an instruction turned out to do.
  typedef struct packed {
    logic        valid;
    pc_t         pc;
    flow_e       flow;
    logic        taken;
    logic        mispredicted;
    pc_t         next_pc;
    prediction_t prediction;
  } outcome_t;

  typedef struct packed {
    logic        valid;
    pc_t         pc;
    pc_t         successor;  // where fetch went on
    prediction_t prediction;
    stack_t      frames;
    logic        writes;
    register_t   destination;
    control_t    control;
  } micro_op_t;

  typedef struct packed {
    register_t a;
    register_t b;
    register_t c;
    distance_t distance;
    word_t     literal;   // stands in for B if that is x0
  } sources_t;

  typedef struct packed {
    word_t a;
    word_t b;
    word_t c;
  } operands_t;

  // What the execute stage found.
  typedef struct packed {
    pc_t   next_pc;
    logic  condition_held;
    logic  a_is_null;
    word_t address;
    word_t result;
  } findings_t;

  // What the memory stage found.
  typedef struct packed {
    logic hit;
    logic length_known;
    logic misaligned;
    logic b_is_zero;
    logic awaits_arithmetic;
    logic mispredicted;
  } lookup_t;

  // A result on its way to the register file.
  typedef struct packed {
    logic      valid;
    register_t number;
    word_t     value;
  } write_t;

  // The control registers that checks and locks depend on.
  typedef logic [31:$clog2(MOVING_GRAIN)] grain_t;
  typedef logic [$bits(granule_t):0] granule_bound_t;  // may be the end of memory
  typedef struct packed {
    logic           interrupts_on;
    logic           write_barrier;
    logic           pass_barrier;
    logic           pass_check;
    grain_t         moving_start;
    grain_t         moving_end;
    granule_bound_t fresh_start;
    granule_bound_t fresh_end;
  } modes_t;

  typedef struct packed {
    logic       taken;
    logic [4:0] cause;
    word_t      value;
    word_t      value2;
  } trap_t;

  // Whose addresses the data caches look up, to answer in the next cycle.
  typedef enum logic [1:0] {
    LOOK_FOR_EXECUTE,
    LOOK_FOR_MEMORY,
    LOOK_FOR_COMMIT
  } lookup_e;

  // What W asks of the data caches. All but the last two concern its own addresses.
  typedef struct packed {
    lookup_e lookup;
    logic    may_update;       // a store has hit...
    logic    refused;          // ...but traps, which is known late
    logic    fill;             // with the reply
    logic    fill_other_half;
    logic    fill_length;
    logic    drop;
    logic    empty;
    logic    forget_lengths;
  } cache_command_t;

  // One slot to spill or fill.
  typedef struct packed {
    logic          is_due;  // instructions have to wait
    logic          valid;   // only moves are in the pipeline, and it is not stalled
    logic          fills;
    slot_address_t address;
  } move_t;

  function automatic word_t address_of(pc_t pc);
    return 32'({pc, 2'b00});
  endfunction

  // POOL_BASE is a power of two.
  function automatic logic is_bytecode(pc_t pc);
    return (address_of(pc) & ~(POOL_BASE - 1)) != 0;
  endfunction

  function automatic path_t path_after(path_t path, flow_e flow, logic taken);
    path_t after = path;
    if (flow == FLOW_BRANCH) after.history = HISTORY_BITS'({path.history, taken});
    if (is_call(flow)) after.calls = path.calls + 1'b1;
    if (flow == FLOW_RETURN) after.calls = path.calls - 1'b1;
    return after;
  endfunction

  function automatic logic is_io(word_t address);
    return (address & IO_BASE) != 0;
  endfunction

  function automatic logic is_cached_load(action_e action, logic bypasses, word_t address);
    return action == DO_LOAD && !bypasses && (address & (IO_BASE | UNCACHED)) == 0;
  endfunction

  // Picks a load's value out of the aligned 64 bits.
  function automatic word_t loaded_value(logic [63:0] data, logic [2:0] offset, kind_e kind);
    word_t word = offset[2] ? data[63:32] : data[31:0];
    logic [15:0] half = offset[1] ? word[31:16] : word[15:0];
    logic [7:0] octet = offset[0] ? half[15:8] : half[7:0];
    unique case (kind)
      BYTE: return 32'(signed'(octet));
      UNSIGNED_BYTE: return 32'(octet);
      SHORT: return 32'(signed'(half));
      CHAR: return 32'(half);
      default: return word;
    endcase
  endfunction
endpackage
