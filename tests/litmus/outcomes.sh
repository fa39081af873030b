#!/bin/bash
# outcomes.sh BUILD OPTION...
# Runs Cortado's own litmus tests. Passing them means little unless the races really happen, so the
# weak outcomes that this hardware allows must be seen too.
# shellcheck source=tests/checks.sh
. tests/checks.sh

cortado litmus "${@:2}"
grep -E '^(ok|FAIL) ' "$work/out"
cp "$work/out" "$build/litmus-outcomes.txt"
all_passed() { [ "$code" = 0 ] && grep -qx "$(find litmus/tests -name '*.java' | wc -l) passed.*" "$work/out"; }
check "every litmus test ran and passed" all_passed

# rounds TEST OUTCOME: how often it came at -O0 and at -O2.
rounds() {
    awk -F '  +' -v test="$1" -v outcome="$2" '
        /^(ok|FAIL) / { inside = $0 ~ " " test "(:|$)" }
        inside && $2 == outcome { print $3, $4 }' "$work/out"
}
is_seen() { [[ $(rounds "$1" "$2") == [1-9]*\ [1-9]* ]]; }
is_never_seen_plain() { [[ $(rounds "$1" "$2") == 0\ * ]]; }

check "a stale read is seen" is_seen MessagePassingPlain "1, 0"
check "a flag that stays stale is seen" is_seen ProgressPlain "0"
check "store buffering is seen" is_seen StoreBufferingPlain "0, 0"
check "readers that disagree on the order of two stores are seen" is_seen IriwPlain "1, 0, 1, 0"
check "actors overlap closely enough to lose an increment" is_seen IncrementVolatile "1"
check "rule M2's outcome is never seen at -O0" is_never_seen_plain LoadBufferingOneVariable "2, 1"
