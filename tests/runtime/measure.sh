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
for way in sleep park spin; do measure --heap 2M Jitter -- 400 $way; done
measure --gc none Turnover -- 200 1200
for heap in 500k 400k; do measure --heap $heap Turnover -- 200 1200; done
measure --heap 1M Turnover -- 100 100 collect
measure --heap 24M Turnover -- 2400 2400 collect
