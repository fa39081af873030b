// The shared cache's replies. What was read leaves in the check stage. What has to be worked out,
// and the second half of a line, leaves a cycle later, while another core may get its own reply.
module reply_unit
  import bus_pkg::*;
  import memory_pkg::*;
#(
    parameter int CORES = 4
) (
    input logic clk_i,
    input logic rst_i,

    // The read stage.
    input logic         serving_i,
    input transaction_t read_i,

    // The check stage.
    input logic                served_i,
    input transaction_t        check_i,
    input logic         [63:0] half_i,
    input logic         [63:0] other_half_i,
    input logic         [31:0] device_data_i,
    input logic                reserved_i,
    input logic                lock_allowed_i,
    input logic                same_owner_i,

    output logic [CORES-1:0] valid_o,
    output logic [     63:0] replies_o[CORES]
);
  function automatic logic is_worked_out(logic io, bus_op_e op);
    return has_reply(op) && (io || is_locking(op) || op == BUS_STORE_CONDITIONAL);
  endfunction

  wire comes_early = has_reply(read_i.op) && !is_worked_out(read_i.io, read_i.op);
  wire comes_late = is_worked_out(check_i.io, check_i.op) || check_i.op == BUS_READ_LINE;
  wire [CORES-1:0] early = CORES'(serving_i && comes_early) << read_i.core;
  wire [CORES-1:0] late = CORES'(served_i && comes_late) << check_i.core;

  wire [31:0] lock_outcome =
      32'(lock_allowed_i) << LOCK_DONE_BIT | 32'(same_owner_i) << LOCK_SAME_OWNER_BIT;

  logic [CORES-1:0] late_q;
  logic [63:0] late_reply_q;

  always_ff @(posedge clk_i) begin
    valid_o <= rst_i ? '0 : early | late;
    late_q  <= late;

    if (check_i.io) late_reply_q <= {2{device_data_i}};
    else if (check_i.op == BUS_STORE_CONDITIONAL) late_reply_q <= {2{32'(!reserved_i)}};
    else if (is_locking(check_i.op)) late_reply_q <= {2{lock_outcome}};
    else late_reply_q <= other_half_i;
  end

  for (genvar core = 0; core < CORES; core++) begin : cores
    assign replies_o[core] = late_q[core] ? late_reply_q : half_i;
  end

  wire unused_fields = &{1'b0, read_i, check_i};
endmodule
