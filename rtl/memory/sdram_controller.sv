// Moves lines to and from a 16-bit SDRAM in bursts of eight, and leaves each bank's row open.
//
// A line's address is {row, bank, column}. A core waits for each fetch, so a fetch goes before the
// write-backs, unless its own line is among them. Commands never overlap: each sets the pause
// before the next. docs/boards.md has the parts and the sources of these times.
module sdram_controller
  import memory_pkg::*;
  import pins_pkg::*;
(
    input logic clk_i,
    input logic rst_i,

    // See shared_cache.
    input  victim_t       victim_i,
    output logic          victim_room_o,
    output logic          victims_full_o,
    input  logic          fetch_i,
    input  line_address_t fetch_line_i,
    output beat_t         beat_o,

    output logic crowded_o,  // write-backs are piling up

    output sdram_out_t        sdram_o,
    input  logic       [15:0] sdram_data_i
);
  typedef enum logic [2:0] {
    SET_MODE,
    REFRESH,
    PRECHARGE,
    ACTIVATE,
    WRITE,
    READ,
    NOP = 3'b111
  } command_e;

  localparam int CLOCK_KHZ = isa_pkg::CLOCK_HZ / 1000;

  function automatic int cycles_for(int nanoseconds);
    return (nanoseconds * CLOCK_KHZ + 999_999) / 1_000_000;
  endfunction

  localparam int BURST = 8;
  localparam int CAS_LATENCY = 2;
  localparam int T_RP = cycles_for(21);
  localparam int T_RCD = cycles_for(21);
  localparam int T_RFC = cycles_for(80);
  localparam int T_WR = 2;
  localparam int T_MRD = 2;
  localparam int STARTUP_REFRESHES = 8;
  // 8,192 refreshes in 64 ms is one in 7,812 ns. The rest allows for one that has to wait.
  localparam int REFRESH_PERIOD = cycles_for(7_750);
  // From a READ here to its first beat here: the chip's latency and a pad's register each way.
  localparam int READ_DELAY = CAS_LATENCY + 2;

  localparam logic [12:0] MODE = {6'b0, 3'(CAS_LATENCY), 1'b0, 3'($clog2(BURST))};
  localparam logic [12:0] ALL_BANKS = 13'h400;

  // A row always gets a burst before it is closed, which outlasts tRAS, tRC and tRRD.
  function automatic int cycles_after(command_e command);
    unique case (command)
      SET_MODE: return T_MRD;
      REFRESH: return T_RFC;
      PRECHARGE: return T_RP;
      ACTIVATE: return T_RCD;
      WRITE: return BURST;  // tWR is left to `recovering`
      READ: return CAS_LATENCY + BURST + 1;  // one idle cycle lets the data pins turn round
      default: return 1;
    endcase
  endfunction

  logic [3:0] pause_q, refreshes_owed_q;
  logic [$clog2(REFRESH_PERIOD)-1:0] refresh_timer_q;
  logic mode_set_q, row_unused_q, fetch_wanted_q, was_fetching_q;
  logic [3:0] bank_open_q;
  logic [12:0] open_row_q[4];

  // The beats of a burst go by as a one travels along these.
  logic [BURST+T_WR-3:0] writing_q;
  logic [READ_DELAY+BURST-2:0] reading_q;

  command_e command;
  logic store_wanted, fetch_must_wait;
  line_address_t store_line;
  line_t store_data;

  write_back_queue write_backs (
      .clk_i,
      .rst_i,
      .victim_i,
      .room_o      (victim_room_o),
      .full_o      (victims_full_o),
      .crowded_o,
      .asked_line_i(fetch_line_i),
      .holds_line_o(fetch_must_wait),
      .waiting_o   (store_wanted),
      .line_o      (store_line),
      .taken_i     (command == WRITE),
      .data_o      (store_data),
      .sent_i      (writing_q[BURST-2])
  );

  // The next command.

  logic [12:0] row;
  logic [1:0] bank;
  logic [5:0] line_in_row;
  logic fetching, refreshing, recovering;

  assign fetching = row_unused_q ? was_fetching_q : fetch_wanted_q && !fetch_must_wait;
  assign {row, bank, line_in_row} = fetching ? fetch_line_i : store_line;
  assign refreshing = refreshes_owed_q != 0 && !row_unused_q;
  assign recovering = writing_q[BURST-1+:T_WR-1] != 0;

  always_comb
    if (pause_q != 0) command = NOP;
    else if (refreshing) command = recovering ? NOP : |bank_open_q ? PRECHARGE : REFRESH;
    else if (!mode_set_q) command = SET_MODE;
    else if (!fetching && !store_wanted) command = NOP;
    else if (!bank_open_q[bank]) command = ACTIVATE;
    else if (open_row_q[bank] != row) command = recovering ? NOP : PRECHARGE;
    else command = fetching ? READ : WRITE;

  always_ff @(posedge clk_i) begin
    sdram_o.command <= rst_i ? NOP : command;
    sdram_o.mask <= rst_i || !mode_set_q;
    sdram_o.bank <= mode_set_q ? bank : '0;
    if (refreshing) sdram_o.address <= ALL_BANKS;
    else if (!mode_set_q) sdram_o.address <= MODE;
    else if (!bank_open_q[bank]) sdram_o.address <= row;
    else sdram_o.address <= {4'b0, line_in_row, 3'b0};
  end

  // The chip's state. At first every bank counts as open and refreshes are owed, and that makes the
  // start-up sequence: precharge all, refresh eight times, set the mode.

  always_ff @(posedge clk_i) begin
    pause_q <= pause_q != 0 ? pause_q - 1'b1 : 4'(cycles_after(command) - 1);
    refresh_timer_q <= refresh_timer_q != 0 ? refresh_timer_q - 1'b1 :
        $bits(refresh_timer_q)'(REFRESH_PERIOD - 1);
    refreshes_owed_q <= refreshes_owed_q + 4'(refresh_timer_q == 0) - 4'(command == REFRESH);
    fetch_wanted_q <= fetch_i || fetch_wanted_q && command != READ;
    was_fetching_q <= fetching;

    unique case (command)
      SET_MODE: mode_set_q <= 1'b1;
      PRECHARGE: bank_open_q <= refreshing ? '0 : bank_open_q & ~(4'b1 << bank);
      ACTIVATE: begin
        bank_open_q[bank] <= 1'b1;
        open_row_q[bank] <= row;
        row_unused_q <= 1'b1;
      end
      READ, WRITE: row_unused_q <= 1'b0;
      default: ;
    endcase

    if (rst_i) begin
      pause_q <= '0;
      refresh_timer_q <= '0;
      refreshes_owed_q <= 4'(STARTUP_REFRESHES);
      {mode_set_q, row_unused_q, fetch_wanted_q} <= '0;
      bank_open_q <= '1;
    end
  end

  // The data.

  logic sending;
  logic [2:0] beat_to_send_q;

  assign sending = command == WRITE || writing_q[BURST-2:0] != 0;

  always_ff @(posedge clk_i) begin
    writing_q <= $bits(writing_q)'({writing_q, command == WRITE});
    reading_q <= $bits(reading_q)'({reading_q, command == READ});

    sdram_o.drive <= sending;
    sdram_o.data <= store_data[16*beat_to_send_q+:16];
    beat_to_send_q <= sending ? beat_to_send_q + 1'b1 : '0;

    beat_o.valid <= reading_q[READ_DELAY-1+:BURST] != 0;
    beat_o.number <= beat_o.valid ? beat_o.number + 1'b1 : '0;
    beat_o.data <= sdram_data_i;

    if (rst_i) {writing_q, reading_q, sdram_o.drive, beat_o.valid} <= '0;
  end
endmodule
