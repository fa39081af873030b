// A second guess at a virtual call's target, from the targets of the calls before it.
//
// Fetch has already gone to where the call went last time. The call spends three cycles in D, which
// is time enough to look here and to steer fetch elsewhere at no cost. Only calls that were guessed
// wrongly are entered, so one that keeps its target takes no room.
module call_predictor
  import control_pkg::*;
  import core_pkg::*;
(
    input logic     clk_i,
    input outcome_t outcome_i,

    // The instruction that enters D.
    input  logic   read_i,
    input  pc_t    next_pc_i,
    output trail_t trail_o,

    input  pc_t    pc_i,    // the one that is there
    input  logic   asks_i,
    output steer_t steer_o  // in the next cycle
);
  typedef logic [11:0] tag_t;

  typedef struct packed {
    tag_t tag;
    pc_t  target;
  } entry_t;

  function automatic tag_t tag_of(pc_t pc);
    return tag_t'(pc) ^ tag_t'(pc >> $bits(tag_t));
  endfunction

  // A method starts on a granule, so the lowest bits of its address say nothing.
  function automatic trail_t extended(trail_t trail, pc_t method);
    logic [3:0] hash = 4'(method >> 2) ^ 4'(method >> 6);
    return trail << 2 ^ trail_t'(hash);
  endfunction

  entry_t entry;
  trail_t trail_q;
  steer_t steer_q;
  wire learns = outcome_i.valid && outcome_i.flow == FLOW_VIRTUAL_CALL;

  block_ram #(
      .WIDTH($bits(entry_t)),
      .ADDRESS_BITS($bits(trail_t))
  ) targets (
      .clk_i,
      .write_i(learns && outcome_i.mispredicted),
      .write_address_i(trail_t'(outcome_i.pc) ^ outcome_i.prediction.trail),
      .write_data_i({tag_of(outcome_i.pc), outcome_i.next_pc}),
      .read_i,
      .read_address_i(trail_t'(next_pc_i) ^ trail_q),
      .read_data_o(entry)
  );

  always_ff @(posedge clk_i) begin
    if (learns) trail_q <= extended(trail_q, outcome_i.next_pc);
    steer_q <= '{valid: asks_i && entry.tag == tag_of(pc_i), pc: entry.target};
  end

  assign trail_o = trail_q;
  assign steer_o = steer_q;

  wire unused_fields = &{1'b0, outcome_i, next_pc_i};
endmodule
