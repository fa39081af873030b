#!/bin/bash
# soak.sh BUILD ENGINE COLLECTIONS: runs Soak under new seeds until that many collections are done.
# On the RTL, which is slow, collections follow each other at once, and one run in four is verified.
# shellcheck source=tests/checks.sh
. "$(dirname "$0")/../checks.sh"
TIME_LIMIT=3600

for ((seed = ${FIRST_SEED:-1}, collections = 0; collections < $3; seed++)); do
    options=(--engine "$2" -O$((seed / 4 % 2 * 2)) --seed "$seed")
    if [ "$2" = model ]; then
        options+=(--cores $((1 << seed % 4)) --verify) arguments=(8000)
        ((seed % 4 == 0 || seed % 3 == 0)) || arguments+=(eager)
    else
        options+=(--cores $((2 << seed % 2))) arguments=(1000 eager)
        ((seed % 4 != 1)) || options+=(--verify)
    fi
    cortado run "${options[@]}" --heap 128k --stats "$work/stats.json" \
        -cp "$build/classes/tests/runtime" Soak -- "${arguments[@]}"
    ((collections += $(jq .gc.collections "$work/stats.json")))
    check "Soak ${options[*]}: $collections collections so far" gave 0 intact
    gave 0 intact || exit
done
