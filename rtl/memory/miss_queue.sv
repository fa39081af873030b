// The requests that the shared cache could not serve at once, in order.
//
// Each claims its place in the cache: a later request for that place must queue behind it. And each
// holds its core, which by then has sent two more requests at most, so the queue is never full.
module miss_queue
  import memory_pkg::*;
#(
    parameter int CORES = 4,
    parameter int INDEX_BITS = 13
) (
    input logic clk_i,
    input logic rst_i,

    // The read stage.
    input  transaction_t read_i,
    output logic         claimed_o,
    input  logic         refuse_i,

    // The check stage, from which a refused request joins the queue.
    input transaction_t check_i,
    input logic         is_absent_i,  // its line will still be absent when its turn comes

    output logic [CORES-1:0] held_o,

    output logic         waiting_o,
    output transaction_t oldest_o,
    output logic         is_absent_o,
    input  logic         pop_i
);
  localparam int REQUESTS_PER_CORE = 3;
  localparam int SLOT_BITS = $clog2(REQUESTS_PER_CORE * CORES);
  localparam int DEPTH = 2 ** SLOT_BITS;

  typedef logic [INDEX_BITS-1:0] place_t;

  logic [$bits(transaction_t):0] entries[DEPTH];
  logic [SLOT_BITS-1:0] free_q, oldest_q;
  logic [DEPTH-1:0] used_q;
  place_t [DEPTH-1:0] places_q;
  logic joins_q;

  assign waiting_o = free_q != oldest_q;
  assign {is_absent_o, oldest_o} = entries[oldest_q];

  always_comb begin
    claimed_o = joins_q && place_t'(check_i.line) == place_t'(read_i.line);
    if (waiting_o) begin
      for (int slot = 0; slot < DEPTH; slot++) begin
        claimed_o |= used_q[slot] && places_q[slot] == place_t'(read_i.line);
      end
    end
  end

  always_ff @(posedge clk_i) if (joins_q) entries[free_q] <= {is_absent_i, check_i};

  always_ff @(posedge clk_i) begin
    joins_q <= refuse_i;
    if (joins_q) begin
      for (int slot = 0; slot < DEPTH; slot++) begin
        if (free_q == SLOT_BITS'(slot)) begin
          {used_q[slot], places_q[slot]} <= {1'b1, place_t'(check_i.line)};
        end
      end
      free_q <= free_q + 1'b1;
    end
    if (pop_i) {used_q[oldest_q], oldest_q} <= {1'b0, oldest_q + 1'b1};
    if (rst_i) {joins_q, used_q, free_q, oldest_q} <= '0;
  end

  for (genvar core = 0; core < CORES; core++) begin : cores
    logic [1:0] queued_q;

    wire joins = joins_q && check_i.core == core_id_t'(core);
    wire leaves = pop_i && oldest_o.core == core_id_t'(core);
    wire [1:0] queued_d = queued_q + 2'(joins) - 2'(leaves);

    always_ff @(posedge clk_i) begin
      queued_q <= rst_i ? '0 : queued_d;
      held_o[core] <= refuse_i && read_i.core == core_id_t'(core) || queued_d != 0;
    end
  end

  wire unused_fields = &{1'b0, read_i};
endmodule
