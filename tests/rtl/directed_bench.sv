// The cycle counts that the manual gives, and each device register.
module directed_bench
  import isa_pkg::*;
  import bus_pkg::*;
  import bench_pkg::*;
(
    input logic clk_i
);
  localparam int CORES = 3;
  localparam int CONSOLE_BYTES = 1024;
  localparam int HEAP = 'h200000;

  bus_request_t requests[CORES] = '{default: '0};
  bus_response_t responses[CORES];
  interrupts_t interrupts[CORES];
  logic [31:0] skip_cycles = 0;
  logic [63:0] cycle;
  logic running;
  int sdram_reads;

  memory_fixture #(
      .CORES(CORES)
  ) fixture (
      .clk_i,
      .requests_i   (requests),
      .responses_o  (responses),
      .interrupts_o (interrupts),
      .stall_i      ('0),
      .skip_cycles_i(skip_cycles),
      .running_o    (running),
      .cycle_o      (cycle),
      .sdram_reads_o(sdram_reads)
  );

  // The tasks below act as core 0, between the rising edges.
  bus_request_t request = '0;
  logic accepted;
  int latency;

  logic others_miss = 1'b0;
  logic [5:0] row = '0;

  always @(posedge clk_i) if (responses[1].ready || responses[2].ready) row <= row + 1'b1;

  always_comb begin
    requests[0] = request;
    for (int core = 1; core < CORES; core++)
    requests[core] = '{others_miss, BUS_WRITE, 1'b0, {2'b11, row, 15'(core << 12)}, 8'hff, '0};
  end

  always @(posedge clk_i) accepted <= responses[0].ready;

  task automatic pause(int cycles);
    for (int i = 0; i < cycles; i++) @(negedge clk_i);
  endtask

  task automatic await_refresh();
    while (fixture.sdram_o.command != 3'b001) pause(1);
    pause(10);
  endtask

  task automatic send(bus_op_e op, int unsigned address, int data);
    request = '{1'b1, op, address >= IO_BASE, address[ADDRESS_BITS-1:2], 8'hff, {2{data}}};
    pause(1);
    while (!accepted) pause(1);
    request.valid = 1'b0;
  endtask

  task automatic expect_read(int unsigned address, int value, string what);
    send(BUS_READ, address, 0);
    for (latency = 1; !responses[0].valid; latency++) pause(1);
    check_equal(64'(responses[0].data[31:0]), 64'($unsigned(value)), what);
  endtask

  // Returns when the write has taken effect.
  task automatic set(int unsigned register, int value);
    send(BUS_WRITE, IO_BASE + register, value);
    expect_read(IO_BASE + IO_CORE_COUNT, CORES, "the number of cores");
  endtask

  function automatic void expect_interrupts(int signals, int alarms, int consoles);
    for (int core = 0; core < CORES; core++)
    check_equal(64'(interrupts[core]), 64'({consoles[core], alarms[core], signals[core]}),
                $sformatf("cycle %0d: the interrupts of core %0d", cycle, core));
  endfunction

  task automatic skip(int cycles);
    skip_cycles = cycles;
    pause(1);
    skip_cycles = 0;
    pause(1);
  endtask

  task automatic test_speed();
    longint start;
    int reads = sdram_reads;
    expect_read(RESIDENT_BYTES - 8, 32'(junk_at(RESIDENT_BYTES - 8)), "a resident word");
    check_equal(64'(latency), 3, "a resident word's latency");
    expect_read(IO_BASE + IO_CORE_COUNT, CORES, "the number of cores");
    check_equal(64'(latency), 4, "a device's latency");

    for (int line = 0; line < 64; line++) send(BUS_ZERO_LINE, HEAP + 16 * line, 0);
    pause(20);
    expect_read(HEAP + 16, 0, "a zeroed word");
    check_equal(64'(latency), 3, "a hit's latency");
    check_equal(64'(sdram_reads), 64'(reads), "the number of fetches after zeroing");

    start = cycle;
    for (int half = 0; half < 128; half++) send(BUS_WRITE, HEAP + 8 * half, half);
    check_equal(cycle - start, 128, "the time for 128 writes");
    pause(20);

    await_refresh();
    expect_read(HEAP + 'h1000, 32'(junk_at(HEAP + 'h1000)), "a fetched word");
    check_equal(64'(latency), 24, "a miss's latency in a closed bank");
    expect_read(HEAP + 'h1010, 32'(junk_at(HEAP + 'h1010)), "a fetched word");
    check_equal(64'(latency), 22, "a miss's latency in an open row");
  endtask

  // The other cores miss without a pause, in rows that clash. They cost a hit only their turns.
  task automatic test_hits_under_misses();
    int reads = sdram_reads;
    others_miss = 1'b1;
    for (int i = 0; i < 200; i++) begin
      automatic longint start = cycle;
      expect_read(HEAP + 8, 1, "a word that stays in the cache");
      check(cycle - start <= 8, "a hit does not wait for the misses of other cores");
    end
    others_miss = 1'b0;
    check(sdram_reads > reads + 15, "the other cores missed");
    pause(300);
  endtask

  // The lines are dirty from the first round. Their rows change 16 times, and refreshes come between.
  task automatic test_write_backs();
    localparam int LINES = 1024;
    longint start;
    for (int round = 0; round < 2; round++) begin
      start = cycle;
      for (int line = 0; line < LINES; line++) send(BUS_ZERO_LINE, (HEAP << round) + 16 * line, 0);
    end
    check(cycle - start < 64'(LINES * 17 / 2), "write-backs take little over 8 cycles each");
    expect_read(2 * HEAP, 0, "a zeroed word");
    check_equal(64'(latency), 3, "a hit's latency during write-backs");
    expect_read(HEAP + 16 * (LINES - 1), 0, "a word that is being written back");
  endtask

  task automatic test_signals();
    expect_interrupts(0, 0, 0);
    set(IO_SIGNAL_SET, 'b001);
    set(IO_SIGNAL_SET, 'b100);
    expect_interrupts('b101, 0, 0);
    set(IO_SIGNAL_CLEAR, 'b011);
    expect_interrupts('b100, 0, 0);
    set(IO_SIGNAL_CLEAR, 'b100);
  endtask

  task automatic test_alarms();
    int due = int'(cycle) + 100;
    set(IO_ALARM + 4, due);
    while (int'(cycle) != due) pause(1);
    expect_interrupts(0, 0, 0);
    pause(1);
    expect_interrupts(0, 'b010, 0);

    // Half a turn of the counter does not undo it. The next alarm lies beyond the wrap.
    skip('hffff0000);
    expect_interrupts(0, 'b010, 0);
    set(IO_ALARM + 4, 'h10000);
    set(IO_ALARM + 8, int'(cycle) - 5);
    pause(1);
    expect_interrupts(0, 'b100, 0);
    skip('h20000);
    expect_interrupts(0, 'b110, 0);
    check_equal(cycle >> 32, 1, "the counter's upper word");
    set(IO_ALARM_CANCEL, 'b010);
    pause(2);
    expect_interrupts(0, 'b100, 0);
    set(IO_ALARM_CANCEL, 'b100);
  endtask

  // Each of the two queues holds one byte more, at its head.
  task automatic test_console();
    localparam int CAPACITY = 2 * (CONSOLE_BYTES + 1);
    expect_read(IO_BASE + IO_CONSOLE_RECEIVE, -1, "an empty console");
    expect_read(IO_BASE + IO_CONSOLE_SEND, CONSOLE_BYTES, "the room to send");
    for (int i = 0; i < CAPACITY + 5; i++) send(BUS_WRITE, IO_BASE + IO_CONSOLE_SEND, i % 251);
    expect_read(IO_BASE + IO_CONSOLE_SEND, 0, "the room to send");
    expect_interrupts(0, 0, 0);
    set(IO_CONSOLE_LISTENERS, 'b110);
    expect_interrupts(0, 0, 'b110);

    // The write misses and is issued twice. The read behind it must take only one byte.
    for (int i = 0; i < CAPACITY; i++) begin
      send(BUS_WRITE, 'h100000 + 16 * i, 0);
      expect_read(IO_BASE + IO_CONSOLE_RECEIVE, i % 251, "an echoed byte");
    end
    expect_read(IO_BASE + IO_CONSOLE_RECEIVE, -1, "an empty console");
    expect_interrupts(0, 0, 0);
  endtask

  initial begin
    pause(1);
    while (!running) pause(1);
    test_speed();
    test_hits_under_misses();
    test_write_backs();
    test_signals();
    test_alarms();
    test_console();
    $finish;
  end
endmodule
