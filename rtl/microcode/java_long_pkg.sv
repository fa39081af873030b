// The routines of the plain bytecodes that work on longs or shuffle the stack.
package java_long_pkg;
  import control_pkg::*;
  import decode_pkg::*;
  import assembler_pkg::*;

  // The same micro-op on the low words and then on the high ones.
  function automatic row_t pair(int step, row_t given);
    row_t row = given;
    if (step == 0) return then(row);
    row.result = upper(row.result);
    row.a = upper(row.a);
    row.b = upper(row.b);
    if (row.control.fn == FN_ADD_LOW) row.control.fn = FN_ADD_HIGH;
    if (row.control.fn == FN_SUB_LOW) row.control.fn = FN_SUB_HIGH;
    return row;
  endfunction

  // A 64-bit access is one transaction, whose upper word passes through HIGH.

  function automatic row_t wide_load(int step, row_t given);
    row_t row = given;
    row.control.wide = 1'b1;
    return step == 0 ? then(row) : access_csr(CSR_READ, HIGH, upper(row.result), NONE);
  endfunction

  function automatic row_t wide_store(int step, row_t given);
    row_t row = given;
    row.control.wide = 1'b1;
    return step == 0 ? then(access_csr(CSR_WRITE, HIGH, NONE, upper(row.c))) : row;
  endfunction

  function automatic row_t long_multiply(int step);
    case (step)
      0: return then(compute(FN_MUL, T0, TOP_4, TOP_1));
      1: return then(compute(FN_MUL, T1, TOP_3, TOP_2));
      2: return then(compute(FN_MUL_HIGH_UNSIGNED, T2, TOP_4, TOP_2));
      3: return then(compute(FN_ADD, T0, T0, T1));
      4: return then(compute(FN_MUL, TOP_4, TOP_4, TOP_2));
      default: return compute(FN_ADD, TOP_3, T0, T2);
    endcase
  endfunction

  function automatic row_t long_compare(int step);
    case (step)
      0: return then(compute(FN_SUB_LOW, NONE, TOP_4, TOP_2));
      1: return then(compute(FN_LESS_HIGH, T0, TOP_3, TOP_1));
      2: return then(compute(FN_SUB_LOW, NONE, TOP_2, TOP_4));
      3: return then(compute(FN_LESS_HIGH, T1, TOP_1, TOP_3));
      default: return compute(FN_SUB, TOP_4, T1, T0);
    endcase
  endfunction

  // A long is shifted by the count modulo 32, and then by a whole word if need be.
  localparam place_e LOW_WORD = TOP_3, HIGH_WORD = TOP_2, COUNT = TOP_1;

  function automatic row_t long_shift_left(int step);
    case (step)
      0: return then(with_c(LOW_WORD, compute(FN_SHL, HIGH_WORD, HIGH_WORD, COUNT)));
      1: return then(guarding(GUARD_SHORT_SHIFT, compute(FN_SHL, LOW_WORD, LOW_WORD, COUNT)));
      2: return then(guarded(move(HIGH_WORD, LOW_WORD)));
      default: return guarded(move(LOW_WORD, NONE));
    endcase
  endfunction

  function automatic row_t long_shift_right(int step, function_e fn);
    case (step)
      0: return then(with_c(HIGH_WORD, compute(FN_USHR, LOW_WORD, LOW_WORD, COUNT)));
      1: return then(guarding(GUARD_SHORT_SHIFT, compute(fn, HIGH_WORD, HIGH_WORD, COUNT)));
      2: return then(guarded(move(LOW_WORD, HIGH_WORD)));
      default: return guarded(compute_with(fn, HIGH_WORD, fn == FN_SHR ? HIGH_WORD : NONE, 31));
    endcase
  endfunction

  function automatic row_t move_on_stack(int to, int source);
    return move(place_e'(int'(FREE_0) + to), place_e'(int'(FREE_0) + source));
  endfunction

  // Moves the top `span` slots up by `copied`, and then copies the topmost into the gap.
  function automatic row_t duplicate(int step, int copied, int span);
    if (step < span) return then(move_on_stack(copied - 1 - step, -1 - step));
    if (step < span + copied - 1) return then(move_on_stack(1 - span, 1));
    return move_on_stack(-span, 0);
  endfunction

  function automatic row_t swap(int step);
    case (step)
      0: return then(move(T0, TOP_1));
      1: return then(move(TOP_1, TOP_2));
      default: return move(TOP_2, T0);
    endcase
  endfunction
endpackage
