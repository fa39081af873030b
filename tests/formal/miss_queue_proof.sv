// A core is held from its first refused request until its last has left the miss queue. Two more
// may be under way by then, so it has three there at most, and the queue never overflows (M7).
module miss_queue_proof
  import memory_pkg::*;
#(
    parameter int CORES = 2
) (
    input logic     clk_i,
    input logic     offered_i,
    input core_id_t core_i,
    input logic     issues_i,
    input logic     refuses_i,
    input logic     pops_i
);
  localparam int SLOT_BITS = $clog2(3 * CORES);

  // The first cycle of the reset empties the queue, and the second lets go of the cores.
  logic rst = 1'b1, is_first_q = 1'b1;
  always_ff @(posedge clk_i) {rst, is_first_q} <= {is_first_q, 1'b0};

  // The stages, as in shared_cache.
  logic issue_valid_q, read_valid_q, waiting;
  core_id_t issue_q, read_q, check_q;
  logic [CORES-1:0] held;
  transaction_t oldest;

  wire core_id_t core = core_i & (CORES - 1);
  wire refuses = read_valid_q && refuses_i;

  always_ff @(posedge clk_i) begin
    if (issues_i || !issue_valid_q) {issue_valid_q, issue_q} <= {offered_i && !held[core], core};
    {read_valid_q, read_q, check_q} <= {issue_valid_q && issues_i, issue_q, read_q};
    if (rst) {issue_valid_q, read_valid_q} <= '0;
  end

  miss_queue #(
      .CORES(CORES)
  ) queue (
      .clk_i,
      .rst_i      (rst),
      .read_i     ('{core: read_q, pass: FIRST_PASS, op: bus_pkg::BUS_READ, default: '0}),
      .claimed_o  (),
      .refuse_i   (refuses),
      .check_i    ('{core: check_q, pass: FIRST_PASS, op: bus_pkg::BUS_READ, default: '0}),
      .is_absent_i(1'b0),
      .held_o     (held),
      .waiting_o  (waiting),
      .oldest_o   (oldest),
      .is_absent_o(),
      .pop_i      (waiting && pops_i)
  );

  // These say how the queue keeps its promises, which lets induction prove them.
  logic [5:0] queued[CORES];
  wire [SLOT_BITS-1:0] length = queue.free_q - queue.oldest_q;

  always_comb begin
    queued = '{default: '0};
    for (int i = 0; i < 2 ** SLOT_BITS; i++) begin
      automatic transaction_t entry = transaction_t'(queue.entries[i]);
      automatic logic [SLOT_BITS-1:0] age = i - queue.oldest_q;
      if (age < length) queued[entry.core&(CORES-1)] += entry.core < CORES ? 1 : 4;
    end
  end

  for (genvar id = 0; id < CORES; id++) begin : cores
    wire joins = queue.joins_q && check_q == id;
    wire [3:0] under_way = 4'(issue_valid_q && issue_q == id) + 4'(read_valid_q && read_q == id);

    always_comb
      if (!rst) begin
        same_count : assert (queued[id] == queue.cores[id].queued_q);
        held_exactly_while_queued : assert (held[id] == (queued[id] != 0 || joins));
        three_at_most : assert (queued[id] + joins + under_way <= 3);
        if (id == 0) all_have_three : cover (length == 3 * CORES);
      end
  end

  always_comb if (!rst && issue_valid_q) core_exists : assert (issue_q < CORES);
endmodule
