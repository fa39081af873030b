// Stage 1: decodes the operation, takes the operands apart, and compares their magnitudes.
module float_unpacker
  import isa_pkg::*;
  import float_stages_pkg::*;
(
    input logic        clk_i,
    input logic        valid_i,
    input logic [ 4:0] operation_i,
    input logic [63:0] left_i,
    input logic [63:0] right_i,

    output job_t                job_o,
    output operand_t            left_o,
    output operand_t            right_o,
    output significand_t        left_significand_o,
    output significand_t        right_significand_o,
    output logic         [63:0] integer_o,               // an int is in the upper half
    output logic                subtracts_o,
    output logic                unordered_is_greater_o,
    output logic                magnitudes_equal_o,
    output logic                right_leads_o,           // it is the larger, or the first NaN
    output logic         [ 5:0] distance_o               // between the exponents, up to 63
);
  function automatic job_t decode();
    format_e own = operation_i[0] ? AS_DOUBLE : AS_FLOAT;  // an odd number takes doubles
    case (int'(operation_i))
      FLOAT_FADD, FLOAT_DADD, FLOAT_FSUB, FLOAT_DSUB: return {DO_ADD, own, own};
      FLOAT_FMUL, FLOAT_DMUL: return {DO_MULTIPLY, own, own};
      FLOAT_FDIV, FLOAT_DDIV: return {DO_DIVIDE, own, own};
      FLOAT_FSQRT, FLOAT_DSQRT: return {DO_ROOT, own, own};
      FLOAT_FCMPL, FLOAT_DCMPL, FLOAT_FCMPG, FLOAT_DCMPG: return {DO_COMPARE, own, AS_INT};
      FLOAT_I2F, FLOAT_I2D: return {DO_CONVERT_INTEGER, AS_INT, own};
      FLOAT_L2F, FLOAT_L2D: return {DO_CONVERT_INTEGER, AS_LONG, own};
      FLOAT_F2I, FLOAT_D2I: return {DO_CONVERT, own, AS_INT};
      FLOAT_F2L, FLOAT_D2L: return {DO_CONVERT, own, AS_LONG};
      FLOAT_F2D: return {DO_CONVERT, own, AS_DOUBLE};
      FLOAT_D2F: return {DO_CONVERT, own, AS_FLOAT};
      default: return {DO_NOTHING, own, AS_LONG};
    endcase
  endfunction

  function automatic void unpack(input logic [63:0] bits, output operand_t operand,
                                 output significand_t significand);
    logic is_double = operation_i[0];
    logic [10:0] exponent = is_double ? bits[62:52] : 11'(bits[62:55]);
    logic [51:0] fraction = is_double ? bits[51:0] : {bits[54:32], 29'b0};
    logic is_lowest = exponent == 0;
    logic is_highest = is_double ? &bits[62:52] : &bits[62:55];
    operand.negative = bits[63];
    operand.exponent = exponent | 11'(is_lowest);
    operand.is_zero = is_lowest && fraction == 0;
    operand.is_infinite = is_highest && fraction == 0;
    operand.is_nan = is_highest && fraction != 0;
    significand = {!is_lowest, fraction};
  endfunction

  function automatic logic [5:0] distance(logic [10:0] first, logic [10:0] second);
    logic [11:0] ahead = 12'(first) - 12'(second);
    logic [10:0] apart = ahead[11] ? second - first : ahead[10:0];
    return apart[10:6] != 0 ? '1 : apart[5:0];
  endfunction

  always_ff @(posedge clk_i) begin
    if (valid_i) begin : unpack_both
      automatic job_t job = decode();
      automatic logic has_right = job.action inside {DO_ADD, DO_MULTIPLY, DO_DIVIDE, DO_COMPARE};
      // Without their signs, numbers are in the order of their bits.
      automatic logic uppers_equal = left_i[62:32] == right_i[62:32];
      automatic logic right_is_larger = left_i[62:32] < right_i[62:32] ||
          uppers_equal && operation_i[0] && left_i[31:0] < right_i[31:0];
      automatic operand_t left, right;
      automatic significand_t left_significand, right_significand;
      unpack(left_i, left, left_significand);
      unpack(right_i, right, right_significand);

      job_o <= job;
      left_o <= left;
      right_o <= right;
      left_significand_o <= left_significand;
      right_significand_o <= right_significand;
      integer_o <= {left_i[63:32], job.source == AS_LONG ? left_i[31:0] : 32'b0};
      subtracts_o <= int'(operation_i) inside {FLOAT_FSUB, FLOAT_DSUB};
      unordered_is_greater_o <= int'(operation_i) inside {FLOAT_FCMPG, FLOAT_DCMPG};
      magnitudes_equal_o <= uppers_equal && (!operation_i[0] || left_i[31:0] == right_i[31:0]);
      right_leads_o <= has_right && !left.is_nan && right_is_larger;
      distance_o <= distance(left.exponent, right.exponent);
    end
  end
endmodule
