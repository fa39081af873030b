// Holds a request in the shared cache's issue stage, for three cycles at most, while it would read
// something that a request ahead of it has yet to write.
module write_hazards
  import bus_pkg::*;
  import memory_pkg::*;
#(
    parameter int INDEX_BITS = 13
) (
    input  logic         clk_i,
    input  transaction_t request_i,
    input  logic         issue_i,
    output logic         must_wait_o
);
  localparam int STAGES = 3;  // read, check and write
  // Comparing only some bits keeps the path to the arbiter short, and seldom costs a wait.
  localparam int PLACE_BITS = INDEX_BITS < 6 ? INDEX_BITS : 6;

  typedef struct packed {
    logic [PLACE_BITS-1:0] place;
    logic                  replaces;  // the tag, which every request reads
    logic [1:0]            halves;
  } write_t;

  write_t [STAGES-1:0] writes_q;

  wire [PLACE_BITS-1:0] place = PLACE_BITS'(request_i.line);
  wire replaces = issue_i && request_i.op == BUS_ZERO_LINE;
  wire writes = issue_i && may_write(request_i.op);
  wire [1:0] halves = writes ? halves_of(request_i.op, request_i.half) : '0;

  function automatic logic is_awaited(write_t write);
    return write.place == place && (write.replaces || (write.halves & request_i.halves_read) != 0);
  endfunction

  always_comb begin
    must_wait_o = 1'b0;
    for (int stage = 0; stage < STAGES; stage++) must_wait_o |= is_awaited(writes_q[stage]);
  end

  always_ff @(posedge clk_i) writes_q <= {writes_q[STAGES-2:0], place, replaces, halves};

  wire unused_fields = &{1'b0, request_i};
endmodule
