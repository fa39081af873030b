#!/bin/bash
# run.sh BUILD [OPTION...]: cycles per javac bytecode for each program of jop.tsv, on the RTL.
set -euo pipefail
build=$1
shift
table=$(dirname "$0")/jop.tsv
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# measure PROGRAM N CHECKSUM BYTECODES JOP_CYCLES LEVEL OPTION...: prints the timed call's cycles.
measure() {
    local output
    output=$("$build/bin/cortado" run "${@:6}" --stats "$work/$1$6.json" \
        -cp "$build/classes/bench" "$1" -- "$2")
    if ! grep -qx "checksum $3" <<<"$output"; then
        echo "$1 at $6 should have the checksum $3, but printed: $output" >&2
        return 1
    fi
    echo "${output##*ns }" "$(grep -oP '"clock_hz":\s*\K\d+' "$work/$1$6.json")" |
        awk '{ printf "%.0f\n", $1 * $2 / 1e9 }'
}

tail -n +2 "$table" | while read -ra row; do
    measure "${row[@]}" -O0 "$@" >"$work/plain" &
    measure "${row[@]}" -O2 "$@" >"$work/optimised"
    wait $!
    echo "${row[0]} ${row[3]} $(<"$work/optimised") $(<"$work/plain") ${row[4]}"
done >"$work/cycles"

awk 'function row(name, bytecodes, optimised, plain, jop) {
         printf "%-15s %9s %7.2f %7.2f %7.2f %9.1fx\n", name, bytecodes, optimised, plain, jop,
             jop / optimised
     }
     BEGIN {
         printf "%25s %23s %10s\n", "", "cycles per bytecode", "JOP over"
         printf "%-15s %9s %7s %7s %7s %10s\n", "program", "bytecodes", "-O2", "-O0", "JOP", "-O2"
     }
     {
         row($1, $2, $3 / $2, $4 / $2, $5 / $2)
         for (i = 3; i <= 5; i++) logs[i] += log($i / $2)
     }
     END { row("geometric mean", "", exp(logs[3] / NR), exp(logs[4] / NR), exp(logs[5] / NR)) }' \
    "$work/cycles"
echo "
Every checksum is HotSpot's. JOP divides, and multiplies longs, in software, so the ratio flatters
Cortado on programs that do so. On its own benchmarks JOP takes 3.5 cycles per bytecode."
