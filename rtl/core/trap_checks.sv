// Decides whether the micro-op in W traps, and why.
module trap_checks
  import isa_pkg::*;
  import control_pkg::*;
  import core_pkg::*;
(
    input control_t  control_i,
    input logic      is_bytecode_i,
    input operands_t operands_i,
    input findings_t findings_i,
    input lookup_t   lookup_i,
    input modes_t    modes_i,
    input logic      interrupt_i,  // is pending, and the micro-op has not begun
    input logic      overflows_i,  // the stack
    input word_t     length_i,
    input word_t     loaded_i,     // the addressed word
    input logic      has_loaded_i,

    // Each of these includes the one before it, and is known later in the cycle.
    output logic  dismissed_o,  // by the only checks that a CSR or the stack window awaits
    output logic  refused_o,    // it may not even access memory
    output trap_t trap_o
);
  wire check_e check = control_i.check;
  wire action_e action = control_i.action;
  wire has_barrier = control_i.kind == REFERENCE && !modes_i.pass_barrier;

  // Before the access.

  wire interrupted = interrupt_i && control_i.interruptible &&
      (is_bytecode_i || modes_i.interrupts_on);
  wire is_illegal = check == CHECK_ILLEGAL;
  wire is_null = control_i.checks_null && findings_i.a_is_null;
  wire out_of_bounds = control_i.checks_bounds && lookup_i.length_known && operands_i.b >= length_i;
  wire divides_by_zero = check == CHECK_DIVISOR && lookup_i.b_is_zero;
  wire wrong_type = check == CHECK_STORE_TYPE && findings_i.condition_held && !modes_i.pass_check;
  wire too_long = check == CHECK_ARRAY_LENGTH && findings_i.condition_held;
  wire has_no_room = check == CHECK_ALLOCATION && findings_i.condition_held;
  wire overflows = action == DO_ENTER && overflows_i;
  wire awaits_length = control_i.checks_bounds && !lookup_i.length_known;
  wire granule_bound_t granule = granule_bound_t'(findings_i.address / GRANULE_BYTES);
  wire is_fresh = granule >= modes_i.fresh_start && granule < modes_i.fresh_end;
  wire write_barrier = action == DO_STORE && has_barrier && modes_i.write_barrier && !is_fresh &&
      !awaits_length;

  assign dismissed_o = interrupted || is_illegal || lookup_i.misaligned || overflows;
  assign refused_o = dismissed_o || is_null || out_of_bounds || divides_by_zero || wrong_type ||
      too_long || has_no_room || write_barrier;

  // On the value that was read.

  wire [7:0] loaded_byte = loaded_i[8*findings_i.address[1:0]+:8];
  wire grain_t grain = loaded_i[31:$clog2(MOVING_GRAIN)];

  wire failed_cast = check == CHECK_CAST && loaded_byte != control_i.detail;
  wire uninitialized = check == CHECK_INITIALIZED && loaded_byte == control_i.detail;
  wire failed_lock = action inside {DO_LOCK, DO_UNLOCK} && !modes_i.pass_check &&
      !loaded_i[bus_pkg::LOCK_DONE_BIT];
  wire load_barrier = action == DO_LOAD && has_barrier &&
      grain >= modes_i.moving_start && grain < modes_i.moving_end;

  wire rejected = has_loaded_i && (failed_cast || uninitialized || failed_lock || load_barrier);

  function automatic int unsigned cause();
    if (interrupted) return is_bytecode_i ? TRAP_SAFEPOINT : TRAP_INTERRUPT;
    if (is_illegal) return TRAP_ILLEGAL;
    if (lookup_i.misaligned) return TRAP_MISALIGNED;
    if (is_null) return TRAP_NULL;
    if (out_of_bounds) return TRAP_BOUNDS;
    // Beyond those, a micro-op can fail in only one way.
    unique case (check)
      CHECK_DIVISOR: return TRAP_DIVIDE;
      CHECK_CAST: return TRAP_CAST;
      CHECK_INITIALIZED: return TRAP_INITIALIZE;
      CHECK_STORE_TYPE: return TRAP_STORE_CHECK;
      CHECK_ARRAY_LENGTH: return TRAP_ARRAY_LENGTH;
      CHECK_ALLOCATION: return TRAP_ALLOCATE;
      default: ;
    endcase
    unique case (action)
      DO_ENTER: return TRAP_STACK;
      DO_LOCK: return TRAP_LOCK;
      DO_UNLOCK: return TRAP_UNLOCK;
      DO_STORE: return TRAP_WRITE_BARRIER;
      default: return TRAP_LOAD_BARRIER;
    endcase
  endfunction

  function automatic word_t first_value();
    if (out_of_bounds || check == CHECK_STORE_TYPE) return operands_i.b;
    if (check inside {CHECK_CAST, CHECK_ARRAY_LENGTH, CHECK_ALLOCATION}) return operands_i.c;
    return findings_i.address;
  endfunction

  always_comb begin
    trap_o.taken  = refused_o || rejected;
    trap_o.cause  = 5'(cause());
    trap_o.value  = first_value();
    trap_o.value2 = out_of_bounds ? length_i : operands_i.c;
  end

  wire unused_fields = &{1'b0, control_i, operands_i, findings_i, lookup_i};
endmodule
