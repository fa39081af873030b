// The direct-mapped write-back cache that all cores share, and beside it the lowest addresses of
// memory, which are resident: they never miss. Every request passes through, those for devices too.
//
//   issue   gives the block RAMs their address
//   read    takes their answer, and decides whether the request can be served now
//   check   replies, and works out what to write; or else puts the request in the miss queue
//   write   writes the block RAMs
//
// Other requests overtake those in the miss queue, unless they need the same place in the cache.
// So each line sees its requests in the order of acceptance, and no core can tell the difference
// from a memory that serves every request at the moment when it is accepted.
module shared_cache
  import bus_pkg::*;
  import memory_pkg::*;
#(
    parameter int CORES = 4,
    parameter int BYTES = default_cache_bytes(CORES),
    parameter int RESIDENT_BYTES = isa_pkg::RESIDENT_BYTES
) (
    input  logic clk_i,
    input  logic rst_i,
    output logic prepared_o,  // no request may come before this
    output logic empty_o,

    // A request may be accepted if there is room and its core is not held.
    output logic                     room_o,
    output logic         [CORES-1:0] held_o,
    input  logic                     accept_i,
    input  transaction_t             accepted_i,
    input  logic                     may_resume_i,  // the miss server may use the pipeline now

    output logic [CORES-1:0] reply_valid_o,
    output logic [     63:0] replies_o    [CORES],

    // A device answers within the cycle.
    output logic        device_read_o,
    output logic        device_write_o,
    output logic [ 7:0] device_address_o,
    output logic [31:0] device_data_o,
    input  logic [31:0] device_data_i,

    // See boot_rom.
    output logic                issue_o,
    output transaction_t        issued_o,
    input  logic                rom_replying_i,
    input  logic         [63:0] rom_reply_i,

    // See miss_server and write_back_queue.
    output victim_t       victim_o,
    input  logic          victim_room_i,
    input  logic          victims_full_i,
    output logic          fetch_o,
    output line_address_t fetch_line_o,
    input  beat_t         beat_i
);
  localparam int INDEX_BITS = $clog2(BYTES / LINE_BYTES);
  localparam int RESIDENT_BITS = $clog2(RESIDENT_BYTES / LINE_BYTES);

  logic issue_valid_q, read_valid_q, check_valid_q;
  transaction_t issue_q, read_q, check_q;

  // Issue.

  logic must_wait, wants_to_resume;
  transaction_t resumed;
  wire resumes = wants_to_resume && may_resume_i;

  write_hazards #(
      .INDEX_BITS(INDEX_BITS)
  ) hazards (
      .clk_i,
      .request_i  (issue_q),
      .issue_i    (issue_o),
      .must_wait_o(must_wait)
  );

  // The ROM needs a second cycle for a whole line.
  assign issue_o = issue_valid_q && !must_wait && !(rom_replying_i && read_valid_q);
  assign issued_o = issue_q;
  wire issue_is_free = issue_o || !issue_valid_q;
  assign room_o = issue_is_free && !resumes;

  always_ff @(posedge clk_i) begin
    if (issue_is_free) issue_valid_q <= resumes || accept_i;
    if (issue_is_free) issue_q <= resumes ? resumed : accepted_i;
    {read_valid_q, check_valid_q} <= {issue_o, read_valid_q};
    if (issue_valid_q) read_q <= issue_q;
    if (read_valid_q) check_q <= read_q;
    if (rst_i) {issue_valid_q, read_valid_q, check_valid_q} <= '0;
  end

  // Read. The RAMs answer late and from afar, so little more than a choice lies before a register.

  logic present, dirty, place_is_claimed;
  line_address_t occupant;
  line_t cached_line, resident_line;

  wire is_resident = read_q.line >> RESIDENT_BITS == 0;
  wire is_cached = !read_q.io && !is_resident;
  wire is_whole_write = read_q.op == BUS_ZERO_LINE;  // which needs no fetch
  wire is_first_pass = read_q.pass == FIRST_PASS;
  wire is_behind_miss = is_cached && is_first_pass && place_is_claimed;
  wire hit = present && occupant == read_q.line;
  wire needs_no_hit = !is_cached || is_whole_write && (victim_room_i || !is_first_pass);
  wire served = read_valid_q && !is_behind_miss && (hit || needs_no_hit);

  wire line_t line = is_resident ? resident_line : cached_line;
  wire swaps_halves = read_q.half && !is_whole_write;

  logic served_q, is_cached_q, was_behind_miss_q, hit_q, dirty_q;
  logic [63:0] half_q, other_half_q;
  line_address_t occupant_q;

  always_ff @(posedge clk_i) begin
    served_q <= served && !rst_i;
    if (read_valid_q) begin
      {is_cached_q, was_behind_miss_q} <= {is_cached, is_behind_miss};
      {hit_q, dirty_q, occupant_q} <= {hit, dirty, occupant};
      {other_half_q, half_q} <= swaps_halves ? {line[63:0], line[127:64]} : line;
      if (rom_replying_i) half_q <= rom_reply_i;
    end
  end

  // Check.

  logic reserved, lock_allowed, same_owner, writes;
  logic [LINE_BYTES-1:0] new_lanes;
  logic [63:0] new_data;
  line_t fetched_line;

  wire [31:0] old_word = check_q.word ? half_q[63:32] : half_q[31:0];
  wire is_fill = check_q.pass == FILL_PASS;
  wire replaces = served_q && is_cached_q && !hit_q;

  assign device_read_o = served_q && check_q.io && check_q.op == BUS_READ;
  assign device_write_o = served_q && check_q.io && check_q.op == BUS_WRITE;
  assign device_address_o = 8'({check_q.line, check_q.half, check_q.word, 2'b0});
  assign device_data_o = check_q.data[31:0];
  assign victim_o = '{valid: replaces && dirty_q, line: occupant_q, data: {other_half_q, half_q}};

  lock_rule lock_rule (
      .taking_i    (check_q.op == BUS_LOCK),
      .lock_i      (old_word[15:0]),
      .thread_i    (check_q.data[15:0]),
      .allowed_o   (lock_allowed),
      .same_owner_o(same_owner)
  );

  always_comb
    if (!served_q || check_q.io) writes = 1'b0;
    else if (is_locking(check_q.op)) writes = lock_allowed;
    else if (check_q.op == BUS_STORE_CONDITIONAL) writes = reserved;
    else writes = may_write(check_q.op);

  reservations #(
      .CORES(CORES)
  ) reservations (
      .clk_i,
      .rst_i,
      .done_i  (served_q && !check_q.io && !is_fill),
      .core_i  (check_q.core),
      .op_i    (check_q.op),
      .line_i  (check_q.line),
      .held_o  (reserved),
      .writes_i(writes)
  );

  write_unit write_unit (
      .op_i      (check_q.op),
      .half_i    (check_q.half),
      .word_i    (check_q.word),
      .lanes_i   (check_q.lanes),
      .data_i    (check_q.data),
      .old_word_i(old_word),
      .lanes_o   (new_lanes),
      .data_o    (new_data)
  );

  reply_unit #(
      .CORES(CORES)
  ) reply_unit (
      .clk_i,
      .rst_i,
      .serving_i     (served),
      .read_i        (read_q),
      .served_i      (served_q),
      .check_i       (check_q),
      .half_i        (half_q),
      .other_half_i  (rom_replying_i && !read_valid_q ? rom_reply_i : other_half_q),
      .device_data_i,
      .reserved_i    (reserved),
      .lock_allowed_i(lock_allowed),
      .same_owner_i  (same_owner),
      .valid_o       (reply_valid_o),
      .replies_o
  );

  // The RAMs, which have the write stage's registers inside.

  logic tags_are_cleared;
  wire line_t new_line = is_fill ? fetched_line : {2{new_data}};

  shared_tags #(
      .INDEX_BITS(INDEX_BITS)
  ) tags (
      .clk_i,
      .rst_i,
      .cleared_o   (tags_are_cleared),
      .read_i      (issue_valid_q),
      .read_line_i (issue_q.line),
      .present_o   (present),
      .dirty_o     (dirty),
      .occupant_o  (occupant),
      .write_i     (writes && is_cached_q),
      .write_line_i(check_q.line),
      .replace_i   (served_q && is_cached_q && check_q.op == BUS_ZERO_LINE),
      .dirty_i     (!is_fill)
  );

  line_ram #(
      .INDEX_BITS(INDEX_BITS)
  ) cached_lines (
      .clk_i,
      .read_i       (issue_valid_q),
      .read_index_i (INDEX_BITS'(issue_q.line)),
      .line_o       (cached_line),
      .lanes_i      (writes && is_cached_q ? new_lanes : '0),
      .write_index_i(INDEX_BITS'(check_q.line)),
      .line_i       (new_line)
  );

  line_ram #(
      .INDEX_BITS(RESIDENT_BITS)
  ) resident_lines (
      .clk_i,
      .read_i       (issue_valid_q),
      .read_index_i (RESIDENT_BITS'(issue_q.line)),
      .line_o       (resident_line),
      .lanes_i      (writes && !is_cached_q ? new_lanes : '0),
      .write_index_i(RESIDENT_BITS'(check_q.line)),
      .line_i       (new_line)
  );

  // Misses.

  logic miss_waits, miss_is_absent, miss_is_served, is_loaded;
  transaction_t miss;

  miss_queue #(
      .CORES     (CORES),
      .INDEX_BITS(INDEX_BITS)
  ) miss_queue (
      .clk_i,
      .rst_i,
      .read_i     (read_q),
      .claimed_o  (place_is_claimed),
      .refuse_i   (read_valid_q && is_first_pass && !served),
      .check_i    (check_q),
      .is_absent_i(!was_behind_miss_q),
      .held_o,
      .waiting_o  (miss_waits),
      .oldest_o   (miss),
      .is_absent_o(miss_is_absent),
      .pop_i      (miss_is_served)
  );

  miss_server #(
      .RESIDENT_BITS(RESIDENT_BITS)
  ) miss_server (
      .clk_i,
      .rst_i,
      .loaded_o   (is_loaded),
      .waiting_i  (miss_waits),
      .miss_i     (miss),
      .is_absent_i(miss_is_absent),
      .done_o     (miss_is_served),
      .offer_o    (wants_to_resume),
      .offered_o  (resumed),
      .taken_i    (issue_is_free && may_resume_i),
      .checked_i  (check_valid_q && check_q.pass != FIRST_PASS),
      .served_i   (served_q),
      .line_o     (fetched_line),
      .victims_full_i,
      .fetch_o,
      .fetch_line_o,
      .beat_i
  );

  assign prepared_o = tags_are_cleared && is_loaded;
  assign empty_o = !(issue_valid_q || read_valid_q || check_valid_q || miss_waits);
endmodule
