#!/bin/bash
# run.sh BUILD quick|long: `cortado upload` through a pseudo-terminal to the simulated board.
# shellcheck source=tests/checks.sh
. "$(dirname "$0")/../../checks.sh"
guest=$build/tests/rtl/guest.elf
port=$work/port
flash=$work/flash
program_start=$((4 * 1024 * 1024 * 5 / 8))
export CORTADO_BOARD_SECONDS=20 CORTADO_PORT="$work/por?"

unplug() {
    [ -z "${board:-}" ] || { kill "$board" && wait "$board"; } 2>/dev/null
    rm -f "$port"
}
trap 'unplug; rm -rf "$work"' EXIT

# plug_in SEED OPTION...: a board that starts in a random state, with the ROM that is in $rom.
plug_in() {
    unplug
    env -C "${rom:-$build/loader}" "$build/tests/rtl/board" "+link=$port" \
        +verilator+rand+reset+2 "+verilator+seed+$1" "${@:2}" &
    board=$!
    while [ ! -e "$port" ] && kill -0 $board; do sleep 0.05; done
}

# The flash starts full of a bitstream, as far as the loader can tell.
new_flash() { yes bitstream | head -c 4M >"$flash"; }

# poke FILE OFFSET
poke() { printf '?' | dd of="$1" bs=1 seek="$2" conv=notrunc status=none; }

ran_guest() { gave 7 "one two input" && [ "$(<"$work/err")" = started ]; }

# runs_guest TITLE OPTION...
runs_guest() {
    cortado upload "${@:2}" "$guest" -- one two <<<input
    check "upload: $1" ran_guest
}

said() { gave 2 "" && grep -F -- "$1" "$work/err"; }

# refuses MESSAGE OPTION...
refuses() {
    cortado upload "${@:2}" "${image:-$guest}" </dev/null
    check "upload: says '$1'" said "$1"
}

# sends BYTES TEXT: whether the board's next bytes hold this text, and no other.
sends() {
    timeout "${TIME_LIMIT:-120}" head -c "$1" "$port" | tr -cd 'a-z?' >"$work/out"
    [ "$(<"$work/out")" = "$2" ]
}
starts_alone() { sends 8 alone; }
waits_for_host() { sends 4 'bot?'; }

check_uploading() {
    plug_in 1
    runs_guest "finds the port; arguments, streams and exit code"
    runs_guest "over a running program" --port "$port"
    printf 'half a packet' >"$port"
    runs_guest "after an interrupted upload"
    refuses "flash does not answer" --flash
    plug_in 2 +spoil=1
    runs_guest "with flipped and dropped bytes"
}

check_flash() {
    new_flash
    plug_in 3 "+flash=$flash"
    check "flash: a board with no program waits" waits_for_host
    runs_guest "into the flash" --flash
    image=$work/large.elf refuses "too large for the board's flash" --flash
    check "flash: the bitstream is unharmed" cmp -n $program_start "$flash" <(yes bitstream)
    plug_in 4 "+flash=$flash"
    check "flash: the program starts with no host" starts_alone
    runs_guest "over a program from the flash"

    rom=$build/tests/rtl/other plug_in 5 "+flash=$flash"
    check "flash: another version's program is not started" waits_for_host
    refuses "another version of the processor"
    poke "$flash" $((program_start + 1000))
    plug_in 6 "+flash=$flash" +protect
    check "flash: a damaged program is not started" waits_for_host
    refuses "does not keep what is written" --flash
}

# Root may open any file, unless it gives that right up.
without_privilege() {
    local drop=()
    [ "$EUID" != 0 ] || drop=(setpriv --bounding-set=-dac_override --inh-caps=-dac_override)
    "${drop[@]}" "$build/bin/cortado" "$@" >"$work/out" 2>"$work/err"
    code=$?
}

check_messages() {
    plug_in 7 +stuck=0400
    refuses "SDRAM fails its test"
    # shellcheck disable=SC2094 # the port is opened only to lock it
    { flock 3 && refuses "is busy"; } 3<"$port"
    kill -STOP "$board"
    CORTADO_BOARD_SECONDS=1 refuses "no answer"
    kill -CONT "$board"
    image=$work/other.elf refuses "linked for another version"
    refuses "there is no port" --port "$work/absent"
    refuses "not a serial port" --port "$work/out"
    CORTADO_PORT=$work/absent refuses "no board found"
    CORTADO_PORT="$work/*" refuses "several boards"
    install -m 0 /dev/null "$work/locked"
    without_privilege upload --port "$work/locked" "$guest"
    check "upload: says 'no permission'" said "no permission"
}

# One image with 2 MB of zeros, and one whose header has another fingerprint.
make_odd_images() {
    echo '.globl _start; _start: .zero 2 << 20' |
        riscv64-unknown-elf-gcc -march=rv32im -mabi=ilp32 -nostdlib -Wl,-N,-Ttext=0 -x assembler - \
            -Wl,--no-warn-rwx-segments -o "$work/large.elf"
    cortado link examples/Hello.java -o "$work/other.elf"
    poke "$work/other.elf" $(($(grep -abo -m1 CORT "$work/other.elf" | cut -d: -f1 | head -1) + 4))
}

check_at_length() {
    new_flash
    plug_in 8 +spoil=2
    CORTADO_BOARD_SECONDS=10 refuses "keeps spoiling data"
    plug_in 9 "+flash=$flash" +spoil=1
    runs_guest "into the flash, with flipped and dropped bytes" --flash
    plug_in 9 "+flash=$flash"
    check "pins: a press that bounces is one edge" sends 25 alonepresseddone
    for seed in $(seq 10 59); do
        plug_in "$seed" "+flash=$flash"
        check "flash: from random state $seed" starts_alone
        runs_guest "from random state $seed"
    done
}

check_java() {
    echo 'class Hi { public static void main(String[] a) { System.out.println(a.length); } }' \
        >"$work/Hi.java"
    CORTADO_BOARD_SECONDS=60 TIME_LIMIT=3600 cortado upload "$work/Hi.java" -- hello
    check "upload: a Java program" gave 0 1
}

if [ "$2" = long ]; then
    check_at_length
    check_java
else
    make_odd_images
    check_uploading
    check_flash
    check_messages
fi
