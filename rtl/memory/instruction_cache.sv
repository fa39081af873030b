// A direct-mapped instruction cache. Code never changes, so it is cleared only after reset.
module instruction_cache
  import core_pkg::*;
#(
    parameter int INDEX_BITS = 9
) (
    input logic clk_i,
    input logic rst_i,

    input  logic  read_i,
    input  pc_t   lookup_i,
    // These come in the next cycle. After a miss, repeat the lookup while `busy_o` is high.
    output logic  hit_o,
    output word_t word_o,
    output logic  busy_o,
    input  logic  is_wanted_i,  // a miss now is worth serving

    output logic        request_o,
    output pc_t         request_pc_o,
    input  logic        request_taken_i,
    input  logic        reply_i,
    input  logic [63:0] reply_data_i
);
  typedef enum logic [2:0] {
    CLEAR,
    SERVE,
    REQUEST,
    AWAIT_FIRST_HALF,
    TAKE_OTHER_HALF,
    REREAD
  } state_e;

  typedef struct packed {
    logic [PC_BITS-1:INDEX_BITS+4] tag;
    logic [INDEX_BITS-1:0]         index;
    logic                          half;
    logic                          word;
  } position_t;

  state_e state_q;
  position_t position_q, missed_q;
  wire position_t position = lookup_i;

  logic is_valid;
  logic [$bits(position.tag)-1:0] tag;
  logic [63:0] half_line;

  block_ram #(
      .WIDTH(1 + $bits(tag)),
      .ADDRESS_BITS(INDEX_BITS)
  ) tags (
      .clk_i,
      .write_i(state_q inside {CLEAR, TAKE_OTHER_HALF}),
      .write_address_i(missed_q.index),
      .write_data_i({state_q != CLEAR, missed_q.tag}),
      .read_i,
      .read_address_i(position.index),
      .read_data_o({is_valid, tag})
  );

  block_ram #(
      .WIDTH(64),
      .ADDRESS_BITS(INDEX_BITS + 1)
  ) data (
      .clk_i,
      .write_i(reply_i),
      .write_address_i({missed_q.index, missed_q.half ^ (state_q == TAKE_OTHER_HALF)}),
      .write_data_i(reply_data_i),
      .read_i,
      .read_address_i({position.index, position.half}),
      .read_data_o(half_line)
  );

  assign hit_o = state_q == SERVE && is_valid && tag == position_q.tag;
  assign word_o = position_q.word ? half_line[63:32] : half_line[31:0];
  assign busy_o = state_q != SERVE;
  assign request_o = state_q == REQUEST;
  assign request_pc_o = missed_q;

  always_ff @(posedge clk_i) begin
    if (read_i) position_q <= position;
    unique case (state_q)
      CLEAR: begin
        missed_q.index <= missed_q.index + 1'b1;
        if (missed_q.index == '1) state_q <= REREAD;
      end
      SERVE: begin
        missed_q <= position_q;
        if (!hit_o && is_wanted_i) state_q <= REQUEST;
      end
      REQUEST: if (request_taken_i) state_q <= AWAIT_FIRST_HALF;
      AWAIT_FIRST_HALF: if (reply_i) state_q <= TAKE_OTHER_HALF;
      TAKE_OTHER_HALF: state_q <= REREAD;
      default: state_q <= SERVE;
    endcase
    if (rst_i) begin
      state_q <= CLEAR;
      missed_q.index <= '0;
    end
  end
endmodule
