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
measure --heap 1M --gc stw Hiccup -- 2000 10000
for way in sleep park spin; do measure --heap 2M Jitter -- 600 $way; done
measure --gc none Turnover -- 200 2000
for heap in 400k 500k; do measure --heap $heap Turnover -- 200 2000; done
measure --heap 1M Turnover -- 200 200 collect
measure --heap 24M Turnover -- 4800 4800 collect
