// The folded bytecodes, which name their slots: the row for each step of each.
package java_folded_pkg;
  import isa_pkg::*;
  import control_pkg::*;
  import decode_pkg::*;
  import assembler_pkg::*;
  import java_common_pkg::*;
  import java_float_pkg::*;

  function automatic row_t with_literal(function_e fn);
    return from(F_LITERAL12, compute(fn, A, B, NONE));
  endfunction

  function automatic row_t branch_on_literal(condition_e condition);
    return from(F_IF_LITERAL, branch(FLOW_BRANCH, condition, A, NONE));
  endfunction

  function automatic row_t get_field(logic is_volatile);
    row_t row = from(F_FIELD, null_checked(load(WORD, A, B, 0)));
    row.control.bypasses = is_volatile;
    return is_volatile ? acquiring(row) : row;
  endfunction

  function automatic row_t folded_return(int step);
    row_t row = from(F_RETURN, step == 0 ? safepoint(leave(0, SLOT_0, A)) : leave(0, SLOT_1, B));
    row.continues_if_wide = step == 0;
    row.idle_if_wide = step == 0;
    return row;
  endfunction

  function automatic row_t folded_row(logic [7:0] opcode, int step);
    case (opcode)
      OP_F_ALU:           return from(F_ALU, compute(FN_ADD, A, B, C));
      OP_F_ADDI:          return with_literal(FN_ADD);
      OP_F_ANDI:          return with_literal(FN_AND);
      OP_F_ORI:           return with_literal(FN_OR);
      OP_F_XORI:          return with_literal(FN_XOR);
      OP_F_MULI:          return with_literal(FN_MUL);
      OP_F_CONST:         return from(F_LITERAL18, move(A, NONE));
      OP_F_FUNNEL:        return from(F_FUNNEL, with_c(C, compute(FN_USHR, A, B, NONE)));

      OP_F_FLOAT_LOW:     return from(F_FLOAT, float_low(B, C));
      OP_F_FLOAT:         return from(F_FLOAT, float_operation(A, B, C));
      OP_F_FLOAT_HIGH:    return float_high(A);

      OP_F_IF:            return from(F_IF, branch(FLOW_BRANCH, EQUAL, A, B));
      OP_F_IFWIDE:        return from(F_IFWIDE, branch(FLOW_BRANCH, BELOW, A, B));
      OP_F_IFEQI:         return branch_on_literal(EQUAL);
      OP_F_IFNEI:         return branch_on_literal(NOT_EQUAL);
      OP_F_IFLTI:         return branch_on_literal(LESS);
      OP_F_IFGEI:         return branch_on_literal(NOT_LESS);
      OP_F_IFNONE:        return branch_on_literal(NO_COMMON_BIT);
      OP_F_IFANY:         return branch_on_literal(COMMON_BIT);
      OP_F_SWITCH:        return from(F_LITERAL18, branch(FLOW_SWITCH, BELOW, A, NONE));

      OP_F_GETFIELD:      return get_field(1'b0);
      OP_F_GETVOLATILE:   return get_field(1'b1);
      OP_F_PUTFIELD, OP_F_PUTVOLATILE: return from(F_FIELD, null_checked(store(WORD, A, B, 0)));
      OP_F_GETSTATIC:     return from(F_STATIC, load(WORD, A, NONE, 0));
      OP_F_PUTSTATIC:     return from(F_STATIC, store(WORD, A, NONE, 0));
      OP_F_ARRAYLOAD:     return from(F_ELEMENT, element(C, load(WORD, A, B, 0)));
      OP_F_ARRAYSTORE:    return from(F_ELEMENT, element(C, store(WORD, A, B, 0)));

      OP_F_NULLCHECK:     return null_checked(move(NONE, A));
      OP_F_STORECHECK:    return store_check(step, B, A);
      OP_F_CHECKCAST:     return cast(step, A);
      OP_F_INSTANCEOF:    return instance_of(step, A);
      OP_F_NEW:           return new_object(step, A);
      OP_F_NEWARRAY:      return new_array(step, A);
      OP_F_MONITORENTER:  return monitor(DO_LOCK, A);
      OP_F_MONITOREXIT:   return monitor(DO_UNLOCK, A);

      OP_F_INVOKE:        return with_depth(BECOMES_A, safepoint(call(METHOD, NONE)));
      OP_F_INVOKEVIRTUAL: return with_depth(BECOMES_A, virtual_call(step, B));
      OP_F_RETURN:        return folded_return(step);
      OP_F_RESULT:        return move(A, ARGUMENT);
      OP_F_ARGUMENT:      return move(ARGUMENT, A);
      default:            return illegal();
    endcase
  endfunction
endpackage
