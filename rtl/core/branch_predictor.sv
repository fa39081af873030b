// Guesses each instruction's successor from its address alone, in the cycle that fetches it.
//
// A target buffer remembers jumps and the branches that have been taken. Two-bit counters, chosen
// by the address and the latest outcomes, give a branch's direction, and a stack gives return
// addresses. Every guess is checked later, so none of these needs a reset.
module branch_predictor
  import control_pkg::*;
  import core_pkg::*;
(
    input  logic         clk_i,
    input  pc_t          pc_i,
    input  logic         read_i,
    input  pc_t          next_pc_i,
    input  logic         advances_i,     // the instruction at `pc_i` goes on to decode
    input  redirect_t    redirect_i,
    input  missed_call_t missed_call_i,
    input  outcome_t     outcome_i,
    output logic         taken_o,
    output pc_t          target_o,
    output prediction_t  prediction_o
);
  localparam int TARGET_BITS = 9;
  localparam int TAG_BITS = 8;  // a short tag is compared sooner, and is seldom fooled
  localparam int COUNTER_BITS = 13;

  typedef struct packed {
    logic [TAG_BITS-1:0] tag;
    flow_e               flow;
    pc_t                 target;
  } entry_t;

  function automatic logic [TAG_BITS-1:0] tag_of(pc_t pc);
    return TAG_BITS'(pc >> TARGET_BITS) ^ TAG_BITS'(pc >> (TARGET_BITS + TAG_BITS));
  endfunction

  // A counter is signed, and means "taken" unless it is negative.
  function automatic logic [1:0] counted(logic [1:0] counter, logic taken);
    if (counter == (taken ? 2'b01 : 2'b10)) return counter;
    return taken ? counter + 1'b1 : counter - 1'b1;
  endfunction

  function automatic logic [COUNTER_BITS-1:0] counter_index(logic [COUNTER_BITS-1:0] pc,
                                                            history_t history);
    return pc ^ (COUNTER_BITS'(history) << (COUNTER_BITS - HISTORY_BITS));
  endfunction

  entry_t entry;
  logic [1:0] counter;
  path_t path_q, path_d;
  pc_t return_stack[2**CALL_BITS];

  // The history that chooses a counter lacks the very last instruction, whose guess is too late.
  history_t history_q;
  wire history_t history = redirect_i.valid ? redirect_i.path.history : path_q.history;

  // Learning. An entry is written only to change it, since a read in the same cycle gives junk.

  wire prediction_t guess = outcome_i.prediction;
  wire is_mistaken = guess.known && outcome_i.flow == FLOW_NEXT;  // for another instruction
  wire blames_counter = guess.known && outcome_i.flow == FLOW_BRANCH && guess.counter[1];
  wire lacks_target = outcome_i.taken && outcome_i.mispredicted && !blames_counter;

  // In a short loop, that read can be for the same branch, which must not then be entered again.
  pc_t learned_pc_q;
  wire was_just_learned = !guess.known && outcome_i.pc == learned_pc_q;
  wire learns = outcome_i.valid && (lacks_target && !was_just_learned || is_mistaken);
  always_ff @(posedge clk_i) if (learns) learned_pc_q <= outcome_i.pc;

  wire entry_t learned = '{
      tag: tag_of(outcome_i.pc),
      flow: outcome_i.flow,
      target: outcome_i.next_pc
  };

  block_ram #(
      .WIDTH($bits(entry_t)),
      .ADDRESS_BITS(TARGET_BITS)
  ) targets (
      .clk_i,
      .write_i(learns),
      .write_address_i(TARGET_BITS'(outcome_i.pc)),
      .write_data_i(learned),
      .read_i,
      .read_address_i(TARGET_BITS'(next_pc_i)),
      .read_data_o(entry)
  );

  wire [1:0] new_counter = counted(guess.counter, outcome_i.taken);
  wire counts = outcome_i.flow == FLOW_BRANCH && guess.known && new_counter != guess.counter;

  block_ram #(
      .WIDTH(2),
      .ADDRESS_BITS(COUNTER_BITS)
  ) counters (
      .clk_i,
      .write_i(outcome_i.valid && counts),
      .write_address_i(counter_index(COUNTER_BITS'(outcome_i.pc), guess.history)),
      .write_data_i(new_counter),
      .read_i,
      .read_address_i(counter_index(COUNTER_BITS'(next_pc_i), history)),
      .read_data_o(counter)
  );

  // Guessing.

  wire pc_t sequel = pc_i + 1'b1;
  wire known = entry.tag == tag_of(pc_i) && entry.flow != FLOW_NEXT;
  assign taken_o = known && (entry.flow != FLOW_BRANCH || !counter[1]);
  assign target_o = entry.flow == FLOW_RETURN ? return_stack[path_q.calls] : entry.target;

  assign prediction_o = '{
          known: known,
          counter: counter,
          history: history_q,
          trail: '0,
          path: path_q
      };

  always_comb begin
    if (redirect_i.valid) path_d = redirect_i.path;
    else if (advances_i && known) path_d = path_after(path_q, entry.flow, !counter[1]);
    else path_d = path_q;
  end

  // A call that was not foreseen pushes its return address when it is found out. Writing above the
  // top of the stack does no harm, so the write does not wait to see whether the top moves.
  wire pushes = redirect_i.valid ? missed_call_i.valid : is_call(entry.flow);
  wire [CALL_BITS-1:0] pushed_at = redirect_i.valid ? redirect_i.path.calls : path_q.calls + 1'b1;

  always_ff @(posedge clk_i) begin
    path_q <= path_d;
    if (read_i) history_q <= history;
    if (pushes) return_stack[pushed_at] <= redirect_i.valid ? missed_call_i.sequel : sequel;
  end

  wire unused_fields = &{1'b0, next_pc_i, redirect_i, outcome_i, guess};
endmodule
