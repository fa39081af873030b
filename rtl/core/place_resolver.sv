// Gives the registers at a row's places. All that does not need the row is worked out while the
// microcode ROM is being read, so that little is left between it and the register file.
module place_resolver
  import isa_pkg::*;
  import core_pkg::*;
  import decode_pkg::*;
(
    input word_t            word_i,       // for a spill or a fill, the slot's address
    input traits_t          traits_i,
    input slot_t            slot_a_i,
    input slot_t            frame_i,
    input slot_t            depth_i,
    input slot_t            arguments_i,  // of a call, in slots
    input logic       [2:0] argument_i,   // which one a native call passes next
    input riscv_registers_t riscv_i,

    input  place_e    result_i,
    input  place_e    sources_i[3],
    output register_t result_o,
    output register_t sources_o[3]
);
  wire word_t w = word_i;

  function automatic register_t x(logic [5:0] number);
    return X0 | 9'(number);
  endfunction

  function automatic register_t slot(slot_t base, slot_t offset);
    return {1'b0, base + offset};
  endfunction

  // The four places that depend on the instruction.

  wire is_folded = traits_i.is_folded, returns = traits_i.returns;
  wire [2:0] argument = is_folded ? field_f_register(w) : argument_i;
  wire slot_t slot_b = is_folded ? 8'(field_b(w)) : field_local(w);

  // A return counts from its frame, and the others from the call's first argument.
  wire slot_t link_base = frame_i + (returns ? '0 : depth_i);
  wire slot_t link_offset = (returns || traits_i.enters ? field_link_slot(w) : 8'(argument_i)) -
      (returns ? '0 : arguments_i);

  register_t a, b, c, link;

  always_comb begin
    a = traits_i.is_move ? slot(0, w[9:2]) : slot(frame_i, slot_a_i);
    if (traits_i.returns_in_place) a = X0;
    b = traits_i.negates ? X0 : {1'b0, frame_i + slot_b + 8'(!is_folded)};
    c = field_c_is_literal(w) ? X0 : slot(frame_i, 8'(field_c(w)));
    if (!is_folded || traits_i.names_argument) c = x(6'(REG_ARGUMENT) + 6'(argument));
    link = slot(link_base, link_offset);

    // A RISC-V instruction's registers stand in for them.
    if (traits_i.is_riscv) begin
      a = x(6'(riscv_i.result));
      b = x(6'(riscv_i.a));
      c = x(6'(riscv_i.b));
      link = x(6'(riscv_i.c));
    end
  end

  function automatic register_t named(logic [1:0] which);
    return which[1] ? (which[0] ? link : c) : (which[0] ? b : a);
  endfunction

  // The others.

  wire slot_t top_4 = frame_i + depth_i - 8'd4;

  function automatic register_t fixed(place_e place);
    case (place)
      RA: return x(6'(REG_RETURN));
      A0: return x(6'(REG_ARGUMENT));
      A1: return x(6'(REG_ARGUMENT + 1));
      BUFFER_TOP: return x(6'(REG_ALLOCATION_TOP));
      BUFFER_END: return x(6'(REG_ALLOCATION_END));
      T0, T1, T2, T3: return x(6'd32 | 6'(place[1:0]));
      default: return X0;
    endcase
  endfunction

  function automatic register_t register_at(place_e place);
    if ((place & NONE) != 0) return fixed(place_e'(place | NONE));
    return (place & A) != 0 ? named(place[1:0]) : slot(top_4, 8'(place[2:0]));
  endfunction

  always_comb begin
    for (int i = 0; i < 3; i++) sources_o[i] = register_at(sources_i[i]);
    result_o = register_at(result_i);
    if (result_i inside {SLOT_0, SLOT_1}) result_o = slot(frame_i, 8'(result_i[0]));
  end

  wire unused_fields = &{1'b0, traits_i};
endmodule
