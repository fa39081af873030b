// A load never returns anything older than the core's last acquire or its own last store (M1, M2,
// M3, M5, M6).
//
// The real memory stage, access unit and data cache run any stream of micro-ops, while other cores
// change memory at any time, even when a fill is in flight. One bit of memory is watched.
module data_cache_proof
  import bus_pkg::*;
  import control_pkg::*;
  import core_pkg::*;
#(
    parameter int INDEX_BITS = 5,
    // The bits of an address that vary: device, alias, one of the tag, two of the index, and byte.
    parameter word_t ADDRESSES = 'hc000_023f,
    parameter word_t WATCHED = 'h21d  // the address of the byte whose lowest bit is watched
) (
    input logic clk_i,

    // The rest of the core.
    input logic      valid_i,
    input control_t  control_i,
    input word_t     address_i, array_i, value_i,
    input logic      mispredicted_i,
    input logic      refused_i,   // a check fails before the access
    input logic      restarts_i,  // a micro-op flushes those behind it as it leaves
    input word_t     high_i, thread_i,
    input logic      length_known_i, pass_check_i, pending_i, finishing_i, crowded_i, drained_i,

    // The rest of the machine.
    input logic        new_value_i,  // what other cores, or an atomic, leave in the watched bit
    input logic        answers_i,
    input logic [63:0] other_bits_i
);
  localparam int BIT = 8 * WATCHED[2:0];
  localparam logic [ADDRESS_BITS-1:0] PLACE = ADDRESS_BITS'(WATCHED);

  logic rst = 1'b1;
  always_ff @(posedge clk_i) rst <= 1'b0;

  // The stages, joined as in core and commit_stage.

  wire micro_op_t x_op = '{valid: valid_i, control: control_i, default: '0};
  wire operands_t x_operands = '{a: array_i & ADDRESSES, b: '0, c: value_i};
  wire findings_t x_findings = '{
          address: address_i & ADDRESSES,
          next_pc: pc_t'(mispredicted_i),
          default: '0
      };

  micro_op_t m_op, w_op_q;
  operands_t m_operands, w_operands_q;
  findings_t m_findings;
  lookup_t m_lookup, w_lookup;
  word_t w_address_q;
  cache_command_t command;
  bus_request_t request;
  logic [63:0] cached, loaded, reply;
  logic [1:0] stale;
  logic restart_q, stall, hit, is_slow, replying;

  wire valid = w_op_q.valid && !restart_q;
  wire control_t control = w_op_q.control;

  always_ff @(posedge clk_i) begin
    restart_q <= rst || valid && (refused_i || !stall && restarts_i);
    if (!stall) {w_op_q, w_operands_q, w_address_q} <= {m_op, m_operands, m_findings.address};
    if (restart_q || rst) w_op_q.valid <= 1'b0;
  end

  memory_stage memory_stage (
      .clk_i,
      .op_i      (x_op),
      .operands_i(x_operands),
      .findings_i(x_findings),
      .length_known_i,
      .crowded_i,
      .flush_i   (restart_q),
      .stall_i   (stall),
      .product_i ('0),
      .hit_i     (hit),
      .data_i    (cached),
      .stale_i   (stale),
      .forward_o (),
      .redirect_o(),
      .missed_call_o(),
      .op_o      (m_op),
      .operands_o(m_operands),
      .findings_o(m_findings),
      .lookup_o  (m_lookup),
      .is_slow_o (is_slow)
  );

  access_unit access_unit (
      .clk_i,
      .refused_i,
      .high_i,
      .thread_i,
      .pass_check_i,
      .pending_i,
      .finishing_i,
      .crowded_i,
      .drained_i,
      .rst_i          (rst),
      .next_is_slow_i (m_op.valid && is_slow),
      .next_lookup_i  (m_lookup),
      .cached_data_i  (cached),
      .cached_length_i('0),
      .valid_i        (valid),
      .control_i      (control),
      .array_i        (w_operands_q.a),
      .address_i      (w_address_q),
      .value_i        (w_operands_q.c),
      .stall_o        (stall),
      .lookup_o       (w_lookup),
      .data_o         (loaded),
      .length_o       (),
      .waiting_o      (),
      .cache_o        (command),
      .request_o      (request),
      .may_request_o  (),
      .reply_i        (replying),
      .reply_data_i   (reply)
  );

  data_cache #(
      .INDEX_BITS(INDEX_BITS)
  ) data_cache (
      .clk_i,
      .rst_i(rst),
      .lookup_i(command.lookup == LOOK_FOR_EXECUTE ? x_findings.address :
                command.lookup == LOOK_FOR_MEMORY ? m_findings.address : w_address_q),
      .hit_o(hit),
      .data_o(cached),
      .stale_o(stale),
      .command_i(command),
      .address_i(w_address_q),
      .store_lanes_i(request.lanes),
      .store_data_i(request.data),
      .reply_i(reply),
      .snoop_i('0)
  );

  // Memory. A request takes effect at once, since the store buffer and all behind it keep the
  // order. The reply comes any time later, with what memory held then.

  logic memory_q, read_q;
  logic reply_due_q, is_line_q, second_due_q;
  logic [1:0] reply_has_bit_q;  // which of the two replies carries the watched bit

  wire awaits_length = control.checks_bounds && !w_lookup.length_known;
  wire sent = request.valid && !rst;
  wire to_line = sent && !request.io &&
      request.address[ADDRESS_BITS-1:4] == PLACE[ADDRESS_BITS-1:4];
  wire to_half = to_line && request.address[3] == PLACE[3];
  wire stores = to_half && request.op == BUS_WRITE && request.lanes[PLACE[2:0]];
  wire zeroes = to_line && request.op == BUS_ZERO_LINE;
  wire updates = to_half && control.action == DO_ATOMIC && !awaits_length;
  wire memory_d = stores ? request.data[BIT] : zeroes ? 1'b0 : new_value_i;

  assign replying = !rst && (reply_due_q && answers_i || second_due_q);

  always_comb begin
    reply = other_bits_i;
    if (replying && reply_has_bit_q[second_due_q]) reply[BIT] = read_q;
  end

  always_ff @(posedge clk_i) begin
    memory_q <= memory_d;
    second_due_q <= reply_due_q && replying && is_line_q;
    if (replying) reply_due_q <= 1'b0;
    if (sent && memory_pkg::has_reply(request.op)) begin
      {reply_due_q, is_line_q, read_q} <= {1'b1, request.op == BUS_READ_LINE, memory_q};
      reply_has_bit_q <= {to_line && !to_half, to_half};
    end
    if (rst) {reply_due_q, second_due_q} <= '0;
  end

  // What the rules allow.

  logic [1:0] may_see_q;  // the values that the bit has had since the last acquire or own write
  logic has_asked_q;  // the micro-op in W has sent its own request
  logic was_fetched_q;  // a load has missed on the line since the last acquire

  wire retires = valid && !stall && !refused_i;
  wire takes_over_lock = control.action == DO_LOCK && has_asked_q &&
      loaded[LOCK_DONE_BIT] && !loaded[LOCK_SAME_OWNER_BIT];
  wire acquires = retires && (control.acquires || takes_over_lock);
  wire loads = retires && control.action == DO_LOAD && !is_io(w_address_q) &&
      w_address_q[ADDRESS_BITS-1:3] == PLACE[ADDRESS_BITS-1:3] &&
      (control.wide || w_address_q[2] == PLACE[2]);
  wire must_bypass = control.bypasses || (w_address_q & isa_pkg::UNCACHED) != 0;

  always_ff @(posedge clk_i) begin
    if (rst || acquires || stores || zeroes || updates) may_see_q <= 2'b01 << memory_d;
    else may_see_q[memory_d] <= 1'b1;

    has_asked_q <= stall && valid && (has_asked_q || sent && !awaits_length) && !rst;

    if (to_line && request.op == BUS_READ_LINE) was_fetched_q <= 1'b1;
    if (rst || acquires) was_fetched_q <= 1'b0;
  end

  always_comb begin
    // The decoders' part.
    if (awaits_arithmetic(control_i.fn, control_i.action))
      assume (control_i.action inside {DO_NOTHING, DO_FLOAT} && !control_i.checks_bounds);
    if (control_i.action == DO_ATOMIC)
      assume (control_i.detail inside {[BUS_LOAD_RESERVED : BUS_MAXU]});
    if (control_i.acquires)
      assume (control_i.action == DO_FENCE || control_i.action == DO_LOAD && control_i.bypasses);

    // The checks give their verdict before the request goes out.
    if (reply_due_q || stall && has_asked_q) assume (!refused_i);
    if (has_asked_q && control.action == DO_LOCK) assume (!pass_check_i);  // as when it asked

    if (!rst) begin
      if (loads) begin
        nothing_older_than_acquire : assert (may_see_q[loaded[BIT]]);
        if (must_bypass) bypass_reads_memory : assert (has_asked_q && loaded[BIT] == read_q);
        else only_loads_allocate : assert (was_fetched_q);
      end
      if (sent) begin
        only_checked_accesses_are_sent : assert (valid && !refused_i);
        waits_for_reply : assert (!reply_due_q && !second_due_q);
      end
      if (retires && control.action == DO_STORE)
        stores_go_through : assert (sent && request.op == BUS_WRITE);

      stale_hit : cover (loads && !has_asked_q && loaded[BIT] != memory_q);
      changed_during_fill : cover (second_due_q && reply_has_bit_q[1] && read_q != memory_q);
      acquire_forgets_line : cover (acquires && control.acquires && was_fetched_q && &may_see_q);
      lock_forgets_line : cover (acquires && !control.acquires && was_fetched_q);
      store_hits_neighbour : cover (to_half && !stores && command.may_update);
      hit_sees_own_store : cover (loads && !has_asked_q && !may_see_q[read_q]);
    end
  end
endmodule
