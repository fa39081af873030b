// Runs floating-point units with several numbers of cores, for +cycles=N from +seed=N.
module float_bench;
  import float_pkg::*;

  localparam int UNITS = 5, TWIN = UNITS - 1;
  localparam int CORES[UNITS] = '{1, 4, 8, 3, 3};
  localparam bit TDMA[UNITS] = '{0, 0, 0, 1, 1};

  logic clk = 1'b0, rst = 1'b1;
  int seed, cycles, checked[UNITS][8];

  for (genvar unit = 0; unit < UNITS; unit++) begin : units
    float_request_t  requests [CORES[unit]];
    float_response_t responses[CORES[unit]];

    float_unit #(
        .CORES(CORES[unit]),
        .TDMA (TDMA[unit])
    ) unit_under_test (
        .clk_i(clk),
        .rst_i(rst),
        .requests_i(requests),
        .responses_o(responses)
    );

    // Core 0 of the last two units does the same work, beside cores that do not.
    for (genvar core = 0; core < CORES[unit]; core++) begin : cores
      float_core #(
          .CORES(CORES[unit]),
          .TDMA (TDMA[unit])
      ) driver (
          .clk_i(clk),
          .rst_i(rst),
          .seed_i(64 * seed + 8 * (unit == TWIN && core == 0 ? unit - 1 : unit) + core),
          .request_o(requests[core]),
          .response_i(responses[core]),
          .checked_o(checked[unit][core])
      );
    end
  end

  always @(posedge clk) begin
    rst <= 1'b0;
    if (!rst && units[TWIN].responses[0].finishing != units[TWIN-1].responses[0].finishing) begin
      $fatal(1, "under TDMA, a core's timing depends on the others");
    end
  end

  initial begin
    automatic int total = 0;
    if (!$value$plusargs("seed=%d", seed) || !$value$plusargs("cycles=%d", cycles)) begin
      $fatal(1, "give +seed=N and +cycles=N");
    end
    repeat (2 * cycles) #1 clk = !clk;
    for (int unit = 0; unit < UNITS; unit++) begin
      for (int core = 0; core < CORES[unit]; core++) total += checked[unit][core];
    end
    $display("checked %0d operations", total);
    $finish;
  end
endmodule
