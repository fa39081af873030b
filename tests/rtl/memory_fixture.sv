// The memory system with the SDRAM model, a reset, and a console that sends what it gets back.
module memory_fixture
  import bus_pkg::*;
  import bench_pkg::*;
#(
    parameter int CORES = 4,
    parameter string ARBITER = "rr",
    parameter int CACHE_BYTES = memory_pkg::default_cache_bytes(CORES)
) (
    input  logic                      clk_i,
    input  bus_request_t              requests_i   [CORES],
    output bus_response_t             responses_o  [CORES],
    output interrupts_t               interrupts_o [CORES],
    input  logic          [CORES-1:0] stall_i,
    input  logic          [     31:0] skip_cycles_i,
    output logic                      running_o,
    output logic          [     63:0] cycle_o,
    output int                        sdram_reads_o
);
  localparam logic [2:0] SDRAM_READ = 3'b101;

  int age = 0;
  logic rst_i, echo_valid, echo_ready;
  pins_pkg::sdram_out_t sdram_o;
  logic [15:0] sdram_data_i;
  logic [7:0] echo;

  assign rst_i = age < 2;

  always @(posedge clk_i) if (rst_i) age <= age + 1;

  always @(negedge clk_i)
    if (age == 1) begin
      sdram_plug_in(1'b1);
      sdram_reads_o <= 0;
    end else if (!rst_i) begin
      sdram_data_i <= sdram_step(64'(sdram_o));
      if (sdram_o.command == SDRAM_READ) sdram_reads_o <= sdram_reads_o + 1;
    end

  logic running;
  assign running_o = running && !rst_i;

  memory_system #(
      .CORES      (CORES),
      .ARBITER    (ARBITER),
      .CACHE_BYTES(CACHE_BYTES)
  ) memory_system (
      .pins_o         (),
      .pins_i         ('0),
      .send_valid_o   (echo_valid),
      .send_data_o    (echo),
      .send_ready_i   (echo_ready),
      .receive_valid_i(echo_valid),
      .receive_data_i (echo),
      .receive_ready_o(echo_ready),
      .running_o      (running),
      .idle_o         (),
      .alarm_armed_o  (),
      .alarm_time_o   (),
      .*
  );
endmodule
