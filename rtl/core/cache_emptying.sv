// When a core empties its data cache, which is all that the Java memory model asks of it (M3).
//
// A volatile read and the `acquire` instructions are marked by the decoders. Taking a lock acquires
// too, unless this thread was the last to hold it. Each acts only after the ordering point has
// answered, so whatever is loaded next is at least as new. cache_tags.sv does it, in one cycle.
module cache_emptying
  import bus_pkg::*;
  import control_pkg::*;
(
    // The micro-op in W.
    input logic            is_answered_i,
    input control_t        control_i,
    input logic            pass_check_i,   // the firmware has taken the lock, and has acquired
    input logic     [31:0] reply_i,

    output logic empties_o,
    output logic forgets_lengths_o  // only the firmware's acquire empties the length cache too
);
  wire takes_over_lock = control_i.action == DO_LOCK && !pass_check_i &&
      reply_i[LOCK_DONE_BIT] && !reply_i[LOCK_SAME_OWNER_BIT];

  assign empties_o = is_answered_i && (control_i.acquires || takes_over_lock);
  assign forgets_lengths_o = is_answered_i && control_i.forgets_lengths;

  wire unused_fields = &{1'b0, control_i, reply_i};
endmodule
