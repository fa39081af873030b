// Random requests from every core. A plain memory carries out each one at the moment when it is
// accepted, and every reply must match it, and come within the bound that the manual states.
// Under time division it must come in the very cycle that the manual gives.
module traffic_bench
  import isa_pkg::*;
  import bus_pkg::*;
  import bench_pkg::*;
#(
    parameter int CORES = 4,
    parameter string ARBITER = "rr",
    parameter int CACHE_BYTES = memory_pkg::default_cache_bytes(CORES)
) (
    input logic clk_i
);
  localparam int REST_BOUND = 320 * CORES;
  localparam int TURN_BOUND = 8 * CORES + 8;  // for a core that is neither held nor resting
  localparam int HIT_BOUND = 7;
  localparam int MISS_BOUND = 3 * CORES * 180;
  localparam int PHASE_CYCLES = 2000;
  localparam int unsigned NO_LINE = '1;

  bus_request_t requests[CORES] = '{default: '0}, planned[CORES] = '{default: '0};
  bus_response_t responses[CORES];
  logic [CORES-1:0] stalls = '0;
  logic running;

  memory_fixture #(
      .CORES      (CORES),
      .ARBITER    (ARBITER),
      .CACHE_BYTES(CACHE_BYTES)
  ) fixture (
      .clk_i,
      .requests_i   (requests),
      .responses_o  (responses),
      .interrupts_o (),
      .stall_i      (stalls),
      .skip_cycles_i('0),
      .running_o    (running),
      .cycle_o      (),
      .sdram_reads_o()
  );

  wire [CORES-1:0] held = fixture.memory_system.held;
  wire [CORES-1:0] resting = fixture.memory_system.excluded & ~held;

  // The plain memory.

  logic [63:0] written[int unsigned];
  int unsigned reserved[CORES] = '{default: NO_LINE};
  int locks = 0, unlocks = 0, conditional_stores = 0;  // those that succeeded

  function automatic logic [63:0] read(int unsigned address);
    int unsigned aligned = address & ~7;
    return written.exists(aligned) != 0 ? written[aligned] : junk_at(aligned);
  endfunction

  function automatic void write(int unsigned address, logic [7:0] lanes, logic [63:0] data);
    logic [63:0] merged = read(address);
    for (int lane = 0; lane < 8; lane++) if (lanes[lane]) merged[8*lane+:8] = data[8*lane+:8];
    written[address&~7] = merged;
    for (int core = 0; core < CORES; core++)
    if (reserved[core] == address / GRANULE_BYTES) reserved[core] = NO_LINE;
  endfunction

  function automatic void write_word(int unsigned address, int word);
    write(address, address[2] ? 8'hf0 : 8'h0f, {2{word}});
  endfunction

  function automatic int updated(bus_op_e op, int old, int operand);
    case (op)
      BUS_ADD:  return old + operand;
      BUS_AND:  return old & operand;
      BUS_OR:   return old | operand;
      BUS_XOR:  return old ^ operand;
      BUS_MIN:  return old < operand ? old : operand;
      BUS_MAX:  return old > operand ? old : operand;
      BUS_MINU: return $unsigned(old) < $unsigned(operand) ? old : operand;
      BUS_MAXU: return $unsigned(old) > $unsigned(operand) ? old : operand;
      default:  return operand;
    endcase
  endfunction

  function automatic int lock(logic taking, int unsigned address, int old, int thread);
    int   count = (old & LOCK_COUNT_MASK) / LOCK_COUNT_ONE;
    logic mine = (old & LOCK_OWNER_MASK) == thread;
    logic done = taking ? count == 0 || mine && count < 7 : mine && count > 0;
    if ((old & LOCK_INFLATED) != 0) done = 1'b0;
    if (done && taking) begin
      write_word(address, (old & ~LOCK_OWNER_MASK | thread) + LOCK_COUNT_ONE);
      locks++;
    end else if (done) begin
      write_word(address, old - LOCK_COUNT_ONE);
      unlocks++;
    end
    return int'(done) << LOCK_DONE_BIT | int'(mine) << LOCK_SAME_OWNER_BIT;
  endfunction

  logic [127:0] expected[CORES];
  int replies_due[CORES] = '{default: 0};

  function automatic void carry_out(int core, bus_request_t request);
    int unsigned address = 32'({request.address, 2'b0});
    logic [63:0] reply = read(address);
    int word = address[2] ? reply[63:32] : reply[31:0];
    logic is_reserved = reserved[core] == address / GRANULE_BYTES;
    int outcome;

    replies_due[core] = request.op == BUS_WRITE || request.op == BUS_ZERO_LINE ? 0 : 1;
    if (request.io) reply = {2{CORES}};
    else
      case (request.op)
        BUS_READ: ;
        BUS_READ_LINE: replies_due[core] = 2;
        BUS_WRITE: write(address, request.lanes, request.data);
        BUS_ZERO_LINE: for (int half = 0; half < 16; half += 8) write(address ^ half, '1, '0);
        BUS_LOAD_RESERVED: reserved[core] = address / GRANULE_BYTES;
        BUS_STORE_CONDITIONAL: begin
          if (is_reserved) write(address, request.lanes, request.data);
          conditional_stores += int'(is_reserved);
          reserved[core] = NO_LINE;
          reply = {2{32'(!is_reserved)}};
        end
        BUS_LOCK, BUS_UNLOCK: begin
          outcome = lock(request.op == BUS_LOCK, address, word, request.data[31:0]);
          reply   = {2{outcome}};
        end
        default: write_word(address, updated(request.op, word, request.data[31:0]));
      endcase
    expected[core] = {read(address ^ 8), reply};
  endfunction

  // The traffic. Each phase has its own few address bits that vary, from one line to all of memory.

  int unsigned base, varying, eagerness, first_op, op_count;
  logic stalling;

  function automatic void start_phase();
    base = $urandom;
    varying = $urandom | 15;
    repeat (random_below(5)) varying &= $urandom | 15;
    if (random_below(4) == 0) base &= 2 * RESIDENT_BYTES - 1;
    if (random_below(3) == 0) varying &= 32'hfffe001f;  // a fight over two places in the cache
    eagerness = random_below(2) == 0 ? 100 : 1 + random_below(100);
    op_count = random_below(2) == 0 ? int'(BUS_MAXU) + 1 : 1 + random_below(8);
    first_op = random_below(int'(BUS_MAXU) + 2 - op_count);
    stalling = random_below(4) == 0;
  endfunction

  function automatic bus_request_t random_request();
    bus_request_t request;
    request.op = bus_op_e'(first_op + random_below(op_count));
    if (random_below(40) == 0) request.op = BUS_ZERO_LINE;  // which frees locks
    request.io = request.op <= BUS_WRITE && request.op != BUS_READ_LINE && random_below(8) == 0;
    request.address = $bits(request.address)'((base ^ $urandom & varying) >> 2);
    if (request.io) request.address = $bits(request.address)'(IO_CORE_COUNT >> 2);
    request.lanes = 8'(1 + random_below(255));
    request.data  = {$urandom, $urandom};
    if (request.op >= BUS_LOCK) request.data[63:32] = request.data[31:0];
    if (request.op == BUS_LOCK || request.op == BUS_UNLOCK)
      request.data = {2{random_below(2) == 0 ? LOCK_OWNER_MASK : 32'd1}};
    return request;
  endfunction

  // The checks.

  int now = 0, cycles = 200_000, longest_accept = 0, longest_reply = 0;
  int waited[CORES] = '{default: 0}, passed_by[CORES] = '{default: 0};
  int rested_for[CORES] = '{default: 0};
  int reply_bound[CORES], held_for[CORES] = '{default: 0}, longest_hold = 0;
  logic in_mid_line[CORES] = '{default: 0};

  function automatic logic is_quick(bus_request_t request);
    return request.io || 32'({request.address, 2'b0}) < RESIDENT_BYTES;
  endfunction

  function automatic void check_reply(int core);
    if (responses[core].valid) begin
      check(replies_due[core] > 0, "a reply is due");
      check_equal(responses[core].data, expected[core][63:0], $sformatf("cycle %0d: a reply", now));
      if (ARBITER == "tdma" && !in_mid_line[core])
        check(waited[core] == reply_bound[core], "a reply comes at its fixed time");
      expected[core] >>= 64;
      replies_due[core]--;
      in_mid_line[core] = replies_due[core] > 0;
      if (waited[core] > longest_reply) longest_reply = waited[core];
      waited[core] = 0;
    end else if (replies_due[core] > 0) begin
      check(!in_mid_line[core], "a line's halves come in consecutive cycles");
      check(waited[core] < reply_bound[core], "a reply comes within its bound");
    end
  endfunction

  function automatic void check_turn(int core, int accepted);
    if (!requests[core].valid) return;
    if (stalls[core] || held[core] || resting[core]) begin
      check(!responses[core].ready, "a stalled, held or resting core is passed over");
      {waited[core], passed_by[core]} = '0;
    end else if (responses[core].ready) begin
      if (waited[core] > longest_accept) longest_accept = waited[core];
      reply_bound[core] = is_quick(requests[core]) ? HIT_BOUND : MISS_BOUND;
      {waited[core], passed_by[core]} = '0;
    end else begin
      passed_by[core] += accepted;
      check(passed_by[core] < CORES, "each other core goes first at most once");
      check(waited[core] < TURN_BOUND, "a request is accepted within its bound");
    end
  endfunction

  // Nothing here depends on another core.
  function automatic void check_slot(int core);
    bus_request_t request = requests[core];
    int slot = now / 44, cycle = now % 44;
    logic has_turn = !is_quick(request) ? cycle == 0 && slot % CORES == core :
        cycle inside {[4 : 32]} && cycle % 4 == 0 && (8 * slot + cycle / 4 - 1) % CORES == core;
    logic is_worked_out = request.io || request.op inside {[BUS_STORE_CONDITIONAL : BUS_UNLOCK]};

    check(responses[core].ready == (request.valid && !stalls[core] && has_turn),
          "a request is accepted in its turn, and only then");
    if (responses[core].ready) begin
      waited[core] = 0;
      reply_bound[core] = !is_quick(request) ? 45 : is_worked_out ? 4 : 3;
    end
  endfunction

  function automatic void check_hold(int core);
    held_for[core] = held[core] ? held_for[core] + 1 : 0;
    if (held_for[core] > longest_hold) longest_hold = held_for[core];
    check(held_for[core] <= MISS_BOUND, "a core is held for a bounded time");
    rested_for[core] = resting[core] ? rested_for[core] + 1 : 0;
    check(rested_for[core] <= REST_BOUND, "a core rests for a bounded time");
  endfunction

  initial void'($value$plusargs("cycles=%d", cycles));

  always @(posedge clk_i)
    if (running) begin
      automatic int accepted = 0;
      if (now % PHASE_CYCLES == 0) start_phase();
      stalls <= stalling ? CORES'($urandom) : '0;

      for (int core = 0; core < CORES; core++)
      accepted += int'(requests[core].valid && responses[core].ready);
      check(accepted <= 1, "at most one request is accepted in a cycle");

      for (int core = 0; core < CORES; core++) begin
        check_reply(core);
        if (ARBITER == "tdma") check_slot(core);
        else begin
          check_turn(core, accepted);
          check_hold(core);
        end
        if (requests[core].valid || replies_due[core] > 0) waited[core]++;
        if (requests[core].valid && responses[core].ready) carry_out(core, requests[core]);
        if (!requests[core].valid || responses[core].ready) begin
          planned[core] = random_request();
          planned[core].valid = replies_due[core] == 0 && random_below(100) < eagerness;
        end
      end

      requests <= planned;
      now++;
      if (now == cycles) begin
        check(locks > 0 && unlocks > 0 && conditional_stores > 0,
              "each conditional write happened");
        $display("longest waits: %0d for a turn, %0d held, %0d for a reply", longest_accept,
                 longest_hold, longest_reply);
        $finish;
      end
    end
endmodule
