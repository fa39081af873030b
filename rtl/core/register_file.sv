// The window, the RISC-V registers and the scratch registers: one block RAM for each read port.
// A read gives its value in the next cycle, and sees a write of the same cycle.
module register_file
  import core_pkg::*;
(
    input  logic      clk_i,
    input  write_t    write_i,
    input  register_t register_i[3],
    output word_t     value_o   [3]
);
  write_t written_q;
  always_ff @(posedge clk_i) written_q <= write_i;

  for (genvar port = 0; port < 3; port++) begin : ports
    register_t register_q;
    word_t stored;

    block_ram #(
        .WIDTH(32),
        .ADDRESS_BITS($bits(register_t))
    ) copy (
        .clk_i,
        .write_i(write_i.valid),
        .write_address_i(write_i.number),
        .write_data_i(write_i.value),
        .read_i(1'b1),
        .read_address_i(register_i[port]),
        .read_data_o(stored)
    );

    always_ff @(posedge clk_i) register_q <= register_i[port];

    wire just_written = written_q.valid && written_q.number == register_q;
    assign value_o[port] = just_written ? written_q.value : stored;
  end
endmodule
