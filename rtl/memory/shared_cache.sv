// The direct-mapped write-back cache that all cores share. Every request passes through it in the
// order of acceptance, those for devices too.
//
//   issue    reads the block RAMs
//   check    compares the tag, decides whether a conditional write happens, and makes the reply
//   commit   writes the block RAMs while the reply travels; or, on a miss, replaces the line
//
// A miss drops the requests behind it. They and the one that missed are issued again afterwards.
// A line that is to be zeroed needs no fetch, so it does not miss if its victim has a place to go.
module shared_cache
  import bus_pkg::*;
  import memory_pkg::*;
#(
    parameter int CORES = 4,
    parameter int BYTES = 128 * 1024
) (
    input  logic clk_i,
    input  logic rst_i,
    output logic cleared_o, // no request may come before this

    // See request_queue.
    input  logic         next_valid_i,
    input  transaction_t next_i,
    output logic         issue_o,
    output logic         retire_o,
    output logic         rewind_o,

    output logic [CORES-1:0] reply_valid_o,
    output logic [     63:0] reply_o,

    // A device answers within the cycle.
    output logic        device_read_o,
    output logic        device_write_o,
    output logic [ 7:0] device_address_o,
    output logic [31:0] device_data_o,
    input  logic [31:0] device_data_i,
    input  logic        rom_replying_i,
    input  logic [63:0] rom_reply_i,

    output victim_t       victim_o,
    input  logic          victim_room_i,
    output logic          fetch_o,        // for one cycle; the address stays until the last beat
    output line_address_t fetch_line_o,
    input  beat_t         beat_i
);
  localparam int INDEX_BITS = $clog2(BYTES / LINE_BYTES);
  localparam int TAG_BITS = $bits(line_address_t) - INDEX_BITS;

  typedef logic [INDEX_BITS-1:0] index_t;
  typedef logic [TAG_BITS-1:0] tag_t;
  typedef struct packed {
    logic present;
    logic dirty;
    tag_t tag;
  } entry_t;

  function automatic tag_t tag_of(line_address_t line);
    return tag_t'(line >> INDEX_BITS);
  endfunction

  logic check_valid_q, commit_valid_q;
  transaction_t check_q, commit_q;
  logic missed_q;  // the request in the commit stage did not find its line

  // Issue.

  // Whether the next request would read a line before an earlier one has written it. Plain writes
  // to one line need not wait for each other: they read only the tag, which neither changes.
  function automatic logic must_follow(bus_op_e op, line_address_t line);
    return may_write(op) && index_t'(line) == index_t'(next_i.line) &&
        !(op == BUS_WRITE && next_i.op == BUS_WRITE && tag_of(line) == tag_of(next_i.line));
  endfunction

  logic line_busy, reply_busy;
  assign line_busy = check_valid_q && must_follow(check_q.op, check_q.line) ||
      commit_valid_q && must_follow(commit_q.op, commit_q.line);
  assign reply_busy = check_valid_q && check_q.op == BUS_READ_LINE && has_reply(next_i.op);
  assign issue_o = next_valid_i && !line_busy && !reply_busy && !missed_q;

  always_ff @(posedge clk_i) begin
    check_valid_q <= issue_o && !rst_i;
    if (next_valid_i) check_q <= next_i;
  end

  // Check.

  (* arrives_late *) entry_t found_entry;
  (* arrives_late *) line_t found_line;
  logic [63:0] found_half;
  logic [31:0] found_word;
  logic checking, hit, served, reserved, lock_allowed, same_owner, writes;

  assign checking = check_valid_q && !missed_q;
  assign hit = check_q.io || found_entry.present && found_entry.tag == tag_of(check_q.line);
  assign served = hit || check_q.op == BUS_ZERO_LINE && victim_room_i;
  assign found_half = check_q.half ? found_line[127:64] : found_line[63:0];
  assign found_word = check_q.word ? found_half[63:32] : found_half[31:0];

  assign device_read_o = checking && check_q.io && check_q.op == BUS_READ;
  assign device_write_o = checking && check_q.io && check_q.op == BUS_WRITE;
  assign device_address_o = 8'({check_q.line, check_q.half, check_q.word, 2'b0});
  assign device_data_o = check_q.data[31:0];

  lock_rule lock_rule (
      .taking_i    (check_q.op == BUS_LOCK),
      .lock_i      (found_word[15:0]),
      .thread_i    (check_q.data[15:0]),
      .allowed_o   (lock_allowed),
      .same_owner_o(same_owner)
  );

  always_comb
    if (check_q.io) writes = 1'b0;
    else if (is_locking(check_q.op)) writes = lock_allowed;
    else if (check_q.op == BUS_STORE_CONDITIONAL) writes = reserved;
    else writes = may_write(check_q.op);

  tag_t old_tag_q;
  line_t old_line_q;
  logic [31:0] old_word_q;
  logic writes_q, evicts_q, resolved;

  always_ff @(posedge clk_i) begin
    if (checking) begin
      commit_q <= check_q;
      evicts_q <= !hit && found_entry.dirty;
      old_tag_q <= found_entry.tag;
      old_line_q <= found_line;
      old_word_q <= found_word;
      writes_q <= writes;
    end
    commit_valid_q <= !rst_i && checking && served;
    missed_q <= !rst_i && (missed_q ? !resolved : checking && !served);
  end

  logic second_half_due;
  logic [31:0] lock_outcome;

  assign second_half_due = commit_valid_q && commit_q.op == BUS_READ_LINE;
  assign lock_outcome = 32'(lock_allowed) << LOCK_DONE_BIT | 32'(same_owner) << LOCK_SAME_OWNER_BIT;

  always_ff @(posedge clk_i) begin
    if (rst_i) reply_valid_o <= '0;
    else if (!second_half_due)
      reply_valid_o <= CORES'(checking && hit && has_reply(check_q.op)) << check_q.core;

    if (rom_replying_i) reply_o <= rom_reply_i;
    else if (second_half_due) reply_o <= commit_q.half ? old_line_q[63:0] : old_line_q[127:64];
    else if (check_q.io) reply_o <= {2{device_data_i}};
    else if (check_q.op == BUS_STORE_CONDITIONAL) reply_o <= {2{32'(!reserved)}};
    else if (is_locking(check_q.op)) reply_o <= {2{lock_outcome}};
    else reply_o <= found_half;
  end

  // Commit.

  logic fetching_q, zeroing;
  logic [LINE_BYTES-1:0] new_lanes;
  logic [63:0] new_data;

  assign zeroing = commit_q.op == BUS_ZERO_LINE;
  assign fetch_o = missed_q && !zeroing && !fetching_q && (victim_room_i || !evicts_q);
  assign fetch_line_o = commit_q.line;
  assign victim_o = '{
          valid: evicts_q && (commit_valid_q || fetch_o),
          line: {old_tag_q, index_t'(commit_q.line)},
          data: old_line_q
      };

  assign resolved = zeroing ? victim_room_i : beat_i.valid && &beat_i.number;
  assign retire_o = commit_valid_q;
  assign rewind_o = missed_q;

  always_ff @(posedge clk_i) fetching_q <= !rst_i && (fetching_q ? !resolved : fetch_o);

  write_unit write_unit (
      .op_i      (commit_q.op),
      .half_i    (commit_q.half),
      .word_i    (commit_q.word),
      .lanes_i   (commit_q.lanes),
      .data_i    (commit_q.data),
      .old_word_i(old_word_q),
      .lanes_o   (new_lanes),
      .data_o    (new_data)
  );

  reservations #(
      .CORES(CORES)
  ) reservations (
      .clk_i,
      .rst_i,
      .asking_core_i(check_q.core),
      .asked_line_i (check_q.line),
      .held_o       (reserved),
      .done_i       (commit_valid_q && !commit_q.io),
      .done_core_i  (commit_q.core),
      .done_op_i    (commit_q.op),
      .done_line_i  (commit_q.line),
      .done_writes_i(writes_q)
  );

  entry_t new_entry;
  assign new_entry = '{present: 1'b1, dirty: !fetching_q, tag: tag_of(commit_q.line)};

  (* needed_early *) logic [63:0] ram_data;
  assign ram_data = fetching_q ? {4{beat_i.data}} : new_data;

  shared_cache_ram #(
      .INDEX_BITS(INDEX_BITS),
      .ENTRY_BITS($bits(entry_t))
  ) ram (
      .clk_i,
      .rst_i,
      .cleared_o,
      .read_i       (next_valid_i),
      .read_index_i (index_t'(next_i.line)),
      .entry_o      (found_entry),
      .line_o       (found_line),
      .write_i      (commit_valid_q && writes_q || beat_i.valid),
      .write_index_i(index_t'(commit_q.line)),
      .entry_i      (new_entry),
      .lanes_i      (fetching_q ? LINE_BYTES'(2'b11) << {beat_i.number, 1'b0} : new_lanes),
      .data_i       (ram_data)
  );
endmodule
