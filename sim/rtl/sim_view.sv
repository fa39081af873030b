// A core's state in words, for the GTKWave view that wave_view.c writes. Only --waves builds it.
// verilator lint_off UNUSEDSIGNAL
module sim_view (
    input logic              clk_i,
    input trace_pkg::trace_t trace_i,
    input logic              sleeping_i,
    input logic              bus_request_i,
    input logic              empties_i,      // an acquire empties this kind of cache
    input int                valid_lines_i
);
  localparam int VIEW_LETTERS = 48;
  typedef bit [8*VIEW_LETTERS-1:0] text_t;

  import "DPI-C" function void view_texts(
    input  int    pc,
    output text_t instruction,
    output text_t method,
    output text_t source
  );

  // Of the latest instruction to retire.
  text_t instruction, method, source;
  logic [23:0] pc;

  logic [55:0] cache_event;
  logic [15:0] valid_lines;

  always_ff @(posedge clk_i) begin
    if (trace_i.last) begin
      view_texts(trace_i.pc % isa_pkg::CODE_LIMIT, instruction, method, source);
      pc <= 24'(trace_i.pc);
    end
    valid_lines <= 16'(valid_lines_i);
    if (trace_i.cache_emptied && empties_i) cache_event <= "emptied";
    else if (trace_i.cache_miss) cache_event <= "miss   ";
    else if (trace_i.cache_hit) cache_event <= "hit    ";
    else cache_event <= "       ";
  end
endmodule
