// Everything outside the cores.
//
//   cores -> arbiter -> shared_cache -> sdram_controller
//                            |
//                    devices, boot_rom
module memory_system
  import bus_pkg::*;
  import memory_pkg::*;
  import pins_pkg::*;
#(
    parameter int CORES = 4,
    parameter string CACHE = "invalidate",
    parameter string ARBITER = "rr",
    parameter int CACHE_BYTES = default_cache_bytes(CORES),
    parameter int RESIDENT_BYTES = isa_pkg::RESIDENT_BYTES,
    parameter BOOT_ROM = ""
) (
    input logic clk_i,
    input logic rst_i,

    input  bus_request_t  requests_i  [CORES],
    output bus_response_t responses_o [CORES],
    output interrupts_t   interrupts_o[CORES],

    // The rest are as in module cortado.
    output sdram_out_t        sdram_o,
    input  logic       [15:0] sdram_data_i,
    output pins_out_t         pins_o,
    input  pins_in_t          pins_i,

    output logic       send_valid_o,
    output logic [7:0] send_data_o,
    input  logic       send_ready_i,
    input  logic       receive_valid_i,
    input  logic [7:0] receive_data_i,
    output logic       receive_ready_o,

    input  logic [CORES-1:0] stall_i,
    input  logic [     31:0] skip_cycles_i,
    output logic             running_o,
    output logic             idle_o,
    output logic [     63:0] cycle_o,
    output logic [CORES-1:0] alarm_armed_o,
    output logic [     31:0] alarm_time_o [CORES]
);
  if (CORES < 1 || CORES > isa_pkg::MAX_CORES) begin : bad_core_count
    $error("CORES must be from 1 to 8");
  end

  function automatic logic is_ram_size(int bytes);
    return bytes >= 8 * 1024 && bytes <= 256 * 1024 && (bytes & bytes - 1) == 0;
  endfunction

  if (!is_ram_size(CACHE_BYTES) || !is_ram_size(RESIDENT_BYTES)) begin : bad_size
    $error("CACHE_BYTES and RESIDENT_BYTES must be powers of two, from 8 KB to 256 KB");
  end

  logic prepared, room, empty, waiting, accept, issue, may_resume;
  logic [CORES-1:0] ready, held, excluded, cache_reply_valid, reply_valid;
  logic [63:0] cache_replies[CORES], replies[CORES];
  transaction_t accepted, issued;

  logic device_read, device_write;
  logic [7:0] device_address;
  logic [31:0] to_device, from_device;

  logic rom_replying, restarting;
  logic [63:0] rom_reply;

  victim_t victim;
  logic victim_room, victims_full, crowded, fetch;
  line_address_t fetch_line;
  beat_t beat;

  // After a restart, the cores wait until their old requests have been answered.
  always_ff @(posedge clk_i) running_o <= prepared && !restarting && !rst_i && (running_o || empty);
  assign idle_o = empty && !waiting;

  for (genvar core = 0; core < CORES; core++) begin : cores
    snoop_t snoop_q;

    // Nothing reads a lock through a cache (M6), so a snooping cache need not hear of those.
    always_ff @(posedge clk_i)
      if (CACHE == "snoop") begin
        snoop_q.valid <= accept && !ready[core] && !accepted.io && may_write(accepted.op) &&
            !is_locking(accepted.op);
        snoop_q.granule <= accepted.line;
      end

    assign responses_o[core] = '{
            snoop: CACHE == "snoop" ? snoop_q : '0,
            ready: ready[core],
            valid: reply_valid[core],
            data: replies[core]
        };
  end

  if (ARBITER == "rr") begin : round_robin
    logic [CORES-1:0] zeroing, resting;

    for (genvar core = 0; core < CORES; core++) begin : cores
      assign zeroing[core] = requests_i[core].valid && requests_i[core].op == BUS_ZERO_LINE;
    end

    zeroing_pacer #(
        .CORES(CORES)
    ) pacer (
        .clk_i,
        .rst_i,
        .crowded_i(crowded),
        .ready_i  (ready),
        .zeroing_i(zeroing),
        .resting_o(resting)
    );

    assign excluded = resting | held;
    assign may_resume = 1'b1;
    assign reply_valid = cache_reply_valid;
    assign replies = cache_replies;
  end else if (ARBITER == "tdma") begin : time_division
    time_slots #(
        .CORES         (CORES),
        .RESIDENT_BYTES(RESIDENT_BYTES)
    ) slots (
        .clk_i,
        .rst_i        (!running_o),
        .requests_i,
        .excluded_o   (excluded),
        .ready_i      (ready),
        .may_resume_o (may_resume),
        .reply_valid_i(cache_reply_valid),
        .replies_i    (cache_replies),
        .reply_valid_o(reply_valid),
        .replies_o    (replies)
    );

    // With one miss at a time, no queue can fill up.
    wire unused_back_pressure = &{1'b0, held, crowded};
  end else begin : bad_arbiter
    $error("ARBITER must be rr or tdma");
  end

  arbiter #(
      .CORES(CORES)
  ) arbiter (
      .clk_i,
      .rst_i,
      .requests_i,
      .stall_i   (stall_i | excluded),
      .room_i    (room && running_o),
      .ready_o   (ready),
      .waiting_o (waiting),
      .accept_o  (accept),
      .accepted_o(accepted)
  );

  shared_cache #(
      .CORES         (CORES),
      .BYTES         (CACHE_BYTES),
      .RESIDENT_BYTES(RESIDENT_BYTES)
  ) cache (
      .clk_i,
      .rst_i,
      .prepared_o      (prepared),
      .empty_o         (empty),
      .room_o          (room),
      .held_o          (held),
      .accept_i        (accept),
      .accepted_i      (accepted),
      .may_resume_i    (may_resume),
      .reply_valid_o   (cache_reply_valid),
      .replies_o       (cache_replies),
      .device_read_o   (device_read),
      .device_write_o  (device_write),
      .device_address_o(device_address),
      .device_data_o   (to_device),
      .device_data_i   (from_device),
      .issue_o         (issue),
      .issued_o        (issued),
      .rom_replying_i  (rom_replying),
      .rom_reply_i     (rom_reply),
      .victim_o        (victim),
      .victim_room_i   (victim_room),
      .victims_full_i  (victims_full),
      .fetch_o         (fetch),
      .fetch_line_o    (fetch_line),
      .beat_i          (beat)
  );

  sdram_controller sdram (
      .victim_i      (victim),
      .victim_room_o (victim_room),
      .victims_full_o(victims_full),
      .fetch_i       (fetch),
      .fetch_line_i  (fetch_line),
      .beat_o        (beat),
      .crowded_o     (crowded),
      .*
  );

  devices #(
      .CORES(CORES)
  ) devices (
      .rst_i    (!running_o),
      .read_i   (device_read),
      .write_i  (device_write),
      .address_i(device_address),
      .data_i   (to_device),
      .data_o   (from_device),
      .*
  );

  wire unused_fields = &{1'b0, issue, issued};

  if (BOOT_ROM == "") begin : without_rom
    assign {rom_replying, rom_reply, restarting} = '0;
  end else begin : with_rom
    boot_rom #(
        .FILE(BOOT_ROM)
    ) rom (
        .clk_i,
        .rst_i,
        .issue_i     (issue),
        .op_i        (issued.op),
        .io_i        (issued.io),
        .line_i      (issued.line),
        .half_i      (issued.half),
        .replying_o  (rom_replying),
        .reply_o     (rom_reply),
        .done_i      (device_write && device_address == 8'(isa_pkg::IO_BOOT_DONE)),
        .restarting_o(restarting)
    );
  end
endmodule
