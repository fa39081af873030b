// The UART against a line that is timed here: the sender to the cycle, and the receiver with a
// host whose clock is up to 3% off, with glitches and missing stop bits.
module uart_bench
  import bench_pkg::*;
(
    input logic clk_i
);
  localparam int CYCLES_PER_BIT = 20;
  localparam int BYTES = 300;

  logic rst = 1'b1, valid = 1'b0, ready, sent_line, line = 1'b1, received;
  logic [7:0] data, received_data, last_received;
  int received_count = 0;

  uart_sender #(CYCLES_PER_BIT) sender (
      .clk_i,
      .rst_i  (rst),
      .valid_i(valid),
      .data_i (data),
      .ready_o(ready),
      .line_o (sent_line)
  );

  uart_receiver #(CYCLES_PER_BIT) receiver (
      .clk_i,
      .rst_i  (rst),
      .line_i (line),
      .valid_o(received),
      .data_o (received_data)
  );

  always @(posedge clk_i)
    if (!rst && received) {received_count, last_received} <= {received_count + 1, received_data};

  task automatic pause(int cycles);
    for (int i = 0; i < cycles; i++) @(negedge clk_i);
  endtask

  task automatic test_sender();
    logic [9:0] frame;
    for (int i = 0; i < BYTES; i++) begin
      check(ready && sent_line, "the sender is ready, with the line high");
      {valid, data} = {1'b1, 8'($urandom)};
      frame = {1'b1, data, 1'b0};
      for (int cycle = 0; cycle < 10 * CYCLES_PER_BIT; cycle++) begin
        pause(1);
        {valid, data} = {1'b0, 8'($urandom)};
        check(sent_line == frame[cycle/CYCLES_PER_BIT], "each bit lasts exactly its time");
      end
      pause(random_below(3));
    end
  endtask

  task automatic drive(logic [9:0] frame, int percent);
    for (int cycle = 0; cycle * 100 / percent / CYCLES_PER_BIT < 10; cycle++) begin
      line = frame[cycle*100/percent/CYCLES_PER_BIT];
      pause(1);
    end
    line = 1'b1;
  endtask

  task automatic test_receiver();
    logic [7:0] value;
    for (int i = 1; i <= BYTES; i++) begin
      value = 8'($urandom);
      if (i % 10 == 0) begin
        line = 1'b0;
        pause(3);
        line = 1'b1;
        pause(CYCLES_PER_BIT);
        drive({1'b0, value, 1'b0}, 100);
        pause(CYCLES_PER_BIT);
      end
      drive({1'b1, value, 1'b0}, 97 + random_below(7));
      if (received) pause(1);
      check(received_count == i && last_received == value, "just the sound bytes arrive");
    end
  endtask

  initial begin
    pause(2);
    rst = 1'b0;
    test_sender();
    test_receiver();
    $finish;
  end
endmodule
