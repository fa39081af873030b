// The bytecodes' tables, laid out in a block RAM. Nearly every bytecode is a single row.
module microcode_rom
  import isa_pkg::*;
  import control_pkg::*;
  import decode_pkg::*;
  import assembler_pkg::*;
(
    input  logic         clk_i,
    input  logic         read_i,
    input  row_address_t address_i,
    output row_t         row_o
);
  typedef row_t [2**ROW_BITS-1:0] table_t;

  function automatic row_t window_move(row_t given);
    row_t row = given;
    row.control.moves_window = 1'b1;
    return from(WHOLE_WORD, row);
  endfunction

  function automatic row_t bytecode_row(logic [7:0] opcode, int step);
    if (opcode < OP_F_ALU) return java_plain_pkg::plain_row(opcode, step);
    return java_folded_pkg::folded_row(opcode, step);
  endfunction

  function automatic table_t laid_out();
    table_t rows = table_t'(0);
    row_address_t free = FIRST_LATER_ROW;
    rows[RISCV_ROW] = with_c(LINK, compute(FN_ADD, A, B, C));
    rows[SPILL_ROW] = window_move(store(WORD, A, NONE, 0));
    rows[FILL_ROW] = window_move(load(WORD, A, NONE, 0));
    for (int opcode = 0; opcode < 256; opcode++) begin
      row_address_t address = ROW_BITS'(opcode);
      logic goes_on = 1'b1;
      for (int step = 0; goes_on; step++) begin
        row_t row = bytecode_row(8'(opcode), step);
        goes_on = row.continues || row.continues_if_wide;
        row.next = free;
        rows[address] = row;
        address = free;
        if (goes_on) free = free + 1'b1;
      end
    end
    return rows;
  endfunction

  localparam table_t TABLE = laid_out();

  // The last row is never written, unless the later steps have outgrown the ROM.
  if (TABLE[2**ROW_BITS-1] != '0) begin : too_many_rows
    $error("The microcode does not fit: raise ROW_BITS.");
  end

  (* rom_style = "block" *) row_t rom[2**ROW_BITS];
  initial for (int i = 0; i < 2 ** ROW_BITS; i++) rom[i] = TABLE[i];

  row_t row_q;
  (* needed_early *) wire row_address_t address = address_i;
  always_ff @(posedge clk_i) if (read_i) row_q <= rom[address];

  (* arrives_late *) wire row_t row = row_q;
  assign row_o = row;
endmodule
