// D: turns each instruction into micro-ops, one a cycle, and keeps track of the stack, so that every
// operand has a register number from here on.
module decode_stage
  import isa_pkg::*;
  import core_pkg::*;
  import decode_pkg::*;
(
    input logic       clk_i,
    input logic [2:0] core_id_i,
    input redirect_t  redirect_i,

    // From fetch; taken whenever `ready_o` is high.
    input  logic        valid_i,
    input  pc_t         pc_i,
    input  word_t       word_i,
    input  prediction_t prediction_i,
    output logic        ready_o,

    input move_t move_i,  // goes before any instruction, and is taken whenever `ready_i` is high

    input  logic      ready_i,
    output micro_op_t op_o,
    output sources_t  sources_o
);
  typedef enum logic [1:0] {
    RISCV,
    PLAIN,
    FOLDED
  } language_e;

  logic valid_q;
  pc_t pc_q, sequel_q;
  word_t word_q;
  language_e language_q;
  prediction_t prediction_q;
  step_t step_q;
  stack_t stack_q, stack_after;

  // A return finds the distance to its caller's frame in the link word, too late for the
  // instructions behind it. They use what the matching enter left here, and commit checks it.
  slot_t call_distances[2**CALL_BITS];
  wire slot_t call_distance = stack_q.depth - field_local(word_q);
  wire slot_t return_distance = call_distances[stack_q.calls];

  operation_t riscv, plain, folded, main, step, operation;

  riscv_decoder riscv_decoder (
      .word_i(word_q),
      .pc_i(pc_q),
      .sequel_i(sequel_q),
      .operation_o(riscv)
  );

  plain_decoder plain_decoder (
      .word_i(word_q),
      .sequel_i(sequel_q),
      .call_distance_i(call_distance),
      .core_id_i,
      .operation_o(plain)
  );

  folded_decoder folded_decoder (
      .word_i(word_q),
      .sequel_i(sequel_q),
      .operation_o(folded)
  );

  assign main = language_q == FOLDED ? folded : language_q == PLAIN ? plain : riscv;

  sequencer sequencer (
      .main_i(main),
      .step_i(step_q),
      .sequel_i(sequel_q),
      .arguments_i(field_words(word_q)),
      .micro_op_o(step)
  );

  function automatic operation_t window_move();
    word_t address = 32'({move_i.address, 2'b00});
    operation_t op = move_i.fills ? load(WORD, NONE, NONE, address) : store(WORD, NONE, NONE, address);
    op.control.moves_window = 1'b1;
    return op;
  endfunction

  assign operation = move_i.valid ? window_move() : step;

  wire slot_t stack_top = stack_q.frame + stack_q.depth;
  wire register_t moved_slot = 9'(slot_t'(move_i.address));

  function automatic register_t register_at(place_t place);
    logic in_window = place.base inside {BASE_FRAME, BASE_TOP};
    slot_t base = place.base == BASE_FRAME ? stack_q.frame : place.base == BASE_TOP ? stack_top : '0;
    if (place.base == BASE_NONE) return X0;
    return {!in_window, base + place.offset + 8'(place.upper)};
  endfunction

  wire enters = main.control.action == DO_ENTER;
  wire leaves = main.control.action == DO_LEAVE;

  always_comb begin
    stack_after = stack_q;
    stack_after.depth = (leaves ? return_distance : main.sets_depth ? '0 : stack_q.depth) + main.depth;
    if (enters) begin
      stack_after.frame = stack_q.frame + call_distance;
      stack_after.calls = stack_q.calls + 1'b1;
    end else if (leaves) begin
      stack_after.frame = stack_q.frame - return_distance;
      stack_after.calls = stack_q.calls - 1'b1;
    end
  end

  always_comb begin
    op_o.valid = valid_q || move_i.valid;
    op_o.pc = pc_q;
    op_o.prediction = prediction_q;
    op_o.frames = stack_after;
    op_o.destination = move_i.valid ? moved_slot : register_at(step.result);
    op_o.writes = move_i.valid ? move_i.fills : op_o.destination != X0;
    op_o.control = operation.control;

    sources_o.a = register_at(operation.a);
    sources_o.b = register_at(operation.b);
    sources_o.c = move_i.valid ? moved_slot : register_at(step.c);
    sources_o.literal = operation.literal;
    sources_o.distance = step.distance;
  end

  wire issues = valid_q && ready_i && !move_i.valid;
  wire completes = issues && step.control.last;
  assign ready_o = !valid_q || completes;

  always_ff @(posedge clk_i) begin
    if (ready_o) begin
      valid_q <= valid_i;
      pc_q <= pc_i;
      sequel_q <= pc_i + 1'b1;
      word_q <= word_i;
      language_q <= !is_bytecode(pc_i) ? RISCV : field_opcode(word_i) < OP_F_ALU ? PLAIN : FOLDED;
      prediction_q <= prediction_i;
      step_q <= '0;
    end else if (issues) begin
      step_q <= step_q + 1'b1;
    end
    if (completes) stack_q <= stack_after;
    if (issues && enters && !redirect_i.valid) call_distances[stack_q.calls+1'b1] <= call_distance;
    if (redirect_i.valid) begin
      valid_q <= 1'b0;
      stack_q <= redirect_i.frames;
    end
  end

  wire unused_fields = &{1'b0, redirect_i, operation};
endmodule
