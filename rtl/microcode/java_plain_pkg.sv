// The plain bytecodes, which work on the operand stack: the row for each step of each.
package java_plain_pkg;
  import isa_pkg::*;
  import control_pkg::*;
  import decode_pkg::*;
  import assembler_pkg::*;
  import java_common_pkg::*;
  import java_long_pkg::*;

  localparam int SIGN_BIT = 32'h80000000;
  localparam int FLOAT_ONE = 32'h3f800000, FLOAT_TWO = 32'h40000000;
  localparam int DOUBLE_ONE_HIGH = 32'h3ff00000;

  function automatic row_t push(int value);
    return growing(1, compute_with(FN_ADD, FREE_0, NONE, value));
  endfunction

  function automatic row_t push_pair(int step, int high, int low);
    return growing(2, pair(step, push(step == 0 ? low : high)));
  endfunction

  function automatic row_t unary(function_e fn, int value);
    return compute_with(fn, TOP_1, TOP_1, value);
  endfunction

  function automatic row_t binary(function_e fn);
    return growing(-1, compute(fn, TOP_2, TOP_2, TOP_1));
  endfunction

  function automatic row_t long_binary(int step, function_e fn);
    return growing(-2, pair(step, compute(fn, TOP_4, TOP_4, TOP_2)));
  endfunction

  function automatic row_t branch_if(condition_e condition, place_e a, place_e b);
    row_t row = from(BRANCH, branch(FLOW_BRANCH, condition, a, b));
    return growing(a == NONE || b == NONE ? -1 : -2, row);
  endfunction

  function automatic row_t array_load(kind_e kind);
    return growing(-1, element(TOP_1, load(kind, TOP_2, TOP_2, 0)));
  endfunction

  function automatic row_t array_store(kind_e kind);
    if (kind == LONG) return growing(-4, element(TOP_3, store(kind, TOP_2, TOP_4, 0)));
    return growing(-3, element(TOP_2, store(kind, TOP_1, TOP_3, 0)));
  endfunction

  function automatic row_t reference_array_store(int step);
    if (step == 0) return then(doing(DO_NOTHING, array_store(REFERENCE)));
    if (step <= STORE_CHECK_STEPS) return then(store_check(step - 1, TOP_3, TOP_1));
    return array_store(REFERENCE);
  endfunction

  // Only a field's kind says how many slots it takes. A static has NONE for its object.

  function automatic row_t field(row_t given);
    row_t row = given;
    row.control.checks_null = row.a != NONE;
    return from(FIELD, row);
  endfunction

  function automatic row_t get(int step, place_e object);
    logic [2:0] popped = object == NONE ? 0 : 1;
    row_t row = field(load(WORD, object == NONE ? FREE_0 : object, object, 0));
    row.continues_if_wide = 1'b1;
    return step == 0 ? growing(1 - popped, row) : growing(2 - popped, wide_load(step, row));
  endfunction

  // Stores reach the ordering point in order, so a volatile one needs nothing more.
  function automatic row_t put(int step, logic is_static);
    row_t narrow = field(store(WORD, TOP_1, is_static ? NONE : TOP_2, 0));
    row_t wide = field(store(LONG, TOP_2, is_static ? NONE : TOP_3, 0));
    narrow.continues_if_wide = 1'b1;
    narrow.idle_if_wide = 1'b1;
    if (step == 0) return growing(is_static ? -1 : -2, narrow);
    return growing(is_static ? -2 : -3, wide_store(step - 1, wide));
  endfunction

  function automatic row_t enter();
    return with_depth(ENTERS, doing(DO_ENTER, from(ENTER, compute(FN_OR, PASSED, RA, NONE))));
  endfunction

  function automatic row_t long_return(int step);
    return step == 0 ? then(safepoint(move(SLOT_0, TOP_2))) : leave(2, SLOT_1, TOP_1);
  endfunction

  function automatic row_t native_call(int step);
    row_t pass_argument = then(from(WORDS, move(ARGUMENT, PASSED)));
    pass_argument.repeats = 1'b1;
    if (step == 0) return pass_argument;
    return with_depth(POPS_WORDS, doing(DO_CALL_C, call(FUNCTION, NONE)));
  endfunction

  function automatic row_t native_result(int step);
    row_t row = from(WORDS, step == 0 ? move(FREE_0, A0) : move(FREE_1, A1));
    row.continues_if_wide = step == 0;
    return with_depth(PUSHES_WORDS, row);
  endfunction

  function automatic row_t plain_row(logic [7:0] opcode, int step);
    case (opcode)
      OP_NOP:                     return nothing();
      OP_ACONST_NULL, OP_FCONST_0: return push(0);
      OP_ICONST_M1, OP_ICONST_0, OP_ICONST_1, OP_ICONST_2, OP_ICONST_3, OP_ICONST_4, OP_ICONST_5:
                                  return push(int'(opcode) - int'(OP_ICONST_0));
      OP_FCONST_1:                return push(FLOAT_ONE);
      OP_FCONST_2:                return push(FLOAT_TWO);
      OP_LCONST_0, OP_DCONST_0:   return push_pair(step, 0, 0);
      OP_LCONST_1:                return push_pair(step, 0, 1);
      OP_DCONST_1:                return push_pair(step, DOUBLE_ONE_HIGH, 0);
      OP_BIPUSH, OP_SIPUSH:       return from(OPERAND, push(0));

      OP_ILOAD, OP_ILOAD_0, OP_ILOAD_1, OP_ILOAD_2, OP_ILOAD_3,
      OP_FLOAD, OP_FLOAD_0, OP_FLOAD_1, OP_FLOAD_2, OP_FLOAD_3,
      OP_ALOAD, OP_ALOAD_0, OP_ALOAD_1, OP_ALOAD_2, OP_ALOAD_3:
                                  return growing(1, move(FREE_0, A));
      OP_LLOAD, OP_LLOAD_0, OP_LLOAD_1, OP_LLOAD_2, OP_LLOAD_3,
      OP_DLOAD, OP_DLOAD_0, OP_DLOAD_1, OP_DLOAD_2, OP_DLOAD_3:
                                  return growing(2, pair(step, move(FREE_0, A)));
      OP_ISTORE, OP_ISTORE_0, OP_ISTORE_1, OP_ISTORE_2, OP_ISTORE_3,
      OP_FSTORE, OP_FSTORE_0, OP_FSTORE_1, OP_FSTORE_2, OP_FSTORE_3,
      OP_ASTORE, OP_ASTORE_0, OP_ASTORE_1, OP_ASTORE_2, OP_ASTORE_3:
                                  return growing(-1, move(A, TOP_1));
      OP_LSTORE, OP_LSTORE_0, OP_LSTORE_1, OP_LSTORE_2, OP_LSTORE_3,
      OP_DSTORE, OP_DSTORE_0, OP_DSTORE_1, OP_DSTORE_2, OP_DSTORE_3:
                                  return growing(-2, pair(step, move(A, TOP_2)));
      OP_IINC:                    return from(INCREMENT, move(A, A));

      OP_IALOAD, OP_FALOAD:       return array_load(WORD);
      OP_LALOAD, OP_DALOAD:       return wide_load(step, array_load(LONG));
      OP_AALOAD:                  return array_load(REFERENCE);
      OP_BALOAD:                  return array_load(BYTE);
      OP_CALOAD:                  return array_load(CHAR);
      OP_SALOAD:                  return array_load(SHORT);
      OP_IASTORE, OP_FASTORE:     return array_store(WORD);
      OP_LASTORE, OP_DASTORE:     return wide_store(step, array_store(LONG));
      OP_AASTORE:                 return reference_array_store(step);
      OP_BASTORE:                 return array_store(BYTE);
      OP_CASTORE, OP_SASTORE:     return array_store(SHORT);
      OP_ARRAYLENGTH:             return null_checked(load(WORD, TOP_1, TOP_1, ARRAY_LENGTH));

      OP_POP, OP_L2I:             return growing(-1, nothing());
      OP_POP2:                    return growing(-2, nothing());
      OP_DUP:                     return growing(1, move(FREE_0, TOP_1));
      OP_DUP2:                    return growing(2, pair(step, move(FREE_0, TOP_2)));
      OP_DUP_X1:                  return growing(1, duplicate(step, 1, 2));
      OP_DUP_X2:                  return growing(1, duplicate(step, 1, 3));
      OP_DUP2_X1:                 return growing(2, duplicate(step, 2, 3));
      OP_DUP2_X2:                 return growing(2, duplicate(step, 2, 4));
      OP_SWAP:                    return swap(step);

      OP_IADD:                    return binary(FN_ADD);
      OP_ISUB:                    return binary(FN_SUB);
      OP_IMUL:                    return binary(FN_MUL);
      OP_IDIV:                    return checking(CHECK_DIVISOR, binary(FN_DIV));
      OP_IREM:                    return checking(CHECK_DIVISOR, binary(FN_REM));
      OP_ISHL:                    return binary(FN_SHL);
      OP_ISHR:                    return binary(FN_SHR);
      OP_IUSHR:                   return binary(FN_USHR);
      OP_IAND:                    return binary(FN_AND);
      OP_IOR:                     return binary(FN_OR);
      OP_IXOR:                    return binary(FN_XOR);
      OP_INEG:                    return compute(FN_SUB, TOP_1, NONE, TOP_1);
      OP_FNEG, OP_DNEG:           return unary(FN_XOR, SIGN_BIT);
      OP_I2B:                     return unary(FN_I2B, 0);
      OP_I2C:                     return unary(FN_I2C, 0);
      OP_I2S:                     return unary(FN_I2S, 0);
      OP_I2L:                     return growing(1, compute_with(FN_SHR, FREE_0, TOP_1, 31));

      OP_LADD:                    return long_binary(step, FN_ADD_LOW);
      OP_LSUB:                    return long_binary(step, FN_SUB_LOW);
      OP_LAND:                    return long_binary(step, FN_AND);
      OP_LOR:                     return long_binary(step, FN_OR);
      OP_LXOR:                    return long_binary(step, FN_XOR);
      OP_LNEG:                    return pair(step, compute(FN_SUB_LOW, TOP_2, NONE, TOP_2));
      OP_LMUL:                    return growing(-2, long_multiply(step));
      OP_LCMP:                    return growing(-3, long_compare(step));
      OP_LSHL:                    return growing(-1, long_shift_left(step));
      OP_LSHR:                    return growing(-1, long_shift_right(step, FN_SHR));
      OP_LUSHR:                   return growing(-1, long_shift_right(step, FN_USHR));

      OP_IFEQ, OP_IFNULL:         return branch_if(EQUAL, TOP_1, NONE);
      OP_IFNE, OP_IFNONNULL:      return branch_if(NOT_EQUAL, TOP_1, NONE);
      OP_IFLT:                    return branch_if(LESS, TOP_1, NONE);
      OP_IFGE:                    return branch_if(NOT_LESS, TOP_1, NONE);
      OP_IFGT:                    return branch_if(LESS, NONE, TOP_1);
      OP_IFLE:                    return branch_if(NOT_LESS, NONE, TOP_1);
      OP_IF_ICMPEQ, OP_IF_ACMPEQ: return branch_if(EQUAL, TOP_2, TOP_1);
      OP_IF_ICMPNE, OP_IF_ACMPNE: return branch_if(NOT_EQUAL, TOP_2, TOP_1);
      OP_IF_ICMPLT:               return branch_if(LESS, TOP_2, TOP_1);
      OP_IF_ICMPGE:               return branch_if(NOT_LESS, TOP_2, TOP_1);
      OP_IF_ICMPGT:               return branch_if(LESS, TOP_1, TOP_2);
      OP_IF_ICMPLE:               return branch_if(NOT_LESS, TOP_1, TOP_2);
      OP_GOTO, OP_GOTO_W:         return from(BRANCH, branch(FLOW_JUMP, ALWAYS, NONE, NONE));
      OP_TABLESWITCH: return growing(-1, from(OPERAND, branch(FLOW_SWITCH, BELOW, TOP_1, NONE)));

      OP_GETSTATIC, OP_LDC, OP_LDC_W, OP_LDC2_W: return get(step, NONE);
      OP_GETFIELD:                return get(step, TOP_1);
      OP_PUTSTATIC:               return put(step, 1'b1);
      OP_PUTFIELD:                return put(step, 1'b0);

      OP_INVOKESTATIC:            return safepoint(call(METHOD, NONE));
      OP_INVOKESPECIAL:           return safepoint(null_checked(call(METHOD, PASSED)));
      OP_INVOKEVIRTUAL, OP_INVOKEINTERFACE: return virtual_call(step, PASSED);
      OP_ENTER:                   return enter();
      OP_RETURN:                  return safepoint(leave(0, NONE, NONE));
      OP_IRETURN, OP_FRETURN, OP_ARETURN: return safepoint(leave(1, SLOT_0, TOP_1));
      OP_LRETURN, OP_DRETURN:     return long_return(step);

      OP_LDIV, OP_LREM, OP_FREM, OP_DREM, OP_LOOKUPSWITCH, OP_ATHROW,
      OP_INVOKENATIVE:            return native_call(step);
      OP_RESULT:                  return native_result(step);

      OP_NEW:                     return growing(1, new_object(step, FREE_0));
      OP_NEWARRAY, OP_ANEWARRAY:  return new_array(step, TOP_1);
      OP_CHECKCAST:               return cast(step, TOP_1);
      OP_INSTANCEOF:              return instance_of(step, TOP_1);
      OP_MONITORENTER:            return growing(-1, monitor(DO_LOCK, TOP_1));
      OP_MONITOREXIT:             return growing(-1, monitor(DO_UNLOCK, TOP_1));

      OP_INITCHECK:
        return checking(CHECK_INITIALIZED, from(SEEN_FLAG, load(UNSIGNED_BYTE, NONE, NONE, 0)));
      OP_ACQUIRE:                 return acquiring(doing(DO_FENCE, nothing()));
      OP_POLL:                    return safepoint(nothing());
      OP_SETTOP:                  return with_depth(BECOMES_A, nothing());
      default:                    return java_float_pkg::plain_float_row(opcode, step);
    endcase
  endfunction
endpackage
