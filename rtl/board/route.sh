#!/bin/sh
# route.sh SEED NEXTPNR...: places and routes netlist.json, with one seed after another until the
# design meets the clock, which nextpnr works out from the PLL's settings.
first=$1
shift
for seed in $(seq "$first" $((first + 3))); do
    echo "Placing and routing with seed $seed"
    "$@" --quiet --log nextpnr.log --placer static --seed "$seed" \
        --json netlist.json --lpf pins.lpf --textcfg routed.config && exit
    "$(dirname "$0")/summary.sh" nextpnr.log
    grep -q '^ERROR: Max frequency' nextpnr.log || break
done
echo "No bitstream was made; see $PWD/nextpnr.log" >&2
exit 1
