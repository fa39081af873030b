// flash_chip.c, for a bench.
package flash_chip_pkg;
  import "DPI-C" function void flash_plug_in(
    input string path,
    input bit is_protected
  );
  import "DPI-C" function bit flash_step(
    input bit selected,
    input bit clock,
    input bit data
  );
endpackage
