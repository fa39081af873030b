#!/bin/bash
# measure.sh BUILD: pauses, jitter and the cost of collecting, on the RTL with four cores.
# shellcheck source=tests/checks.sh
. "$(dirname "$0")/../checks.sh"
TIME_LIMIT=3600

measure() {
    cortado run --stats "$work/stats.json" -cp "$build/classes/tests/runtime" "$@"
    echo "$*: $(paste -sd ' ' "$work/out")"
    jq -r '"    \(.cycles) cycles, \([.cores[].busy_cycles] | add) busy, \(.gc)"' "$work/stats.json"
}

measure --heap 1M Hiccup
measure --heap 10M Hiccup -- 20000 70000
for way in release spin; do
    measure --heap 2M Jitter -- 5 100000 $way
    measure --heap 1M Jitter -- 25 5000 $way
done
for load in "trees 200 9" "text 200 5" "sorted 200 5" "cache 200 6" "table 200 6"; do
    read -ra arguments <<<"$load"
    measure --gc none Workloads -- "${arguments[@]}"
    measure --heap 500k Workloads -- "${arguments[@]}"
done
measure --heap 400k Workloads -- trees 200 9
measure --heap 1M Workloads -- trees 100 1 collect
for kilobytes in 4 2400; do measure --heap 24M Workloads -- trees $kilobytes 1 collect; done
