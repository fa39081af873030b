// Decides whether the pipeline must start again after the micro-op in W, and where. The flush comes
// in the next cycle. Reset is such a restart too.
module restart_unit
  import isa_pkg::*;
  import control_pkg::*;
  import core_pkg::*;
(
    input logic clk_i,
    input logic rst_i,

    input micro_op_t op_i,
    input logic      valid_i,
    input logic      proceeds_i,
    input findings_t findings_i,
    input logic      mispredicted_i,     // as M found, and has put right
    input word_t     loaded_i,
    input trap_t     found_i,
    input logic      window_restarts_i,
    input pc_t       mepc_i,
    input stack_t    stack_i,

    // These are of the micro-op that was in W in the last cycle.
    output redirect_t restart_o,
    output trap_t     trap_o,
    output outcome_t  outcome_o
);
  wire control_t control = op_i.control;
  wire calls_loaded = control.flow == FLOW_VIRTUAL_CALL;
  wire pc_t method = pc_t'(loaded_i >> 2);
  wire wrong_method = calls_loaded && method != op_i.successor;
  wire resumes = control.action == DO_RESUME;
  wire traps = valid_i && found_i.taken;
  wire restarts = proceeds_i && (window_restarts_i || wrong_method || resumes);

  function automatic pc_t restart_pc();
    if (rst_i) return pc_t'(RESET_ADDRESS / 4);
    if (control.action == DO_ENTER) return op_i.pc;  // it runs again after its spill
    if (resumes) return mepc_i;
    return calls_loaded ? method : findings_i.next_pc;
  endfunction

  logic restart_q;

  always_ff @(posedge clk_i) begin
    trap_o <= found_i;
    trap_o.taken <= traps && !rst_i;
    restart_q <= traps || restarts || rst_i;
    outcome_o <= '{
        valid: proceeds_i && control.last,
        pc: op_i.pc,
        flow: control.flow,
        taken: is_taken(control.flow, findings_i.condition_held),
        mispredicted: mispredicted_i || wrong_method,
        next_pc: restart_pc(),
        prediction: op_i.prediction
    };
  end

  wire pc_t vector = pc_t'(TRAP_VECTORS / 4) + pc_t'(trap_o.cause);

  assign restart_o = '{
          valid: restart_q,
          pc: trap_o.taken ? vector : outcome_o.next_pc,
          path: outcome_o.prediction.path,
          frames: stack_i
      };

  wire unused_fields = &{1'b0, op_i, control, findings_i};
endmodule
