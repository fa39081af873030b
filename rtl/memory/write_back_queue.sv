// Dirty lines that have left the shared cache and wait for the SDRAM, so that the cache need not.
//
// A line is `taken` when its WRITE command is given, and `sent` when its last beat has gone.
module write_back_queue
  import memory_pkg::*;
(
    input logic clk_i,
    input logic rst_i,

    input  victim_t victim_i,
    output logic    room_o,     // for three more lines
    output logic    full_o,
    output logic    crowded_o,

    // Whether the line that was asked about a cycle ago is here and not yet taken.
    input  line_address_t asked_line_i,
    output logic          holds_line_o,

    output logic          waiting_o,
    output line_address_t line_o,
    input  logic          taken_i,
    output line_t         data_o,
    input  logic          sent_i
);
  localparam int DEPTH = 8;
  localparam int CROWD = 3;

  typedef logic [$clog2(DEPTH)-1:0] slot_t;
  typedef logic [$clog2(DEPTH):0] count_t;

  line_t data[DEPTH];
  line_address_t [DEPTH-1:0] lines_q;
  logic [DEPTH-1:0] waiting_q;
  slot_t free_q, untaken_q, unsent_q;
  count_t count_q;

  assign room_o = count_q <= count_t'(DEPTH - 3);
  assign full_o = count_q[$clog2(DEPTH)];
  assign crowded_o = count_q >= count_t'(CROWD);
  assign waiting_o = waiting_q != 0;
  assign line_o = lines_q[untaken_q];
  assign data_o = data[unsent_q];

  always_ff @(posedge clk_i) if (victim_i.valid) data[free_q] <= victim_i.data;

  always_ff @(posedge clk_i) begin
    holds_line_o <= 1'b0;
    for (int slot = 0; slot < DEPTH; slot++) begin
      if (waiting_q[slot] && lines_q[slot] == asked_line_i) holds_line_o <= 1'b1;
      if (victim_i.valid && free_q == slot_t'(slot))
        {waiting_q[slot], lines_q[slot]} <= {1'b1, victim_i.line};
    end

    if (victim_i.valid) free_q <= free_q + 1'b1;
    if (taken_i) {waiting_q[untaken_q], untaken_q} <= {1'b0, untaken_q + 1'b1};
    if (sent_i) unsent_q <= unsent_q + 1'b1;
    count_q <= count_q + count_t'(victim_i.valid) - count_t'(sent_i);

    if (rst_i) {waiting_q, free_q, untaken_q, unsent_q, count_q} <= '0;
  end
endmodule
