// The request queue offers the accepted requests unchanged and in order, and after a rewind offers
// again those that have not retired (M2, M4). replies_proof shows what is assumed of the cache.
//
// Requests are numbered, and the solver picks one number to watch.
module request_queue_proof
  import memory_pkg::*;
(
    input logic               clk_i,
    input logic         [2:0] watched_i,
    input logic               push_i,
    input transaction_t       pushed_i,
    input logic               issue_i,
    input logic               retire_i,
    input logic               rewind_i
);
  localparam int DEPTH = 4;

  logic rst = 1'b1, was_reset_q;
  always_ff @(posedge clk_i) {rst, was_reset_q} <= {1'b0, rst};

  logic room, empty, next_valid;
  transaction_t next;

  request_queue queue (
      .rst_i       (rst),
      .room_o      (room),
      .empty_o     (empty),
      .next_valid_o(next_valid),
      .next_o      (next),
      .*
  );

  logic [2:0] pushed_q, issued_q, retired_q, watched_q;
  logic was_rewound_q;
  transaction_t watched_request_q;

  wire [2:0] held = pushed_q - retired_q;

  always_ff @(posedge clk_i) begin
    if (push_i && pushed_q == watched_q) watched_request_q <= pushed_i;
    pushed_q <= pushed_q + 3'(push_i);
    issued_q <= rewind_i ? retired_q : issued_q + 3'(issue_i);
    retired_q <= retired_q + 3'(retire_i);
    was_rewound_q <= rewind_i && issued_q != retired_q;
    if (rst) {pushed_q, issued_q, retired_q, watched_q} <= 12'(watched_i);
  end

  wire offers_watched = next_valid && issued_q == watched_q;

  always_comb
    if (!rst) begin
      if (push_i) assume (room);
      if (issue_i) assume (next_valid && !rewind_i);
      if (retire_i) assume (issued_q != retired_q && !rewind_i);

      if (offers_watched) same_request : assert (next == watched_request_q);
      offers_all_that_it_has : assert (next_valid == (issued_q != pushed_q));
      if (!was_reset_q) room_unless_full : assert (room == (held < DEPTH));
      empty_means_all_retired : assert (empty == (held == 0));

      offered_again_when_full : cover (offers_watched && was_rewound_q && held == DEPTH);
      wraps_around : cover (offers_watched && watched_q == '1);
    end

  // These say how the queue keeps its promises, which lets induction prove them.
  wire [2:0] ahead_of_watched = watched_q - retired_q;
  wire [2:0] in_pipeline = issued_q - retired_q;

  always_comb
    if (!rst) begin
      same_counts :
      assert ({pushed_q, issued_q, retired_q} == {queue.newest_q, queue.next_q, queue.oldest_q});
      counts_are_ordered : assert (in_pipeline <= held && held <= DEPTH);
      if (was_reset_q) no_room_at_first : assert (!room);
      if (ahead_of_watched < held)
        watched_is_kept : assert (queue.entries[watched_q[1:0]] == watched_request_q);
    end
endmodule
