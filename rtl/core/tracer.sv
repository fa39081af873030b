// Reports what W did in the last cycle. Synthesis for a board removes all of it.
module tracer
  import core_pkg::*;
(
    input logic clk_i,
    input logic rst_i,

    // What was in W in the last cycle.
    input pc_t   pc_i,
    input trap_t trap_i,

    input logic   completes_i,
    input logic   ends_moves_i,  // the last of a run of spills or fills retires
    input write_t write_i,
    input logic   reads_cache_i,
    input logic   misses_i,
    input logic   empties_i,
    input logic   mispredicted_i,

    input logic          is_moving_i,
    input slot_address_t frame_i,
    input slot_t         depth_i,
    input logic          bus_is_fetch_i,
    input logic          fetch_miss_i,

    output trace_pkg::trace_t trace_o
);
  pc_t pc_q;
  write_t write_q;
  logic completed_q, ended_moves_q, awaits_moves_q, missed_q;

  always_ff @(posedge clk_i) begin
    if (completed_q) pc_q <= pc_i;
    write_q <= write_i;
    completed_q <= completes_i;
    ended_moves_q <= ends_moves_i;
    if (completed_q || ended_moves_q) awaits_moves_q <= completed_q && is_moving_i;
    if (misses_i || reads_cache_i) missed_q <= misses_i;
    if (rst_i) {write_q.valid, completed_q, awaits_moves_q, missed_q} <= '0;
  end

  assign trace_o = '{
          pc: address_of(awaits_moves_q ? pc_q : pc_i),
          last: completed_q && !is_moving_i || awaits_moves_q && ended_moves_q,
          frame: 32'({frame_i, 2'b00}),
          depth: depth_i,
          wrote: write_q.valid,
          write_register: write_q.number,
          write_value: write_q.value,
          trapped: trap_i.taken,
          cause: trap_i.cause,
          trap_value: trap_i.value,
          trap_value2: trap_i.value2,
          bus_is_fetch: bus_is_fetch_i,
          cache_hit: reads_cache_i && !missed_q,
          cache_miss: misses_i,
          cache_emptied: empties_i,
          fetch_miss: fetch_miss_i,
          mispredicted: mispredicted_i
      };
endmodule
