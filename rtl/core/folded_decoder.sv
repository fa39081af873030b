// Describes a folded bytecode, which names its slots, as an operation.
module folded_decoder
  import isa_pkg::*;
  import core_pkg::*;
  import decode_pkg::*;
  import java_pkg::*;
(
    input  word_t      word_i,
    input  pc_t        sequel_i,     // the pc of the next word
    output operation_t operation_o
);
  wire word_t w = word_i;
  wire place_t a = slot(8'(field_a(w)));
  wire place_t b = slot(8'(field_b(w)));
  wire place_t c = slot(8'(field_c(w)));
  wire place_t c_or_literal = field_c_is_literal(w) ? NONE : c;
  wire word_t literal6 = 32'(signed'(field_c(w)));
  wire word_t literal8 = 32'(signed'(field_literal8(w)));
  wire word_t literal12 = 32'(signed'(field_literal12(w)));
  wire word_t literal18 = 32'(signed'(field_literal18(w)));
  wire [23:0] distance = 24'(signed'(field_distance(w)));
  wire word_t field_at = 32'(field_f_offset(w));
  wire kind_e field_of = kind_e'(field_f_kind(w));
  wire kind_e element_of = kind_e'(field_f_element_kind(w));
  wire kind_e static_of = field_f_reference(w) ? REFERENCE : WORD;
  wire word_t pool_address = POOL_BASE | 32'({field_f_pool_index(w), 2'b00});
  wire place_t register = argument(8'(field_f_register(w)));

  function automatic operation_t alu();
    function_e fn = function_e'(field_alu(w));
    operation_t op = arithmetic(fn, a, fn == FN_NEG ? NONE : b, c_or_literal);
    if (!(fn inside {[FN_ADD : FN_I2S], [FN_ADD_LOW : FN_SUB_HIGH], FN_MUL, FN_MUL_HIGH,
                     FN_MUL_HIGH_UNSIGNED, FN_DIV, FN_REM})) op.control.check = CHECK_ILLEGAL;
    return with_literal(literal6, op);
  endfunction

  function automatic operation_t branch_on_slots();
    return java_branch(condition_e'(EQUAL + 4'(field_condition(w))), a, b, distance);
  endfunction

  function automatic operation_t branch_on_wide();
    logic with_borrow, negated;
    operation_t op;
    {with_borrow, negated} = field_condition(w);
    op = java_branch(condition_e'((with_borrow ? LESS : BELOW) | 4'(negated)), a, b, distance);
    if (with_borrow) op.control.fn = FN_SUB_HIGH;
    return op;
  endfunction

  function automatic operation_t branch_on_literal(condition_e condition);
    return with_literal(literal8, java_branch(condition, a, NONE, distance));
  endfunction

  function automatic operation_t in_array(operation_t access);
    return with_literal(literal6, element(!field_f_in_bounds(w), c_or_literal, access));
  endfunction

  function automatic operation_t described();
    unique case (field_opcode(w))
      OP_F_ALU:    return alu();
      OP_F_ADDI:   return compute_with(FN_ADD, a, b, literal12);
      OP_F_ANDI:   return compute_with(FN_AND, a, b, literal12);
      OP_F_ORI:    return compute_with(FN_OR, a, b, literal12);
      OP_F_XORI:   return compute_with(FN_XOR, a, b, literal12);
      OP_F_MULI:   return compute_with(FN_MUL, a, b, literal12);
      OP_F_CONST:  return constant(a, literal18);
      OP_F_FUNNEL: return with_c(c, compute_with(FN_USHR, a, b, 32'(field_alu(w))));

      OP_F_IF:     return branch_on_slots();
      OP_F_IFWIDE: return branch_on_wide();
      OP_F_IFEQI:  return branch_on_literal(EQUAL);
      OP_F_IFNEI:  return branch_on_literal(NOT_EQUAL);
      OP_F_IFLTI:  return branch_on_literal(LESS);
      OP_F_IFGEI:  return branch_on_literal(NOT_LESS);
      OP_F_IFNONE: return branch_on_literal(NO_COMMON_BIT);
      OP_F_IFANY:  return branch_on_literal(COMMON_BIT);
      OP_F_SWITCH: return table_switch(a, literal18);

      OP_F_GETFIELD:    return null_checked(load(field_of, a, b, field_at));
      OP_F_GETVOLATILE: return volatile_if(1'b1, null_checked(load(field_of, a, b, field_at)));
      OP_F_PUTFIELD, OP_F_PUTVOLATILE: return null_checked(store(field_of, a, b, field_at));
      OP_F_GETSTATIC:
        return volatile_if(field_f_volatile(w), load(static_of, a, NONE, pool_address));
      OP_F_PUTSTATIC:   return store(static_of, a, NONE, pool_address);
      OP_F_ARRAYLOAD:   return in_array(load(element_of, a, b, 0));
      OP_F_ARRAYSTORE:  return in_array(store(element_of, a, b, 0));

      OP_F_NULLCHECK:    return null_checked(move(NONE, a));
      OP_F_STORECHECK:   return by(STORE_CHECK, store(REFERENCE, a, b, 0));
      OP_F_CHECKCAST:    return type_test(CAST, a, w);
      OP_F_INSTANCEOF:   return type_test(INSTANCE_OF, a, w);
      OP_F_NEW:          return new_object(a, pool_address);
      OP_F_NEWARRAY:     return new_array(a, pool_address, field_f_element_shift(w));
      OP_F_MONITORENTER: return monitor(DO_LOCK, a);
      OP_F_MONITOREXIT:  return monitor(DO_UNLOCK, a);

      OP_F_INVOKE: return at_depth(8'(field_a(w)), static_call(w, sequel_i));
      OP_F_INVOKEVIRTUAL:
        return at_depth(8'(field_a(w)), virtual_call(b, 16'(field_f_virtual_index(w))));
      OP_F_RETURN:   return method_return(field_f_result_words(w), a, b, w);
      OP_F_RESULT:   return move(a, register);
      OP_F_ARGUMENT: return move(register, a);
      default:       return illegal();
    endcase
  endfunction

  always_comb operation_o = described();
endmodule
