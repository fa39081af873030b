// Through hits, misses and write-backs, the shared cache acts as a plain memory that carries out
// one whole request at a time (M1, M4). So nothing comes between an atomic's read and its write.
//
// The lowest bit of one word is watched, with each core's reservation of its line.
module shared_cache_proof
  import bus_pkg::*;
  import memory_pkg::*;
#(
    parameter int CORES = 2,
    parameter int LINES = 4,  // of memory
    parameter logic [ADDRESS_BITS-1:0] WATCHED = 'h2c
) (
    input logic                clk_i,
    input logic                offered_i,
    input transaction_t        next_i,
    input logic                sdram_proceeds_i,
    input logic         [31:0] other_bits_i
);
  localparam int BIT = 32 * WATCHED[2];

  logic rst = 1'b1;
  always_ff @(posedge clk_i) rst <= 1'b0;

  transaction_t next;

  always_comb begin
    next = next_i;
    next.line = next_i.line & (LINES - 1);
  end

  logic cleared, issue, retire, evicts_watched;
  logic [63:0] reply;
  transaction_t it;

  cache_fixture #(
      .CORES  (CORES),
      .WATCHED(WATCHED)
  ) fixture (
      .rst_i           (rst),
      .cleared_o       (cleared),
      .next_valid_i    (offered_i && cleared),
      .next_i          (next),
      .issue_o         (issue),
      .retire_o        (retire),
      .rewind_o        (),
      .reply_valid_o   (),
      .reply_o         (reply),
      .retired_o       (it),
      .evicts_watched_o(evicts_watched),
      .sdram_is_busy_o (),
      .*
  );

  // A core sends nothing while it waits for a reply.
  logic [CORES-1:0] waits_q;
  always_ff @(posedge clk_i) waits_q <= CORES'(issue && has_reply(next_i.op)) << next_i.core;
  always_comb if (offered_i) assume (!waits_q[next_i.core]);

  // The plain memory. Its bit is known from the first time that it is read or written.
  logic value_q, known_q, second_half_q, was_evicted_q;
  logic [CORES-1:0] reserved_q;

  wire done = retire && !it.io && !rst;
  wire on_line = done && it.line == WATCHED[ADDRESS_BITS-1:LINE_SHIFT];
  wire on_half = on_line && it.half == WATCHED[3];
  wire on_word = on_half && it.word == WATCHED[2];
  wire is_conditional = it.op == BUS_STORE_CONDITIONAL;
  wire is_reserved = reserved_q[it.core];

  wire writes = is_conditional ? is_reserved :
      is_locking(it.op) ? reply[LOCK_DONE_BIT] : may_write(it.op);
  wire shows_bit = second_half_q ||
      on_half && has_reply(it.op) && !is_conditional && !is_locking(it.op);
  wire old = reply[BIT];
  wire operand = it.data[0];

  always_ff @(posedge clk_i) begin
    second_half_q <= on_line && !on_half && it.op == BUS_READ_LINE;
    if (shows_bit) {known_q, value_q} <= {1'b1, old};

    if (on_line && writes)
      case (it.op)
        BUS_ZERO_LINE: {known_q, value_q} <= 2'b10;
        BUS_WRITE, BUS_STORE_CONDITIONAL:
        if (on_half && it.lanes[BIT/8]) {known_q, value_q} <= {1'b1, it.data[BIT]};
        BUS_SWAP, BUS_LOCK, BUS_UNLOCK: if (on_word) {known_q, value_q} <= {1'b1, operand};
        BUS_ADD, BUS_XOR: if (on_word) value_q <= old ^ operand;
        BUS_AND: if (on_word) value_q <= old & operand;
        BUS_OR: if (on_word) value_q <= old | operand;
        // A minimum or maximum is one of the two; write_unit_proof says which.
        default: if (on_word) known_q <= old == operand;
      endcase

    if (on_line && writes) reserved_q <= '0;
    if (done && is_conditional) reserved_q[it.core] <= 1'b0;
    if (done && it.op == BUS_LOAD_RESERVED) reserved_q[it.core] <= on_line;

    was_evicted_q <= known_q && (was_evicted_q || evicts_watched);
    if (rst) {known_q, second_half_q, reserved_q} <= '0;
  end

  always_comb
    if (!rst) begin
      if (shows_bit && known_q) reads_latest_write : assert (old == value_q);
      if (on_line && is_conditional)
        stores_exactly_if_reserved : assert (reply[BIT] == !is_reserved);

      read_after_write_back : cover (shows_bit && known_q && was_evicted_q);
      read_in_second_half : cover (second_half_q && known_q);
      one_of_two_reservations_wins : cover (on_line && is_conditional && &reserved_q);
      conditional_store_fails :
      cover (on_line && is_conditional && !is_reserved && reserved_q != 0);
      add_changes_bit : cover (on_word && it.op == BUS_ADD && known_q && operand);
    end
endmodule
