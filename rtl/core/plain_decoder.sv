// Describes a plain bytecode, which works on the operand stack, as an operation.
module plain_decoder
  import isa_pkg::*;
  import core_pkg::*;
  import decode_pkg::*;
  import java_pkg::*;
(
    input  word_t            word_i,
    input  pc_t              sequel_i,         // the pc of the next word
    input  slot_t            call_distance_i,  // for enter: slots up to the new frame
    input  logic       [2:0] core_id_i,
    output operation_t       operation_o
);
  localparam word_t SIGN_BIT = 32'h80000000;
  localparam word_t FLOAT_ONE = 32'h3f800000, FLOAT_TWO = 32'h40000000;
  localparam word_t DOUBLE_ONE_HIGH = 32'h3ff00000;

  wire word_t w = word_i;
  wire word_t operand = 32'(signed'(field_operand(w)));
  wire word_t offset = 32'(field_offset(w));
  wire place_t variable = slot(field_local(w));
  wire place_t receiver = top(-field_local(w));
  wire kind_e kind = kind_e'(field_kind(w));
  wire is_long = kind == LONG;
  wire slot_t words = 8'(field_words(w));

  function automatic operation_t push(word_t value);
    return growing(1, constant(top(0), value));
  endfunction

  function automatic operation_t push_pair(routine_e routine, word_t value);
    return growing(2, by(routine, constant(top(0), value)));
  endfunction

  function automatic operation_t unary(function_e fn, word_t literal);
    return compute_with(fn, top(-1), top(-1), literal);
  endfunction

  function automatic operation_t binary(function_e fn);
    return growing(-1, arithmetic(fn, top(-2), top(-2), top(-1)));
  endfunction

  function automatic operation_t long_binary(function_e fn);
    return growing(-2, by(PAIR, compute(fn, top(-4), top(-4), top(-2))));
  endfunction

  function automatic operation_t branch_on(slot_t popped, condition_e condition, place_t a,
                                           place_t b);
    return growing(-popped, java_branch(condition, a, b, field_operand(w)));
  endfunction

  function automatic operation_t goto();
    operation_t op = branch_on(0, ALWAYS, NONE, NONE);
    op.control.flow = FLOW_JUMP;
    return op;
  endfunction

  function automatic operation_t widened(operation_t access);
    operation_t op = access;
    op.control.wide = access.control.kind == LONG;
    if (op.control.wide) op.routine = access.control.action == DO_LOAD ? WIDE_LOAD : WIDE_STORE;
    return op;
  endfunction

  function automatic operation_t get(place_t result, place_t object);
    return widened(volatile_if(field_volatile(w), load(kind, result, object, offset)));
  endfunction

  // Stores go to the ordering point in order, so a volatile one needs nothing more.
  function automatic operation_t put(place_t object);
    return widened(store(kind, is_long ? top(-2) : top(-1), object, offset));
  endfunction

  function automatic operation_t array_load(kind_e of);
    operation_t op = element(1'b1, top(-1), load(of, top(-2), top(-2), 0));
    return growing(of == LONG ? 0 : -1, widened(op));
  endfunction

  function automatic operation_t array_store(kind_e of);
    slot_t array = of == LONG ? -4 : -3;
    operation_t op = element(1'b1, top(array + 1), store(of, top(array + 2), top(array), 0));
    return growing(array, widened(op));
  endfunction

  function automatic operation_t special_call();
    operation_t op = null_checked(static_call(w, sequel_i));
    op.a = top(-8'(field_a(w)));
    return op;
  endfunction

  function automatic operation_t native_call();
    operation_t op = jump(FLOW_CALL, NONE, PC_BITS'({field_function(w), 2'b00}), RA, sequel_i);
    op.control.action = DO_CALL_C;
    return growing(-words, by(NATIVE_CALL, op));
  endfunction

  function automatic operation_t native_result();
    operation_t op = move(words[1:0] == 0 ? NONE : top(0), argument(0));
    return growing(words, by(words[1] ? PAIR : SINGLE, op));
  endfunction

  function automatic operation_t enter();
    place_t link = top(field_link_slot(w) - field_local(w));
    operation_t op = compute_with(FN_OR, link, RA, 32'(call_distance_i) << LINK_DISTANCE_SHIFT);
    op.control.action = DO_ENTER;
    return at_depth(field_link_slot(w) + 1, with_detail(field_frame_slots(w), op));
  endfunction

  function automatic operation_t initialization_check();
    operation_t op = load(UNSIGNED_BYTE, NONE, NONE, offset | 32'(core_id_i));
    op.control.check = CHECK_INITIALIZED;
    return op;
  endfunction

  function automatic operation_t described();
    unique case (field_opcode(w))
      OP_NOP:         return NOTHING;
      OP_ACONST_NULL, OP_ICONST_0, OP_FCONST_0: return push(0);
      OP_ICONST_M1:   return push(-1);
      OP_ICONST_1:    return push(1);
      OP_ICONST_2:    return push(2);
      OP_ICONST_3:    return push(3);
      OP_ICONST_4:    return push(4);
      OP_ICONST_5:    return push(5);
      OP_FCONST_1:    return push(FLOAT_ONE);
      OP_FCONST_2:    return push(FLOAT_TWO);
      OP_LCONST_0, OP_DCONST_0: return push_pair(LONG_CONSTANT, 0);
      OP_LCONST_1:    return push_pair(LONG_CONSTANT, 1);
      OP_DCONST_1:    return push_pair(DOUBLE_CONSTANT, DOUBLE_ONE_HIGH);
      OP_BIPUSH, OP_SIPUSH: return push(operand);

      OP_ILOAD, OP_ILOAD_0, OP_ILOAD_1, OP_ILOAD_2, OP_ILOAD_3,
      OP_FLOAD, OP_FLOAD_0, OP_FLOAD_1, OP_FLOAD_2, OP_FLOAD_3,
      OP_ALOAD, OP_ALOAD_0, OP_ALOAD_1, OP_ALOAD_2, OP_ALOAD_3:
                      return growing(1, move(top(0), variable));
      OP_LLOAD, OP_LLOAD_0, OP_LLOAD_1, OP_LLOAD_2, OP_LLOAD_3,
      OP_DLOAD, OP_DLOAD_0, OP_DLOAD_1, OP_DLOAD_2, OP_DLOAD_3:
                      return growing(2, by(PAIR, move(top(0), variable)));
      OP_ISTORE, OP_ISTORE_0, OP_ISTORE_1, OP_ISTORE_2, OP_ISTORE_3,
      OP_FSTORE, OP_FSTORE_0, OP_FSTORE_1, OP_FSTORE_2, OP_FSTORE_3,
      OP_ASTORE, OP_ASTORE_0, OP_ASTORE_1, OP_ASTORE_2, OP_ASTORE_3:
                      return growing(-1, move(variable, top(-1)));
      OP_LSTORE, OP_LSTORE_0, OP_LSTORE_1, OP_LSTORE_2, OP_LSTORE_3,
      OP_DSTORE, OP_DSTORE_0, OP_DSTORE_1, OP_DSTORE_2, OP_DSTORE_3:
                      return growing(-2, by(PAIR, move(variable, top(-2))));
      OP_IINC:        return compute_with(FN_ADD, variable, variable,
                                          32'(signed'(field_increment(w))));

      OP_IALOAD, OP_FALOAD: return array_load(WORD);
      OP_LALOAD, OP_DALOAD: return array_load(LONG);
      OP_AALOAD:      return array_load(REFERENCE);
      OP_BALOAD:      return array_load(BYTE);
      OP_CALOAD:      return array_load(CHAR);
      OP_SALOAD:      return array_load(SHORT);
      OP_IASTORE, OP_FASTORE: return array_store(WORD);
      OP_LASTORE, OP_DASTORE: return array_store(LONG);
      OP_AASTORE:     return by(CHECKED_STORE, array_store(REFERENCE));
      OP_BASTORE:     return array_store(BYTE);
      OP_CASTORE, OP_SASTORE: return array_store(SHORT);
      OP_ARRAYLENGTH: return null_checked(load(WORD, top(-1), top(-1), ARRAY_LENGTH));

      OP_POP, OP_L2I: return growing(-1, NOTHING);
      OP_POP2:        return growing(-2, NOTHING);
      OP_DUP:         return growing(1, move(top(0), top(-1)));
      OP_DUP2:        return growing(2, by(PAIR, move(top(0), top(-2))));
      OP_DUP_X1:      return growing(1, by(DUP_X1, NOTHING));
      OP_DUP_X2:      return growing(1, by(DUP_X2, NOTHING));
      OP_DUP2_X1:     return growing(2, by(DUP2_X1, NOTHING));
      OP_DUP2_X2:     return growing(2, by(DUP2_X2, NOTHING));
      OP_SWAP:        return by(SWAP, NOTHING);

      OP_IADD:        return binary(FN_ADD);
      OP_ISUB:        return binary(FN_SUB);
      OP_IMUL:        return binary(FN_MUL);
      OP_IDIV:        return binary(FN_DIV);
      OP_IREM:        return binary(FN_REM);
      OP_ISHL:        return binary(FN_SHL);
      OP_ISHR:        return binary(FN_SHR);
      OP_IUSHR:       return binary(FN_USHR);
      OP_IAND:        return binary(FN_AND);
      OP_IOR:         return binary(FN_OR);
      OP_IXOR:        return binary(FN_XOR);
      OP_INEG:        return compute(FN_SUB, top(-1), NONE, top(-1));
      OP_FNEG, OP_DNEG: return unary(FN_XOR, SIGN_BIT);
      OP_I2B:         return unary(FN_I2B, 0);
      OP_I2C:         return unary(FN_I2C, 0);
      OP_I2S:         return unary(FN_I2S, 0);
      OP_I2L:         return growing(1, compute_with(FN_SHR, top(0), top(-1), 31));

      OP_LADD:        return long_binary(FN_ADD_LOW);
      OP_LSUB:        return long_binary(FN_SUB_LOW);
      OP_LAND:        return long_binary(FN_AND);
      OP_LOR:         return long_binary(FN_OR);
      OP_LXOR:        return long_binary(FN_XOR);
      OP_LNEG:        return by(PAIR, compute(FN_SUB_LOW, top(-2), NONE, top(-2)));
      OP_LMUL:        return growing(-2, by(LONG_MULTIPLY, NOTHING));
      OP_LCMP:        return growing(-3, by(LONG_COMPARE, NOTHING));
      OP_LSHL:        return growing(-1, by(LONG_SHIFT_LEFT, NOTHING));
      OP_LSHR:        return growing(-1, by(LONG_SHIFT_RIGHT, compute(FN_SHR, NONE, NONE, NONE)));
      OP_LUSHR:       return growing(-1, by(LONG_SHIFT_RIGHT, compute(FN_USHR, NONE, NONE, NONE)));

      OP_IFEQ, OP_IFNULL:    return branch_on(1, EQUAL, top(-1), NONE);
      OP_IFNE, OP_IFNONNULL: return branch_on(1, NOT_EQUAL, top(-1), NONE);
      OP_IFLT:        return branch_on(1, LESS, top(-1), NONE);
      OP_IFGE:        return branch_on(1, NOT_LESS, top(-1), NONE);
      OP_IFGT:        return branch_on(1, LESS, NONE, top(-1));
      OP_IFLE:        return branch_on(1, NOT_LESS, NONE, top(-1));
      OP_IF_ICMPEQ, OP_IF_ACMPEQ: return branch_on(2, EQUAL, top(-2), top(-1));
      OP_IF_ICMPNE, OP_IF_ACMPNE: return branch_on(2, NOT_EQUAL, top(-2), top(-1));
      OP_IF_ICMPLT:   return branch_on(2, LESS, top(-2), top(-1));
      OP_IF_ICMPGE:   return branch_on(2, NOT_LESS, top(-2), top(-1));
      OP_IF_ICMPGT:   return branch_on(2, LESS, top(-1), top(-2));
      OP_IF_ICMPLE:   return branch_on(2, NOT_LESS, top(-1), top(-2));
      OP_GOTO, OP_GOTO_W: return goto();
      OP_TABLESWITCH: return growing(-1, table_switch(top(-1), operand));

      OP_GETSTATIC, OP_LDC, OP_LDC_W, OP_LDC2_W:
                      return growing(is_long ? 2 : 1, get(top(0), NONE));
      OP_PUTSTATIC:   return growing(is_long ? -2 : -1, put(NONE));
      OP_GETFIELD:    return growing(is_long ? 1 : 0, null_checked(get(top(-1), top(-1))));
      OP_PUTFIELD:    return growing(is_long ? -3 : -2,
                                     null_checked(put(is_long ? top(-3) : top(-2))));

      OP_INVOKESTATIC:  return static_call(w, sequel_i);
      OP_INVOKESPECIAL: return special_call();
      OP_INVOKEVIRTUAL, OP_INVOKEINTERFACE: return virtual_call(receiver, field_virtual_index(w));
      OP_ENTER:       return enter();
      OP_RETURN:      return method_return(0, NONE, NONE, w);
      OP_IRETURN, OP_FRETURN, OP_ARETURN: return method_return(1, top(-1), NONE, w);
      OP_LRETURN, OP_DRETURN: return method_return(2, top(-2), top(-1), w);

      OP_FADD, OP_FSUB, OP_FMUL, OP_FDIV, OP_FREM, OP_FCMPL, OP_FCMPG, OP_F2I, OP_F2L, OP_F2D,
      OP_DADD, OP_DSUB, OP_DMUL, OP_DDIV, OP_DREM, OP_DCMPL, OP_DCMPG, OP_D2I, OP_D2L, OP_D2F,
      OP_LDIV, OP_LREM, OP_I2F, OP_I2D, OP_L2F, OP_L2D, OP_LOOKUPSWITCH, OP_ATHROW,
      OP_INVOKENATIVE: return native_call();
      OP_RESULT:      return native_result();

      OP_NEW:         return growing(1, new_object(top(0), offset));
      OP_NEWARRAY, OP_ANEWARRAY: return new_array(top(-1), offset, field_element_shift(w));
      OP_CHECKCAST:   return type_test(CAST, top(-1), w);
      OP_INSTANCEOF:  return type_test(INSTANCE_OF, top(-1), w);
      OP_MONITORENTER: return growing(-1, monitor(DO_LOCK, top(-1)));
      OP_MONITOREXIT: return growing(-1, monitor(DO_UNLOCK, top(-1)));

      OP_INITCHECK:   return initialization_check();
      OP_ACQUIRE:     return acquire();
      OP_POLL:        return safepoint(NOTHING);
      OP_SETTOP:      return at_depth(field_local(w), NOTHING);
      default:        return illegal();
    endcase
  endfunction

  always_comb operation_o = described();
endmodule
