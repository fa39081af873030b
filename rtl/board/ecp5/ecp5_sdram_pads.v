// Puts a register in the pad of each SDRAM pin, so that the pins' timing is the same in every
// placement. The chip's clock is just late enough to give commands their set-up time, which leaves
// the rest of the cycle for data to come back.
module ecp5_sdram_pads (
    input wire clk_i,
    input wire late_clk_i,

    input  wire [20:0] control_i,  // select, command, bank, address and masks
    input  wire        drive_i,
    input  wire [15:0] data_i,
    output wire [15:0] data_o,

    output wire        clock_pin_o,
    output wire [20:0] control_pins_o,
    inout  wire [15:0] data_pins_io
);
  ODDRX1F clock (.SCLK(late_clk_i), .RST(1'b0), .D0(1'b1), .D1(1'b0), .Q(clock_pin_o));

  genvar pin;
  for (pin = 0; pin < 21; pin = pin + 1) begin : control
    OFS1P3BX out (.SCLK(clk_i), .SP(1'b1), .PD(1'b0), .D(control_i[pin]), .Q(control_pins_o[pin]));
  end

  for (pin = 0; pin < 16; pin = pin + 1) begin : data
    wire outgoing, floating, incoming;
    OFS1P3BX out (.SCLK(clk_i), .SP(1'b1), .PD(1'b0), .D(data_i[pin]), .Q(outgoing));
    OFS1P3BX enable (.SCLK(clk_i), .SP(1'b1), .PD(1'b0), .D(!drive_i), .Q(floating));
    IFS1P3BX in (.SCLK(clk_i), .SP(1'b1), .PD(1'b0), .D(incoming), .Q(data_o[pin]));
    BB buffer (.I(outgoing), .T(floating), .O(incoming), .B(data_pins_io[pin]));
  end
endmodule
