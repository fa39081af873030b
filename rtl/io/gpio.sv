// The LEDs, buttons and GPIO pins. It remembers each watched edge until software has taken it.
module gpio
  import isa_pkg::*;
  import pins_pkg::*;
(
    input logic clk_i,
    input logic rst_i,

    input logic        read_i,
    input logic        write_i,
    input logic [ 7:0] address_i,
    input logic [31:0] data_i,

    input  pin_set_t inputs_i,   // asynchronous
    output pin_set_t inputs_o,
    output pin_set_t driven_o,
    output pin_set_t outputs_o,
    output pin_set_t rises_o,
    output pin_set_t falls_o
);
  function automatic logic writes(int unsigned register);
    return write_i && 32'(address_i) == register;
  endfunction

  // Reading takes the edges that it gives, but not one that comes in the same cycle.
  function automatic pin_set_t untaken(pin_set_t edges, int unsigned register);
    return read_i && 32'(address_i) == register ? '0 : edges;
  endfunction

  pin_set_t settling_q, previous_q, watched_q;

  always_ff @(posedge clk_i) begin
    {previous_q, inputs_o, settling_q} <= {inputs_o, settling_q, inputs_i};
    rises_o <= watched_q & (untaken(rises_o, IO_PIN_RISES) | inputs_o & ~previous_q);
    falls_o <= watched_q & (untaken(falls_o, IO_PIN_FALLS) | ~inputs_o & previous_q);

    if (writes(IO_PIN_LEVELS)) outputs_o <= data_i;
    if (writes(IO_PIN_DRIVEN)) driven_o <= data_i;
    if (writes(IO_PIN_WATCHED)) watched_q <= data_i;
    if (rst_i) {outputs_o, driven_o, watched_q} <= '0;
  end
endmodule
