// The processor as the simulator sees it: its pins, counters for --stats, and calls into
// sim/rtl/trace.c for everything that a core does.
module sim_top #(
    parameter int CORES = 4
) (
    input logic clk_i,
    input logic rst_i,

    output logic [ 2:0] sdram_command_o,
    output logic [ 1:0] sdram_bank_o,
    output logic [12:0] sdram_address_o,
    output logic        sdram_mask_o,
    output logic        sdram_drive_o,
    output logic [15:0] sdram_data_o,
    input  logic [15:0] sdram_data_i,

    output logic       send_valid_o,
    output logic [7:0] send_data_o,
    input  logic       receive_valid_i,
    input  logic [7:0] receive_data_i,
    output logic       receive_ready_o,

    input  logic             tracing_i,
    input  logic [CORES-1:0] stall_i,        // takes effect a cycle later
    input  logic [     31:0] skip_cycles_i,
    output logic             running_o,
    output logic             quiet_o,        // all cores sleep, and nothing is under way
    output logic [     63:0] cycle_o,
    output logic [CORES-1:0] alarm_armed_o,
    output logic [     31:0] alarm_time_o [CORES],
    output logic [     31:0] pc_o         [CORES],    // the latest to retire
    output logic [     63:0] statistics_o [CORES][8]  // in the order of struct core_statistics
);
  // verilog_format: off
  import "DPI-C" function void trace_initial_value(int core, int number, int value);
  import "DPI-C" function void trace_write(int core, int number, int value);
  import "DPI-C" function void trace_retire(int core, int pc, int frame, int depth, int busy);
  import "DPI-C" function void trace_trap(int core, int pc, int cause, int value, int value2, int busy);
  import "DPI-C" function void trace_request(int core, int op, int address, int lanes, longint data);
  // verilog_format: on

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

  localparam int TRACED_REGISTERS = isa_pkg::WINDOW_SLOTS + 32;

  trace_pkg::trace_t traces[CORES];
  logic [CORES-1:0] stall_q, sleeping;
  logic idle;

  cortado #(
      .CORES(CORES)
  ) cortado (
      .send_ready_i(1'b1),
      .stall_i     (stall_q),
      .idle_o      (idle),
      .sleeping_o  (sleeping),
      .trace_o     (traces),
      .*
  );

  // Logic that hangs on an input is evaluated on both edges of the clock, hence this register.
  always_ff @(posedge clk_i) stall_q <= stall_i;
  assign quiet_o = &sleeping && idle && !send_valid_o;

  for (genvar id = 0; id < CORES; id++) begin : cores
    // verilator lint_off UNUSEDSIGNAL
    trace_pkg::trace_t trace;
    // verilator lint_on UNUSEDSIGNAL
    assign trace = traces[id];

    // Blocking assignments spare the simulator a copy of every counter in every cycle.
    // verilator lint_off BLKSEQ
    function automatic void count(statistic_e statistic);
      statistics_o[id][statistic]++;
    endfunction

    always_ff @(posedge clk_i) begin
      if (!running_o) begin
        statistics_o[id] = '{default: 0};
        pc_o[id] = isa_pkg::RESET_ADDRESS;
      end else begin
        if (!sleeping[id]) count(BUSY_CYCLES);
        if (trace.last) begin
          count(trace.pc < isa_pkg::POOL_BASE ? RISCV_INSTRUCTIONS : JAVA_INSTRUCTIONS);
          pc_o[id] = trace.pc;
        end
        if (trace.cache_hit) count(DCACHE_HITS);
        if (trace.cache_miss) count(DCACHE_MISSES);
        if (trace.cache_emptied) count(INVALIDATIONS);
        if (trace.fetch_miss) count(ICACHE_MISSES);
        if (trace.mispredicted) count(MISPREDICTIONS);
      end
    end
    // verilator lint_on BLKSEQ

    // The register file is three RAMs, which on a board start alike.
    initial begin
      cortado.cores[id].core.read_stage.register_file.ports[1].copy.words =
          cortado.cores[id].core.read_stage.register_file.ports[0].copy.words;
      cortado.cores[id].core.read_stage.register_file.ports[2].copy.words =
          cortado.cores[id].core.read_stage.register_file.ports[0].copy.words;
    end

    function automatic void trace_registers();
      for (int number = 0; number < TRACED_REGISTERS; number++) begin
        trace_initial_value(
            id, number, cortado.cores[id].core.read_stage.register_file.ports[0].copy.words[number]);
      end
    endfunction

    function automatic void trace_instruction();
      int busy = int'(statistics_o[id][BUSY_CYCLES]);
      if (trace.wrote) trace_write(id, int'(trace.write_register), trace.write_value);
      if (trace.last) trace_retire(id, trace.pc, trace.frame, int'(trace.depth), busy);
      if (trace.trapped) begin
        trace_trap(id, trace.pc, int'(trace.cause), trace.trap_value, trace.trap_value2, busy);
      end
    endfunction

    function automatic void trace_bus();
      bus_pkg::bus_request_t request = cortado.requests[id];
      int address = int'({request.address, 2'b00}) | (request.io ? isa_pkg::IO_BASE : 0);
      if (request.valid && cortado.responses[id].ready && !trace.bus_is_fetch) begin
        trace_request(id, int'(request.op), address, int'(request.lanes), request.data);
      end
    endfunction

    always_ff @(posedge clk_i) begin
      if (tracing_i && running_o) begin
        if (cycle_o == 0) trace_registers();
        trace_instruction();
        trace_bus();
      end
    end
  end
endmodule
