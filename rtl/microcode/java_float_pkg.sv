// The routines of the bytecodes that use the floating-point unit.
package java_float_pkg;
  import isa_pkg::*;
  import control_pkg::*;
  import decode_pkg::*;
  import assembler_pkg::*;

  function automatic row_t float_low(place_e left, place_e right);
    return doing(DO_FLOAT_LOW, compute(FN_ADD, NONE, left, right));
  endfunction

  function automatic row_t float_operation(place_e result, place_e left, place_e right);
    return doing(DO_FLOAT, compute(FN_ADD, result, left, right));
  endfunction

  function automatic row_t float_high(place_e result);
    return access_csr(CSR_READ, FLOAT_HIGH, result, NONE);
  endfunction

  // Pops `operands` values of `words` slots each, and pushes one of `result_words`.
  function automatic row_t on_stack(int step, int operation, int operands, int words,
                                    int result_words);
    place_e left = place_e'(int'(FREE_0) - operands * words);
    place_e right = operands == 2 ? place_e'(int'(FREE_0) - words) : NONE;
    logic [2:0] growth = 3'(result_words - operands * words);
    row_t row = words == 2 ? float_operation(left, upper(left), upper(right)) :
        float_operation(left, left, right);
    row.control.detail = 8'(operation % 2 ** $bits(row.control.detail));
    row.continues = result_words == 2;
    if (step < words - 1) return then(float_low(left, right));
    return growing(growth, step == words - 1 ? row : float_high(upper(left)));
  endfunction

  function automatic row_t plain_float_row(logic [7:0] opcode, int step);
    case (opcode)
      OP_FADD:  return on_stack(step, FLOAT_FADD, 2, 1, 1);
      OP_FSUB:  return on_stack(step, FLOAT_FSUB, 2, 1, 1);
      OP_FMUL:  return on_stack(step, FLOAT_FMUL, 2, 1, 1);
      OP_FDIV:  return on_stack(step, FLOAT_FDIV, 2, 1, 1);
      OP_FCMPL: return on_stack(step, FLOAT_FCMPL, 2, 1, 1);
      OP_FCMPG: return on_stack(step, FLOAT_FCMPG, 2, 1, 1);
      OP_DADD:  return on_stack(step, FLOAT_DADD, 2, 2, 2);
      OP_DSUB:  return on_stack(step, FLOAT_DSUB, 2, 2, 2);
      OP_DMUL:  return on_stack(step, FLOAT_DMUL, 2, 2, 2);
      OP_DDIV:  return on_stack(step, FLOAT_DDIV, 2, 2, 2);
      OP_DCMPL: return on_stack(step, FLOAT_DCMPL, 2, 2, 1);
      OP_DCMPG: return on_stack(step, FLOAT_DCMPG, 2, 2, 1);
      OP_I2F:   return on_stack(step, FLOAT_I2F, 1, 1, 1);
      OP_I2D:   return on_stack(step, FLOAT_I2D, 1, 1, 2);
      OP_L2F:   return on_stack(step, FLOAT_L2F, 1, 2, 1);
      OP_L2D:   return on_stack(step, FLOAT_L2D, 1, 2, 2);
      OP_F2I:   return on_stack(step, FLOAT_F2I, 1, 1, 1);
      OP_F2L:   return on_stack(step, FLOAT_F2L, 1, 1, 2);
      OP_F2D:   return on_stack(step, FLOAT_F2D, 1, 1, 2);
      OP_D2I:   return on_stack(step, FLOAT_D2I, 1, 2, 1);
      OP_D2L:   return on_stack(step, FLOAT_D2L, 1, 2, 2);
      OP_D2F:   return on_stack(step, FLOAT_D2F, 1, 2, 1);
      default:  return illegal();
    endcase
  endfunction
endpackage
