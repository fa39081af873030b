// The rest of the ECP5's cells that Yosys has no model for. The macros are block_ram.sv's.

// With none of its registers.
module MULT18X18D (
    input  logic `BUS_18(A), `BUS_18(B), `BUS_18(C), SIGNEDA, SIGNEDB, SOURCEA, SOURCEB,
    output logic P35, P34, P33, P32, P31, P30, P29, P28, P27, P26, P25, P24, P23, P22, P21, P20,
    output logic P19, P18, `BUS_18(P)
);
  wire [35:0] a = {{18{SIGNEDA && A17}}, `BUS_18(A)};
  wire [35:0] b = {{18{SIGNEDB && B17}}, `BUS_18(B)};
  assign {P35, P34, P33, P32, P31, P30, P29, P28, P27, P26, P25, P24, P23, P22, P21, P20, P19, P18,
          `BUS_18(P)} = a * b;
endmodule

// With D0 and D1 constant, so its pipeline does not show.
module ODDRX1F (
    input  logic SCLK, RST, D0, D1,
    output logic Q
);
  assign Q = !RST && (SCLK ? D0 : D1);
endmodule

// The pin has no port, so the bench gets it by name.
module USRMCLK (
    input logic USRMCLKI, USRMCLKTS
);
  assign netlist_bench.flash_clock = USRMCLKI && !USRMCLKTS;
endmodule

// With feedback from CLKOP, which therefore needs no edges here.
module EHXPLLL #(
    parameter int CLKI_DIV = 1, CLKFB_DIV = 1, CLKOP_DIV = 8, CLKOS_DIV = 8, CLKOS2_DIV = 8,
    parameter int CLKOP_CPHASE = 0, CLKOS_CPHASE = 0, CLKOS2_CPHASE = 0,
    parameter int CLKOS_FPHASE = 0, CLKOS2_FPHASE = 0,
    parameter string FEEDBK_PATH = "CLKOP", CLKOP_ENABLE = "", CLKOS_ENABLE = "", CLKOS2_ENABLE = ""
) (
    input  logic CLKI, CLKFB, RST, STDBY, PLLWAKESYNC, ENCLKOP,
    input  logic PHASESEL0, PHASESEL1, PHASEDIR, PHASESTEP, PHASELOADREG,
    output logic CLKOP, CLKOS, CLKOS2, LOCK
);
  realtime period;  // of the inner oscillator

  initial begin
    {CLKOP, CLKOS, CLKOS2, LOCK} = '0;
    @(posedge CLKI) period = $realtime;
    @(posedge CLKI) period = ($realtime - period) * CLKI_DIV / (CLKFB_DIV * CLKOP_DIV);
    if (period < 1.25 || period > 2.5) $fatal(1, "the PLL runs outside 400 to 800 MHz");
    LOCK = 1'b1;
  end

  initial begin
    @(posedge LOCK) #(period * (CLKOS_CPHASE + CLKOS_FPHASE / 8.0));
    forever #(period * CLKOS_DIV / 2) CLKOS = !CLKOS;
  end

  initial begin
    @(posedge LOCK) #(period * (CLKOS2_CPHASE + CLKOS2_FPHASE / 8.0));
    forever #(period * CLKOS2_DIV / 2) CLKOS2 = !CLKOS2;
  end
endmodule
