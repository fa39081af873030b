// One core's alarm. Once due it stays due, even when the counter has wrapped round.
module alarm (
    input  logic        clk_i,
    input  logic        rst_i,
    input  logic [31:0] cycle_i,
    input  logic        set_i,
    input  logic [31:0] time_i,
    input  logic        cancel_i,
    output logic        armed_o,
    output logic [31:0] time_o,
    output logic        due_o
);
  always_ff @(posedge clk_i)
    if (rst_i || cancel_i) {armed_o, due_o} <= '0;
    else if (set_i) {armed_o, due_o, time_o} <= {2'b10, time_i};
    else if (armed_o && $signed(cycle_i - time_o) >= 0) due_o <= 1'b1;
endmodule
