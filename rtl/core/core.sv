// One core: a six-stage pipeline, its caches and its store buffer. docs/architecture.md draws it.
//
// Only W stalls the whole pipeline. A wrong prediction, found in M, flushes the stages before M; a
// trap or a restart, found in W, flushes them all.
module core
  import bus_pkg::*;
  import core_pkg::*;
  import float_pkg::*;
#(
    parameter string CACHE = "invalidate"  // see data_cache
) (
    input  logic                     clk_i,
    input  logic                     rst_i,
    input  logic              [ 2:0] core_id_i,
    input  logic              [63:0] cycle_i,
    input  interrupts_t              interrupts_i,
    output bus_request_t             bus_o,
    input  bus_response_t            bus_i,
    output float_request_t           float_o,
    input  float_response_t          float_i,
    output logic                     sleeping_o,    // in wfi, with no store pending
    output trace_pkg::trace_t        trace_o
);
  logic stall;
  redirect_t mispredict, restart;
  steer_t steer;
  missed_call_t missed_call;
  outcome_t outcome;
  wire redirect_t redirect = restart.valid ? restart : mispredict;

  // F

  pc_t next_pc, f_pc, missed_pc;
  prediction_t f_prediction;
  word_t f_word;
  logic f_read, f_hit, f_busy, d_ready, fetch_request, fetch_taken, fetch_reply;

  fetch_stage fetch_stage (
      .clk_i,
      .redirect_i(redirect),
      .steer_i(steer),
      .missed_call_i(missed_call),
      .outcome_i(outcome),
      .read_o(f_read),
      .next_pc_o(next_pc),
      .hit_i(f_hit),
      .busy_i(f_busy),
      .ready_i(d_ready),
      .pc_o(f_pc),
      .prediction_o(f_prediction)
  );

  instruction_cache instruction_cache (
      .clk_i,
      .rst_i,
      .read_i(f_read),
      .lookup_i(next_pc),
      .hit_o(f_hit),
      .word_o(f_word),
      .busy_o(f_busy),
      .is_wanted_i(!redirect.valid && !steer.valid),
      .request_o(fetch_request),
      .request_pc_o(missed_pc),
      .request_taken_i(fetch_taken),
      .reply_i(fetch_reply),
      .reply_data_i(bus_i.data)
  );

  // D

  micro_op_t d_op;
  sources_t d_sources;
  move_t move;
  logic r_ready;

  decode_stage decode_stage (
      .clk_i,
      .core_id_i,
      .redirect_i(redirect),
      .outcome_i(outcome),
      .valid_i(f_hit),
      .pc_i(f_pc),
      .word_i(f_word),
      .prediction_i(f_prediction),
      .ready_o(d_ready),
      .steer_o(steer),
      .move_i(move),
      .ready_i(r_ready),
      .op_o(d_op),
      .sources_o(d_sources)
  );

  // R

  micro_op_t r_op;
  distance_t r_distance;
  operands_t x_operands;
  write_t x_forward, m_forward, w_forward, w_retired;
  logic float_must_wait;

  read_stage read_stage (
      .clk_i,
      .flush_i(redirect.valid),
      .stall_i(stall),
      .op_i(d_op),
      .sources_i(d_sources),
      .ready_o(r_ready),
      .float_must_wait_i(float_must_wait),
      .execute_i(x_forward),
      .memory_i(m_forward),
      .commit_i(w_forward),
      .retired_i(w_retired),
      .op_o(r_op),
      .distance_o(r_distance),
      .operands_o(x_operands)
  );

  // X

  micro_op_t x_op;
  findings_t x_findings;
  word_t m_product;
  logic float_finishing;

  execute_stage execute_stage (
      .clk_i,
      .flush_i(redirect.valid),
      .stall_i(stall),
      .op_i(r_op),
      .distance_i(r_distance),
      .operands_i(x_operands),
      .forward_o(x_forward),
      .op_o(x_op),
      .findings_o(x_findings),
      .product_o(m_product)
  );

  float_port float_port (
      .clk_i,
      .rst_i,
      .flush_i(redirect.valid),
      .stall_i(stall),
      .next_op_i(r_op),
      .must_wait_o(float_must_wait),
      .operands_i(x_operands),
      .finishing_o(float_finishing),
      .request_o(float_o),
      .unit_finishing_i(float_i.finishing)
  );

  // M

  micro_op_t m_op;
  operands_t m_operands;
  findings_t m_findings;
  lookup_t m_lookup;
  logic [63:0] cached_data;
  logic [1:0] cached_stale;
  word_t cached_length;
  logic m_is_slow, data_hit, length_hit, crowded;

  memory_stage memory_stage (
      .clk_i,
      .flush_i(restart.valid),
      .stall_i(stall),
      .op_i(x_op),
      .operands_i(x_operands),
      .findings_i(x_findings),
      .product_i(m_product),
      .hit_i(data_hit),
      .data_i(cached_data),
      .stale_i(cached_stale),
      .length_known_i(length_hit),
      .crowded_i(crowded),
      .forward_o(m_forward),
      .redirect_o(mispredict),
      .missed_call_o(missed_call),
      .op_o(m_op),
      .operands_o(m_operands),
      .findings_o(m_findings),
      .lookup_o(m_lookup),
      .is_slow_o(m_is_slow)
  );

  // W

  cache_command_t cache_command;
  bus_request_t request;
  word_t w_array, w_address, high, divider_result;
  logic may_request, data_reply, drained, waiting, bus_is_fetch, divider_finishing;

  divider divider (
      .clk_i,
      .advances_i(!stall),
      .execute_control_i(x_op.control),
      .execute_operands_i(x_operands),
      .memory_control_i(m_op.control),
      .memory_operands_i(m_operands),
      .upper_i(high),
      .finishing_o(divider_finishing),
      .result_o(divider_result)
  );

  commit_stage commit_stage (
      .clk_i,
      .rst_i,
      .core_id_i,
      .cycle_i,
      .interrupts_i,
      .op_i(m_op),
      .operands_i(m_operands),
      .findings_i(m_findings),
      .lookup_i(m_lookup),
      .is_slow_i(m_is_slow),
      .cached_data_i(cached_data),
      .cached_length_i(cached_length),
      .stall_o(stall),
      .forward_o(w_forward),
      .retired_o(w_retired),
      .restart_o(restart),
      .move_o(move),
      .outcome_o(outcome),
      .cache_o(cache_command),
      .array_o(w_array),
      .address_o(w_address),
      .request_o(request),
      .may_request_o(may_request),
      .crowded_i(crowded),
      .drained_i(drained),
      .reply_i(data_reply),
      .reply_data_i(bus_i.data),
      .float_finishing_i(float_finishing),
      .float_result_i(float_i.result),
      .divider_finishing_i(divider_finishing),
      .divider_result_i(divider_result),
      .high_o(high),
      .waiting_o(waiting),
      .bus_is_fetch_i(bus_is_fetch),
      .fetch_miss_i(fetch_taken),
      .trace_o
  );

  // The data side of memory.

  function automatic word_t looked_up(word_t execute, word_t memory, word_t commit);
    word_t held = cache_command.lookup == LOOK_FOR_MEMORY ? memory : commit;
    return cache_command.lookup == LOOK_FOR_EXECUTE ? execute : held;
  endfunction

  data_cache #(
      .CACHE(CACHE)
  ) data_cache (
      .clk_i,
      .rst_i,
      .lookup_i(looked_up(x_findings.address, m_findings.address, w_address)),
      .hit_o(data_hit),
      .data_o(cached_data),
      .stale_o(cached_stale),
      .command_i(cache_command),
      .address_i(w_address),
      .store_lanes_i(request.lanes),
      .store_data_i(request.data),
      .reply_i(bus_i.data),
      .snoop_i(bus_i.snoop)
  );

  length_cache length_cache (
      .clk_i,
      .lookup_i(looked_up(x_operands.a, m_operands.a, w_array)),
      .hit_o(length_hit),
      .length_o(cached_length),
      .fill_i(cache_command.fill_length),
      .length_i(bus_i.data[31:0]),
      .empty_i(cache_command.forget_lengths || rst_i)
  );

  (* comes_from_afar *) wire bus_is_ready = bus_i.ready;  // see rtl/board/synthesis/

  store_buffer store_buffer (
      .clk_i,
      .rst_i,
      .data_request_i(request),
      .data_may_request_i(may_request),
      .data_reply_o(data_reply),
      .fetch_request_i(fetch_request),
      .fetch_pc_i(missed_pc),
      .fetch_taken_o(fetch_taken),
      .fetch_reply_o(fetch_reply),
      .crowded_o(crowded),
      .drained_o(drained),
      .bus_o,
      .is_fetch_o(bus_is_fetch),
      .ready_i(bus_is_ready),
      .reply_i(bus_i.valid)
  );

  assign sleeping_o = waiting && drained;
endmodule
