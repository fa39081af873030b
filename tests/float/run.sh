#!/bin/sh
# Usage: run.sh BENCH SEEDS CYCLES. Each seed also gives every register another value to start from.
status=0
for seed in $(seq "$2"); do
    if output=$(exec 2>&1; "$1" "+seed=$seed" "+cycles=$3" +verilator+rand+reset+2 \
        "+verilator+seed+$seed" || exit); then
        echo "ok float/seed-$seed: $(echo "$output" | head -n 1)"
    else
        echo "FAIL float/seed-$seed: $(echo "$output" | head -n 1)"
        status=1
    fi
done
exit $status
