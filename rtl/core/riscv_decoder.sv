// Turns a RISC-V instruction into its one micro-op.
module riscv_decoder
  import isa_pkg::*;
  import bus_pkg::*;
  import control_pkg::*;
  import core_pkg::*;
  import decode_pkg::riscv_registers_t;
(
    input word_t word_i,
    input pc_t   pc_i,
    input pc_t   sequel_i,  // the pc of the next word

    output control_t         control_o,
    output word_t            literal_o,
    output distance_t        distance_o,
    output riscv_registers_t registers_o
);
  localparam logic [6:0] LOAD = 7'h03, CUSTOM_0 = 7'h0b, MISC_MEM = 7'h0f, OP_IMM = 7'h13;
  localparam logic [6:0] AUIPC = 7'h17, STORE = 7'h23, AMO = 7'h2f, OP = 7'h33, LUI = 7'h37;
  localparam logic [6:0] BRANCH = 7'h63, JALR = 7'h67, JAL = 7'h6f, SYSTEM = 7'h73;
  localparam logic [6:0] CUSTOM_1 = 7'h2b;
  localparam word_t MRET = 32'h30200073, WFI = 32'h10500073;
  localparam logic [6:0] USUAL = 7'h00, MULDIV = 7'h01, ALTERNATE = 7'h20;  // values of funct7
  localparam logic [2:0] DOUBLEWORD = 3'd3;

  wire word_t w = word_i;
  wire [6:0] opcode = w[6:0], funct7 = w[31:25];
  wire [2:0] funct3 = w[14:12];
  wire [4:0] rd = w[11:7], rs1 = w[19:15], rs2 = w[24:20];

  // Operands.

  wire is_csr_immediate = opcode == SYSTEM && funct3[2];

  assign registers_o.result = opcode inside {BRANCH, STORE, MISC_MEM, CUSTOM_0} ? '0 : rd;
  assign registers_o.a = opcode inside {LUI, AUIPC, JAL} || is_csr_immediate ? '0 : rs1;
  assign registers_o.b = opcode inside {OP, BRANCH, CUSTOM_1} ? rs2 : '0;
  assign registers_o.c = opcode == JALR ? rs1 : opcode inside {STORE, AMO} ? rs2 : '0;

  always_comb begin
    unique case (opcode)
      LUI, AUIPC: literal_o = {w[31:12], 12'b0} + (opcode == AUIPC ? address_of(pc_i) : 0);
      JAL, JALR: literal_o = address_of(sequel_i);
      LOAD, OP_IMM: literal_o = 32'(signed'(w[31:20]));
      STORE: literal_o = 32'(signed'({w[31:25], w[11:7]}));
      SYSTEM: literal_o = is_csr_immediate ? 32'(rs1) : 0;
      default: literal_o = 0;
    endcase
    unique case (opcode)
      JAL: distance_o = PC_BITS'(signed'({w[31], w[19:12], w[20], w[30:21], 1'b0}));
      JALR: distance_o = PC_BITS'(signed'(w[31:20]));
      default: distance_o = PC_BITS'(signed'({w[31], w[7], w[30:25], w[11:8], 1'b0}));
    endcase
  end

  // What the function fields mean.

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
    return condition_e'((funct3[1] ? BELOW : funct3[2] ? LESS : EQUAL) | 4'(funct3[0]));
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
      CSR_STACK_LIMIT: return STACK_LIMIT;
      CSR_THREAD: return THREAD;
      CSR_WRITE_BARRIER: return WRITE_BARRIER;
      CSR_MOVING_START: return MOVING_START;
      CSR_MOVING_END: return MOVING_END;
      CSR_PASS: return PASS;
      CSR_FRESH_START: return FRESH_START;
      CSR_FRESH_END: return FRESH_END;
      CSR_HIGH: return HIGH;
      CSR_CYCLE: return CYCLE;
      CSR_CYCLEH: return CYCLEH;
      CSR_MHARTID: return MHARTID;
      CSR_FLOOR: return FLOOR;
      CSR_FLOAT_HIGH: return FLOAT_HIGH;
      default: return NO_CSR;
    endcase
  endfunction

  function automatic action_e custom_action();
    unique case (32'(funct3[1:0]))
      CUSTOM_SPILL: return DO_SPILL;
      CUSTOM_FILL: return DO_FILL;
      CUSTOM_ZERO: return DO_ZERO;
      default: return DO_FENCE;
    endcase
  endfunction

  // The use of ra tells the predictor what kind of jump this is.
  function automatic flow_e jump_flow();
    if (rd == 5'(REG_RETURN)) return FLOW_CALL;
    return opcode == JALR && rs1 == 5'(REG_RETURN) ? FLOW_RETURN : FLOW_JUMP;
  endfunction

  // An illegal instruction traps before it has any effect, so it can keep its other fields.

  logic is_legal;
  bus_op_e atomic;
  csr_access_t csr;

  always_comb begin
    control_o = '0;
    control_o.interruptible = 1'b1;
    atomic = BUS_READ;
    csr = '0;
    unique case (opcode)
      LUI, AUIPC: is_legal = 1'b1;
      JAL, JALR: begin
        control_o.fn = FN_PASS_B;
        control_o.flow = jump_flow();
        control_o.indirect = opcode == JALR;
        is_legal = opcode == JAL || funct3 == 0;
      end
      BRANCH: begin
        control_o.fn = FN_SUB;
        control_o.flow = FLOW_BRANCH;
        control_o.condition = branch_condition();
        is_legal = funct3[2:1] != 2'b01;
      end
      LOAD: begin
        control_o.action = DO_LOAD;
        is_legal = funct3[2:1] != 2'b11;
      end
      STORE: begin
        control_o.action = DO_STORE;
        is_legal = !funct3[2];
      end
      AMO: begin
        atomic = atomic_function();
        control_o.action = DO_ATOMIC;
        control_o.detail = 8'(atomic);
        is_legal = atomic != BUS_READ && !(atomic == BUS_LOAD_RESERVED && rs2 != 0) &&
            (funct3 == 3'd2 || funct3 == DOUBLEWORD && atomic < BUS_SWAP);
      end
      OP_IMM: begin
        control_o.fn = integer_function(funct3 != 0 && w[30]);
        is_legal = funct3[1:0] != 2'b01 || funct7 == USUAL || funct7 == ALTERNATE && funct3[2];
      end
      OP: begin
        control_o.fn = w[25] ? function_e'(FN_MUL | 5'(funct3)) : integer_function(w[30]);
        is_legal = funct7 inside {USUAL, MULDIV} ||
            funct7 == ALTERNATE && funct3 inside {3'd0, 3'd5};
      end
      MISC_MEM: begin
        control_o.action = DO_FENCE;
        is_legal = funct3 == 0;
      end
      CUSTOM_0: begin
        control_o.action = custom_action();
        control_o.acquires = funct3 == 3'(CUSTOM_ACQUIRE);
        control_o.forgets_lengths = control_o.acquires;
        is_legal = !funct3[2];
      end
      CUSTOM_1: begin
        if (32'(funct3) inside {ARITHMETIC_FLOAT, ARITHMETIC_FLOAT_LOW}) begin
          control_o.action = 32'(funct3) == ARITHMETIC_FLOAT ? DO_FLOAT : DO_FLOAT_LOW;
          control_o.detail = 8'(funct7[4:0]);
          is_legal = 1'b1;
        end else begin
          control_o.fn = function_e'(FN_MUL | 5'(funct3));
          control_o.wide = 1'b1;
          is_legal = 32'(funct3) inside {ARITHMETIC_DIVIDE, ARITHMETIC_REMAINDER};
        end
      end
      SYSTEM: begin
        csr.csr = named_csr();
        csr.change = funct3[1] && rs1 == 0 ? CSR_READ : csr_change_e'(funct3[1:0]);
        control_o.action = funct3 != 0 ? DO_CSR : w[29] ? DO_RESUME : DO_WAIT;
        control_o.detail = 8'(csr);
        is_legal = funct3[1:0] == 0 ? w == MRET || w == WFI :
            csr.csr != NO_CSR && (csr.csr < MTVAL || csr.change == CSR_READ);
      end
      default: is_legal = 1'b0;
    endcase

    if (opcode inside {LOAD, STORE, AMO}) begin
      control_o.kind = access_kind();
      control_o.wide = funct3 == DOUBLEWORD;
      control_o.bypasses = funct3 == DOUBLEWORD;
      control_o.checks_alignment = 1'b1;
    end
    if (!is_legal) control_o.check = CHECK_ILLEGAL;
  end
endmodule
