// One core as the simulator sees it: its ports, counters for --stats, and calls into trace.c.
module sim_core
  import sim_pkg::*;
#(
    parameter string CACHE = "invalidate"
) (
    input  logic          clk_i,
    input  core_inputs_t  inputs_i,
    output core_outputs_t outputs_o,

    input  logic        tracing_i,
    output logic [31:0] pc_o,            // of the latest instruction to retire
    output logic [63:0] statistics_o[8]  // in the order of struct core_statistics
);
  import "DPI-C" function void trace_initial_value(int core, int number, int value);
  import "DPI-C" function void trace_write(int core, int number, int value);
  import "DPI-C" function void trace_retire(int core, int pc, int frame, int depth, int busy);
  import "DPI-C" function void trace_trap(int core, int pc, int cause, int value, int value2,
                                          int busy);
  import "DPI-C" function void trace_request(int core, int op, int address, int lanes,
                                             longint data);

  localparam int TRACED_REGISTERS = isa_pkg::WINDOW_SLOTS + 32;

  typedef enum logic [2:0] {
    BUSY_CYCLES,
    JAVA_INSTRUCTIONS,
    RISCV_INSTRUCTIONS,
    DCACHE_HITS,
    DCACHE_MISSES,
    INVALIDATIONS,
    ICACHE_MISSES,
    MISPREDICTIONS
  } statistic_e;

  trace_pkg::trace_t trace;

  // Logic that hangs on an input is evaluated again on each edge, so keep the decoder off this one.
  int id_q;
  always_ff @(posedge clk_i) id_q <= int'(inputs_i.core_id);

  core #(
      .CACHE(CACHE)
  ) core (
      .clk_i,
      .rst_i       (inputs_i.rst),
      .core_id_i   (3'(id_q)),
      .cycle_i     (inputs_i.cycle),
      .interrupts_i(inputs_i.interrupts),
      .bus_o       (outputs_o.bus),
      .bus_i       (inputs_i.bus),
      .float_o     (outputs_o.floats),
      .float_i     (inputs_i.floats),
      .sleeping_o  (outputs_o.sleeping),
      .trace_o     (trace)
  );

`ifdef WAVES
  int valid_lines;
  if (CACHE == "invalidate") begin : invalidating
    always_comb begin
      valid_lines = 0;
      for (int row = 0; row < $bits(core.data_cache.invalidating.tags.row_counts_q); row++) begin
        if (core.data_cache.invalidating.tags.row_counts_q[row]) begin
          valid_lines += $countones(core.data_cache.invalidating.tags.rows[row]);
        end
      end
    end
  end else if (CACHE == "snoop") begin : snooping
    assign valid_lines = $countones(core.data_cache.snooping.tags.valid_q);
  end else begin : without_tags
    assign valid_lines = 0;
  end

  sim_view view (
      .clk_i,
      .trace_i      (trace),
      .sleeping_i   (outputs_o.sleeping),
      .bus_request_i(outputs_o.bus.valid),
      .empties_i    (CACHE == "invalidate"),
      .valid_lines_i(valid_lines)
  );
`endif

  // The register file is three RAMs, which on a board start alike.
  initial begin
    core.read_stage.register_file.ports[1].copy.words =
        core.read_stage.register_file.ports[0].copy.words;
    core.read_stage.register_file.ports[2].copy.words =
        core.read_stage.register_file.ports[0].copy.words;
  end

  function automatic void trace_registers();
    for (int number = 0; number < TRACED_REGISTERS; number++) begin
      trace_initial_value(id_q, number, core.read_stage.register_file.ports[0].copy.words[number]);
    end
  endfunction

  function automatic void trace_instruction();
    int busy = int'(statistics_o[BUSY_CYCLES]);
    if (trace.wrote) trace_write(id_q, int'(trace.write_register), trace.write_value);
    if (trace.last) trace_retire(id_q, trace.pc, trace.frame, int'(trace.depth), busy);
    if (trace.trapped) begin
      trace_trap(id_q, trace.pc, int'(trace.cause), trace.trap_value, trace.trap_value2, busy);
    end
  endfunction

  function automatic void trace_bus();
    bus_pkg::bus_request_t request = outputs_o.bus;
    int address = int'({request.address, 2'b00}) | (request.io ? isa_pkg::IO_BASE : 0);
    if (request.valid && inputs_i.bus.ready && !trace.bus_is_fetch) begin
      trace_request(id_q, int'(request.op), address, int'(request.lanes), request.data);
    end
  endfunction

  // Blocking assignments spare the simulator a copy of every counter in every cycle.
  // verilator lint_off BLKSEQ
  function automatic void count(statistic_e statistic, logic happens);
    statistics_o[statistic] += 64'(happens);
  endfunction

  always_ff @(posedge clk_i) begin
    if (inputs_i.rst) begin
      statistics_o = '{default: 0};
      pc_o = isa_pkg::RESET_ADDRESS;
    end else begin
      if (trace.last) pc_o = trace.pc;
      count(BUSY_CYCLES, !outputs_o.sleeping);
      count(trace.pc < isa_pkg::POOL_BASE ? RISCV_INSTRUCTIONS : JAVA_INSTRUCTIONS, trace.last);
      count(DCACHE_HITS, trace.cache_hit);
      count(DCACHE_MISSES, trace.cache_miss);
      count(INVALIDATIONS, trace.cache_emptied && CACHE == "invalidate");
      count(ICACHE_MISSES, trace.fetch_miss);
      count(MISPREDICTIONS, trace.mispredicted);
      if (tracing_i) begin
        if (inputs_i.cycle == 0) trace_registers();
        trace_instruction();
        trace_bus();
      end
    end
  end
  // verilator lint_on BLKSEQ
endmodule
