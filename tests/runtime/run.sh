#!/bin/bash
# run.sh BUILD: priorities, thread dumps and the collector's modes, on the model.
here=$(dirname "$0")
# shellcheck source=tests/checks.sh
. "$here/../checks.sh"
stats=$work/stats.json

run() {
    cortado run --engine model --max-cycles 200000000 --stats "$stats" \
        -cp "$build/classes/tests/runtime" "$@"
}

says() { [ "$code" = "$1" ] && grep -qE -- "$2" "$work/err"; }
stays_intact_with() { gave 0 intact && jq -e ".gc | $1" "$stats"; }

for cores in 1 4; do
    run --cores $cores Priorities
    check "priorities, slices, inheritance and periods on $cores cores" gave 0 "$(<"$here/Priorities.out")"
done

run Deadlock
check "a deadlock names the wanted monitor" says 124 'waiting to lock .*Knife\), held by "guest"'
check "a deadlock names a wanted ReentrantLock" says 124 'parking to wait for .*ReentrantLock.*held by "main"'
check "a deadlock names the held monitor" says 124 'locked .*Fork'
check "a deadlock names a held constant" says 124 'locked .*java.lang.Class'
check "a deadlock shows the stacks" says 124 'at Deadlock.grab\(Deadlock.java:12\)'

for cores in 1 4 8; do
    run --heap 128k --cores $cores --verify --seed $cores Soak -- 4000
    check "racing threads on $cores cores" stays_intact_with '.collections > 10 and .moved_objects > 100'
done
run --heap 512k --verify --seed 1 Races -- 12
check "scenes of races with the collector" stays_intact_with '.moved_objects > 100'
for cores in 1 4; do
    run --heap 256k --cores $cores --seed $cores Crowding -- $cores 3 10 1024
    check "70% of the heap can be alive on $cores cores" gave 0 intact
done
run --heap 500k Workloads -- table 200 6
check "holes are used without moving" jq -e '.gc | .collections > 2 and .moved_objects == 0' "$stats"
run --heap 128k --gc stw --verify Soak -- 4000
check "--gc stw pauses for whole cycles" stays_intact_with '.max_pause_cycles > 20000'
run --heap 128k --no-defrag --verify Soak -- 4000
check "--no-defrag moves nothing" stays_intact_with '.collections > 10 and .moved_objects == 0'
run --gc none Soak -- 4000
check "--gc none never collects" stays_intact_with '.collections == 0'
run --gc none --heap 128k Workloads -- trees 40 10
check "--gc none runs out of memory" says 1 OutOfMemoryError
run --heap 31M Workloads -- trees 40 10
check "a heap that does not fit is refused" says 2 'heap is too large'

# On the model a cycle is an instruction, so this bounds the work and not the time.
run --heap 1M Hiccup
check "no pause takes 2,000 instructions" jq -e '.gc | .collections > 5 and .max_pause_cycles < 2000' "$stats"
