// Makes the processor's clock from an oscillator of a multiple of 25 MHz, and a copy that is
// 0.15 of a cycle late.
//
// The PLL runs at ten times CLOCK_HZ, so that must be a multiple of 2.5 MHz from 40 to 80.
// This file is plain Verilog because Yosys's SystemVerilog reader cannot set a cell's parameters.
module ecp5_pll (
    input  wire oscillator_i,
    output wire clk_o,
    output wire late_clk_o,
    output wire locked_o
);
  localparam MULTIPLIER = `CLOCK_HZ / 2500000;

  if (`CLOCK_HZ % 2500000 != 0 || MULTIPLIER < 16 || MULTIPLIER > 32)
    $error("CLOCK_HZ must be a multiple of 2.5 MHz from 40 to 80");
  if (`OSCILLATOR_MHZ % 25 != 0) $error("the oscillator must run at a multiple of 25 MHz");

  wire feedback;

  // A phase counts whole cycles of the PLL (CPHASE) and eighths (FPHASE).
  (* ICP_CURRENT = "12", LPF_RESISTOR = "8" *)
  (* MFG_ENABLE_FILTEROPAMP = "1", MFG_GMCREF_SEL = "2" *)
  EHXPLLL #(
      .CLKI_DIV(`OSCILLATOR_MHZ / 25),
      .CLKFB_DIV(1),
      .FEEDBK_PATH("CLKOP"),
      .CLKOP_ENABLE("ENABLED"),
      .CLKOP_DIV(MULTIPLIER),
      .CLKOP_CPHASE(MULTIPLIER / 2 - 1),
      .CLKOS_ENABLE("ENABLED"),
      .CLKOS_DIV(10),
      .CLKOS_CPHASE(4),
      .CLKOS_FPHASE(0),
      .CLKOS2_ENABLE("ENABLED"),
      .CLKOS2_DIV(10),
      .CLKOS2_CPHASE(5),
      .CLKOS2_FPHASE(4)
  ) pll (
      .CLKI(oscillator_i),
      .CLKOP(feedback),
      .CLKFB(feedback),
      .CLKOS(clk_o),
      .CLKOS2(late_clk_o),
      .LOCK(locked_o),
      .RST(1'b0),
      .STDBY(1'b0),
      .PHASESEL0(1'b0),
      .PHASESEL1(1'b0),
      .PHASEDIR(1'b1),
      .PHASESTEP(1'b1),
      .PHASELOADREG(1'b1),
      .PLLWAKESYNC(1'b0),
      .ENCLKOP(1'b0)
  );
endmodule
