// What each request writes, for all operands at their full width, against the instruction set's
// own words.
module write_unit_proof
  import isa_pkg::*;
  import bus_pkg::*;
  import memory_pkg::*;
(
    input logic           clk_i,
    input bus_op_e        op_i,
    input logic           half_i,
    input logic           word_i,
    input logic    [ 7:0] lanes_i,
    input logic    [63:0] data_i,
    input line_t          line_i
);
  typedef struct packed {
    logic        inflated;
    logic [2:0]  count;
    logic [11:0] owner;
  } lock_t;

  wire [3:0][31:0] words = line_i;
  wire [31:0] old = words[{half_i, word_i}];
  wire [31:0] operand = data_i[31:0];
  wire lock_t lock = old[15:0];
  wire [11:0] thread = operand[11:0];

  logic [LINE_BYTES-1:0] lanes;
  logic [63:0] data;
  logic allowed, same_owner;

  write_unit write_unit (
      .old_word_i(old),
      .lanes_o   (lanes),
      .data_o    (data),
      .*
  );

  lock_rule lock_rule (
      .taking_i    (op_i == BUS_LOCK),
      .lock_i      (lock),
      .thread_i    (operand[15:0]),
      .allowed_o   (allowed),
      .same_owner_o(same_owner)
  );

  logic [31:0] updated;

  always_comb
    case (op_i)
      BUS_LOCK: updated = {old[31:16], 1'b0, lock.count + 3'd1, thread};
      BUS_UNLOCK: updated = {old[31:16], 1'b0, lock.count - 3'd1, lock.owner};
      BUS_ADD: updated = old + operand;
      BUS_AND: updated = old & operand;
      BUS_OR: updated = old | operand;
      BUS_XOR: updated = old ^ operand;
      BUS_MIN: updated = signed'(old) < signed'(operand) ? old : operand;
      BUS_MAX: updated = signed'(old) > signed'(operand) ? old : operand;
      BUS_MINU: updated = old < operand ? old : operand;
      BUS_MAXU: updated = old > operand ? old : operand;
      default: updated = operand;
    endcase

  wire is_store = op_i inside {BUS_WRITE, BUS_STORE_CONDITIONAL};
  line_t written, expected;

  for (genvar i = 0; i < LINE_BYTES; i++) begin : bytes
    wire [7:0] kept = line_i[8*i+:8];
    wire [7:0] stored = half_i == i / 8 && lanes_i[i%8] ? data_i[8*(i%8)+:8] : kept;
    wire [7:0] changed = {half_i, word_i} == i / 4 ? updated[8*(i%4)+:8] : kept;

    assign expected[8*i+:8] = op_i == BUS_ZERO_LINE ? '0 : is_store ? stored : changed;
    assign written[8*i+:8]  = lanes[i] ? data[8*(i%8)+:8] : kept;
  end

  wire is_held = !lock.inflated && lock.count != 0 && lock.owner == thread;
  wire is_free = !lock.inflated && lock.count == 0;

  // ABC's model checkers refuse a circuit that has no flip-flop.
  logic started = 1'b0;
  always_ff @(posedge clk_i) started <= 1'b1;

  always_comb
    if (started) begin
      assume (op_i <= BUS_MAXU);

      if (is_locking(op_i) ? allowed : may_write(op_i))
        line_is_as_specified : assert (written == expected);
      if (op_i == BUS_LOCK)
        locks_if_free_or_held : assert (allowed == (is_free || is_held && lock.count < 7));
      if (op_i == BUS_UNLOCK) only_holder_unlocks : assert (allowed == is_held);
      same_owner_is_last_owner : assert (same_owner == (lock.owner == thread));

      lock_changes_hands : cover (op_i == BUS_LOCK && allowed && !same_owner);
      count_is_full : cover (op_i == BUS_LOCK && is_held && !allowed);
      sign_matters : cover (op_i == BUS_MIN && written != line_i && operand > old);
    end
endmodule
