// Through hits, misses and write-backs, the shared cache acts as a plain memory that carries out
// one whole request at a time (M1, M4). So nothing comes between an atomic's read and its write.
//
// The lowest bit of one word is watched, with core 0's reservation of its line.
module shared_cache_proof
  import bus_pkg::*;
  import memory_pkg::*;
#(
    parameter logic [ADDRESS_BITS-1:0] WATCHED = 'h4c
) (
    input logic                clk_i,
    input logic                offered_i,
    input transaction_t        request_i,
    input logic                sdram_proceeds_i,
    input logic                victim_room_i,
    input logic                victims_full_i,
    input logic         [31:0] other_bits_i
);
  localparam int BIT = 32 * WATCHED[2];

  logic rst = 1'b1;
  always_ff @(posedge clk_i) rst <= 1'b0;

  logic serves;
  transaction_t it;

  cache_fixture #(
      .WATCHED(WATCHED)
  ) fixture (
      .rst_i     (rst),
      .accept_o  (),
      .accepted_o(),
      .serves_o  (serves),
      .served_o  (it),
      .*
  );

  // The plain memory.
  logic value_q, known_q, reserved_q, was_evicted_q;

  wire done = serves && !it.io;
  wire on_line = done && it.line == WATCHED[ADDRESS_BITS-1:LINE_SHIFT];
  wire on_half = on_line && it.half == WATCHED[3];
  wire on_word = on_half && it.word == WATCHED[2];
  wire is_conditional = it.op == BUS_STORE_CONDITIONAL;
  wire is_reserved = reserved_q && it.core == 0;

  // replies_proof shows that these are the replies.
  wire old = on_half ? fixture.cache.half_q[BIT] : fixture.cache.other_half_q[BIT];
  wire succeeds = fixture.cache.reserved;
  wire shows_bit = on_half && has_reply(it.op) || on_line && it.op == BUS_READ_LINE;

  wire writes = on_line && (is_conditional ? is_reserved :
      is_locking(it.op) ? fixture.cache.lock_allowed : may_write(it.op));
  wire operand = it.data[0];

  always_ff @(posedge clk_i) begin
    if (writes)
      case (it.op)
        BUS_ZERO_LINE: {known_q, value_q} <= 2'b10;
        BUS_WRITE, BUS_STORE_CONDITIONAL:
        if (on_half && it.lanes[BIT/8]) {known_q, value_q} <= {1'b1, it.data[BIT]};
        BUS_SWAP, BUS_LOCK, BUS_UNLOCK: if (on_word) {known_q, value_q} <= {1'b1, operand};
        BUS_ADD, BUS_XOR: if (on_word) value_q <= old ^ operand;
        BUS_AND: if (on_word) value_q <= old & operand;
        BUS_OR: if (on_word) value_q <= old | operand;
        // A minimum or maximum is one of the two; write_unit_proof says which.
        default: if (on_word) {known_q, value_q} <= {old == operand, old};
      endcase

    if (writes) reserved_q <= 1'b0;
    if (done && it.core == 0 && is_conditional) reserved_q <= 1'b0;
    if (done && it.core == 0 && it.op == BUS_LOAD_RESERVED) reserved_q <= on_line;

    if (fixture.victim.valid && fixture.victim.line == fixture.LINE) was_evicted_q <= 1'b1;
    if (rst) {known_q, value_q, reserved_q, was_evicted_q} <= 4'b1000;
  end

  always_comb begin
    if (shows_bit && known_q) reads_latest_write : assert (old == value_q);
    if (on_line && is_conditional) stores_exactly_if_reserved : assert (succeeds == is_reserved);

    read_after_write_back : cover (shows_bit && known_q && value_q && was_evicted_q);
    read_under_a_miss : cover (shows_bit && known_q && value_q && fixture.fetching_q);
    conditional_store_succeeds : cover (on_line && is_conditional && succeeds);
    conditional_store_fails : cover (on_line && is_conditional && !succeeds);
  end

  // Where the bit is kept, counting a write that waits in the RAMs' registers. For induction.

  localparam line_address_t LINE = WATCHED[ADDRESS_BITS-1:LINE_SHIFT];
  localparam int PLACE = LINE % 2, LANE = WATCHED % LINE_BYTES;

  wire is_tag_written = fixture.cache.tags.write_index_q == PLACE;
  wire is_bit_written = fixture.cache.cached_lines.write_index_q == PLACE &&
      fixture.cache.cached_lines.lanes_q[LANE];

  wire [2:0] entry = is_tag_written && fixture.cache.tags.replace_q ? fixture.cache.tags.entry_q :
      fixture.cache.tags.columns[0].column.words[PLACE];
  wire is_dirty = is_tag_written && fixture.cache.tags.write_q ? fixture.cache.tags.dirty_q :
      fixture.cache.tags.dirty_bits.words[PLACE];
  wire cached_bit = is_bit_written ? fixture.cache.cached_lines.line_q[8*LANE] :
      fixture.cache.cached_lines.columns[LANE].column.words[PLACE][0];
  wire is_present = entry == {1'b1, 2'(LINE / 2)};

  for (genvar age = 0; age < 4; age++) begin : queue
    logic shares_place;

    always_comb begin
      shares_place = 1'b0;
      for (int older = 0; older < age; older++)
        shares_place |= fixture.queued[older].line % 2 == PLACE;
      if (!rst && fixture.is_queued[age] && fixture.is_absent[age] &&
          fixture.queued[age].line == LINE)
        stays_absent : assert (!shares_place && (!is_present || age == 0 && fixture.is_retrying));
    end
  end

  always_comb
    if (!rst && fixture.cache.tags_are_cleared) begin
      if (is_dirty) dirty_has_occupant : assert (entry[2]);
      if (known_q && is_present) cache_has_it : assert (cached_bit == value_q);
      if (known_q && !(is_present && is_dirty)) sdram_has_it : assert (fixture.sdram_q == value_q);
      if (fixture.fetch_line == LINE) begin
        if (fixture.is_fetching || fixture.is_filling)
          fetches_only_if_absent : assert (!is_present);
        if (fixture.is_filling && !fixture.fetching_q)
          fetched_it : assert (fixture.cache.fetched_line[8*LANE] == fixture.sdram_q);
      end
      same_reservation :
      assert (reserved_q == (fixture.cache.reservations.cores[0].valid_q &&
                             fixture.cache.reservations.cores[0].line_q == LINE));
    end
endmodule
