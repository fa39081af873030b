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
measure --heap 2M Jitter -- 1000
measure --heap 2M Jitter -- 1000 park
measure --heap 8M --gc none Turnover -- 400 4000
for heap in 1M 2M; do measure --heap $heap Turnover -- 400 4000; done
