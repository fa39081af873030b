#!/bin/bash
# run.sh BUILD FIRST LAST CORES...
# Runs the random programs of seeds FIRST to LAST in lock-step, and prints ok or FAIL for each.
# shellcheck source=tests/checks.sh
source tests/checks.sh "$1"
seeds=$(seq "$2" "$3")
shift 3
programs=$build/lockstep
touch "$work/out"

# simulate ENGINE PROGRAM [OPTION...]
simulate() {
    timeout 600 "$build/sim/$1/cortado-sim" --max-cycles 20000000 "${@:3}" "$programs/$2.elf" \
        </dev/null >"$work/data" 2>"$work/err"
    code=$?
    return $code
}

agrees_with_qemu() {
    simulate "$@" && qemu-riscv32 "$programs/$2.elf" >"$work/qemu" 2>"$work/err" &&
        [ -s "$work/qemu" ] && cmp "$work/qemu" "$work/data" >"$work/err" 2>&1
}

# Each trap has a handler of its own, so a profile shows them as it does the opcodes.
covers_everything() {
    {
        sed -n 's/^OPCODE(\([A-Z0-9_]*\),.*HARDWARE)$/\L\1/p' isa/opcodes.def | grep -vx -e f_alu -e f_float
        sed -n 's/^CONSTANT(\(\(ALU\|FLOAT\)_[A-Z0-9_]*\),.*/f_\L\1/p' isa/constants.def
        sed -n 's/^CONSTANT(TRAP_[A-Z_]*, \([0-9]*\),.*/trap_\1/p' isa/constants.def
    } | sort >"$work/wanted"
    cat "$work"/*.profile | awk '$3 > 0 { sub(/\..*/, "", $5); print $5 }' | sort -u |
        comm -23 "$work/wanted" - | paste -sd ' ' >"$work/err"
    ! grep -q . "$work/err"
}

# One bit of the RTL's memory is flipped, at a symbol.
catches_fault() {
    local address
    address=$(riscv64-unknown-elf-nm "$programs/$2.elf" | sed -n "s/ . $3\$//p")
    simulate "$1" "$2" --verify --corrupt $((16#$address + $4))
    [ "$code" = 125 ] && grep -q 'lock-step mismatch' "$work/err"
}

for seed in $seeds; do
    make -s BUILD="$build" "$programs/riscv-$seed.elf" "$programs/bytecode-$seed.elf" || exit
    check "riscv-$seed model and QEMU" agrees_with_qemu model "riscv-$seed" --cores 1
    check "riscv-$seed RTL and QEMU" agrees_with_qemu rtl-1 "riscv-$seed" --verify --seed "$seed"
    for cores in "$@"; do
        check "bytecode-$seed rtl-$cores" simulate "rtl-$cores" "bytecode-$seed" --verify \
            --seed "$seed" --profile "$work/$seed-$cores.profile"
    done
done
check "every opcode and trap ran" covers_everything
check "wrong data is caught" catches_fault rtl-1 "riscv-$seed" data 10000
check "a wrong instruction is caught" catches_fault rtl-1 "bytecode-$seed" methods 3
