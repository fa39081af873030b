// Divides, back to back, each pair of numbers that are a power of two, its negative or next to one.
// Those are where a count of digits changes.
module divider_bench;
  import control_pkg::*;
  import core_pkg::*;

  localparam int NUMBERS = 32 * 2 * 3;
  localparam int CASES = 4 * NUMBERS * NUMBERS;
  localparam int MOST_STEPS = 16;

  function automatic word_t number(int index);
    word_t power = 1 << index % 32;
    return (index / 32 % 2 == 0 ? power : -power) + index / 64 - 1;
  endfunction

  function automatic control_t control_of(int index);
    control_of = '0;
    control_of.fn = function_e'(int'(FN_DIV) + index % 4);
  endfunction

  function automatic operands_t operands_of(int index);
    return '{a: number(index / 4 % NUMBERS), b: number(index / 4 / NUMBERS), c: 0};
  endfunction

  // As RISC-V defines it, which for a divisor other than zero is as Java does.
  function automatic word_t expected(function_e fn, word_t a, word_t b);
    logic is_signed = fn inside {FN_DIV, FN_REM};
    longint dividend = is_signed ? longint'(signed'(a)) : longint'(a);
    longint divisor = is_signed ? longint'(signed'(b)) : longint'(b);
    if (fn inside {FN_REM, FN_REM_UNSIGNED}) return b == 0 ? a : word_t'(dividend % divisor);
    return b == 0 ? '1 : word_t'(dividend / divisor);
  endfunction

  logic clk = 1'b0, advances = 1'b1, finishing;
  int in_execute = 0;
  word_t result;

  divider divider (
      .clk_i(clk),
      .advances_i(advances),
      .execute_control_i(control_of(in_execute)),
      .execute_operands_i(operands_of(in_execute)),
      .memory_control_i(control_of(in_execute - 1)),
      .memory_operands_i(operands_of(in_execute - 1)),
      .upper_i('0),
      .finishing_o(finishing),
      .result_o(result)
  );

  task automatic tick();
    #1 clk = 1'b1;
    #1 clk = 1'b0;
  endtask

  task automatic finish_division(control_t control, operands_t operands);
    advances = 1'b0;
    for (int steps = 1; !finishing; steps++) begin
      if (steps == MOST_STEPS) $fatal(1, "a division does not finish");
      tick();
    end
    tick();
    if (result != expected(control.fn, operands.a, operands.b)) begin
      $fatal(1, "%s of %h and %h gives %h", control.fn.name(), operands.a, operands.b, result);
    end
    advances = 1'b1;
  endtask

  initial begin
    tick();
    for (int index = 0; index < CASES; index++) begin
      in_execute = index + 1;
      tick();
      finish_division(control_of(index), operands_of(index));
    end
    $display("checked %0d divisions", CASES);
    $finish;
  end
endmodule
