#!/bin/bash
# mutate.sh BUILD [PATTERN]: builds the firmware with each fault of mutants.txt, and runs
# Races, Soak and two gc programs on the model until a seed shows it.
here=$(realpath "$(dirname "$0")")
# shellcheck source=tests/checks.sh
. "$here/../checks.sh"
classes=${CLASSES:-$build/classes/tests/runtime}

mkdir -p "$work/build"
cp -a "$here"/../../{Makefile,mk,isa,firmware,sim,tools} "$work"
cp -a "$build"/{bin,runtime} "$work/build"
ln -s "$build/sim" "$work/build/sim"
build=$work/build

# The races are a few cycles wide. Now and then, dawdle() holds one of them open for thousands, and
# doze() holds one of Races' scenes open for longer than a round of handshakes.
cat >>"$work/firmware/machine.h" <<'END'
#define dawdle(odds) ({ uint32_t now = read_csr(CSR_CYCLE), hash = now * 2654435761U >> 12; \
    if (hash % (odds) == 0) while (read_csr(CSR_CYCLE) - now < hash / 16) continue; })
#define doze(condition) for (int nap = 0; nap < 8 && (condition); nap++) dawdle(1)
END
sed -i 's/core++) ask_core(core, request);/core++) { dawdle(2); ask_core(core, request); }/
        s/^    shade(forward(old));/& dawdle(64); doze(is_null(value) \&\& this_core->phase == PHASE_BARRIERS_ON);/
        s/^    if (class->kind != CLASS_REFERENCE_ARRAY) return;/& doze(length == 3);/
        s/^    if (count_of_hand_ins() != hand_ins) return false;/& dawdle(1);/
        s/^    clear_weak_references();/dawdle(1); &/
        s/^    return sweep_heap();/dawdle(1); &/
        s/^    shade(referent);/dawdle(1); &/
        s/^    return settle(object, copy);/dawdle(8); &/' "$work"/firmware/{core.h,gc/*.c}
sed -i '/<= RESIDENT_BYTES/d' "$work/firmware/firmware.ld"

is_intact() {
    cortado run --engine model --verify --max-cycles 400000000 -cp "$classes" "$@"
    gave 0 intact
}

# matches NAME OPTION...: a program of tests/programs/gc prints what it should.
matches() {
    cortado run --engine model --verify --heap 1M "${@:2}" -cp "$classes/../programs/gc" "$1"
    gave 0 "$(<"$here/../programs/gc/$1.out")"
}

passes() {
    is_intact --seed "$1" --heap 512k Races -- 12 &&
        is_intact --seed "$1" --heap 128k --cores $((2 + $1 % 3 * 2)) Soak -- 4000 &&
        { [ "$1" != 1 ] || { matches LongComb --cores 1 && matches ChurnBehindList --seed 1; }; }
}

is_caught() {
    for seed in $(seq "${SEEDS:-30}"); do passes "$seed" || return 0; done
    return 1
}

compile() { make -sC "$work" BUILD=build WARNINGS= build/firmware/firmware.elf 2>"$work/err"; }

# try FILE SCRIPT
try() {
    cp "$1" "$work/original"
    sed -i "$2" "$1"
    ! cmp -s "$1" "$work/original" && compile && is_caught
    local outcome=$?
    cp "$work/original" "$1"
    return $outcome
}

compile
check "the unbroken firmware passes" passes 1
grep -E "^(${2:-[A-Z]})" "$here/mutants.txt" | sed 's/ *| */|/; s/ *| */|/2' |
    while IFS='|' read -r fault file script; do
        check "caught: $fault" try "$work/firmware/$file" "$script" </dev/null
    done
