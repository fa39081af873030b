// Has the arbiter pass over a core that zeroes lines faster than the SDRAM takes the old ones.
// Its requests would otherwise wait in the miss queue, with the other cores' misses behind them.
// A core rests for a bounded time, so M7 holds.
module zeroing_pacer #(
    parameter int CORES = 4
) (
    input  logic             clk_i,
    input  logic             crowded_i,  // see write_back_queue
    input  logic [CORES-1:0] zeroing_i,  // the core whose BUS_ZERO_LINE is being accepted
    output logic [CORES-1:0] resting_o
);
  for (genvar core = 0; core < CORES; core++) begin : cores
    logic [4:0] rested_q;

    always_ff @(posedge clk_i) begin
      resting_o[core] <= crowded_i && (zeroing_i[core] || resting_o[core] && rested_q != '1);
      rested_q <= resting_o[core] ? rested_q + 1'b1 : '0;
    end
  end
endmodule
