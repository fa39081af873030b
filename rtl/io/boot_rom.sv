// Stands in for the lowest addresses of memory after a reset, for reads only, so that the loader
// can put a program beneath itself. IO_BOOT_DONE hides it and restarts the cores.
module boot_rom
  import isa_pkg::*;
  import bus_pkg::*;
  import memory_pkg::*;
#(
    parameter FILE = ""  // 64-bit words, in hexadecimal
) (
    input logic clk_i,
    input logic rst_i,

    // A request that enters the shared cache. Its reply is replaced in the next cycle.
    input  logic                 issue_i,
    input  bus_op_e              op_i,
    input  logic                 io_i,
    input  line_address_t        line_i,
    input  logic                 half_i,
    output logic                 replying_o,
    output logic          [63:0] reply_o,

    input  logic done_i,
    output logic restarting_o
);
  localparam int WORDS = BOOT_ROM_BYTES / 8;

  typedef logic [$clog2(WORDS)-1:0] index_t;

  logic [63:0] words[WORDS];
  initial $readmemh(FILE, words);

  logic visible_q, reading, other_half_q;
  index_t index, last_index_q;

  assign reading = visible_q && issue_i && !io_i && !may_write(op_i) &&
      line_i < line_address_t'(BOOT_ROM_BYTES / LINE_BYTES);
  assign index = other_half_q ? last_index_q ^ index_t'(1) : index_t'({line_i, half_i});

  always_ff @(posedge clk_i) begin
    last_index_q <= index;
    other_half_q <= reading && op_i == BUS_READ_LINE;
    replying_o <= reading || other_half_q;
    reply_o <= words[index];
  end

  // The restart outlasts any miss that the loader's last instruction fetch has begun.
  logic [6:0] restart_q;
  assign restarting_o = restart_q != 0;

  always_ff @(posedge clk_i)
    if (rst_i) {visible_q, restart_q} <= {1'b1, 7'd0};
    else if (visible_q && done_i) {visible_q, restart_q} <= {1'b0, 7'd127};
    else if (restarting_o) restart_q <= restart_q - 1'b1;
endmodule
