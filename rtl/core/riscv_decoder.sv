// Describes a RISC-V instruction as an operation.
module riscv_decoder
  import isa_pkg::*;
  import bus_pkg::*;
  import core_pkg::*;
  import decode_pkg::*;
(
    input  word_t      word_i,
    input  pc_t        pc_i,
    input  pc_t        sequel_i,    // the pc of the next word
    output operation_t operation_o
);
  localparam logic [6:0] LOAD = 7'h03, CUSTOM_0 = 7'h0b, MISC_MEM = 7'h0f, OP_IMM = 7'h13;
  localparam logic [6:0] AUIPC = 7'h17, STORE = 7'h23, AMO = 7'h2f, OP = 7'h33, LUI = 7'h37;
  localparam logic [6:0] BRANCH = 7'h63, JALR = 7'h67, JAL = 7'h6f, SYSTEM = 7'h73;
  localparam word_t MRET = 32'h30200073, WFI = 32'h10500073;
  localparam logic [6:0] USUAL = 7'h00, MULDIV = 7'h01, ALTERNATE = 7'h20;  // values of funct7
  localparam logic [2:0] DOUBLEWORD = 3'd3;

  wire word_t w = word_i;
  wire [2:0] funct3 = w[14:12];
  wire [6:0] funct7 = w[31:25];
  wire place_t rd = x(8'(w[11:7]));
  wire place_t rs1 = x(8'(w[19:15]));
  wire place_t rs2 = x(8'(w[24:20]));

  wire word_t i_immediate = 32'(signed'(w[31:20]));
  wire word_t s_immediate = 32'(signed'({w[31:25], w[11:7]}));
  wire word_t u_immediate = {w[31:12], 12'b0};
  wire distance_t b_distance = PC_BITS'(signed'({w[31], w[7], w[30:25], w[11:8], 1'b0}));
  wire distance_t j_distance = PC_BITS'(signed'({w[31], w[19:12], w[20], w[30:21], 1'b0}));

  function automatic function_e integer_function(logic alternate);
    unique case (funct3)
      3'd0: return alternate ? FN_SUB : FN_ADD;
      3'd1: return FN_SHL;
      3'd2: return FN_LESS;
      3'd3: return FN_BELOW;
      3'd4: return FN_XOR;
      3'd5: return alternate ? FN_SHR : FN_USHR;
      3'd6: return FN_OR;
      3'd7: return FN_AND;
    endcase
  endfunction

  function automatic condition_e branch_condition();
    unique case (funct3)
      3'd0: return EQUAL;
      3'd1: return NOT_EQUAL;
      3'd4: return LESS;
      3'd5: return NOT_LESS;
      3'd6: return BELOW;
      default: return NOT_BELOW;
    endcase
  endfunction

  function automatic kind_e access_kind();
    unique case (funct3)
      3'd0: return BYTE;
      3'd1: return SHORT;
      3'd4: return UNSIGNED_BYTE;
      3'd5: return CHAR;
      default: return WORD;
    endcase
  endfunction

  function automatic operation_t sized(operation_t access);
    operation_t op = access;
    op.control.wide = funct3 == DOUBLEWORD;
    op.control.bypasses = funct3 == DOUBLEWORD;
    op.control.checks_alignment = 1'b1;
    return op;
  endfunction

  // BUS_READ stands for an unknown one.
  function automatic bus_op_e atomic_function();
    unique case (w[31:27])
      5'h00:   return BUS_ADD;
      5'h01:   return BUS_SWAP;
      5'h02:   return BUS_LOAD_RESERVED;
      5'h03:   return BUS_STORE_CONDITIONAL;
      5'h04:   return BUS_XOR;
      5'h08:   return BUS_OR;
      5'h0c:   return BUS_AND;
      5'h10:   return BUS_MIN;
      5'h14:   return BUS_MAX;
      5'h18:   return BUS_MINU;
      5'h1c:   return BUS_MAXU;
      default: return BUS_READ;
    endcase
  endfunction

  function automatic operation_t atomic();
    operation_t op = sized(load(WORD, rd, rs1, 0));
    op.control.action = DO_ATOMIC;
    return with_c(rs2, with_detail(8'(atomic_function()), op));
  endfunction

  function automatic csr_e named_csr();
    unique case (32'(w[31:20]))
      CSR_MSTATUS: return MSTATUS;
      CSR_MSCRATCH: return MSCRATCH;
      CSR_MEPC: return MEPC;
      CSR_MTVAL: return MTVAL;
      CSR_MIP: return MIP;
      CSR_MTVAL2: return MTVAL2;
      CSR_FRAME: return FRAME;
      CSR_DEPTH: return DEPTH;
      CSR_STACK_LIMIT: return STACK_BOUND;
      CSR_THREAD: return THREAD;
      CSR_WRITE_BARRIER: return WRITE_BARRIER;
      CSR_MOVING_START: return MOVING_START;
      CSR_MOVING_END: return MOVING_END;
      CSR_PASS: return PASS;
      CSR_HIGH: return HIGH;
      CSR_CYCLE: return CYCLE;
      CSR_CYCLEH: return CYCLEH;
      CSR_MHARTID: return MHARTID;
      default: return NO_CSR;
    endcase
  endfunction

  function automatic csr_change_e csr_change();
    return funct3[1] && w[19:15] == 0 ? CSR_READ : csr_change_e'(funct3[1:0]);
  endfunction

  function automatic operation_t system();
    operation_t access = access_csr(csr_change(), named_csr(), rd, funct3[2] ? NONE : rs1);
    if (funct3 != 0) return with_literal(funct3[2] ? 32'(w[19:15]) : 0, access);
    return w == MRET ? by(TRAP_RETURN, NOTHING) : act(DO_WAIT, NONE, 0);
  endfunction

  function automatic operation_t custom();
    unique case (32'(funct3[1:0]))
      CUSTOM_SPILL: return act(DO_SPILL, rs1, 0);
      CUSTOM_FILL: return act(DO_FILL, rs1, 0);
      CUSTOM_ZERO: return act(DO_ZERO, rs1, 0);
      default: return acquire();
    endcase
  endfunction

  // The use of ra tells the predictor what kind of jump this is.
  function automatic operation_t jump_and_link(logic indirect, distance_t distance);
    operation_t op = jump(FLOW_JUMP, indirect ? rs1 : NONE, distance, rd, sequel_i);
    op.control.indirect = indirect;
    if (w[11:7] == 5'(REG_RETURN)) op.control.flow = FLOW_CALL;
    else if (indirect && w[19:15] == 5'(REG_RETURN)) op.control.flow = FLOW_RETURN;
    return op;
  endfunction

  function automatic operation_t described();
    unique case (w[6:0])
      LUI: return constant(rd, u_immediate);
      AUIPC: return constant(rd, u_immediate + address_of(pc_i));
      JAL: return jump_and_link(1'b0, j_distance);
      JALR: return jump_and_link(1'b1, PC_BITS'(i_immediate));
      BRANCH: return branch(branch_condition(), rs1, rs2, b_distance);
      LOAD: return sized(load(access_kind(), rd, rs1, i_immediate));
      STORE: return sized(store(access_kind(), rs2, rs1, s_immediate));
      AMO: return atomic();
      OP_IMM: return compute_with(integer_function(funct3 != 0 && w[30]), rd, rs1, i_immediate);
      OP:
      return compute(w[25] ? function_e'(FN_MUL | 5'(funct3)) : integer_function(w[30]), rd, rs1, rs2);
      MISC_MEM: return act(DO_FENCE, NONE, 0);
      SYSTEM: return system();
      CUSTOM_0: return custom();
      default: return NOTHING;
    endcase
  endfunction

  function automatic logic is_legal_atomic();
    bus_op_e fn = atomic_function();
    logic may_be_wide = fn inside {BUS_LOAD_RESERVED, BUS_STORE_CONDITIONAL};
    if (fn == BUS_READ || fn == BUS_LOAD_RESERVED && w[24:20] != 0) return 1'b0;
    return funct3 == 3'd2 || funct3 == DOUBLEWORD && may_be_wide;
  endfunction

  function automatic logic is_legal_system();
    if (funct3[1:0] == 0) return w == MRET || w == WFI;
    return named_csr() != NO_CSR && (named_csr() < MTVAL || csr_change() == CSR_READ);
  endfunction

  function automatic logic is_legal();
    unique case (w[6:0])
      LUI, AUIPC, JAL: return 1'b1;
      JALR, MISC_MEM: return funct3 == 0;
      BRANCH: return funct3[2:1] != 2'b01;
      LOAD: return funct3[2:1] != 2'b11;
      STORE, CUSTOM_0: return !funct3[2];
      AMO: return is_legal_atomic();
      OP_IMM: return funct3[1:0] != 2'b01 || funct7 == USUAL || funct7 == ALTERNATE && funct3[2];
      OP: return funct7 inside {USUAL, MULDIV} || funct7 == ALTERNATE && funct3 inside {3'd0, 3'd5};
      SYSTEM: return is_legal_system();
      default: return 1'b0;
    endcase
  endfunction

  // An illegal instruction traps before it has any effect, so it can keep its other fields.
  always_comb begin
    operation_o = described();
    operation_o.control.interruptible = 1'b1;
    if (!is_legal()) operation_o.control.check = CHECK_ILLEGAL;
  end
endmodule
