// Whether a thread may take or give up an object's lock without the firmware's help.
module lock_rule
  import isa_pkg::*;
(
    input  logic        taking_i,
    input  logic [15:0] lock_i,
    input  logic [15:0] thread_i,
    output logic        allowed_o,
    output logic        same_owner_o
);
  logic inflated, free, count_full;

  assign inflated = (lock_i & 16'(LOCK_INFLATED)) != 0;
  assign free = (lock_i & 16'(LOCK_COUNT_MASK)) == 0;
  assign count_full = (~lock_i & 16'(LOCK_COUNT_MASK)) == 0;
  assign same_owner_o = ((lock_i ^ thread_i) & 16'(LOCK_OWNER_MASK)) == 0;

  assign allowed_o = !inflated && (free ? taking_i : same_owner_o && !(taking_i && count_full));
endmodule
