#!/bin/bash
# run.sh BUILD quick|long: `cortado upload` through a pseudo-terminal to the simulated board.
# shellcheck source=tests/checks.sh
. "$(dirname "$0")/../../checks.sh"
guest=$build/tests/rtl/guest.elf
port=$work/port
export CORTADO_BOARD_SECONDS=20

unplug() {
    [ -z "${board:-}" ] || { kill "$board" && wait "$board"; } 2>/dev/null
    rm -f "$port"
}
trap 'unplug; rm -rf "$work"' EXIT

# plug_in SEED OPTION...: a board that starts in a random state.
plug_in() {
    unplug
    "$build/tests/rtl/board" "+link=$port" +verilator+rand+reset+2 "+verilator+seed+$1" "${@:2}" &
    board=$!
    while [ ! -e "$port" ] && kill -0 $board; do sleep 0.05; done
}

ran_guest() { gave 7 "one two input" && [ "$(<"$work/err")" = started ]; }

runs_guest() {
    cortado upload --port "$port" "$guest" -- one two <<<input
    check "upload: $1" ran_guest
}

said() { gave 2 "" && grep -F -- "$1" "$work/err"; }

# refuses MESSAGE PORT
refuses() {
    cortado upload --port "$2" "$guest" </dev/null
    check "upload: says '$1'" said "$1"
}

check_quickly() {
    plug_in 1
    runs_guest "arguments, streams and exit code"
    runs_guest "over a running program"
    printf 'half a packet' >"$port"
    runs_guest "after an interrupted upload"
    plug_in 2 +spoil
    runs_guest "with flipped and dropped bytes"

    plug_in 3 +stuck=0400
    refuses "SDRAM fails its test" "$port"
    # shellcheck disable=SC2094 # the port is opened only to lock it
    { flock 3 && refuses "is busy" "$port"; } 3<"$port"
    kill -STOP "$board"
    CORTADO_BOARD_SECONDS=1 refuses "no answer" "$port"
    kill -CONT "$board"
    refuses "there is no port" "$work/absent"
    refuses "not a serial port" "$work/out"
}

check_at_length() {
    for seed in $(seq 10 40); do
        plug_in "$seed"
        runs_guest "from random state $seed"
    done
    echo 'class Hi { public static void main(String[] a) { System.out.println(a[0]); } }' \
        >"$work/Hi.java"
    CORTADO_BOARD_SECONDS=60 TIME_LIMIT=3600 cortado upload --port "$port" "$work/Hi.java" -- hello
    check "upload: a Java program" gave 0 hello
}

if [ "$2" = long ]; then check_at_length; else check_quickly; fi
