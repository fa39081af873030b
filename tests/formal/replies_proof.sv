// Each request that takes effect has its replies, which go to its core, and there are no others.
// No stage of the shared cache holds a request for long, and victims have room (M4, M7).
module replies_proof
  import bus_pkg::*;
  import memory_pkg::*;
(
    input logic                clk_i,
    input logic                offered_i,
    input transaction_t        request_i,
    input logic                sdram_proceeds_i,
    input logic                victim_is_sent_i,
    input logic         [31:0] other_bits_i
);
  localparam int CORES = 2;

  logic rst = 1'b1;
  always_ff @(posedge clk_i) rst <= 1'b0;

  logic accept, serves, victim_room, victims_full;
  transaction_t accepted, it;

  cache_fixture #(
      .CORES(CORES)
  ) fixture (
      .rst_i         (rst),
      .victim_room_i (victim_room),
      .victims_full_i(victims_full),
      .accept_o      (accept),
      .accepted_o    (accepted),
      .serves_o      (serves),
      .served_o      (it),
      .*
  );

  write_back_queue write_backs (
      .clk_i,
      .rst_i       (rst),
      .victim_i    (fixture.victim),
      .room_o      (victim_room),
      .full_o      (victims_full),
      .crowded_o   (),
      .asked_line_i('0),
      .holds_line_o(),
      .waiting_o   (),
      .line_o      (),
      .taken_i     (1'b0),
      .data_o      (),
      .sent_i      (victim_is_sent_i && write_backs.count_q != 0)
  );

  wire is_worked_out =
      it.io ? it.op == BUS_READ : it.op inside {[BUS_STORE_CONDITIONAL : BUS_UNLOCK]};
  wire [CORES-1:0] early = CORES'(serves && has_reply(it.op) && !is_worked_out) << it.core;
  wire [CORES-1:0] late = CORES'(serves && (is_worked_out || it.op == BUS_READ_LINE)) << it.core;

  logic [CORES-1:0] late_q;
  logic [1:0] held_back_q;
  logic late_bit_q;

  always_ff @(posedge clk_i) begin
    late_q <= rst ? '0 : late;
    held_back_q <= !rst && !fixture.cache.issue_is_free ? held_back_q + 1'b1 : '0;

    if (it.io) late_bit_q <= other_bits_i[0];
    else if (it.op == BUS_READ_LINE) late_bit_q <= fixture.cache.other_half_q[0];
    else late_bit_q <= is_locking(it.op) ? fixture.cache.lock_allowed : !fixture.cache.reserved;
  end

  wire checks = fixture.cache.check_valid_q;

  always_comb
    if (!rst) begin
      replies_are_exact : assert (fixture.reply_valid == (early | late_q));
      if (late_q[0]) late_reply_is_right : assert (fixture.replies[0][0] == late_bit_q);
      else if (early[0])
        early_reply_is_right : assert (fixture.replies[0][0] == fixture.cache.half_q[0]);

      if (held_back_q == 3) issues_within_three_cycles : assert (fixture.cache.issue_is_free);
      if (checks && (it.io || it.line < 2))
        resident_lines_never_miss : assert (fixture.cache.served_q);
      if (fixture.victim.valid) victims_have_room : assert (!victims_full);

      two_replies_at_once : cover (&fixture.reply_valid);
      longest_hold : cover (held_back_q == 3);
      reply_after_a_miss : cover (early != 0 && it.pass == RETRY_PASS);
    end
endmodule
