// Works out the register at every place while the microcode ROM is being read, so that the row has
// only to choose.
module place_resolver
  import isa_pkg::*;
  import core_pkg::*;
  import decode_pkg::*;
(
    input word_t            word_i,       // for a spill or a fill, the slot's address
    input logic             is_riscv_i,
    input logic             is_move_i,
    input logic             is_folded_i,
    input slot_t            slot_a_i,
    input slot_t            frame_i,
    input slot_t            depth_i,
    input logic       [2:0] argument_i,   // which one a native call passes next
    input riscv_registers_t riscv_i,

    output register_t places_o[PLACES]
);
  wire word_t w = word_i;
  wire [7:0] opcode = field_opcode(w);

  function automatic register_t x(logic [5:0] number);
    return X0 | 9'(number);
  endfunction

  function automatic register_t slot(slot_t base, slot_t offset);
    return {1'b0, base + offset};
  endfunction

  function automatic slot_t passed_offset();
    unique case (opcode)
      OP_ENTER: return field_link_slot(w) - field_local(w);
      OP_INVOKESPECIAL: return -8'(field_a(w));
      OP_INVOKEVIRTUAL, OP_INVOKEINTERFACE: return -field_local(w);
      default: return 8'(argument_i) - 8'(field_words(w));
    endcase
  endfunction

  wire slot_t top = frame_i + depth_i;
  wire [2:0] argument = is_folded_i ? field_f_register(w) : argument_i;
  wire negates = opcode == OP_F_ALU && field_alu(w) == FN_NEG;

  always_comb begin
    for (int i = 0; i < PLACES; i++) places_o[i] = X0;
    places_o[TOP_4] = slot(top, -4);
    places_o[TOP_3] = slot(top, -3);
    places_o[TOP_2] = slot(top, -2);
    places_o[TOP_1] = slot(top, -1);
    places_o[FREE_0] = slot(top, 0);
    places_o[FREE_1] = slot(top, 1);
    places_o[SLOT_0] = slot(frame_i, 0);
    places_o[SLOT_1] = slot(frame_i, 1);
    places_o[A] = is_move_i ? slot(0, w[9:2]) : slot(frame_i, slot_a_i);
    places_o[A_UPPER] = slot(frame_i, field_local(w) + 1'b1);
    places_o[B] = negates ? X0 : slot(frame_i, 8'(field_b(w)));
    places_o[C] = field_c_is_literal(w) ? X0 : slot(frame_i, 8'(field_c(w)));
    places_o[LINK] = slot(frame_i, field_link_slot(w));
    places_o[PASSED] = slot(top, passed_offset());
    places_o[ARGUMENT] = x(6'(REG_ARGUMENT) + 6'(argument));
    places_o[RA] = x(6'(REG_RETURN));
    places_o[A0] = x(6'(REG_ARGUMENT));
    places_o[A1] = x(6'(REG_ARGUMENT + 1));
    places_o[BUFFER_TOP] = x(6'(REG_ALLOCATION_TOP));
    places_o[BUFFER_END] = x(6'(REG_ALLOCATION_END));
    places_o[T0] = x(32);
    places_o[T1] = x(33);
    places_o[T2] = x(34);
    places_o[T3] = x(35);

    // A RISC-V instruction's registers stand in for the four slots that a bytecode can name.
    if (is_riscv_i) begin
      places_o[A] = x(6'(riscv_i.result));
      places_o[B] = x(6'(riscv_i.a));
      places_o[C] = x(6'(riscv_i.b));
      places_o[LINK] = x(6'(riscv_i.c));
    end
  end
endmodule
