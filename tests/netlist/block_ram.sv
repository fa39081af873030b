// The ECP5's block RAM, for which Yosys has no model, in the modes that Yosys uses: one clock, no
// output register, no chip select, no reset.
// Bits that one port reads while the other writes them are junk.

`define BUS_14(n) n``13, n``12, n``11, n``10, n``9, n``8, n``7, n``6, n``5, n``4, n``3, n``2, n``1, n``0
`define BUS_18(n) n``17, n``16, n``15, n``14, `BUS_14(n)
`define SIXTEEN(n, v) n``F v, n``E v, n``D v, n``C v, n``B v, n``A v, n``9 v, n``8 v, \
    n``7 v, n``6 v, n``5 v, n``4 v, n``3 v, n``2 v, n``1 v, n``0 v
`define INITVALS(v) `SIXTEEN(INITVAL_3, v), `SIXTEEN(INITVAL_2, v), \
    `SIXTEEN(INITVAL_1, v), `SIXTEEN(INITVAL_0, v)

module DP16KD #(
    parameter int DATA_WIDTH_A = 18, DATA_WIDTH_B = 18,
    parameter string WRITEMODE_A = "NORMAL", WRITEMODE_B = "NORMAL",
    parameter string REGMODE_A = "NOREG", REGMODE_B = "NOREG", CLKAMUX = "CLKA", CLKBMUX = "CLKB",
    parameter string CSDECODE_A = "0b000", CSDECODE_B = "0b000",
    parameter string RESETMODE = "SYNC", ASYNC_RESET_RELEASE = "SYNC", GSR = "ENABLED",
    parameter logic [319:0] `INITVALS(= '0)
) (
    input  logic CLKA, CEA, OCEA, WEA, RSTA, CSA2, CSA1, CSA0, `BUS_14(ADA), `BUS_18(DIA),
    input  logic CLKB, CEB, OCEB, WEB, RSTB, CSB2, CSB1, CSB0, `BUS_14(ADB), `BUS_18(DIB),
    output logic `BUS_18(DOA), `BUS_18(DOB)
);
  typedef logic [35:0] row_t;  // four bytes of nine bits

  typedef struct packed {
    logic [8:0] row;
    logic [5:0] shift;
    row_t       written, data;  // in their places in the row
  } access_t;

  // An address counts bits, eight to a byte. A wide port has byte enables in its unused low bits.
  function automatic access_t decode(int width, logic [13:0] address, logic writes, row_t data);
    logic [4:0] first = address[4:0] & ~5'(width - width / 9 - 1);
    row_t enabled = {{9{address[3]}}, {9{address[2]}}, {9{address[1]}}, {9{address[0]}}};
    row_t bits = ~('1 << width) & (width >= 18 ? enabled : '1);
    decode.row = address[13:5];
    decode.shift = 6'(9 * first[4:3] + first[2:0]);
    decode.written = writes ? bits << decode.shift : '0;
    decode.data = data << decode.shift;
  endfunction

  row_t rows[512], from_a = '0, from_b = '0;
  access_t a, b;

  // A parameter holds sixteen half rows, each in twenty bits.
  logic [1023:0][19:0] content = {`INITVALS()};
  initial begin
    if ({REGMODE_A, REGMODE_B, CLKAMUX, CLKBMUX} != "NOREGNOREGCLKACLKB")
      $fatal(1, "%m is in a mode that has no model");
    foreach (rows[row]) rows[row] = {content[2*row+1][17:0], content[2*row][17:0]};
  end

  function automatic row_t merged(access_t own);
    return rows[own.row] & ~own.written | own.data & own.written;
  endfunction

  function automatic row_t answer(access_t own, access_t other, string mode, logic writes, row_t held);
    row_t row = mode == "WRITETHROUGH" ? merged(own) : rows[own.row];
    if (writes && mode == "NORMAL") return held;
    if (own.row == other.row) row ^= other.written & 36'({$urandom, $urandom});
    return row >> own.shift;
  endfunction

  // With 36 bits, port A writes and port B reads, each through the data pins of both.
  assign {`BUS_18(DOB), `BUS_18(DOA)} = DATA_WIDTH_B == 36 ? from_b : {from_b[17:0], from_a[17:0]};

  wire clock = CLKA | CLKB;
  always @(posedge clock) begin
    a = decode(DATA_WIDTH_A, {`BUS_14(ADA)}, CEA && WEA, {`BUS_18(DIB), `BUS_18(DIA)});
    b = decode(DATA_WIDTH_B, {`BUS_14(ADB)}, CEB && WEB, 36'({`BUS_18(DIB)}));
    if (RSTA || RSTB) $fatal(1, "%m is reset, which has no model");
    if (CEA) from_a <= answer(a, b, WRITEMODE_A, WEA, from_a);
    if (CEB) from_b <= answer(b, a, WRITEMODE_B, WEB, from_b);
    rows[a.row] = merged(a);
    rows[b.row] = merged(b);
  end
endmodule
