#!/bin/bash
# run.sh BUILD CLOCK_HZ: the synthesised netlist boots from its flash and runs two threads.
# shellcheck source=tests/checks.sh
. "$(dirname "$0")/../checks.sh"

megahertz=$(($2 / 1000000)).$(($2 / 100000 % 10))
cortado link -cp "$build/classes/tests/netlist" TwoThreads --heap 1M -o "$work/app.elf"
"$build/tests/netlist/bench" "+image=$work/app.elf" "+flash=$work/flash" >"$work/out" 2>"$work/err"
code=$?
cat "$work/out"
sum=$(((987654321 - 123456789) * 1275))
check "netlist: two threads" [ "$(head -n 2 "$work/out")" = "$sum"$'\n'$((sum / 2)) ]
check "netlist: pins and clock" grep "^LEDs 10010 at $megahertz MHz" "$work/out"
