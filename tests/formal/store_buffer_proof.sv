// The store buffer sends what it was given, unchanged and in order, and keeps the bus's rules (M2).
//
// Requests are numbered as they go in and as they come out. The solver picks one number to watch,
// so what holds for the watched request holds for all of them.
module store_buffer_proof
  import bus_pkg::*;
(
    input logic          clk_i,
    input logic [3:0]    watched_i,
    input bus_request_t  data_request_i,
    input logic          data_may_request_i,
    input logic          fetch_request_i,
    input core_pkg::pc_t fetch_pc_i,
    input logic          ready_i,
    input logic          reply_i
);
  logic rst = 1'b1;
  always_ff @(posedge clk_i) rst <= 1'b0;

  bus_request_t bus;
  logic data_reply, fetch_taken, fetch_reply, crowded, drained, is_fetch;

  store_buffer buffer (
      .rst_i        (rst),
      .data_reply_o (data_reply),
      .fetch_taken_o(fetch_taken),
      .fetch_reply_o(fetch_reply),
      .crowded_o    (crowded),
      .drained_o    (drained),
      .bus_o        (bus),
      .is_fetch_o   (is_fetch),
      .*
  );

  wire goes_in = data_request_i.valid || fetch_taken;
  wire comes_out = bus.valid && ready_i;

  logic [3:0] in_q, out_q, watched_q;
  logic [1:0] replies_due_q, added_while_crowded_q;
  logic watched_is_fetch_q, reply_is_fetch_q;
  bus_request_t watched_request_q;

  wire [3:0] held = in_q - out_q;

  always_ff @(posedge clk_i) begin
    if (rst) watched_q <= watched_i;
    if (goes_in) in_q <= in_q + 1'b1;
    if (goes_in && in_q == watched_q) begin
      watched_is_fetch_q <= fetch_taken;
      watched_request_q  <= data_request_i;
      watched_request_q.valid <= 1'b1;
      if (fetch_taken) begin
        watched_request_q.op <= BUS_READ_LINE;
        watched_request_q.io <= 1'b0;
        watched_request_q.address <= core_pkg::slot_address_t'(fetch_pc_i);
      end
    end

    if (reply_i) replies_due_q <= replies_due_q - 1'b1;
    if (comes_out) begin
      out_q <= out_q + 1'b1;
      replies_due_q <= bus.op == BUS_READ_LINE ? 2'd2 : 2'(memory_pkg::has_reply(bus.op));
      reply_is_fetch_q <= is_fetch;
    end

    added_while_crowded_q <= crowded ? added_while_crowded_q + 2'(goes_in) : '0;
    if (rst) {in_q, out_q, replies_due_q, added_while_crowded_q} <= '0;
  end

  wire offers_watched = bus.valid && out_q == watched_q;

  always_comb
    if (!rst) begin
      if (data_request_i.valid) assume (data_may_request_i);
      if (crowded && added_while_crowded_q == 2) assume (!data_request_i.valid);
      if (reply_i) assume (replies_due_q != 0);

      if (offers_watched) begin
        same_request : assert (bus == watched_request_q);
        same_source : assert (is_fetch == watched_is_fetch_q);
      end
      never_overflows : assert (!(goes_in && held == '1));
      one_goes_in_at_a_time : assert (!(data_request_i.valid && fetch_taken));
      offers_exactly_when_it_may : assert (bus.valid == (held != 0 && replies_due_q == 0));
      drained_means_empty : assert (drained == (held == 0));
      reply_goes_to_asker :
      assert ({fetch_reply, data_reply} == (!reply_i ? 2'b00 : reply_is_fetch_q ? 2'b10 : 2'b01));

      fills_up : cover (held == '1);
      read_follows_stores : cover (offers_watched && bus.op == BUS_READ && out_q == 3);
      fetch_is_answered : cover (fetch_reply && replies_due_q == 1 && held != 0);
    end

  // These say how the buffer keeps its promises, which lets one step of induction prove them.
  wire [3:0] ahead_of_watched = watched_q - out_q;
  wire [$bits(bus):0] entry = buffer.entries[watched_q];
  wire bus_request_t stored = bus_request_t'(entry);

  always_comb
    if (!rst) begin
      same_counts :
      assert ({in_q, out_q, replies_due_q} ==
              {buffer.tail_q, buffer.head_q, buffer.replies_due_q});
      if (replies_due_q != 0) same_asker : assert (reply_is_fetch_q == buffer.reply_is_fetch_q);
      if (ahead_of_watched < held)
        watched_is_kept :
        assert (entry[$bits(bus)] == watched_is_fetch_q &&
                {1'b1, stored[$bits(bus)-2:0]} == watched_request_q);
      crowding_starts_in_time : assert (held <= (crowded ? 13 + added_while_crowded_q : 12));
      few_added_while_crowded : assert (added_while_crowded_q <= 2);
    end
endmodule
