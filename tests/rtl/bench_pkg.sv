// What the benches share.
package bench_pkg;
  import "DPI-C" function longint unsigned junk_at(input int unsigned address);
  import "DPI-C" function void sdram_plug_in(input bit warm);
  import "DPI-C" function shortint unsigned sdram_step(input longint unsigned pins);

  function automatic void check(logic holds, string claim);
    if (!holds) $fatal(1, "untrue: %s", claim);
  endfunction

  function automatic void check_equal(longint found, longint expected, string what);
    if (found != expected) $fatal(1, "%s is 'h%0h, not 'h%0h", what, found, expected);
  endfunction

  function automatic int unsigned random_below(int unsigned limit);
    return $urandom % limit;
  endfunction
endpackage
