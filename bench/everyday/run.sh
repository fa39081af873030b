#!/bin/bash
# run.sh BUILD: cycles for everyday operations, and the speed-up of tests/programs/parallel.
set -euo pipefail
build=$1
hz=$(awk '$2 == "CLOCK_HZ" { print $3 }' "$build/isa/isa_constants.h")

# The programs report their times on standard error.
times_of() { { "$build/bin/cortado" run -cp "$build/classes/$1" "${@:2}" >/dev/null; } 2>&1; }

printf '%-42s %8s\n' operation cycles
times_of bench/everyday Everyday |
    awk -F '\t' -v hz="$hz" '{ printf "%-42s %8.0f\n", $1, $3 * hz / 1e9 / $2 }'

printf '\n%-16s %14s %9s %9s\n' program 'cycles, 1 core' '4 cores' '8 cores'
for program in MandelRows BankTransfers PersistentSets; do
    for cores in 1 4 8; do
        times_of tests/programs/parallel --cores $cores $program -- $cores
    done | awk -v name=$program -v hz="$hz" '$1 == "ns" { ns[++runs] = $2 } END {
        printf "%-16s %14.0f %8.2fx %8.2fx\n", name, ns[1] * hz / 1e9, ns[1] / ns[2], ns[1] / ns[3] }'
done
