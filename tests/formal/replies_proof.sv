// A request that enters the shared cache retires two cycles later, with its reply going to the core
// that sent it, or else is rewound, which happens to it only once (M4, M7).
module replies_proof
  import bus_pkg::*;
  import memory_pkg::*;
#(
    parameter int CORES = 4,
    parameter int LINES = 4   // of memory
) (
    input logic                clk_i,
    input logic                offered_i,
    input transaction_t        next_i,
    input logic                sdram_proceeds_i,
    input logic         [31:0] other_bits_i
);
  logic rst = 1'b1;
  always_ff @(posedge clk_i) rst <= 1'b0;

  logic cleared, issue, retire, rewind, sdram_is_busy;
  logic [CORES-1:0] reply_valid;
  transaction_t next, retired;

  wire offered = offered_i && cleared;

  always_comb begin
    next = next_i;
    next.line = next_i.line & (LINES - 1);
  end

  cache_fixture #(
      .CORES(CORES)
  ) fixture (
      .rst_i           (rst),
      .cleared_o       (cleared),
      .next_valid_i    (offered),
      .next_i          (next),
      .issue_o         (issue),
      .retire_o        (retire),
      .rewind_o        (rewind),
      .reply_valid_o   (reply_valid),
      .reply_o         (),
      .retired_o       (retired),
      .evicts_watched_o(),
      .sdram_is_busy_o (sdram_is_busy),
      .*
  );

  // Index 1 is what was issued a cycle ago, and index 2 what was issued two cycles ago.
  logic [2:1] issued_q, is_retry_q;
  transaction_t [2:1] request_q;
  transaction_t missed_q;
  logic retry_due_q;
  logic [CORES-1:0] second_reply_q;
  logic [1:0] held_back_q, dawdled_q;

  wire misses = issued_q[2] && rewind;
  wire [CORES-1:0] first_reply = CORES'(retire && has_reply(retired.op)) << retired.core;

  always_ff @(posedge clk_i) begin
    issued_q   <= {issued_q[1] && !rewind, issue};
    request_q  <= {request_q[1], next};
    is_retry_q <= {is_retry_q[1], issue && retry_due_q};
    if (misses) missed_q <= request_q[2];
    retry_due_q <= misses || retry_due_q && !issue;
    second_reply_q <= retired.op == BUS_READ_LINE ? first_reply : '0;
    held_back_q <= offered && !issue && !rewind ? held_back_q + 1'b1 : '0;
    dawdled_q <= rewind ? dawdled_q + 2'(!sdram_is_busy) : '0;
    if (rst) {issued_q, is_retry_q, retry_due_q, second_reply_q, held_back_q, dawdled_q} <= '0;
  end

  always_comb
    if (!rst) begin
      // request_queue_proof shows this.
      if (retry_due_q && issue) assume (next == missed_q);

      if (issue) issues_what_is_offered : assert (offered && !rewind);
      retires_unless_rewound : assert (retire == (issued_q[2] && !rewind));
      if (retire) retires_what_was_issued : assert (retired == request_q[2]);
      replies_are_exact : assert (reply_valid == (first_reply | second_reply_q));
      replies_never_collide : assert (first_reply == 0 || second_reply_q == 0);

      issues_within_two_cycles : assert (held_back_q <= 2);
      if (rewind) rewinds_only_for_a_miss : assert (misses || retry_due_q);
      miss_waits_only_for_sdram : assert (dawdled_q <= 1);
      if (is_retry_q[2]) misses_once_at_most : assert (retire);

      reply_after_a_miss : cover (is_retry_q[2] && first_reply != 0);
      miss_drops_a_request : cover (misses && issued_q[1]);
      write_under_second_reply : cover (retire && second_reply_q != 0);
      longest_hold : cover (held_back_q == 2);
    end
endmodule
