// The micro-op, and what passes between the stages of the pipeline.
package core_pkg;
  import isa_pkg::*;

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

  // The functions of f_alu, and three that only micro-ops use. A logical shift brings in the bits
  // of operand C, which makes it a funnel shift.
  typedef enum logic [4:0] {
    FN_ADD = 5'(ALU_ADD),
    FN_SUB = 5'(ALU_SUB),
    FN_AND = 5'(ALU_AND),
    FN_OR = 5'(ALU_OR),
    FN_XOR = 5'(ALU_XOR),
    FN_SHL = 5'(ALU_SHL),
    FN_SHR = 5'(ALU_SHR),
    FN_USHR = 5'(ALU_USHR),
    FN_LESS = 5'(ALU_LESS),
    FN_BELOW = 5'(ALU_BELOW),
    FN_NEG = 5'(ALU_NEG),
    FN_I2B = 5'(ALU_I2B),
    FN_I2C = 5'(ALU_I2C),
    FN_I2S = 5'(ALU_I2S),
    FN_PASS_B = 5'd14,
    FN_EQUAL = 5'd15,
    FN_ADD_LOW = 5'(ALU_ADD_LOW),
    FN_ADD_HIGH = 5'(ALU_ADD_HIGH),
    FN_SUB_LOW = 5'(ALU_SUB_LOW),
    FN_SUB_HIGH = 5'(ALU_SUB_HIGH),
    FN_LESS_HIGH = 5'd20,
    // From here up, the low three bits are RISC-V's funct3.
    FN_MUL = 5'(ALU_MUL),
    FN_MUL_HIGH = 5'(ALU_MUL_HIGH),
    FN_MUL_HIGH_MIXED = 5'd26,
    FN_MUL_HIGH_UNSIGNED = 5'(ALU_MUL_HIGH_UNSIGNED),
    FN_DIV = 5'(ALU_DIV),
    FN_DIV_UNSIGNED = 5'd29,
    FN_REM = 5'(ALU_REM),
    FN_REM_UNSIGNED = 5'd31
  } function_e;

  typedef enum logic [2:0] {
    BYTE = 3'(KIND_BYTE),
    UNSIGNED_BYTE = 3'(KIND_UNSIGNED_BYTE),
    SHORT = 3'(KIND_SHORT),
    CHAR = 3'(KIND_CHAR),
    WORD = 3'(KIND_WORD),
    REFERENCE = 3'(KIND_REFERENCE),
    LONG = 3'(KIND_LONG),
    LONG_HIGH = 3'(KIND_LONG_HIGH)
  } kind_e;

  // A condition on operands A and B. The low bit negates it.
  typedef enum logic [3:0] {
    ALWAYS,
    NEVER,
    EQUAL,
    NOT_EQUAL,
    LESS,
    NOT_LESS,
    BELOW,
    NOT_BELOW,
    NO_COMMON_BIT,
    COMMON_BIT,
    A_ZERO,
    A_NOT_ZERO
  } condition_e;

  typedef enum logic [2:0] {
    FLOW_NEXT,
    FLOW_BRANCH,
    FLOW_JUMP,
    FLOW_SWITCH,
    FLOW_CALL,
    FLOW_VIRTUAL_CALL,  // to the word that it loads
    FLOW_RETURN
  } flow_e;

  // What a micro-op does besides computing. The address is A + B.
  typedef enum logic [4:0] {
    DO_NOTHING,
    DO_LOAD,
    DO_STORE,       // of C
    DO_ATOMIC,      // detail: the bus operation
    DO_ZERO,
    DO_LOCK,
    DO_UNLOCK,
    DO_FENCE,
    DO_WAIT,
    DO_CSR,         // detail: a csr_access_t
    DO_RESUME,      // mret
    DO_CALL_C,      // sets mepc
    DO_ENTER,       // detail: the frame's size; B: the upper part of the link word
    DO_LEAVE,       // detail: the words returned; C: the link word
    DO_SPILL,
    DO_FILL,
    DO_FLOAT_LOW,   // A and B: the lower words of the operands
    DO_FLOAT        // detail: the operation; A and B: the upper words
  } action_e;

  typedef enum logic [2:0] {
    CHECK_NOTHING,
    CHECK_DIVISOR,       // B is not zero
    CHECK_CAST,          // the loaded byte is the detail
    CHECK_INITIALIZED,   // the loaded byte is not the detail
    // These fail if the condition holds.
    CHECK_ILLEGAL,
    CHECK_STORE_TYPE,
    CHECK_ARRAY_LENGTH,
    CHECK_ALLOCATION
  } check_e;

  // A guard cancels the instruction's later `guarded` micro-ops.
  typedef enum logic [1:0] {
    GUARD_NOTHING,
    GUARD_NULL,        // if A is null, and then cancels its own micro-op too
    GUARD_SHORT_SHIFT  // if B counts fewer than 32 of a long's 64 bits
  } guard_e;

  typedef enum logic [4:0] {
    NO_CSR,
    MSTATUS,
    MSCRATCH,
    MEPC,
    FRAME,
    DEPTH,
    HIGH,
    STACK_LIMIT,
    THREAD,
    WRITE_BARRIER,
    MOVING_START,
    MOVING_END,
    PASS,
    FRESH_START,
    FRESH_END,
    // From here up, they can only be read.
    MTVAL = 5'd16,
    MTVAL2,
    MIP,
    CYCLE,
    CYCLEH,
    MHARTID,
    FLOOR,
    FLOAT_HIGH
  } csr_e;

  typedef enum logic [1:0] {
    CSR_READ,
    CSR_WRITE,
    CSR_SET,
    CSR_CLEAR
  } csr_change_e;

  typedef struct packed {
    csr_change_e change;
    csr_e        csr;
  } csr_access_t;

  typedef struct packed {
    function_e  fn;
    condition_e condition;
    flow_e      flow;
    logic       indirect;       // the distance counts from operand C, not from the pc
    action_e    action;
    kind_e      kind;
    logic       indexed;        // B is an index into array A
    logic       wide;           // the access or dividend is of 64 bits, with the upper word in HIGH
    logic       bypasses;       // a load goes to the ordering point
    logic       acquires;       // the data cache is emptied afterwards
    logic       forgets_lengths;
    logic       checks_null;    // of A
    logic       checks_bounds;
    logic       checks_alignment;
    check_e     check;
    guard_e     guard;
    logic       guarded;
    logic       interruptible;
    logic       last;           // it completes its instruction
    logic       moves_window;   // it is a spill or a fill, of no instruction
    logic [7:0] detail;
  } control_t;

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

  function automatic logic is_call(flow_e flow);
    return flow inside {FLOW_CALL, FLOW_VIRTUAL_CALL};
  endfunction

  function automatic logic is_taken(flow_e flow, logic condition_held);
    return flow == FLOW_BRANCH ? condition_held : flow != FLOW_NEXT;
  endfunction

  function automatic path_t path_after(path_t path, flow_e flow, logic taken);
    path_t after = path;
    if (flow == FLOW_BRANCH) after.history = HISTORY_BITS'({path.history, taken});
    if (is_call(flow)) after.calls = path.calls + 1'b1;
    if (flow == FLOW_RETURN) after.calls = path.calls - 1'b1;
    return after;
  endfunction

  function automatic logic is_multiply(function_e fn);
    return fn inside {FN_MUL, FN_MUL_HIGH, FN_MUL_HIGH_MIXED, FN_MUL_HIGH_UNSIGNED};
  endfunction

  function automatic logic is_divide(function_e fn);
    return fn inside {FN_DIV, FN_DIV_UNSIGNED, FN_REM, FN_REM_UNSIGNED};
  endfunction

  // Whether W has to wait for a unit that computes its result.
  function automatic logic awaits_arithmetic(function_e fn, action_e action);
    return is_divide(fn) || action == DO_FLOAT;
  endfunction

  function automatic logic is_io(word_t address);
    return (address & IO_BASE) != 0;
  endfunction

  function automatic logic is_cached_load(action_e action, logic bypasses, word_t address);
    return action == DO_LOAD && !bypasses && (address & (IO_BASE | UNCACHED)) == 0;
  endfunction

  // The logarithm of the bytes that an access covers.
  function automatic logic [1:0] size_of(kind_e kind, logic wide);
    if (wide) return 3;
    if (kind inside {BYTE, UNSIGNED_BYTE}) return 0;
    return kind inside {SHORT, CHAR} ? 1 : 2;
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
