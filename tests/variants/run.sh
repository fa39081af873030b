#!/bin/bash
# run.sh BUILD ARBITER-OR-CACHE...
# Tests the processors that --arbiter and --cache build.
# shellcheck source=tests/checks.sh
. tests/checks.sh

run_isolation() { cortado run -cp "$build/classes/tests/variants" "$@" Isolation; }
is_isolated() { [ "$code" = 0 ] && [ "$(printed idle)" -eq "$(printed hammered)" ]; }
is_disturbed() { [ "$code" = 0 ] && [ "$(printed idle)" -ne "$(printed hammered)" ]; }

test_tdma() {
    run_isolation --arbiter tdma --verify
    check "with time slots, the other cores change no cycle count" is_isolated
    run_isolation --arbiter rr
    check "with round robin, they do" is_disturbed
}

# never_seen TEST OUTCOME, in the table of the last run.
never_seen() {
    awk -F '  +' -v test="ok $1" -v outcome="$2" '
        /^(ok|FAIL) / { inside = $0 == test }
        inside && $2 == outcome { found = $3 == 0 }
        END { exit !found }' "$work/out"
}

test_cache() {
    for engine in model rtl; do
        cortado litmus --cache "$1" --engine $engine --verify -O0 --rounds 40 \
            MessagePassing{Plain,Volatile,Locked} ProgressPlain IncrementLocked
        check "--cache $1 keeps the memory model on the $engine" [ "$code" = 0 ]
        check "--cache $1 gives no stale read on the $engine" never_seen MessagePassingPlain "1, 0"
        check "--cache $1 lets no flag stay stale on the $engine" never_seen ProgressPlain "0"
    done
    cortado run --cache "$1" --races --heap 256k -cp "$build/classes/tests/races" Racy
    check "--cache $1 works with --races" grep -q 'data race' "$work/err"
}

for variant in "${@:2}"; do
    if [ "$variant" = tdma ]; then test_tdma; else test_cache "$variant"; fi
done
