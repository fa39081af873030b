#!/bin/sh
# Usage: run.sh PROGRAM SEEDS CYCLES BENCH...
# Runs each bench with each seed from 1 up, which also sets the state that the RTL starts in.
program=$1 seeds=$2 cycles=$3 status=0
shift 3
for bench; do
    for seed in $(seq "$seeds"); do
        if output=$(exec 2>&1; timeout 900 "$program" "+bench=$bench" "+cycles=$cycles" \
            +verilator+rand+reset+2 "+verilator+seed+$seed" || exit); then
            echo "ok rtl/$bench/seed-$seed"
        else
            echo "FAIL rtl/$bench/seed-$seed: $(echo "${output:-it hangs}" | head -n 1)"
            status=1
        fi
    done
done
exit $status
