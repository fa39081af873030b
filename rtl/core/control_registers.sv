// The control and status registers, except those of the stack. They are read and written only in W,
// so each micro-op sees exactly what the older ones left.
module control_registers
  import isa_pkg::*;
  import control_pkg::*;
  import core_pkg::*;
(
    input logic                        clk_i,
    input logic                        rst_i,
    input logic                 [ 2:0] core_id_i,
    input logic                        advances_i,    // a micro-op enters W
    input logic                 [63:0] cycle_i,
    input bus_pkg::interrupts_t        interrupts_i,
    input slot_address_t               frame_i,
    input slot_address_t               floor_i,
    input slot_t                       depth_i,

    input  csr_access_t access_i,
    input  word_t       operand_i,
    output word_t       value_o,
    input  logic        write_i,
    output word_t       update_o,   // what is written

    input pc_t   pc_i,
    input trap_t trap_i,
    input logic  calls_c_i,
    input logic  resumes_i,
    input logic  ends_bytecode_i,
    input logic  loads_high_i,
    input word_t loaded_high_i,
    input logic  ends_float_i,
    input word_t float_high_i,

    output modes_t modes_o,
    output logic   pending_o,
    output pc_t    mepc_o,
    output word_t  thread_o,
    output word_t  high_o
);
  modes_t modes_q;
  pc_t mepc_q;
  logic [63:0] cycle_q;  // a copy, since the counter is a long way off
  word_t mscratch_q, mtval_q, mtval2_q, high_q, float_high_q, thread_q;
  bus_pkg::interrupts_t pending_q;

  function automatic word_t mask_if(logic is_set, word_t mask);
    return is_set ? mask : '0;
  endfunction

  wire word_t mip = mask_if(pending_q.signal, PENDING_SIGNAL) |
      mask_if(pending_q.alarm, PENDING_ALARM) | mask_if(pending_q.console, PENDING_CONSOLE) |
      mask_if(pending_q.pins, PENDING_PINS);

  always_comb begin
    unique case (access_i.csr)
      MSTATUS: value_o = mask_if(modes_q.interrupts_on, MSTATUS_INTERRUPTS);
      MSCRATCH: value_o = mscratch_q;
      MEPC: value_o = address_of(mepc_q);
      MTVAL: value_o = mtval_q;
      MTVAL2: value_o = mtval2_q;
      MIP: value_o = mip;
      FRAME: value_o = 32'({frame_i, 2'b00});
      FLOOR: value_o = 32'({floor_i, 2'b00});
      DEPTH: value_o = 32'(depth_i);
      HIGH: value_o = high_q;
      CYCLE: value_o = cycle_q[31:0];
      CYCLEH: value_o = cycle_q[63:32];
      MHARTID: value_o = 32'(core_id_i);
      FLOAT_HIGH: value_o = float_high_q;
      default: value_o = '0;
    endcase
  end

  assign update_o = access_i.change == CSR_SET ? value_o | operand_i :
      access_i.change == CSR_CLEAR ? value_o & ~operand_i : operand_i;

  always_ff @(posedge clk_i) begin
    pending_q <= interrupts_i;
    if (advances_i) cycle_q <= cycle_i;

    if (write_i) begin
      unique case (access_i.csr)
        MSTATUS: modes_q.interrupts_on <= (update_o & MSTATUS_INTERRUPTS) != 0;
        MSCRATCH: mscratch_q <= update_o;
        MEPC: mepc_q <= update_o[PC_BITS-1:2];
        HIGH: high_q <= update_o;
        THREAD: thread_q <= update_o & LOCK_OWNER_MASK;
        WRITE_BARRIER: modes_q.write_barrier <= update_o[0];
        MOVING_START: modes_q.moving_start <= grain_t'(update_o / MOVING_GRAIN);
        MOVING_END: modes_q.moving_end <= grain_t'(update_o / MOVING_GRAIN);
        FRESH_START: modes_q.fresh_start <= granule_bound_t'(update_o / GRANULE_BYTES);
        FRESH_END: modes_q.fresh_end <= granule_bound_t'(update_o / GRANULE_BYTES);
        PASS: begin
          modes_q.pass_barrier <= (update_o & PASS_BARRIER) != 0;
          modes_q.pass_check   <= (update_o & PASS_CHECK) != 0;
        end
        default: ;
      endcase
    end

    if (loads_high_i) high_q <= loaded_high_i;
    if (ends_float_i) float_high_q <= float_high_i;
    if (ends_bytecode_i) {modes_q.pass_barrier, modes_q.pass_check} <= '0;
    if (resumes_i) modes_q.interrupts_on <= 1'b1;
    if (calls_c_i || trap_i.taken) mepc_q <= pc_i;
    if (trap_i.taken) begin
      modes_q.interrupts_on <= 1'b0;
      mtval_q <= trap_i.value;
      mtval2_q <= trap_i.value2;
    end
    if (rst_i) modes_q <= '0;
  end

  assign modes_o = modes_q;
  assign pending_o = pending_q != '0;
  assign mepc_o = mepc_q;
  assign thread_o = thread_q;
  assign high_o = high_q;

  wire unused_fields = &{1'b0, trap_i};
endmodule
