#!/bin/bash
# soak.sh BUILD ENGINE COLLECTIONS: runs Soak under new seeds until that many collections are done.
# shellcheck source=tests/checks.sh
. "$(dirname "$0")/../checks.sh"
TIME_LIMIT=3600

for ((seed = ${FIRST_SEED:-1}, collections = 0; collections < $3; seed++)); do
    options=(--engine "$2" --cores $((1 << seed % 4)) -O$((seed / 4 % 2 * 2)) --seed "$seed")
    cortado run "${options[@]}" --heap 128k --verify --stats "$work/stats.json" \
        -cp "$build/classes/tests/runtime" Soak -- 8000
    check "Soak ${options[*]}" gave 0 intact
    gave 0 intact || exit
    ((collections += $(jq .gc.collections "$work/stats.json")))
done
