#!/bin/bash
# host.sh BUILD: how long the host takes to compile, link and simulate. Each is the best of three.
set -euo pipefail
build=$1
cortado=$build/bin/cortado
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

seconds() {
    local TIMEFORMAT=%R
    for _ in 1 2 3; do { time "$@" >/dev/null 2>&1; } 2>&1; done | sort -n | head -n 1
}

timed() { printf '%-50s %6.2f s\n' "$1" "$(seconds "${@:2}")"; }

# simulated TITLE CLASSES PROGRAM CORES ARGUMENT
simulated() {
    "$cortado" link -cp "$build/classes/$2" "$3" -o "$work/app.elf"
    local time
    time=$(seconds "$cortado" run --cores "$4" --stats "$work/stats" "$work/app.elf" -- "$5")
    awk -v title="$1" -v time="$time" '$1 == "\"cycles\":" {
        printf "%-50s %6.2f s, %.2f million cycles a second\n", title, time, $2 / time / 1e6 }' "$work/stats"
}

timed 'java Hello.java' java examples/Hello.java
timed 'cortado run Hello.java' "$cortado" run examples/Hello.java
timed 'Linking StreamReports, with streams and printf' \
    "$cortado" link -cp "$build/classes/tests/programs/library" StreamReports -o "$work/app.elf"
simulated 'QuickSort, one thread on one core' bench QuickSort 1 30
simulated 'QuickSort, one thread on four cores' bench QuickSort 4 30
simulated 'MandelRows, four threads on four cores' tests/programs/parallel MandelRows 4 4
