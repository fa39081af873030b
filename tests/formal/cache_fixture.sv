// A shared cache of two lines beside two resident ones, for the proofs that need it. The solver
// sends any legal requests. A stand-in for the SDRAM controller takes any time it likes, remembers
// one bit, and makes up all the others.
module cache_fixture
  import bus_pkg::*;
  import memory_pkg::*;
#(
    parameter int CORES = 1,
    parameter logic [ADDRESS_BITS-1:0] WATCHED = '0  // the byte whose lowest bit that is
) (
    input logic clk_i,
    input logic rst_i,

    input logic                offered_i,
    input transaction_t        request_i,
    input logic                sdram_proceeds_i,
    input logic                victim_room_i,
    input logic                victims_full_i,
    input logic         [31:0] other_bits_i,

    output logic         accept_o,
    output transaction_t accepted_o,
    output logic         serves_o,    // a request takes effect
    output transaction_t served_o
);
  localparam line_address_t LINE = WATCHED[ADDRESS_BITS-1:LINE_SHIFT];
  localparam logic [2:0] BEAT = WATCHED[3:1];

  victim_t victim;
  line_address_t fetch_line;
  beat_t beat;
  logic [CORES-1:0] reply_valid;
  logic [63:0] replies[CORES];
  logic prepared, room, fetch, fetching_q, sdram_q;
  logic [2:0] beat_q;

  always_comb begin
    accepted_o = request_i;
    accepted_o.pass = FIRST_PASS;
    accepted_o.halves_read = halves_read_by(request_i.op, request_i.half);
    accepted_o.core = request_i.core & 1;
  end

  wire is_legal = request_i.op <= BUS_MAXU &&
      (!request_i.io || request_i.op inside {BUS_READ, BUS_WRITE});
  assign accept_o = offered_i && is_legal && prepared && room && !rst_i;
  assign served_o = cache.check_q;
  assign serves_o = cache.served_q && served_o.pass != FILL_PASS && !rst_i;

  // No core is held, so any request may follow a miss. miss_queue_proof shows that there is room.
  always_comb
    if (cache.miss_queue.joins_q && !rst_i)
      assume (cache.miss_queue.free_q + 1'b1 != cache.miss_queue.oldest_q);

  shared_cache #(
      .CORES         (CORES),
      .BYTES         (2 * LINE_BYTES),
      .RESIDENT_BYTES(2 * LINE_BYTES)
  ) cache (
      .prepared_o      (prepared),
      .empty_o         (),
      .room_o          (room),
      .held_o          (),
      .accept_i        (accept_o),
      .accepted_i      (accepted_o),
      .may_resume_i    (1'b1),
      .reply_valid_o   (reply_valid),
      .replies_o       (replies),
      .device_read_o   (),
      .device_write_o  (),
      .device_address_o(),
      .device_data_o   (),
      .device_data_i   (other_bits_i),
      .issue_o         (),
      .issued_o        (),
      .rom_replying_i  (1'b0),
      .rom_reply_i     ('0),
      .victim_o        (victim),
      .fetch_o         (fetch),
      .fetch_line_o    (fetch_line),
      .beat_i          (beat),
      .*
  );

  wire first_bit = fetch_line == LINE && beat_q == BEAT ? sdram_q : other_bits_i[0];
  assign beat = '{
          valid: fetching_q && (sdram_proceeds_i || beat_q != 0),
          number: beat_q,
          data: {other_bits_i[15:1], first_bit}
      };

  always_ff @(posedge clk_i) begin
    if (victim.valid && victim.line == LINE) sdram_q <= victim.data[16*BEAT];
    if (beat.valid) {fetching_q, beat_q} <= {beat_q != '1, beat_q + 1'b1};
    if (fetch) fetching_q <= 1'b1;
    if (rst_i) {fetching_q, beat_q, sdram_q} <= '0;
  end

  // The rest says how the miss queue and its server work, which lets induction prove the wrappers.

  localparam int SLOT_BITS = $clog2(3 * CORES);
  localparam int DEPTH = 2 ** SLOT_BITS;

  transaction_t [DEPTH-1:0] queued;  // the oldest first
  logic [DEPTH-1:0] is_queued, is_absent;

  wire [SLOT_BITS-1:0] length = cache.miss_queue.free_q - cache.miss_queue.oldest_q;

  for (genvar age = 0; age < DEPTH; age++) begin : queue
    wire [SLOT_BITS-1:0] slot = cache.miss_queue.oldest_q + age;

    assign is_queued[age] = age < length;
    assign {is_absent[age], queued[age]} = cache.miss_queue.entries[slot];

    always_comb
      if (!rst_i) begin
        slot_is_marked : assert (cache.miss_queue.used_q[slot] == is_queued[age]);
        if (is_queued[age])
          place_is_claimed :
          assert (cache.miss_queue.places_q[slot] == queued[age].line[LINE_SHIFT] &&
                  queued[age].line >= 2 && !queued[age].io && queued[age].op <= BUS_MAXU &&
                  queued[age].core <= 1 &&
                  queued[age].halves_read == halves_read_by(queued[age].op, queued[age].half));
      end
  end

  wire transaction_t [2:0] stages = {cache.issue_q, cache.read_q, cache.check_q};
  wire [2:0] is_in_use = {cache.issue_valid_q, cache.read_valid_q, cache.check_valid_q};
  logic [2:0] is_resumed;

  localparam logic [2:0] IDLE = 0, FETCH = 1, FILL = 2, AWAIT_FILL = 3, RETRY = 4, AWAIT_RETRY = 5;

  wire [2:0] state = cache.miss_server.state_q;
  wire is_filling = state inside {FILL, AWAIT_FILL};
  wire is_retrying = state inside {RETRY, AWAIT_RETRY};
  wire is_fetching = state == FETCH;
  wire awaits_pass = state inside {AWAIT_FILL, AWAIT_RETRY};

  for (genvar i = 0; i < 3; i++) begin : stage
    assign is_resumed[i] = is_in_use[i] && stages[i].pass != FIRST_PASS;

    always_comb
      if (!rst_i && is_resumed[i]) begin
        if (is_filling)
          fills_the_fetched_line :
          assert (stages[i].pass == FILL_PASS && stages[i].op == BUS_ZERO_LINE &&
                  stages[i].line == fetch_line && !stages[i].io);
        else
          retries_the_oldest : assert (stages[i] == {RETRY_PASS, queued[0][$bits(stages[i])-3:0]});
      end
  end

  always_comb
    if (!rst_i) begin
      one_pass_at_a_time :
          assert (2'(is_resumed[0]) + is_resumed[1] + is_resumed[2] == awaits_pass);
      state_exists : assert (state <= AWAIT_RETRY);
      if (!prepared) starts_empty : assert (length == 0 && is_in_use == is_resumed && !is_retrying);
      if (cache.is_loaded && state != IDLE) serves_a_request : assert (length != 0);
      awaits_its_beats : assert (is_fetching == (fetching_q && beat_q <= 4));
      if (!fetching_q) beats_start_at_zero : assert (beat_q == 0);
    end
endmodule
