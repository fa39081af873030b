// Holds accepted requests, in order, until they have taken effect.
//
// The shared cache learns of a miss too late in a cycle to stop its pipeline. It drops what it has
// begun and rewinds this queue instead, and so no path leads from a tag to a core's `ready`.
module request_queue
  import memory_pkg::*;
(
    input logic clk_i,
    input logic rst_i,

    output logic         room_o,
    output logic         empty_o,
    input  logic         push_i,
    input  transaction_t pushed_i,

    output logic         next_valid_o,
    output transaction_t next_o,
    input  logic         issue_i,       // `next_o` enters the pipeline
    input  logic         retire_i,      // the oldest request is done
    input  logic         rewind_i       // all that are not done must be issued again
);
  // One entry for each stage of the cache and one to accept into. More would only lengthen waits.
  localparam int DEPTH = 4;
  localparam int SLOT_BITS = $clog2(DEPTH);

  // The extra bit tells a full queue from an empty one.
  typedef logic [SLOT_BITS:0] position_t;

  logic [$bits(transaction_t)-1:0] entries[DEPTH];
  position_t newest_q, newest_d, next_q, oldest_q, oldest_d;

  assign newest_d = newest_q + position_t'(push_i);
  assign oldest_d = oldest_q + position_t'(retire_i);
  assign empty_o = newest_q == oldest_q;
  assign next_valid_o = next_q != newest_q;
  assign next_o = entries[next_q[SLOT_BITS-1:0]];

  always_ff @(posedge clk_i) if (push_i) entries[newest_q[SLOT_BITS-1:0]] <= pushed_i;

  always_ff @(posedge clk_i)
    if (rst_i) begin
      newest_q <= '0;
      next_q   <= '0;
      oldest_q <= '0;
      room_o   <= 1'b0;
    end else begin
      newest_q <= newest_d;
      oldest_q <= oldest_d;
      if (rewind_i) next_q <= oldest_q;
      else if (issue_i) next_q <= next_q + 1'b1;
      room_o <= newest_d != (oldest_d ^ position_t'(DEPTH));
    end
endmodule
