#!/bin/bash
# run.sh BUILD: what the RTL's caches and the collector do, seen by programs and in the statistics.
here=$(dirname "$0")
# shellcheck source=tests/checks.sh
. "$here/../checks.sh"

cortado run -O0 -cp "$build/classes/tests/probes" Stale
check "most reads before an acquire are stale" test "$(printed stale_before_acquire)" -gt 25
check "no read after an acquire is stale" test "$(printed stale_after_acquire)" = 0

for name in ChurnBehindList HotPotato; do
    stats=$work/$name.json
    cortado run --heap 1M --stats "$stats" -cp "$build/classes/tests/programs/gc" $name
    check "gc/$name on the RTL" gave 0 "$(<"$here/../programs/gc/$name.out")"
    check "gc/$name collects" jq -e '.engine == "rtl" and .gc.collections > 0' "$stats"
    check "gc/$name works on several cores" \
        jq -e '[.cores[] | select(.java_instructions > 10000)] | length > 1' "$stats"
done
