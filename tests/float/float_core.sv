// Stands for a core: makes operations at random times, and checks each result and its time.
module float_core
  import isa_pkg::*;
  import float_pkg::*;
#(
    parameter int CORES = 4,
    parameter bit TDMA  = 0
) (
    input  logic                   clk_i,
    input  logic                   rst_i,
    input  logic            [31:0] seed_i,
    output float_request_t         request_o,
    input  float_response_t        response_i,
    output int                     checked_o
);
  import "DPI-C" function void float_case(
    input  longint unsigned number,
    output int unsigned     operation,
    output longint unsigned left, right, expected
  );

  enum {RESTING, HINTED, WAITING} phase;
  int unsigned operation;
  longint unsigned left, right, expected, noise;
  int cycles;
  logic has_result;

  // The bounds of docs/floating-point.md: from `start` to the result.
  function automatic int most_cycles();
    int turn = CORES - 1, slot = 56 + 2 * CORES;
    case (operation)
      FLOAT_FCMPL, FLOAT_DCMPL, FLOAT_FCMPG, FLOAT_DCMPG: return 3 + turn;
      FLOAT_FDIV, FLOAT_DDIV, FLOAT_FSQRT, FLOAT_DSQRT: return (CORES + int'(TDMA)) * slot + 6;
      default: return 7 + turn;
    endcase
  endfunction

  function automatic logic is_right();
    logic narrows = operation inside {FLOAT_DCMPL, FLOAT_DCMPG, FLOAT_D2I, FLOAT_D2F};
    logic is_long = operation[0] ? !narrows : operation inside {FLOAT_F2L, FLOAT_F2D};
    return is_long ? response_i.result == expected : response_i.result[31:0] == expected[31:0];
  endfunction

  task automatic fail(string why);
    $fatal(1, "%m: operation %0d on %h and %h %s", operation, left, right, why);
  endtask

  task automatic start();
    request_o <= {2'b01, 5'(operation), left, right};
    phase  = WAITING;
    cycles = 0;
  endtask

  task automatic begin_next();
    checked_o += int'(has_result);
    has_result = 1'b0;
    float_case({seed_i, checked_o}, operation, left, right, expected);
    if (noise[50]) begin
      request_o.starts_soon <= 1'b1;
      phase = HINTED;
    end else start();
  endtask

  // Busy spells take turns with quiet ones, in which the unit falls idle.
  function automatic logic is_eager();
    return checked_o[8:6] == 0 ? noise[63:59] == 0 : noise[63:62] != 0;
  endfunction

  always @(posedge clk_i) begin
    noise = noise * 64'h5851f42d4c957f2d + 1;
    if (rst_i) begin
      request_o <= '0;
      phase = RESTING;
      has_result = 1'b0;
      checked_o = 0;
      noise = 64'(seed_i);
    end else if (phase == WAITING) begin
      request_o.start <= 1'b0;
      cycles++;
      if (cycles > most_cycles()) fail("is late");
      if (response_i.finishing) phase = RESTING;
      has_result = response_i.finishing;
    end else begin
      if (response_i.finishing) fail("finishes unasked");
      if (has_result && !is_right()) begin
        fail($sformatf("gives %h, not %h", response_i.result, expected));
      end
      request_o <= {2'b00, noise[44:40], noise, ~noise};
      if (phase == HINTED && noise[58:57] != 0) start();
      else if (phase == RESTING && is_eager()) begin_next();
    end
  end
endmodule
