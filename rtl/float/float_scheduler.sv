// Shares the pipeline and the divider among the cores.
//
// One core has the turn in each cycle. The turn goes round those that wait, and stays where it is
// while none does; a hint calls it early. So a core waits for each of the others at most once.
//
// A division or a root goes down the pipeline twice: to load the divider, and to collect its
// digits. The core's operands stay steady, so the divider has nothing else to remember.
//
// Under TDMA both turns go round by the clock alone, so no core's timing depends on another's.
module float_scheduler
  import isa_pkg::*;
  import float_pkg::*;
#(
    parameter int CORES = 4,
    parameter bit TDMA  = 0
) (
    input logic           clk_i,
    input logic           rst_i,
    input float_request_t requests_i[CORES],
    input logic           divider_finishing_i,

    // The operation that is in the first stage.
    output logic [CORES-1:0] issued_o,         // whose it is, if there is one
    output logic             loads_divider_o,
    output logic [      4:0] operation_o,
    output logic [     63:0] left_o,
    output logic [     63:0] right_o
);
  // The longest division, which has a subnormal operand, and a wait for the turn before each pass.
  localparam int DIVIDER_SLOT_CYCLES = 56 + 2 * CORES;

  typedef logic [CORES-1:0] cores_t;
  typedef logic [(CORES > 1 ? $clog2(CORES) : 1)-1:0] core_t;
  typedef enum logic [1:0] {
    FREE,
    TO_LOAD,
    TO_COLLECT
  } divider_e;

  // The first of `wanting` after `core`, going round; `core` if there is none.
  function automatic core_t next_in_turn(core_t core, cores_t wanting);
    core_t next = core;
    for (int i = CORES - 1; i >= 0; i--) if (wanting[i]) next = core_t'(i);
    for (int i = CORES - 1; i > 0; i--) if (wanting[i] && core_t'(i) > core) next = core_t'(i);
    return next;
  endfunction

  function automatic cores_t only(core_t core);
    return cores_t'(1) << core;
  endfunction

  function automatic cores_t dividing();
    for (int i = 0; i < CORES; i++) begin
      dividing[i] = int'(requests_i[i].operation) inside
          {FLOAT_FDIV, FLOAT_DDIV, FLOAT_FSQRT, FLOAT_DSQRT};
    end
  endfunction

  cores_t starts, hints;
  always_comb for (int i = 0; i < CORES; i++) starts[i] = requests_i[i].start;
  always_comb for (int i = 0; i < CORES; i++) hints[i] = requests_i[i].starts_soon;

  cores_t waiting_q, waiting_to_divide_q;
  core_t turn_q, divider_turn_q;
  divider_e divider_q;
  logic [$clog2(DIVIDER_SLOT_CYCLES)-1:0] slot_cycles_left_q;

  wire is_idle = (starts | hints | waiting_q | waiting_to_divide_q) == 0 && divider_q == FREE;

  always_ff @(posedge clk_i) begin
    issued_o <= '0;
    if (TDMA || !is_idle) begin : schedule
      automatic core_t divider_turn = divider_turn_q;
      automatic cores_t granted = '0, passes, ready;
      automatic logic owner_passes = turn_q == divider_turn_q && waiting_q[turn_q];

      if (TDMA ? slot_cycles_left_q == 0 : divider_q == FREE) begin
        divider_turn = next_in_turn(divider_turn_q, TDMA ? '1 : waiting_to_divide_q);
        granted = waiting_to_divide_q & only(divider_turn);
      end
      divider_turn_q <= divider_turn;
      waiting_to_divide_q <= waiting_to_divide_q & ~granted | starts & dividing();
      if (granted != 0) divider_q <= TO_LOAD;
      else if (owner_passes) divider_q <= divider_q == TO_LOAD ? TO_COLLECT : FREE;
      loads_divider_o <= owner_passes && divider_q == TO_LOAD;

      passes = divider_finishing_i ? only(divider_turn_q) : granted;
      ready  = waiting_q | starts & ~dividing();
      issued_o <= ready & only(turn_q);
      waiting_q <= ready & ~only(turn_q) | passes;
      turn_q <= next_in_turn(turn_q, TDMA ? '1 : waiting_q | starts | hints | passes);
    end

    if (rst_i) begin
      {issued_o, waiting_q, waiting_to_divide_q, turn_q, divider_turn_q} <= '0;
      divider_q <= FREE;
    end
  end

  always_ff @(posedge clk_i) begin
    if (!TDMA || rst_i || slot_cycles_left_q == 0) begin
      slot_cycles_left_q <= $bits(slot_cycles_left_q)'(DIVIDER_SLOT_CYCLES - 1);
    end else slot_cycles_left_q <= slot_cycles_left_q - 1'b1;
  end

  // The turn is a register, so that nothing but this choice follows the long wires from the cores.
  always_ff @(posedge clk_i) begin
    operation_o <= requests_i[turn_q].operation;
    left_o <= requests_i[turn_q].left;
    right_o <= requests_i[turn_q].right;
  end
endmodule
