// FRAME, DEPTH and the window's floor as the retired instructions have left them.
//
// When slots have to be spilled or filled, W flushes the pipeline, and this feeds decode one store
// or load for each slot before the next instruction. An enter spills first and is then run again,
// since its link word needs the room. A return fills afterwards, since a fill may overwrite its
// frame.
module stack_window
  import isa_pkg::*;
  import control_pkg::*;
  import core_pkg::*;
(
    input logic clk_i,
    input logic rst_i,

    // The micro-op in M.
    input control_t  next_control_i,
    input operands_t next_operands_i,

    // The micro-op in W.
    input action_e       action_i,
    input slot_t         detail_i,
    input stack_t        predicted_i,  // what decode took the stack to be after it
    input slot_address_t address_i,    // of a spill or a fill
    input logic          proceeds_i,   // it passed its checks
    input logic          completes_i,  // and retires its instruction

    input logic  write_i,
    input csr_e  csr_i,
    input word_t value_i,

    output logic overflows_o,
    output logic must_spill_o,  // before the micro-op can retire
    output logic restarts_o,    // what follows it in the pipeline is wrong

    output slot_address_t frame_o,
    output slot_address_t floor_o,
    output stack_t        stack_o,

    input  logic  may_move_i,
    output move_t move_o
);
  typedef logic [8:0] count_t;
  typedef logic [$bits(slot_address_t):0] bound_t;  // may lie past the end of memory

  slot_address_t frame_q, floor_q;
  bound_t limit_q;
  slot_t depth_q;
  logic [CALL_BITS-1:0] calls_q;
  count_t moves_left_q;
  logic is_moving_q, fills_q;

  // The slots between the two frames of an enter or a return, which are in its link word.
  wire slot_t entered_distance = slot_t'(next_operands_i.b >> LINK_DISTANCE_SHIFT);
  wire slot_t left_distance = slot_t'(next_operands_i.c >> LINK_DISTANCE_SHIFT);
  slot_t distance_q;

  always_ff @(posedge clk_i) begin
    distance_q <= next_control_i.action == DO_LEAVE ? left_distance : entered_distance;
  end

  wire enters = action_i == DO_ENTER, leaves = action_i == DO_LEAVE;
  wire signed [10:0] below_frame = 11'(frame_q - floor_q);  // negative after a spill for an enter
  wire signed [10:0] missing = 11'(distance_q) - below_frame;
  wire slot_address_t new_frame = frame_q + (leaves ? -slot_address_t'(distance_q) :
                                                      slot_address_t'(distance_q));

  // An enter is checked a stage early. What is in W then is its call, which leaves the stack alone.
  wire count_t reach = count_t'(entered_distance) + count_t'(next_control_i.detail);
  wire signed [10:0] excess = below_frame + 11'(reach) - 11'(WINDOW_SLOTS);
  count_t excess_q;
  logic overflows_q, is_full_q;

  always_ff @(posedge clk_i) begin
    overflows_q <= bound_t'(frame_q) + bound_t'(reach) > limit_q;
    is_full_q <= excess > 0;
    excess_q <= count_t'(excess);
  end

  assign overflows_o  = overflows_q;
  assign must_spill_o = enters && is_full_q;

  logic   starts_moving;
  count_t moves;

  always_comb begin
    unique case (action_i)
      DO_ENTER: {starts_moving, moves} = {must_spill_o, excess_q};
      DO_LEAVE: {starts_moving, moves} = {missing > 0, count_t'(missing)};
      DO_SPILL: {starts_moving, moves} = {address_i > floor_q, count_t'(address_i - floor_q)};
      DO_FILL: {starts_moving, moves} = {address_i > frame_q, count_t'(address_i - frame_q)};
      default: {starts_moving, moves} = '0;
    endcase
  end

  wire mispredicted = leaves && slot_t'(new_frame) != predicted_i.frame;
  assign restarts_o = starts_moving || mispredicted || write_i && csr_i inside {FRAME, DEPTH};

  wire slot_address_t next_floor = floor_q + (fills_q ? '1 : slot_address_t'(1));
  assign move_o = '{
          is_due: is_moving_q,
          valid: is_moving_q && may_move_i,
          fills: fills_q,
          address: fills_q ? next_floor : floor_q
      };

  always_ff @(posedge clk_i) begin
    if (move_o.valid) begin
      floor_q <= next_floor;
      moves_left_q <= moves_left_q - 1'b1;
      is_moving_q <= moves_left_q != 1;
    end
    if (!is_moving_q) begin
      is_moving_q <= proceeds_i && starts_moving;
      moves_left_q <= moves;
      fills_q <= action_i inside {DO_LEAVE, DO_FILL};
    end
    if (completes_i) depth_q <= leaves ? distance_q + detail_i : predicted_i.depth;
    if (proceeds_i && (enters && !is_full_q || leaves)) begin
      frame_q <= new_frame;
      calls_q <= predicted_i.calls;
    end
    if (proceeds_i && action_i == DO_FILL) floor_q <= starts_moving ? address_i : frame_q;
    if (write_i) begin
      if (csr_i == FRAME) frame_q <= slot_address_t'(value_i >> 2);
      if (csr_i == DEPTH) depth_q <= slot_t'(value_i);
      if (csr_i == STACK_LIMIT) limit_q <= bound_t'(value_i >> 2);
    end
    if (rst_i) {is_moving_q, frame_q, floor_q, depth_q} <= '0;
  end

  assign frame_o = frame_q;
  assign floor_o = floor_q;
  assign stack_o = '{frame: slot_t'(frame_q), depth: depth_q, calls: calls_q};

  wire unused_fields = &{1'b0, next_control_i, next_operands_i};
endmodule
