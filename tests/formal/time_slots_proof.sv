// With time slots, the cycles in which a core's request is accepted and answered follow from the
// clock and from that request alone, whatever the other cores ask and however soon memory
// answers (M7).
module time_slots_proof
  import bus_pkg::*;
  import memory_pkg::*;
#(
    parameter int CORES = 2
) (
    input logic                     clk_i,
    input bus_request_t [CORES-1:0] requests_i,
    input logic         [CORES-1:0] answers_i,
    input logic         [CORES-1:0] bits_i
);
  localparam int SLOT_CYCLES = cycles_of_slots(1);

  logic rst = 1'b1;
  always_ff @(posedge clk_i) rst <= 1'b0;

  bus_request_t requests[CORES];
  logic [CORES-1:0] excluded, ready, answering, replying;
  logic [63:0] answers[CORES], replies[CORES];

  time_slots #(
      .CORES(CORES)
  ) slots (
      .clk_i,
      .rst_i        (rst),
      .requests_i   (requests),
      .excluded_o   (excluded),
      .ready_i      (ready),
      .may_resume_o (),
      .reply_valid_i(answering),
      .replies_i    (answers),
      .reply_valid_o(replying),
      .replies_o    (replies)
  );

  arbiter #(
      .CORES(CORES)
  ) arbiter (
      .clk_i,
      .rst_i     (rst),
      .requests_i(requests),
      .stall_i   (excluded),
      .room_i    (1'b1),
      .ready_o   (ready),
      .waiting_o (),
      .accept_o  (),
      .accepted_o()
  );

  // The clock: the cycle within a slot, and that slot's owner.
  logic [5:0] cycle_q;
  core_id_t owner_q;

  always_ff @(posedge clk_i) begin
    cycle_q <= rst || cycle_q == SLOT_CYCLES - 1 ? '0 : cycle_q + 1'b1;
    if (cycle_q == SLOT_CYCLES - 1) owner_q <= (owner_q + 1) % CORES;
    if (rst) owner_q <= '0;
  end

  for (genvar core = 0; core < CORES; core++) begin : cores
    // A request to the SDRAM's addresses, whose answer comes at any time from cycle 3 to cycle 44.
    logic waits_q, is_line_q, is_past_slot_q;
    logic [1:0] answered_q, bits_q;

    wire is_quick = requests[core].io || requests[core].address < isa_pkg::RESIDENT_BYTES / 4;
    wire has_turn = !is_quick ? cycle_q == 0 && owner_q == core :
        cycle_q inside {[4 : 32]} && cycle_q % 4 == 0 && (cycle_q / 4 - 1) % CORES == core;
    wire gives_first = waits_q && is_past_slot_q && cycle_q == 1;
    wire gives_second = waits_q && is_past_slot_q && cycle_q == 2;

    always_comb begin
      requests[core] = requests_i[core];
      requests[core].valid &= !waits_q;
    end

    assign answers[core] = 64'(bits_i[core]);
    assign answering[core] = waits_q && (answered_q == 1 && is_line_q ||
        answered_q == 0 && cycle_q >= 3 && (answers_i[core] || cycle_q == SLOT_CYCLES - 1));

    always_ff @(posedge clk_i) begin
      if (answering[core]) {bits_q[answered_q[0]], answered_q} <= {bits_i[core], answered_q + 1'b1};
      if (cycle_q == SLOT_CYCLES - 1) is_past_slot_q <= 1'b1;
      if (ready[core] && !is_quick && has_reply(requests[core].op)) begin
        {waits_q, is_past_slot_q, answered_q} <= 4'b1000;
        is_line_q <= requests[core].op == BUS_READ_LINE;
      end
      if (rst || gives_second) waits_q <= 1'b0;
    end

    always_comb
      if (!rst) begin
        accepted_in_its_turn : assert (ready[core] == (requests[core].valid && has_turn));
        answered_at_its_time :
        assert (replying[core] == (gives_first || gives_second && is_line_q));
        if (replying[core]) same_answer : assert (replies[core][0] == bits_q[gives_second]);
        if (core == 0) line_is_given : cover (replying[core] && gives_second && bits_q == 1);
      end
  end
endmodule
