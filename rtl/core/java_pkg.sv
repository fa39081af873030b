// The operations that plain and folded bytecodes have in common.
package java_pkg;
  import isa_pkg::*;
  import core_pkg::*;
  import decode_pkg::*;

  localparam place_t RA = x(8'(REG_RETURN));

  function automatic place_t argument(slot_t number);
    return x(8'(REG_ARGUMENT) + number);
  endfunction

  function automatic operation_t growing(slot_t slots, operation_t main);
    operation_t op = main;
    op.depth = slots;
    return op;
  endfunction

  function automatic operation_t at_depth(slot_t depth, operation_t main);
    operation_t op = growing(depth, main);
    op.sets_depth = 1'b1;
    return op;
  endfunction

  function automatic operation_t safepoint(operation_t main);
    operation_t op = main;
    op.control.interruptible = 1'b1;
    return op;
  endfunction

  function automatic operation_t arithmetic(function_e fn, place_t result, place_t a, place_t b);
    operation_t op = compute(fn, result, a, b);
    if (is_divide(fn)) op.control.check = CHECK_DIVISOR;
    return op;
  endfunction

  // Every loop has a branch that does not go forwards, so that is where interrupts are taken.
  function automatic operation_t java_branch(condition_e condition, place_t a, place_t b,
                                             logic [23:0] words);
    operation_t op = branch(condition, a, b, PC_BITS'({words, 2'b00}));
    op.control.interruptible = words[23] || words == 0;
    return op;
  endfunction

  function automatic operation_t table_switch(place_t index, word_t cases);
    operation_t op = with_literal(cases, compare(BELOW, index, NONE));
    op.control.flow = FLOW_SWITCH;
    return op;
  endfunction

  function automatic operation_t volatile_if(logic is_volatile, operation_t access);
    operation_t op = access;
    op.control.bypasses = is_volatile;
    op.control.acquires = is_volatile && access.control.action == DO_LOAD;
    return op;
  endfunction

  function automatic operation_t element(logic is_checked, place_t index, operation_t access);
    operation_t op = with_b(index, access);
    op.control.indexed = 1'b1;
    op.control.checks_null = is_checked;
    op.control.checks_bounds = is_checked;
    return op;
  endfunction

  function automatic operation_t monitor(action_e action, place_t object);
    operation_t op = null_checked(act(action, object, OBJECT_LOCK));
    op.control.kind = WORD;
    return op;
  endfunction

  function automatic operation_t type_test(routine_e routine, place_t object, word_t word);
    operation_t op = compute_with(FN_ADD, object, object, ~32'(field_type_row(word)));
    return by(routine, with_detail(field_type_tag(word), op));
  endfunction

  function automatic operation_t new_object(place_t result, word_t pool_address);
    return by(NEW_OBJECT, constant(result, pool_address));
  endfunction

  function automatic operation_t new_array(place_t length, word_t pool_address,
                                           logic [1:0] element_shift);
    operation_t op = compute_with(FN_ADD, length, length, pool_address);
    return by(NEW_ARRAY, with_detail(8'(element_shift), op));
  endfunction

  function automatic operation_t static_call(word_t word, pc_t sequel);
    return safepoint(jump(FLOW_CALL, NONE, {field_method(word), 4'b0}, RA, sequel));
  endfunction

  function automatic operation_t virtual_call(place_t receiver, logic [15:0] index);
    return safepoint(by(VIRTUAL_CALL, compute_with(FN_ADD, NONE, receiver, 32'({index, 2'b00}))));
  endfunction

  // The caller's DEPTH ends after the result; decode adds the distance between the frames.
  function automatic operation_t method_return(logic [1:0] words, place_t low, place_t high,
                                               word_t word);
    operation_t op = move(words == 0 ? NONE : slot(0), low);
    op.routine = words[1] ? RETURN_PAIR : SINGLE;
    op.b = words[1] ? high : NONE;
    op.c = slot(field_link_slot(word));
    op.control.flow = FLOW_RETURN;
    op.control.indirect = 1'b1;
    op.control.action = DO_LEAVE;
    return safepoint(at_depth(8'(words), with_detail(8'(words), op)));
  endfunction
endpackage
