#!/bin/bash
# run.sh BUILD: checks the linker's IR against the expectations in this folder's programs.
# shellcheck source=tests/checks.sh
. "$(dirname "$0")/../checks.sh"

# dump DUMP PROGRAM OPTION...
dump() { cortado link --dump-ir "$work/$1" "${@:3}" -cp "$build/classes/tests/optimizer" "$2" -o "$work/app.elf"; }

# count DUMP METHOD PATTERN: the lines of the method that match. Those in loops start with in-loop.
count() {
    awk -v header="method $2(" -v pattern="$3" '
        /^method / { inside = index($0, header) == 1; found += inside }
        /^  b/ { place = / loop / ? "in-loop " : "" }
        inside && /^    / { sub(/^ +(v[0-9]+ = )?/, place); matches += $0 ~ pattern }
        END { print found ? matches : "no such method" }' "$work/$1/6-barriers.txt"
}

for program in OneThread Shapes; do
    dump realtime $program
    awk '$2 == "expect" { wanted[n++] = substr($0, index($0, "expect") + 7) }
         /^    static .*\(/ { sub(/\(.*/, ""); while (n > 0) print $NF, wanted[--n] }' \
        "$(dirname "$0")/$program.java" |
        while read -r method expected pattern; do
            count realtime "$program.$method" "$pattern" >"$work/out"
            check "optimiser: $method has $expected of $pattern" gave 0 "$expected"
        done
done

dump stw Shapes --gc stw
dump none Shapes --gc none
dump still Shapes --no-defrag
for mode in stw none still; do
    check "optimiser: the IR before the barrier stage is the same under '$mode'" \
        cmp "$work/realtime/5-optimised.txt" "$work/$mode/5-optimised.txt"
done
check "optimiser: --gc none has no barrier" [ "$(count none Shapes.sharedSlots barrier)" = 0 ]
check "optimiser: --no-defrag has only the write barrier" [ "$(count still Shapes.sharedSlots barrier)" = 1 ]
