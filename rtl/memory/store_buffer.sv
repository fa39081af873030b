// The queue between a core and the bus. Stores wait here while the core goes on. Reads and atomics
// go through it too, which is all it takes for them to follow the earlier stores.
module store_buffer
  import bus_pkg::*;
(
    input logic clk_i,
    input logic rst_i,

    input  bus_request_t data_request_i,
    input  logic         data_may_request_i,  // known sooner than the request's `valid`
    output logic         data_reply_o,

    input  logic          fetch_request_i,
    input  core_pkg::pc_t fetch_pc_i,
    output logic          fetch_taken_o,
    output logic          fetch_reply_o,

    output logic crowded_o,  // there is room only for the requests that are already under way
    output logic drained_o,

    output bus_request_t bus_o,
    output logic         is_fetch_o,
    input  logic         ready_i,
    input  logic         reply_i
);
  localparam int POINTER_BITS = 4;
  localparam int CROWD = 12;

  typedef struct packed {
    logic         is_fetch;
    bus_request_t request;
  } entry_t;

  entry_t entries[2**POINTER_BITS];
  entry_t entry;
  logic [POINTER_BITS-1:0] head_q, tail_q;
  logic requests_q, crowded_q, reply_is_fetch_q;
  logic [1:0] replies_due_q;

  assign fetch_taken_o = fetch_request_i && !data_may_request_i && !crowded_q;

  always_comb begin
    entry = '{is_fetch: !data_may_request_i, request: data_request_i};
    if (entry.is_fetch) begin
      entry.request.op = BUS_READ_LINE;
      entry.request.io = 1'b0;
      entry.request.address = core_pkg::slot_address_t'(fetch_pc_i);
    end
  end

  always_comb begin
    {is_fetch_o, bus_o} = entries[head_q];
    bus_o.valid = requests_q;
  end

  wire [POINTER_BITS-1:0] count = tail_q - head_q;
  wire is_added = data_request_i.valid || fetch_taken_o;
  wire is_accepted = requests_q && ready_i;
  wire [1:0] replies = bus_o.op == BUS_READ_LINE ? 2 :
      bus_o.op inside {BUS_WRITE, BUS_ZERO_LINE} ? 0 : 1;

  always_ff @(posedge clk_i) begin
    entries[tail_q] <= entry;  // the place after the last is always free
    if (is_added) tail_q <= tail_q + 1'b1;
    crowded_q <= count >= POINTER_BITS'(CROWD);

    if (reply_i) replies_due_q <= replies_due_q - 1'b1;
    requests_q <= is_accepted ? replies == 0 && (count != 1 || is_added) :
        replies_due_q == 2'(reply_i) && (count != 0 || is_added);
    if (is_accepted) begin
      head_q <= head_q + 1'b1;
      reply_is_fetch_q <= is_fetch_o;
      replies_due_q <= replies;
    end
    if (rst_i) {head_q, tail_q, requests_q, replies_due_q} <= '0;
  end

  assign data_reply_o = reply_i && !reply_is_fetch_q;
  assign fetch_reply_o = reply_i && reply_is_fetch_q;
  assign crowded_o = crowded_q;
  assign drained_o = head_q == tail_q;
endmodule
