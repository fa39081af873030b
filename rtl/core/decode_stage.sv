// D: turns each instruction into micro-ops, one a cycle, and keeps track of the stack, so that
// every operand has a register number from here on.
module decode_stage
  import isa_pkg::*;
  import control_pkg::*;
  import core_pkg::*;
  import decode_pkg::*;
(
    input logic       clk_i,
    input logic [2:0] core_id_i,
    input redirect_t  redirect_i,
    input outcome_t   outcome_i,

    // From fetch; taken whenever `ready_o` is high. Until then `pc_i` is the guessed successor.
    input  logic        valid_i,
    input  pc_t         pc_i,
    input  word_t       word_i,
    input  prediction_t prediction_i,
    output logic        ready_o,
    output steer_t      steer_o,

    // A spill or a fill comes in as if it were an instruction, and before any that is.
    input move_t move_i,

    input  logic      ready_i,
    output micro_op_t op_o,
    output sources_t  sources_o
);
  logic valid_q;
  traits_t traits_q;
  pc_t pc_q, sequel_q;
  word_t word_q;
  prediction_t prediction_q;
  logic [2:0] argument_q;  // which one a native call passes next
  stack_t stack_q, stack_after;

  wire word_t w = word_q;
  wire is_folded = traits_q.is_folded, is_riscv = traits_q.is_riscv, is_result = traits_q.is_result;
  wire [7:0] next_opcode = field_opcode(word_i);

  wire traits_t next_traits = '{
      is_move: move_i.is_due,
      is_riscv: !move_i.is_due && !is_bytecode(pc_i),
      is_folded: next_opcode >= OP_F_ALU,
      is_result: next_opcode == OP_RESULT,
      is_special_call: next_opcode == OP_INVOKESPECIAL,
      enters: next_opcode == OP_ENTER,
      returns: next_opcode inside {OP_IRETURN, OP_LRETURN, OP_FRETURN, OP_DRETURN, OP_ARETURN,
                                   OP_RETURN, OP_F_RETURN},
      returns_in_place: !move_i.is_due && next_opcode == OP_F_RETURN && field_a(word_i) == 0 &&
          field_f_result_words(word_i) < 2,
      negates: next_opcode == OP_F_ALU && field_alu(word_i) == FN_NEG,
      names_argument: next_opcode inside {OP_F_RESULT, OP_F_ARGUMENT}
  };

  // Stepping through the microcode.

  row_t row;

  wire [1:0] result_words = is_result ? 2'(field_words(w)) : field_f_result_words(w);
  wire is_wide = is_folded || is_result ? result_words[1] : field_kind(w) == LONG;
  wire is_last = !row.continues && !(row.continues_if_wide && is_wide);
  wire repeats = row.repeats && 4'(argument_q) + 1'b1 < field_words(w);
  wire issues = valid_q && ready_i;
  wire is_free = !valid_q || ready_i && is_last;

  wire row_address_t first_row = move_i.is_due ? (move_i.fills ? FILL_ROW : SPILL_ROW) :
      is_bytecode(pc_i) ? ROW_BITS'(next_opcode) : RISCV_ROW;

  microcode_rom microcode_rom (
      .clk_i,
      .read_i(!valid_q || ready_i && !repeats),
      .address_i(valid_q && !is_last ? row.next : first_row),
      .row_o(row)
  );

  assign ready_o = is_free && !move_i.is_due;

  trail_t trail;

  call_predictor call_predictor (
      .clk_i,
      .outcome_i,
      .read_i(!valid_q || ready_i),
      .next_pc_i(pc_i),
      .trail_o(trail),
      .pc_i(pc_q),
      .asks_i(issues && row.guesses_method && prediction_q.known && !redirect_i.valid),
      .steer_o
  );

  always_ff @(posedge clk_i) begin
    if (is_free) begin
      valid_q <= move_i.is_due ? move_i.valid : valid_i;
      pc_q <= pc_i;
      sequel_q <= pc_i + 1'b1;
      word_q <= move_i.is_due ? 32'({move_i.address, 2'b00}) : word_i;
      traits_q <= next_traits;
      prediction_q <= prediction_i;
      prediction_q.trail <= trail;
      argument_q <= '0;
    end else if (issues) begin
      argument_q <= argument_q + 1'b1;
    end
    if (redirect_i.valid) valid_q <= 1'b0;
  end

  // The stack. A return finds the distance to its caller's frame in the link word, too late for the
  // instructions behind it. They use what the matching enter left here, and W checks it.

  slot_t call_distances[2**CALL_BITS];
  wire slot_t arguments = traits_q.is_special_call ? 8'(field_a(w)) : field_local(w);
  wire slot_t call_distance = stack_q.depth - arguments;
  wire slot_t return_distance = call_distances[stack_q.calls];
  wire slot_t slot_a = is_folded ? 8'(field_a(w)) : field_local(w);

  always_comb begin
    stack_after = stack_q;
    unique case (row.depth)
      PUSHES_WORDS: stack_after.depth = stack_q.depth + 8'(field_words(w));
      POPS_WORDS: stack_after.depth = call_distance;
      BECOMES_A: stack_after.depth = slot_a;
      ENTERS: begin
        stack_after.frame = stack_q.frame + call_distance;
        stack_after.depth = field_link_slot(w) + 1'b1;
        stack_after.calls = stack_q.calls + 1'b1;
      end
      LEAVES: begin
        stack_after.frame = stack_q.frame - return_distance;
        stack_after.depth = return_distance + (is_folded ? 8'(result_words) : 8'(row.growth));
        stack_after.calls = stack_q.calls - 1'b1;
      end
      default: stack_after.depth = stack_q.depth + 8'(signed'(row.growth));
    endcase
  end

  always_ff @(posedge clk_i) begin
    if (issues && is_last) stack_q <= stack_after;
    if (redirect_i.valid) stack_q <= redirect_i.frames;
    else if (valid_q && row.depth == ENTERS) call_distances[stack_q.calls+1'b1] <= call_distance;
  end

  // The two decoders.

  control_t riscv_control, java_control;
  word_t riscv_literal, java_literal;
  distance_t riscv_distance, java_distance;
  riscv_registers_t riscv_registers;
  logic has_result;

  riscv_decoder riscv_decoder (
      .word_i(w),
      .pc_i(pc_q),
      .sequel_i(sequel_q),
      .control_o(riscv_control),
      .literal_o(riscv_literal),
      .distance_o(riscv_distance),
      .registers_o(riscv_registers)
  );

  operand_formats operand_formats (
      .word_i(w),
      .is_folded_i(is_folded),
      .format_i(row.format),
      .constant_i(row.constant),
      .control_i(row.control),
      .sequel_i(sequel_q),
      .call_distance_i(call_distance),
      .core_id_i,
      .control_o(java_control),
      .literal_o(java_literal),
      .distance_o(java_distance),
      .has_result_o(has_result)
  );

  place_e source_places[3];
  register_t destination, sources[3];
  assign source_places = '{row.a, row.b, row.c};

  place_resolver place_resolver (
      .word_i(w),
      .traits_i(traits_q),
      .slot_a_i(slot_a),
      .frame_i(stack_q.frame),
      .depth_i(stack_q.depth),
      .arguments_i(arguments),
      .argument_i(argument_q),
      .riscv_i(riscv_registers),
      .result_i(row.result),
      .sources_i(source_places),
      .result_o(destination),
      .sources_o(sources)
  );

  control_t control;

  always_comb begin
    control = is_riscv ? riscv_control : java_control;
    control.last = is_last && !traits_q.is_move;
    if (row.idle_if_wide && is_wide) begin
      control.action = DO_NOTHING;
      control.checks_null = 1'b0;
    end
  end

  wire java_writes = row.result != NONE && has_result && !traits_q.returns_in_place;

  assign op_o = '{
          valid: valid_q,
          pc: pc_q,
          successor: pc_i,
          prediction: prediction_q,
          frames: stack_after,
          writes: is_riscv ? riscv_registers.result != 0 : java_writes,
          destination: destination,
          control: control
      };

  assign sources_o = '{
          a: sources[0],
          b: sources[1],
          c: sources[2],
          distance: is_riscv ? riscv_distance : java_distance,
          literal: is_riscv ? riscv_literal : java_literal
      };

  wire unused_fields = &{1'b0, redirect_i};
endmodule
