// The microcode: gives the micro-op for one step of an operation's routine.
//
// A routine makes all its checks before it changes anything but scratch registers, so a trap at any
// step is precise. Independent steps are put between a load and the use of its value.
module sequencer
  import isa_pkg::*;
  import core_pkg::*;
  import decode_pkg::*;
  import java_pkg::*;
(
    input  operation_t       main_i,
    input  step_t            step_i,
    input  pc_t              sequel_i,     // the pc of the next word
    input  logic       [3:0] arguments_i,  // of a native call
    output operation_t       micro_op_o
);
  localparam place_t T0 = x(32), T1 = x(33), T2 = x(34), T3 = x(35);
  localparam place_t BUFFER_TOP = x(8'(REG_ALLOCATION_TOP)), BUFFER_END = x(8'(REG_ALLOCATION_END));

  function automatic operation_t finally(operation_t step);
    operation_t op = step;
    op.control.last = 1'b1;
    return op;
  endfunction

  function automatic operation_t guarding(guard_e guard, operation_t step);
    operation_t op = step;
    op.control.guard = guard;
    return op;
  endfunction

  function automatic operation_t guarded(operation_t step);
    operation_t op = step;
    op.control.guarded = 1'b1;
    return op;
  endfunction

  function automatic operation_t class_of(place_t result, place_t object);
    return load(WORD, result, object, OBJECT_CLASS);
  endfunction

  // Longs and doubles.

  function automatic operation_t pair();
    operation_t op = main_i;
    if (step_i == 0) return op;
    op.result = upper(op.result);
    op.a = upper(op.a);
    op.b = upper(op.b);
    if (op.control.fn == FN_ADD_LOW) op.control.fn = FN_ADD_HIGH;
    if (op.control.fn == FN_SUB_LOW) op.control.fn = FN_SUB_HIGH;
    return finally(op);
  endfunction

  function automatic operation_t wide_constant(step_t literal_step);
    operation_t op = step_i == literal_step ? pair() : with_literal(0, pair());
    return op;
  endfunction

  function automatic operation_t wide_load();
    if (step_i == 0) return main_i;
    return finally(access_csr(CSR_READ, HIGH, upper(main_i.result), NONE));
  endfunction

  function automatic operation_t wide_store();
    if (step_i == 0) return access_csr(CSR_WRITE, HIGH, NONE, upper(main_i.c));
    return finally(main_i);
  endfunction

  localparam place_t LEFT_LOW = top(-4), LEFT_HIGH = top(-3);
  localparam place_t RIGHT_LOW = top(-2), RIGHT_HIGH = top(-1);

  function automatic operation_t long_multiply();
    unique case (step_i)
      0: return compute(FN_MUL, T0, LEFT_LOW, RIGHT_HIGH);
      1: return compute(FN_MUL, T1, LEFT_HIGH, RIGHT_LOW);
      2: return compute(FN_MUL_HIGH_UNSIGNED, T2, LEFT_LOW, RIGHT_LOW);
      3: return compute(FN_ADD, T0, T0, T1);
      4: return compute(FN_MUL, LEFT_LOW, LEFT_LOW, RIGHT_LOW);
      default: return finally(compute(FN_ADD, LEFT_HIGH, T0, T2));
    endcase
  endfunction

  function automatic operation_t long_compare();
    unique case (step_i)
      0: return compute(FN_SUB_LOW, NONE, LEFT_LOW, RIGHT_LOW);
      1: return compute(FN_LESS_HIGH, T0, LEFT_HIGH, RIGHT_HIGH);
      2: return compute(FN_SUB_LOW, NONE, RIGHT_LOW, LEFT_LOW);
      3: return compute(FN_LESS_HIGH, T1, RIGHT_HIGH, LEFT_HIGH);
      default: return finally(compute(FN_SUB, LEFT_LOW, T1, T0));
    endcase
  endfunction

  // A long is shifted by the count modulo 32, and then by a whole word if need be.
  localparam place_t LOW_WORD = top(-3), HIGH_WORD = top(-2), COUNT = top(-1);

  function automatic operation_t long_shift_left();
    unique case (step_i)
      0: return with_c(LOW_WORD, compute(FN_SHL, HIGH_WORD, HIGH_WORD, COUNT));
      1: return guarding(GUARD_SHORT_SHIFT, compute(FN_SHL, LOW_WORD, LOW_WORD, COUNT));
      2: return guarded(move(HIGH_WORD, LOW_WORD));
      default: return finally(guarded(constant(LOW_WORD, 0)));
    endcase
  endfunction

  function automatic operation_t long_shift_right(function_e fn);
    unique case (step_i)
      0: return with_c(HIGH_WORD, compute(FN_USHR, LOW_WORD, LOW_WORD, COUNT));
      1: return guarding(GUARD_SHORT_SHIFT, compute(fn, HIGH_WORD, HIGH_WORD, COUNT));
      2: return guarded(move(LOW_WORD, HIGH_WORD));
      default:
      return finally(guarded(compute_with(fn, HIGH_WORD, fn == FN_SHR ? HIGH_WORD : NONE, 31)));
    endcase
  endfunction

  // The stack shuffles.

  // Moves the top `span` slots up by `copied`, and then copies the topmost into the gap.
  function automatic operation_t duplicate(int copied, int span);
    for (int i = 0; i < span; i++) begin
      if (step_i == 4'(i)) return move(top(8'(copied - 1 - i)), top(8'(-1 - i)));
    end
    if (copied == 2 && step_i == 4'(span)) return move(top(8'(1 - span)), top(1));
    return finally(move(top(8'(-span)), top(0)));
  endfunction

  function automatic operation_t swap();
    unique case (step_i)
      0: return move(T0, top(-1));
      1: return move(top(-1), top(-2));
      default: return finally(move(top(-2), T0));
    endcase
  endfunction

  // Type tests. Null passes a cast, and as the 0 that it is, is instanceof's answer.

  function automatic operation_t cast();
    operation_t op = with_c(T0, load(UNSIGNED_BYTE, NONE, T0, main_i.literal));
    op.control.check = CHECK_CAST;
    if (step_i == 0) return guarding(GUARD_NULL, class_of(T0, main_i.a));
    return finally(guarded(with_detail(main_i.control.detail, op)));
  endfunction

  function automatic operation_t instance_of();
    word_t tag = 32'(main_i.control.detail);
    unique case (step_i)
      0: return guarding(GUARD_NULL, class_of(T0, main_i.a));
      1: return guarded(load(UNSIGNED_BYTE, T0, T0, main_i.literal));
      default: return finally(guarded(compute_with(FN_EQUAL, main_i.result, T0, tag)));
    endcase
  endfunction

  localparam step_t STORE_CHECK_STEPS = 7;

  function automatic operation_t store_check(step_t step);
    unique case (step)
      0: return class_of(T1, main_i.a);
      1: return guarding(GUARD_NULL, class_of(T0, main_i.c));
      2: return guarded(load(SHORT, T2, T1, CLASS_STORE_OFFSET));
      3: return guarded(load(UNSIGNED_BYTE, T3, T1, CLASS_STORE_TAG));
      4: return guarded(with_b(T2, load(UNSIGNED_BYTE, T2, T0, 0)));
      5: return guarded(compute(FN_XOR, T2, T2, T3));
      default: return guarded(trap_if(CHECK_STORE_TYPE, A_NOT_ZERO, T2, T0, T1));
    endcase
  endfunction

  function automatic operation_t checked_store();
    operation_t checks_only = main_i;
    checks_only.control.action = DO_NOTHING;
    if (step_i == 0) return checks_only;
    return step_i <= STORE_CHECK_STEPS ? store_check(step_i - 1) : finally(main_i);
  endfunction

  // Allocation: T0 is the size, T1 the class and T2 the end of the object.

  // The address that is stored to is also the reference.
  function automatic operation_t store_class();
    operation_t op = store(WORD, T1, BUFFER_TOP, OBJECT_CLASS);
    op.result = main_i.result;
    return op;
  endfunction

  function automatic operation_t allocate_object();
    unique case (step_i)
      0: return load(WORD, T0, NONE, main_i.literal + 4);
      1: return load(WORD, T1, NONE, main_i.literal);
      2: return compute(FN_ADD, T2, BUFFER_TOP, T0);
      3: return trap_if(CHECK_ALLOCATION, BELOW, BUFFER_END, T2, T0);
      4: return store_class();
      default: return finally(move(BUFFER_TOP, T2));
    endcase
  endfunction

  function automatic operation_t allocate_array();
    place_t length = main_i.a;
    operation_t check_length = trap_if(CHECK_ARRAY_LENGTH, NOT_BELOW, length, NONE, length);
    unique case (step_i)
      0: return with_literal(MAX_ARRAY_LENGTH + 1, check_length);
      1: return load(WORD, T1, NONE, main_i.literal);
      2: return compute_with(FN_SHL, T0, length, 32'(main_i.control.detail));
      3: return compute_with(FN_ADD, T0, T0, ARRAY_ELEMENTS + GRANULE_BYTES - 1);
      4: return compute_with(FN_AND, T0, T0, -GRANULE_BYTES);
      5: return compute(FN_ADD, T2, BUFFER_TOP, T0);
      6: return trap_if(CHECK_ALLOCATION, BELOW, BUFFER_END, T2, T0);
      7: return store(WORD, length, BUFFER_TOP, ARRAY_LENGTH);
      8: return store_class();
      default: return finally(move(BUFFER_TOP, T2));
    endcase
  endfunction

  // Calls and returns.

  function automatic operation_t call_through_class();
    unique case (step_i)
      0: return null_checked(class_of(T0, main_i.a));
      1: return load(WORD, T0, T0, main_i.literal);
      default: return finally(jump(FLOW_CALL, T0, 0, RA, sequel_i));
    endcase
  endfunction

  function automatic operation_t call_native();
    if (step_i == arguments_i) return finally(main_i);
    return move(argument(8'(step_i)), top(8'(step_i) - 8'(arguments_i)));
  endfunction

  function automatic operation_t return_pair();
    operation_t op = with_b(NONE, main_i);
    op.result = upper(main_i.result);
    op.a = main_i.b;
    return step_i == 0 ? move(main_i.result, main_i.a) : finally(op);
  endfunction

  function automatic operation_t trap_return();
    operation_t op = jump(FLOW_JUMP, T0, 0, NONE, sequel_i);
    op.control.action = DO_RESUME;
    return step_i == 0 ? access_csr(CSR_READ, MEPC, T0, NONE) : finally(op);
  endfunction

  function automatic operation_t current_step();
    unique case (main_i.routine)
      PAIR: return pair();
      LONG_CONSTANT: return wide_constant(0);
      DOUBLE_CONSTANT: return wide_constant(1);
      WIDE_LOAD: return wide_load();
      WIDE_STORE: return wide_store();
      LONG_MULTIPLY: return long_multiply();
      LONG_SHIFT_LEFT: return long_shift_left();
      LONG_SHIFT_RIGHT: return long_shift_right(main_i.control.fn);
      LONG_COMPARE: return long_compare();
      DUP_X1: return duplicate(1, 2);
      DUP_X2: return duplicate(1, 3);
      DUP2_X1: return duplicate(2, 3);
      DUP2_X2: return duplicate(2, 4);
      SWAP: return swap();
      CAST: return cast();
      INSTANCE_OF: return instance_of();
      STORE_CHECK:
      return step_i == STORE_CHECK_STEPS - 1 ? finally(store_check(step_i)) : store_check(step_i);
      CHECKED_STORE: return checked_store();
      NEW_OBJECT: return allocate_object();
      NEW_ARRAY: return allocate_array();
      VIRTUAL_CALL: return call_through_class();
      NATIVE_CALL: return call_native();
      RETURN_PAIR: return return_pair();
      TRAP_RETURN: return trap_return();
      default: return finally(main_i);
    endcase
  endfunction

  always_comb begin
    micro_op_o = current_step();
    micro_op_o.control.interruptible = main_i.control.interruptible && step_i == 0;
  end
endmodule
