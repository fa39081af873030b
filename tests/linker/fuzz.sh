#!/bin/bash
# fuzz.sh BUILD JDK AFL-OPTION...: coverage-guided fuzzing of the class and jar readers, the verifier
# and the desugaring, under ASan and UBSan. An input that crashes or hangs stays in BUILD/fuzz/found.
# shellcheck source=tests/checks.sh
. "$(dirname "$0")/../checks.sh"
programs=$build/classes/tests/programs found=$build/fuzz/found
mkdir "$work/seeds"
cd "$work" || exit

cp "$programs"/opcodes/{Control,Dynamic,Storage}.class "$programs"/language/PartsCatalogue\$Chip.class \
    "$programs"/language/Adapters\$Small.class "$programs"/library/HandleShapes.class seeds
printf 'Manifest-Version: 1.0\r\nMain-Class: Dyna\r\n mic\r\nClass-Path: a%%20b.jar c/\r\nMulti-Release: true\r\n' \
    >seeds/manifest
jar --create --file seeds/stored.jar --no-compress --manifest seeds/manifest -C seeds Dynamic.class
jar --create --file seeds/deflated.jar --manifest seeds/manifest -C seeds Dynamic.class

rm -rf "$found"
AFL_NO_UI=1 AFL_NO_AFFINITY=1 AFL_SKIP_CPUFREQ=1 AFL_I_DONT_CARE_ABOUT_MISSING_CRASHES=1 \
    AFL_TMPDIR=$work AFL_FAST_CAL=1 AFL_DISABLE_TRIM=1 AFL_CRASHING_SEEDS_AS_NEW_CRASH=1 G_DEBUG=fatal-criticals \
    afl-fuzz -i seeds -o "$found" -t 20000 "${@:3}" -- \
    "$build/fuzz/read_classes" "$2" "$build/runtime" @@ >out 2>err
code=$?

statistic() { awk -v name="$1" '$1 == name { print $3 }' "$found/default/fuzzer_stats"; }

check "fuzzing finds new paths ($(statistic execs_done) runs)" test "$(statistic corpus_found)" -gt 20
check "fuzzing finds no crash" test "$code $(statistic saved_crashes)" = "0 0"
check "fuzzing finds no hang" test "$code $(statistic saved_hangs)" = "0 0"
