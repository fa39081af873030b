// A row of the microcode ROM, and the words in which the bytecodes' tables describe one. These
// functions run only while the design is elaborated; the hardware holds just their results.
package decode_pkg;
  import isa_pkg::*;
  import core_pkg::*;

  // A place names a register without knowing the instruction or where the stack stands. The upper
  // two bits tell the three sorts apart.
  typedef enum logic [4:0] {
    TOP_4,
    TOP_3,
    TOP_2,
    TOP_1,         // the last slot pushed
    FREE_0,        // the first free one
    FREE_1,
    SLOT_0,        // these two only for results
    SLOT_1,
    A = 5'd8,      // the instruction's own slots; for a plain bytecode, LOCAL and the next
    B,
    C,
    LINK,
    NONE = 5'd16,  // as a source zero, or for operand B the literal; as a result, dropped
    RA,
    A0,
    A1,
    BUFFER_TOP,
    BUFFER_END,
    T0 = 5'd24,
    T1,
    T2,
    T3
  } place_e;

  // What two of those are to an instruction that has no such slot.
  localparam place_e PASSED = LINK;  // a call's receiver or next argument; for enter, the new link
  localparam place_e ARGUMENT = C;  // the next of a0 to a7, or the one that the instruction names

  typedef struct packed {logic [4:0] result, a, b, c;} riscv_registers_t;

  // What D must know of an instruction sooner than the microcode can say.
  typedef struct packed {
    logic is_move;  // a spill or a fill
    logic is_riscv;
    logic is_folded;
    logic is_result;
    logic is_special_call;
    logic enters;
    logic returns;
    logic negates;
    logic names_argument;
  } traits_t;

  // What a micro-op takes from its instruction besides slots; operand_formats.sv has the details.
  typedef enum logic [4:0] {
    CONSTANT,
    HIGH_CONSTANT,
    OPERAND,
    INCREMENT,
    BRANCH,
    FIELD,
    POOL_WORD,
    NEXT_POOL_WORD,
    ELEMENT_SHIFT,
    SEEN_FLAG,
    TYPE_ROW,
    TYPE_TAG,
    VIRTUAL_INDEX,
    METHOD,
    FUNCTION,
    RETURN_ADDRESS,
    ENTER,
    WORDS,
    F_ALU,
    F_LITERAL12,
    F_LITERAL18,
    F_FUNNEL,
    F_IF,
    F_IFWIDE,
    F_IF_LITERAL,
    F_FIELD,
    F_STATIC,
    F_ELEMENT,
    F_RETURN,
    F_FLOAT,
    WHOLE_WORD
  } format_e;

  // What an instruction does to DEPTH.
  typedef enum logic [2:0] {
    GROWS,
    PUSHES_WORDS,
    POPS_WORDS,
    BECOMES_A,
    ENTERS,
    LEAVES
  } depth_e;

  localparam int ROW_BITS = 9;
  localparam int HIGH_CONSTANT_SHIFT = 20;

  typedef logic [ROW_BITS-1:0] row_address_t;

  // A bytecode's first row is at its opcode. After those come these, and then the later steps.
  localparam row_address_t RISCV_ROW = 256, SPILL_ROW = 257, FILL_ROW = 258, FIRST_LATER_ROW = 259;

  typedef struct packed {
    row_address_t next;
    logic         continues;          // to the next row, rather than the next instruction
    logic         continues_if_wide;  // if the value that it moves is two words
    logic         idle_if_wide;       // its action is then left to a later row
    logic         repeats;            // for each argument
    logic         guesses_method;     // it begins a virtual call
    depth_e       depth;
    logic [2:0]   growth;
    place_e       result;
    place_e       a;
    place_e       b;
    place_e       c;
    format_e      format;
    logic [11:0]  constant;
    control_t     control;
  } row_t;

  function automatic place_e upper(place_e lower);
    if (lower == NONE) return NONE;
    return place_e'(int'(lower) + 1);
  endfunction

  function automatic row_t compute(function_e fn, place_e result, place_e a, place_e b);
    row_t row = '0;
    row.control.fn = fn;
    row.result = result;
    row.a = a;
    row.b = b;
    row.c = NONE;
    return row;
  endfunction

  // Each of these gives back its row with one thing changed. It changes a copy, because Verilator
  // 5.006 gets a constant function wrong if it assigns to part of its argument.

  function automatic row_t then(row_t given);
    row_t row = given;
    row.continues = 1'b1;
    return row;
  endfunction

  function automatic row_t from(format_e format, row_t given);
    row_t row = given;
    row.format = format;
    return row;
  endfunction

  // A constant has twelve bits: the lowest, with a sign, or else the highest.
  function automatic row_t with_constant(int value, row_t given);
    row_t row = given;
    logic is_small = value == int'(signed'(value[11:0]));
    row.constant = is_small ? value[11:0] : value[HIGH_CONSTANT_SHIFT+:12];
    return from(is_small ? CONSTANT : HIGH_CONSTANT, row);
  endfunction

  function automatic row_t with_b(place_e b, row_t given);
    row_t row = given;
    row.b = b;
    return row;
  endfunction

  function automatic row_t with_c(place_e c, row_t given);
    row_t row = given;
    row.c = c;
    return row;
  endfunction

  function automatic row_t with_depth(depth_e depth, row_t given);
    row_t row = given;
    row.depth = depth;
    return row;
  endfunction

  function automatic row_t growing(logic [2:0] slots, row_t given);
    row_t row = given;
    row.growth = slots;
    return row;
  endfunction

  function automatic row_t doing(action_e action, row_t given);
    row_t row = given;
    row.control.action = action;
    return row;
  endfunction

  function automatic row_t checking(check_e check, row_t given);
    row_t row = given;
    row.control.check = check;
    return row;
  endfunction

  function automatic row_t null_checked(row_t given);
    row_t row = given;
    row.control.checks_null = 1'b1;
    return row;
  endfunction

  function automatic row_t acquiring(row_t given);
    row_t row = given;
    row.control.acquires = 1'b1;
    return row;
  endfunction

  function automatic row_t safepoint(row_t given);
    row_t row = given;
    row.control.interruptible = 1'b1;
    return row;
  endfunction

  function automatic row_t guarding(guard_e guard, row_t given);
    row_t row = given;
    row.control.guard = guard;
    return row;
  endfunction

  function automatic row_t guarded(row_t given);
    row_t row = given;
    row.control.guarded = 1'b1;
    return row;
  endfunction

  // Whole micro-ops.

  function automatic row_t move(place_e result, place_e source);
    return compute(FN_ADD, result, source, NONE);
  endfunction

  function automatic row_t nothing();
    return move(NONE, NONE);
  endfunction

  function automatic row_t compute_with(function_e fn, place_e result, place_e a, int value);
    return with_constant(value, compute(fn, result, a, NONE));
  endfunction

  function automatic row_t load(kind_e kind, place_e result, place_e base, int offset);
    row_t row = doing(DO_LOAD, compute_with(FN_ADD, result, base, offset));
    row.control.kind = kind;
    return row;
  endfunction

  function automatic row_t store(kind_e kind, place_e value, place_e base, int offset);
    return doing(DO_STORE, with_c(value, load(kind, NONE, base, offset)));
  endfunction

  function automatic row_t access_csr(csr_change_e change, csr_e csr, place_e result,
                                      place_e source);
    row_t row = doing(DO_CSR, move(result, source));
    row.control.detail = 8'({change, csr});
    return row;
  endfunction

  function automatic row_t compare(condition_e condition, place_e a, place_e b);
    row_t row = compute(FN_SUB, NONE, a, b);
    row.control.condition = condition;
    return row;
  endfunction

  function automatic row_t branch(flow_e flow, condition_e condition, place_e a, place_e b);
    row_t row = compare(condition, a, b);
    row.control.flow = flow;
    return row;
  endfunction

  function automatic row_t jump_to(flow_e flow, place_e base, row_t given);
    row_t row = given;
    row.control.flow = flow;
    row.control.indirect = 1'b1;
    return with_c(base, row);
  endfunction

  function automatic row_t call(format_e format, place_e receiver);
    return from(format, jump_to(FLOW_CALL, NONE, compute(FN_PASS_B, RA, receiver, NONE)));
  endfunction

  function automatic row_t illegal();
    return checking(CHECK_ILLEGAL, nothing());
  endfunction
endpackage
