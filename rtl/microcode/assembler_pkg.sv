// The words in which the bytecodes' tables describe a row. These functions run only while the
// design is elaborated; the hardware holds just their results.
package assembler_pkg;
  import control_pkg::*;
  import decode_pkg::*;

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
