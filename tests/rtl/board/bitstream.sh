#!/bin/bash
# bitstream.sh BUILD: what `make bitstream` and `make flash` do around the tools, which are mocks.
# shellcheck source=tests/checks.sh
. "$(dirname "$0")/../../checks.sh"

# mock NAME SCRIPT
mock() { printf '#!/bin/sh\n%s\n' "$2" >"$work/$1" && chmod +x "$work/$1"; }
mock yosys 'touch netlist.json'
mock ecppack 'touch cortado.bit'
mock openFPGALoader 'echo "loading $*"'
# shellcheck disable=SC2016 # the mock expands these
mock nextpnr 'touch routed.config; echo "Info: Max frequency: 61 MHz" >nextpnr.log
    case "$*" in *"--seed $GOOD_SEED "*) ;; *) echo "ERROR: $PROBLEM" >nextpnr.log; exit 1;; esac'

makes() {
    rm -rf "$work/build/fpga"
    PATH=$work:$PATH make -s "BUILD=$work/build" YOSYS=yosys NEXTPNR=nextpnr ECPPACK=ecppack "$@" \
        >"$work/out" 2>"$work/err"
    code=$?
}

# tried SEEDS CODE
tried() { [ "$(grep -c '^Placing' "$work/out")" = "$1" ] && [ "$code" = "$2" ]; }
refused() { tried 0 2 && grep "$1" "$work/err"; }
made_nothing() { tried "$1" 2 && ! ls "$work"/build/fpga/*/{routed.config,cortado.bit} 2>&1; }

export PROBLEM='Max frequency: 59 MHz'
GOOD_SEED=3 makes flash BOARD=icepi-zero
check "bitstream: tries seeds until one meets timing" tried 3 0
check "bitstream: flash calls openFPGALoader" \
    grep -E '^loading --board icepi-zero --write-flash .*/cortado.bit$' "$work/out"
GOOD_SEED=9 makes bitstream
check "bitstream: fails if no seed meets timing" made_nothing 4
GOOD_SEED=2 PROBLEM='Unable to place' makes bitstream
check "bitstream: gives up at once on another error" made_nothing 1
makes bitstream BOARD=ulx3s-25f CORES=3
check "bitstream: refuses too many cores" refused "all that fits on ulx3s-25f"
makes bitstream BOARD=arty
check "bitstream: refuses an unknown board" refused "one of: icepi-zero ulx3s-25f ulx3s-85f"
