// Completes a row of microcode with the operands in its bytecode's word.
module operand_formats
  import isa_pkg::*;
  import control_pkg::*;
  import core_pkg::*;
  import decode_pkg::*;
(
    input word_t       word_i,
    input logic        is_folded_i,
    input format_e     format_i,
    input logic [11:0] constant_i,
    input control_t    control_i,
    input pc_t         sequel_i,         // the pc of the next word
    input slot_t       call_distance_i,  // for enter: slots up to the new frame
    input logic [ 2:0] core_id_i,

    output control_t  control_o,
    output word_t     literal_o,
    output distance_t distance_o,
    output logic      has_result_o
);
  wire word_t w = word_i;

  // Operands that plain and folded bytecodes keep in different places.
  wire word_t pool_address = is_folded_i ? POOL_BASE | 32'({field_f_pool_index(w), 2'b00}) :
      32'(field_offset(w));
  wire [23:0] branch_words = is_folded_i ? 24'(signed'(field_distance(w))) : field_operand(w);
  wire [15:0] virtual_index = is_folded_i ? 16'(field_f_virtual_index(w)) : field_virtual_index(w);
  wire [1:0] element_shift = is_folded_i ? field_f_element_shift(w) : field_element_shift(w);

  always_comb begin
    unique case (format_i)
      HIGH_CONSTANT: literal_o = 32'(constant_i) << HIGH_CONSTANT_SHIFT;
      OPERAND: literal_o = 32'(signed'(field_operand(w)));
      INCREMENT: literal_o = 32'(signed'(field_increment(w)));
      FIELD, POOL_WORD, F_STATIC: literal_o = pool_address;
      NEXT_POOL_WORD: literal_o = pool_address + 4;
      SEEN_FLAG: literal_o = pool_address | 32'(core_id_i);
      ELEMENT_SHIFT: literal_o = 32'(element_shift);
      TYPE_ROW: literal_o = ~32'(field_type_row(w));
      TYPE_TAG: literal_o = 32'(field_type_tag(w));
      VIRTUAL_INDEX: literal_o = 32'({virtual_index, 2'b00});
      METHOD, FUNCTION, RETURN_ADDRESS: literal_o = address_of(sequel_i);
      ENTER: literal_o = 32'(call_distance_i) << LINK_DISTANCE_SHIFT;
      F_ALU, F_ELEMENT, F_FLOAT: literal_o = 32'(signed'(field_c(w)));
      F_LITERAL12: literal_o = 32'(signed'(field_literal12(w)));
      F_LITERAL18: literal_o = 32'(signed'(field_literal18(w)));
      F_FUNNEL: literal_o = 32'(field_alu(w));
      F_IF_LITERAL: literal_o = 32'(signed'(field_literal8(w)));
      F_FIELD: literal_o = 32'(field_f_offset(w));
      WHOLE_WORD: literal_o = w;
      default: literal_o = 32'(signed'(constant_i));
    endcase
  end

  always_comb begin
    unique case (format_i)
      METHOD: distance_o = {field_method(w), 4'b0};
      FUNCTION: distance_o = PC_BITS'({field_function(w), 2'b00});
      default: distance_o = control_i.indirect ? '0 : PC_BITS'({branch_words, 2'b00});
    endcase
  end

  assign has_result_o = !(format_i == WORDS && field_words(w) == 0 ||
                          format_i == F_RETURN && field_f_result_words(w) == 0);

  wire function_e fn = function_e'(field_alu(w));
  wire fn_exists = fn inside {[FN_ADD : FN_I2S], [FN_ADD_LOW : FN_SUB_HIGH], FN_MUL, FN_MUL_HIGH,
                              FN_MUL_HIGH_UNSIGNED, FN_DIV, FN_REM};
  wire [1:0] condition = field_condition(w);
  wire is_load = control_i.action == DO_LOAD;

  always_comb begin
    control_o = control_i;
    unique case (format_i)
      FIELD: begin
        control_o.kind = kind_e'(field_kind(w));
        control_o.wide = control_o.kind == LONG;
        control_o.bypasses = field_volatile(w);
        control_o.acquires = field_volatile(w) && is_load;
      end
      F_STATIC: begin
        control_o.kind = field_f_reference(w) ? REFERENCE : WORD;
        control_o.bypasses = field_f_volatile(w);
        control_o.acquires = field_f_volatile(w) && is_load;
      end
      F_FIELD: control_o.kind = kind_e'(field_f_kind(w));
      F_ELEMENT: begin
        control_o.kind = kind_e'(field_f_element_kind(w));
        control_o.checks_null = !field_f_in_bounds(w);
        control_o.checks_bounds = !field_f_in_bounds(w);
      end
      F_ALU: begin
        control_o.fn = fn;
        if (is_divide(fn)) control_o.check = CHECK_DIVISOR;
        if (!fn_exists) control_o.check = CHECK_ILLEGAL;
      end
      F_IF: control_o.condition = condition_e'((condition[1] ? LESS : EQUAL) | 4'(condition[0]));
      F_IFWIDE: begin
        control_o.condition = condition_e'((condition[1] ? LESS : BELOW) | 4'(condition[0]));
        control_o.fn = condition[1] ? FN_SUB_HIGH : FN_SUB;
      end
      TYPE_ROW: control_o.detail = field_type_tag(w);
      ENTER: control_o.detail = field_frame_slots(w);
      F_FLOAT: control_o.detail = 8'(field_alu(w));
      F_RETURN: control_o.detail = 8'(field_f_result_words(w));
      default: ;
    endcase

    // Every loop has a branch that does not go forwards, so that is where interrupts are taken.
    if (control_i.flow inside {FLOW_BRANCH, FLOW_JUMP}) begin
      control_o.interruptible = branch_words[23] || branch_words == 0;
    end
  end
endmodule
