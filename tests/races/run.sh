#!/bin/bash
# run.sh BUILD: --races finds just the races that there are, and --verify notices a broken cache.
here=$(dirname "$0")
# shellcheck source=tests/checks.sh
. "$here/../checks.sh"
classes=$build/classes/tests

said() { grep -qF -- "$1" "$work/err"; }
was_silent() { gave 0 "$1" && [ ! -s "$work/err" ]; }
refused() { [ "$code" = "$1" ] && said "$2"; }

simulate() {
    timeout 300 "$build/sim/model/cortado-sim" "$@" >"$work/out" 2>"$work/err"
    code=$?
}

# --verify makes every collection move objects.
checked=(run --races --verify --heap 256k -cp "$classes/races")
cortado "${checked[@]}" --engine model Racy
check "each of Racy's races is reported once" cmp "$here/Racy.races" "$work/err"
cortado "${checked[@]}" --engine model --all-races Racy
check "--all-races looks into the library" said "data race on java.util.ArrayList.size"
cortado "${checked[@]}" --engine model --seed 1 Orderly
check "Orderly has no race" was_silent 22

for name in BoundedBuffer PetersonLock ExecutorPipeline LockToolbox; do
    cortado run --races --verify --engine model --seed 1 -cp "$classes/programs/threads" $name
    check "$name has no race" was_silent "$(<"$here/../programs/threads/$name.out")"
done

cortado link -O0 -cp "$classes/probes" Stale -o "$work/Stale.elf"
for engine in model rtl; do
    cortado run --races --verify --engine $engine "$work/Stale.elf"
    check "Stale's stale read is legal on the $engine" test "$code" = 0
    check "Stale's stale read is reported on the $engine" said "stale read of Stale\$Box.value"
done
simulate --verify --skip-acquire volatile "$work/Stale.elf"
check "a volatile read that keeps the cache is caught" refused 125 "a use of Stale\$Box.value"

cortado link -cp "$classes/programs/threads" BoundedBuffer -o "$work/BoundedBuffer.elf"
simulate --verify --skip-acquire monitor "$work/BoundedBuffer.elf"
check "a monitorenter that keeps the cache is caught" refused 125 "which happens before the use"

cortado run --races --engine model "$work/BoundedBuffer.elf"
check "--races refuses an optimised image" refused 2 "with -O0"
cortado run --races -O2 -cp "$classes/races" Racy
check "--races refuses -O2" refused 2 "only -O0"
