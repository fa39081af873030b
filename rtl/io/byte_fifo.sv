// A queue of bytes in a block RAM. A byte passes in each cycle in which valid and ready are high.
module byte_fifo #(
    parameter int DEPTH = 1024
) (
    input  logic                   clk_i,
    input  logic                   rst_i,
    output logic [$clog2(DEPTH):0] room_o,

    input  logic       in_valid_i,
    input  logic [7:0] in_data_i,
    output logic       in_ready_o,

    output logic       out_valid_o,
    output logic [7:0] out_data_o,
    input  logic       out_ready_i
);
  typedef logic [$clog2(DEPTH)-1:0] slot_t;
  typedef logic [$clog2(DEPTH):0] count_t;

  (* no_rw_check *) logic [7:0] bytes[DEPTH];
  slot_t tail_q, head_q;
  logic push, fetch;

  assign in_ready_o = room_o != 0;
  assign push = in_valid_i && in_ready_o;
  assign fetch = room_o != count_t'(DEPTH) && (!out_valid_o || out_ready_i);

  always_ff @(posedge clk_i) begin
    if (push) bytes[tail_q] <= in_data_i;
    if (fetch) out_data_o <= bytes[head_q];
  end

  always_ff @(posedge clk_i)
    if (rst_i) begin
      {tail_q, head_q, out_valid_o} <= '0;
      room_o <= count_t'(DEPTH);
    end else begin
      if (push) tail_q <= tail_q + 1'b1;
      if (fetch) head_q <= head_q + 1'b1;
      if (push != fetch) room_o <= fetch ? room_o + 1'b1 : room_o - 1'b1;
      out_valid_o <= fetch || out_valid_o && !out_ready_i;
    end
endmodule
