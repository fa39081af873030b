// What a request writes into its line: plain data, zeros, or the result of an atomic update.
module write_unit
  import isa_pkg::*;
  import bus_pkg::*;
  import memory_pkg::*;
(
    input  bus_op_e                  op_i,
    input  logic                     half_i,
    input  logic                     word_i,
    input  logic    [           7:0] lanes_i,
    input  logic    [          63:0] data_i,
    input  logic    [          31:0] old_word_i,
    output logic    [LINE_BYTES-1:0] lanes_o,
    output logic    [          63:0] data_o       // for both halves of the line
);
  logic [31:0] operand, updated;
  logic is_signed, old_is_less;

  assign operand = data_i[31:0];
  assign is_signed = op_i == BUS_MIN || op_i == BUS_MAX;
  // The top bits are compared apart, so that the carry chain does not wait for the operation.
  assign old_is_less = old_word_i[31] == operand[31] ? old_word_i[30:0] < operand[30:0] :
      old_word_i[31] == is_signed;

  // Only a thread that may have the lock gets to write it, so the new owner is always that thread.
  function automatic logic [31:0] lock_counted(logic [31:0] step);
    return (old_word_i & LOCK_COUNT_MASK) + step & LOCK_COUNT_MASK | operand & LOCK_OWNER_MASK;
  endfunction

  always_comb
    unique case (op_i)
      BUS_ADD: updated = old_word_i + operand;
      BUS_AND: updated = old_word_i & operand;
      BUS_OR: updated = old_word_i | operand;
      BUS_XOR: updated = old_word_i ^ operand;
      BUS_MIN, BUS_MINU: updated = old_is_less ? old_word_i : operand;
      BUS_MAX, BUS_MAXU: updated = old_is_less ? operand : old_word_i;
      BUS_LOCK: updated = lock_counted(LOCK_COUNT_ONE);
      BUS_UNLOCK: updated = lock_counted(-LOCK_COUNT_ONE);
      default: updated = operand;
    endcase

  always_comb
    unique case (op_i)
      BUS_ZERO_LINE: begin
        lanes_o = '1;
        data_o  = '0;
      end
      BUS_WRITE, BUS_STORE_CONDITIONAL: begin
        lanes_o = LINE_BYTES'(lanes_i) << {half_i, 3'b0};
        data_o  = data_i;
      end
      default: begin
        lanes_o = (is_locking(op_i) ? 16'b0011 : 16'b1111) << {half_i, word_i, 2'b0};
        data_o  = {2{updated}};
      end
    endcase
endmodule
