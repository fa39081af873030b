#!/bin/bash
# host.sh BUILD
# Checks what the simulators do for a program: images, seeds, sleep, input and Ctrl-C.
# shellcheck source=tests/checks.sh
source tests/checks.sh "$1"

simulate() {
    timeout -k 5 "${signal[@]}" "$build/sim/$engine/cortado-sim" "$@" >"$work/out" 2>"$work/err"
    code=$?
}

ends_with() { [ "$code" = "$1" ] && grep -q "$2" "$work/err"; }

# bare_image NAME INSTRUCTIONS
bare_image() {
    echo ".globl _start; _start: $2" | riscv64-unknown-elf-gcc -march=rv32ima -mabi=ilp32 \
        -nostdlib -Ttext=0 -x assembler - -o "$work/$1.elf"
}

# Prints a digest of every instruction of a run.
run_with_seed() {
    simulate --seed "$1" --max-cycles 20000 --log "$work/log" "$work/waiting.elf" -- read </dev/null
    [ -s "$work/log" ] && cksum <"$work/log"
}

# Gives input only once the program has shown that it runs without.
answer_when_awake() {
    for _ in $(seq 600); do
        grep -q awake "$work/out" && echo x && return
        sleep 0.1
    done
}

cortado link tests/lockstep/Waiting.java -o "$work/waiting.elf"
head -c 3000 "$work/waiting.elf" >"$work/truncated.elf"
header=$(grep -obUa CORT "$work/waiting.elf" | head -n 1 | cut -d : -f 1)
cp "$work/waiting.elf" "$work/stale.elf"
printf xxxx | dd of="$work/stale.elf" bs=1 seek=$((header + 4)) conv=notrunc status=none
bare_image asleep 'nop; dozing: nop; wfi; j dozing'
bare_image wild 'li a0, 0x3000000; astray: lw a0, (a0)'
mkfifo "$work/silence"

signal=(120) engine=model
simulate Makefile
check "a non-image is refused" ends_with 2 "not a Cortado image"
simulate "$work/truncated.elf"
check "a truncated image is refused" ends_with 2 "truncated"
simulate "$work/stale.elf"
check "a wrong fingerprint is refused" ends_with 2 "link it again"
simulate --cores 9 "$work/waiting.elf"
check "nine cores are refused" ends_with 2 "cores"
simulate "$work/wild.elf"
check "a wild address is a fault" ends_with 125 "astray.*outside the memory"

for engine in model rtl-4; do
    signal=(120)
    simulate "$work/asleep.elf"
    check "$engine: sleep for good is a deadlock" ends_with 124 "core 3 is near .*dozing"

    simulate --stats "$work/stats" "$work/waiting.elf"
    check "$engine: sleep is skipped" jq -e \
        '.exit_reason == "exit" and (.cycles / .clock_hz | . >= 1000 and . < 1000.1)' "$work/stats"

    first=$(run_with_seed 1)
    check "$engine: a seed repeats a run" test -n "$first" -a "$first" = "$(run_with_seed 1)"
    check "$engine: another seed changes it" test "$first" != "$(run_with_seed 2)"

    : >"$work/out"
    simulate "$work/waiting.elf" -- read < <(answer_when_awake)
    check "$engine: threads run while one waits for input" gave 0 $'awake\nx'

    signal=(--preserve-status -s INT 3)
    simulate "$work/waiting.elf" -- read <>"$work/silence"
    check "$engine: Ctrl-C gives a thread dump" ends_with 124 '"main"'
done
