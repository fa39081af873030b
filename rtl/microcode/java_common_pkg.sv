// The routines that plain and folded bytecodes share. Each gives the row for one step.
//
// A routine makes all its checks before it changes anything but scratch registers, so a trap at any
// step is precise. Independent steps are put between a load and the use of its value.
package java_common_pkg;
  import isa_pkg::*;
  import control_pkg::*;
  import decode_pkg::*;
  import assembler_pkg::*;

  function automatic row_t class_of(place_e result, place_e object);
    return load(WORD, result, object, OBJECT_CLASS);
  endfunction

  function automatic row_t element(place_e index, row_t given);
    row_t row = given;
    row.control.indexed = 1'b1;
    row.control.checks_bounds = 1'b1;
    return null_checked(with_b(index, row));
  endfunction

  function automatic row_t monitor(action_e action, place_e object);
    return null_checked(doing(action, load(WORD, NONE, object, OBJECT_LOCK)));
  endfunction

  // Type tests. Null passes a cast, and as the 0 that it is, is instanceof's answer.

  function automatic row_t load_tag(place_e result);
    return guarded(from(TYPE_ROW, load(UNSIGNED_BYTE, result, T0, 0)));
  endfunction

  function automatic row_t cast(int step, place_e object);
    if (step == 0) return then(guarding(GUARD_NULL, class_of(T0, object)));
    return checking(CHECK_CAST, with_c(T0, load_tag(NONE)));
  endfunction

  function automatic row_t instance_of(int step, place_e object);
    case (step)
      0: return then(guarding(GUARD_NULL, class_of(T0, object)));
      1: return then(load_tag(T0));
      default: return guarded(from(TYPE_TAG, compute(FN_EQUAL, object, T0, NONE)));
    endcase
  endfunction

  localparam int STORE_CHECK_STEPS = 7;

  function automatic row_t store_check(int step, place_e array, place_e value);
    case (step)
      0: return then(class_of(T1, array));
      1: return then(guarding(GUARD_NULL, class_of(T0, value)));
      2: return then(guarded(load(SHORT, T2, T1, CLASS_STORE_OFFSET)));
      3: return then(guarded(load(UNSIGNED_BYTE, T3, T1, CLASS_STORE_TAG)));
      4: return then(guarded(with_b(T2, load(UNSIGNED_BYTE, T2, T0, 0))));
      5: return then(guarded(compute(FN_XOR, T2, T2, T3)));
      default: return guarded(checking(CHECK_STORE_TYPE, with_c(T1, compare(A_NOT_ZERO, T2, T0))));
    endcase
  endfunction

  // Allocation: T0 is the size, T1 the class and T2 the end of the object.

  function automatic row_t check_room();
    return checking(CHECK_ALLOCATION, with_c(T0, compare(BELOW, BUFFER_END, T2)));
  endfunction

  // The address that is stored to is also the reference.
  function automatic row_t store_class(place_e result);
    row_t row = store(WORD, T1, BUFFER_TOP, OBJECT_CLASS);
    row.result = result;
    return row;
  endfunction

  function automatic row_t new_object(int step, place_e result);
    case (step)
      0: return then(from(NEXT_POOL_WORD, load(WORD, T0, NONE, 0)));
      1: return then(from(POOL_WORD, load(WORD, T1, NONE, 0)));
      2: return then(compute(FN_ADD, T2, BUFFER_TOP, T0));
      3: return then(check_room());
      4: return then(store_class(result));
      default: return move(BUFFER_TOP, T2);
    endcase
  endfunction

  function automatic row_t new_array(int step, place_e length);
    row_t too_long = with_constant(MAX_ARRAY_LENGTH + 1, compare(NOT_BELOW, length, NONE));
    case (step)
      0: return then(checking(CHECK_ARRAY_LENGTH, with_c(length, too_long)));
      1: return then(from(POOL_WORD, load(WORD, T1, NONE, 0)));
      2: return then(from(ELEMENT_SHIFT, compute(FN_SHL, T0, length, NONE)));
      3: return then(compute_with(FN_ADD, T0, T0, ARRAY_ELEMENTS + GRANULE_BYTES - 1));
      4: return then(compute_with(FN_AND, T0, T0, -GRANULE_BYTES));
      5: return then(compute(FN_ADD, T2, BUFFER_TOP, T0));
      6: return then(check_room());
      7: return then(store(WORD, length, BUFFER_TOP, ARRAY_LENGTH));
      8: return then(store_class(length));
      default: return move(BUFFER_TOP, T2);
    endcase
  endfunction

  // Calls and returns.

  // Fetch has guessed the method, and W compares that with the word that is loaded.
  function automatic row_t virtual_call(int step, place_e receiver);
    row_t first = then(safepoint(null_checked(class_of(T0, receiver))));
    row_t last = from(VIRTUAL_INDEX, load(WORD, NONE, T0, 0));
    first.guesses_method = 1'b1;
    last.control.flow = FLOW_VIRTUAL_CALL;
    case (step)
      0: return first;
      1: return then(from(RETURN_ADDRESS, move(RA, NONE)));
      default: return last;
    endcase
  endfunction

  // Copies the result's last word as it leaves.
  function automatic row_t leave(logic [2:0] words, place_e result, place_e source);
    row_t row = doing(DO_LEAVE, jump_to(FLOW_RETURN, LINK, move(result, source)));
    row.control.detail = 8'(words);
    return with_depth(LEAVES, growing(words, row));
  endfunction
endpackage
