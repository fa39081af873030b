// All benches in one program, to save building. Only the one that +bench=NAME picks gets a clock.
module benches;
  string name;
  logic clk = 1'b0;
  logic [5:0] chosen;

  initial begin
    void'($value$plusargs("bench=%s", name));
    chosen = {
      name == "tdma-3",
      name == "uart",
      name == "directed",
      name == "traffic-8",
      name == "traffic-3",
      name == "traffic-1"
    };
    if (chosen == 0) $fatal(1, "there is no bench named '%s'", name);
    forever #1 clk = !clk;
  end

  traffic_bench #(1, "rr", 8192) traffic_1 (.clk_i(clk && chosen[0]));
  traffic_bench #(3) traffic_3 (.clk_i(clk && chosen[1]));
  traffic_bench #(8) traffic_8 (.clk_i(clk && chosen[2]));
  directed_bench directed (.clk_i(clk && chosen[3]));
  uart_bench uart (.clk_i(clk && chosen[4]));
  traffic_bench #(3, "tdma") tdma_3 (.clk_i(clk && chosen[5]));
endmodule
