// The words in which the decoders describe an instruction.
package decode_pkg;
  import isa_pkg::*;
  import core_pkg::*;

  typedef logic [3:0] step_t;

  // A place names a register without knowing where the stack stands.
  typedef enum logic [1:0] {
    BASE_NONE,
    BASE_X0,
    BASE_FRAME,
    BASE_TOP
  } base_e;

  typedef struct packed {
    base_e base;
    slot_t offset;
    logic  upper;   // one further on: the high word of a long
  } place_t;

  // As a source this is zero, or for operand B the literal. As a result it is dropped.
  localparam place_t NONE = '0;

  function automatic place_t x(slot_t number);
    return '{base: BASE_X0, offset: number, upper: 1'b0};
  endfunction

  function automatic place_t slot(slot_t number);
    return '{base: BASE_FRAME, offset: number, upper: 1'b0};
  endfunction

  // top(-1) is the last slot pushed, and top(0) the first free one.
  function automatic place_t top(slot_t offset);
    return '{base: BASE_TOP, offset: offset, upper: 1'b0};
  endfunction

  function automatic place_t upper(place_t lower);
    place_t place = lower;
    place.upper = 1'b1;
    return place;
  endfunction

  // How the sequencer turns an instruction into micro-ops.
  typedef enum logic [4:0] {
    SINGLE,
    PAIR,  // the same again on the high words
    LONG_CONSTANT,
    DOUBLE_CONSTANT,
    WIDE_LOAD,
    WIDE_STORE,
    LONG_MULTIPLY,
    LONG_SHIFT_LEFT,
    LONG_SHIFT_RIGHT,
    LONG_COMPARE,
    DUP_X1,
    DUP_X2,
    DUP2_X1,
    DUP2_X2,
    SWAP,
    CAST,
    INSTANCE_OF,
    STORE_CHECK,
    CHECKED_STORE,
    NEW_OBJECT,
    NEW_ARRAY,
    VIRTUAL_CALL,
    NATIVE_CALL,
    RETURN_PAIR,
    TRAP_RETURN
  } routine_e;

  // An instruction as its main micro-op, which is all of it if the routine is SINGLE.
  typedef struct packed {
    routine_e  routine;
    logic      sets_depth;  // `depth` replaces DEPTH, and is not added to it
    slot_t     depth;
    place_t    result;
    place_t    a;
    place_t    b;
    place_t    c;
    distance_t distance;
    word_t     literal;
    control_t  control;
  } operation_t;

  localparam operation_t NOTHING = '0;

  function automatic operation_t compute(function_e fn, place_t result, place_t a, place_t b);
    operation_t op = NOTHING;
    op.control.fn = fn;
    op.result = result;
    op.a = a;
    op.b = b;
    return op;
  endfunction

  function automatic operation_t compute_with(function_e fn, place_t result, place_t a,
                                              word_t literal);
    operation_t op = compute(fn, result, a, NONE);
    op.literal = literal;
    return op;
  endfunction

  function automatic operation_t move(place_t result, place_t source);
    return compute(FN_ADD, result, source, NONE);
  endfunction

  function automatic operation_t constant(place_t result, word_t literal);
    return compute_with(FN_ADD, result, NONE, literal);
  endfunction

  function automatic operation_t act(action_e action, place_t base, word_t offset);
    operation_t op = compute_with(FN_ADD, NONE, base, offset);
    op.control.action = action;
    return op;
  endfunction

  function automatic operation_t load(kind_e kind, place_t result, place_t base, word_t offset);
    operation_t op = act(DO_LOAD, base, offset);
    op.control.kind = kind;
    op.result = result;
    return op;
  endfunction

  function automatic operation_t store(kind_e kind, place_t value, place_t base, word_t offset);
    operation_t op = act(DO_STORE, base, offset);
    op.control.kind = kind;
    op.c = value;
    return op;
  endfunction

  function automatic operation_t acquire();
    operation_t op = act(DO_FENCE, NONE, 0);
    op.control.acquires = 1'b1;
    return op;
  endfunction

  function automatic operation_t access_csr(csr_change_e change, csr_e csr, place_t result,
                                            place_t source);
    operation_t op = act(DO_CSR, source, 0);
    op.control.detail = 8'({change, csr});
    op.result = result;
    return op;
  endfunction

  function automatic operation_t compare(condition_e condition, place_t a, place_t b);
    operation_t op = compute(FN_SUB, NONE, a, b);
    op.control.condition = condition;
    return op;
  endfunction

  function automatic operation_t branch(condition_e condition, place_t a, place_t b,
                                        distance_t distance);
    operation_t op = compare(condition, a, b);
    op.control.flow = FLOW_BRANCH;
    op.distance = distance;
    return op;
  endfunction

  // Jumps to base + distance, and leaves the address of the next instruction in `link`.
  function automatic operation_t jump(flow_e flow, place_t base, distance_t distance, place_t link,
                                      pc_t sequel);
    operation_t op = compute_with(FN_PASS_B, link, NONE, address_of(sequel));
    op.control.flow = flow;
    op.control.indirect = 1'b1;
    op.c = base;
    op.distance = distance;
    return op;
  endfunction

  function automatic operation_t trap_if(check_e check, condition_e condition, place_t a, place_t b,
                                         place_t c);
    operation_t op = compare(condition, a, b);
    op.control.check = check;
    op.c = c;
    return op;
  endfunction

  function automatic operation_t illegal();
    return trap_if(CHECK_ILLEGAL, ALWAYS, NONE, NONE, NONE);
  endfunction

  // Each of these gives back its operation with one thing changed.

  function automatic operation_t by(routine_e routine, operation_t main);
    operation_t op = main;
    op.routine = routine;
    return op;
  endfunction

  function automatic operation_t with_b(place_t b, operation_t main);
    operation_t op = main;
    op.b = b;
    return op;
  endfunction

  function automatic operation_t with_c(place_t c, operation_t main);
    operation_t op = main;
    op.c = c;
    return op;
  endfunction

  function automatic operation_t with_literal(word_t literal, operation_t main);
    operation_t op = main;
    op.literal = literal;
    return op;
  endfunction

  function automatic operation_t with_detail(logic [7:0] detail, operation_t main);
    operation_t op = main;
    op.control.detail = detail;
    return op;
  endfunction

  function automatic operation_t null_checked(operation_t main);
    operation_t op = main;
    op.control.checks_null = 1'b1;
    return op;
  endfunction
endpackage
