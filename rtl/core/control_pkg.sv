// What a micro-op does: the control word that the decoders give it.
package control_pkg;
  import isa_pkg::*;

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

  function automatic logic is_call(flow_e flow);
    return flow inside {FLOW_CALL, FLOW_VIRTUAL_CALL};
  endfunction

  function automatic logic is_taken(flow_e flow, logic condition_held);
    return flow == FLOW_BRANCH ? condition_held : flow != FLOW_NEXT;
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

  // The logarithm of the bytes that an access covers.
  function automatic logic [1:0] size_of(kind_e kind, logic wide);
    if (wide) return 3;
    if (kind inside {BYTE, UNSIGNED_BYTE}) return 0;
    return kind inside {SHORT, CHAR} ? 1 : 2;
  endfunction
endpackage
