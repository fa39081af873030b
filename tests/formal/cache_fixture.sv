// A shared cache of two lines, for the proofs that need one, with a stand-in for the SDRAM
// controller. That takes any time it likes, remembers 16 bits, and makes up all the others.
module cache_fixture
  import bus_pkg::*;
  import memory_pkg::*;
#(
    parameter int CORES = 2,
    parameter logic [ADDRESS_BITS-1:0] WATCHED = '0  // the address of those 16 bits
) (
    input  logic clk_i,
    input  logic rst_i,
    output logic cleared_o,

    // As in shared_cache.
    input  logic                     next_valid_i,
    input  transaction_t             next_i,
    output logic                     issue_o,
    output logic                     retire_o,
    output logic                     rewind_o,
    output logic         [CORES-1:0] reply_valid_o,
    output logic         [     63:0] reply_o,

    output transaction_t retired_o,  // what `retire_o` is about
    output logic         evicts_watched_o,
    output logic         sdram_is_busy_o,

    // The solver's choices.
    input logic        sdram_proceeds_i,
    input logic [31:0] other_bits_i
);
  localparam line_address_t LINE = WATCHED[ADDRESS_BITS-1:LINE_SHIFT];
  localparam logic [2:0] BEAT = WATCHED[3:1];

  victim_t victim;
  line_address_t fetch_line;
  beat_t beat;
  logic fetch, room_q, fetching_q;
  logic [ 2:0] beat_q;
  logic [15:0] sdram_q;

  shared_cache #(
      .CORES(CORES),
      .BYTES(2 * LINE_BYTES)
  ) cache (
      .device_read_o   (),
      .device_write_o  (),
      .device_address_o(),
      .device_data_o   (),
      .device_data_i   (other_bits_i),
      .rom_replying_i  (1'b0),
      .rom_reply_i     ('0),
      .victim_o        (victim),
      .victim_room_i   (room_q),
      .fetch_o         (fetch),
      .fetch_line_o    (fetch_line),
      .beat_i          (beat),
      .*
  );

  assign beat = '{
          valid: fetching_q && sdram_proceeds_i,
          number: beat_q,
          data: fetch_line == LINE && beat_q == BEAT ? sdram_q : other_bits_i[15:0]
      };
  assign evicts_watched_o = victim.valid && victim.line == LINE;
  assign sdram_is_busy_o = fetching_q || !room_q;

  always_ff @(posedge clk_i) begin
    if (evicts_watched_o) sdram_q <= victim.data[16*BEAT+:16];
    // Only a victim can use up the room for victims.
    room_q <= sdram_proceeds_i || room_q && !victim.valid;

    if (fetch) fetching_q <= 1'b1;
    if (beat.valid) {fetching_q, beat_q} <= {beat_q != '1, beat_q + 1'b1};
    if (rst_i) {fetching_q, beat_q} <= '0;
  end

  // replies_proof shows that this is what was issued.
  assign retired_o = cache.commit_q;

  // What bus_pkg and memory_system promise.
  always_comb
    if (next_valid_i && !rst_i) begin
      assume (next_i.op <= BUS_MAXU && next_i.core < CORES);
      if (next_i.io) assume (next_i.op inside {BUS_READ, BUS_WRITE});
    end
endmodule
