#!/bin/bash
# run.sh BUILD [PROGRAM...]: cycles per bytecode on the RTL, for the programs of this folder.
set -euo pipefail
build=$1
shift
classes=$build/classes/bench/further
hz=$(awk '$2 == "CLOCK_HZ" { print $3 }' "$build/isa/isa_constants.h")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

run() { "$build/bin/cortado" run "${@:3}" -cp "$classes" Further -- "$1" "$2"; }

# What -O0 retires, less the instructions that the linker adds to javac's.
bytecodes() {
    run "$1" "$2" -O0 --engine model --cores 1 --stats "$work/stats" --profile "$work/profile" >/dev/null
    awk '$1 == "\"java_instructions\":" { total += $2 }
         NF == 5 && $5 ~ /^(enter|result|initcheck|poll|acquire)$/ { total -= $3 }
         END { print total }' "$work/stats" "$work/profile"
}

[ $# -gt 0 ] || mapfile -t programs < <(grep -oP 'case "\K\w+' "$(dirname "$0")/Further.java")
for program in "$@" "${programs[@]}"; do
    output=$(run "$program" 1)
    if ! grep -qx "$(java -cp "$classes" Further "$program" 1 | grep checksum)" <<<"$output"; then
        echo "$program does not have HotSpot's checksum: $output" >&2
        exit 1
    fi
    echo "$program $(($(bytecodes "$program" 1) - $(bytecodes "$program" 0))) ${output##*ns }"
done | awk -v hz="$hz" '
    BEGIN { printf "%-15s %9s %9s %13s\n", "program", "bytecodes", "cycles", "per bytecode" }
    {
        cycles = $3 * hz / 1e9
        printf "%-15s %9d %9.0f %13.2f\n", $1, $2, cycles, cycles / $2
        logs += log(cycles / $2)
    }
    END { printf "%-35s %13.2f\n", "geometric mean", exp(logs / NR) }'
