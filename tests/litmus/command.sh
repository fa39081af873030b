#!/bin/bash
# command.sh BUILD
# `cortado litmus` on a user's tests, good and bad, and `cortado run --seeds`.
# shellcheck source=tests/checks.sh
. tests/checks.sh

# write_test NAME ACTOR OUTCOMES [MORE]
write_test() {
    mkdir -p "$work/tests"
    echo "public class $1 extends litmus.TwoActors {
        volatile int x; ${4:-}
        public void actor1() { $2 }
        public void actor2() {}
        public void outcomes() { $3 }
    }" >"$work/tests/$1.java"
}
says() { [ "$code" = "$1" ] && grep -qE "$2" "$work/out" "$work/err"; }
quick=(-O0 --engine model --rounds 7)
zero='acceptable("0", "");'

write_test Good 'r1 = -5;' 'acceptable(" 3 | -5 ", "Fine");'
sed -i '1s/^/\xef\xbb\xbfpackage my.tests; /' "$work/tests/Good.java"
write_test Endless 'while (x == 0) continue;' "$zero"
write_test Forbidden 'r1 = 1;' 'acceptable("0|1", ""); forbidden("1", "");'
write_test Undeclared 'r1 = 10;' 'acceptable("0|1", "");'
write_test Unlisted 'r3 = 1;' "$zero"
write_test Throwing 'r1 = 1 / x;' "$zero"
write_test Unmade '' "$zero" 'int y = 1 / x;'
echo 'class Helper {} // class Not extends TwoActors' >"$work/tests/Helper.java"
cortado litmus "${quick[@]}" --seeds 2 "$work/tests"
check "a user's test in a package passes" says 1 '^ok Good'
check "the rounds of all seeds add up" says 1 '^ +-5 +14 +acceptable +Fine'
check "a forbidden outcome fails, though another pattern accepts it" says 1 '^FAIL Forbidden: .* 1 is forbidden'
check "an undeclared outcome fails" says 1 '^FAIL Undeclared: .* 10 is undeclared'
check "a result that no pattern lists fails" says 1 '^FAIL Unlisted: .* 0, 0, 1 is undeclared'
check "an actor that throws fails" says 1 '^FAIL Throwing: .*actor1 threw .*ArithmeticException'
check "a constructor that throws fails" says 1 '^FAIL Unmade: .*ArithmeticException'
check "an actor that never ends fails" says 1 '^FAIL Endless: .*did not end'
check "the other tests go on" says 1 '^1 passed, 6 failed, 0 skipped'

cortado litmus "${quick[@]}" --cores 2 IriwPlain StoreOrder
check "a test with more actors than cores is skipped" says 0 '^2 passed, 0 failed, 1 skipped'

# refuses TITLE MESSAGE ARGUMENT...
refuses() {
    cortado "${@:3}"
    check "$1 is refused" says 2 "$2"
}
# refuses_test TITLE MESSAGE ACTOR OUTCOMES [MORE]
refuses_test() {
    write_test Bad "${@:3}"
    refuses "$1" "$2" litmus "${quick[@]}" "$work/tests/Bad.java"
}
refuses "a file that is no test" 'is not a litmus test' litmus "$work/tests/Helper.java"
refuses "a missing test" 'No such file' litmus "$work/Absent.java"
refuses "an unknown name" 'no test in .* starts with that' litmus Absent
refuses "a folder without tests" 'holds no litmus test' litmus examples
refuses_test "a third actor of two" 'Bad.java:2: error: actor3' '' "$zero" 'public void actor3() {}'
refuses_test "a test without outcomes" 'Bad.java: outcomes\(\) declares none' '' ''
refuses_test "a pattern of words" 'is not a list of numbers' '' 'acceptable("1, two", "");'
refuses_test "a pattern of another length" 'lists 2 of the results' '' "$zero"' forbidden("1, 1", "");'
refuses_test "a test that exits" 'broke off in Bad' 'System.exit(0);' "$zero"
refuses "--rounds with run" 'option of .cortado litmus' run --rounds 1 examples/Primes.java
refuses "--seeds 0" 'from 1 to' run --seeds 0 examples/Primes.java
refuses "--seeds with a file to write" 'records one run' run --seeds 2 --stats "$work/s" examples/Primes.java

cortado link -O0 tests/litmus/Seeded.java -o "$work/seeded.elf"
seeded=(run --engine model "$work/seeded.elf")
cortado "${seeded[@]}" --seeds 5 -- echo < <(yes word)
check "seeds that agree give one output, each from the same endless input" gave 3 word
cortado "${seeded[@]}" --seeds 3 < <(sleep 1000 & echo $! >"$work/idler"; wait)
kill "$(<"$work/idler")"
check "--seeds does not wait for input that nobody reads" gave 0 quiet

cortado run "$work/seeded.elf" --seeds 6 -- race
cp "$work/out" "$work/groups"
check "seeds that differ are reported" says 1 '6 seeds gave [2-6] different results'
check "the groups hold every run" test "$(awk '/^==/ { n += $2 } END { print n }' "$work/groups")" = 6
cortado run "$work/seeded.elf" --seed "$(awk '/^==/ { seed = $NF } END { print seed }' "$work/groups")" -- race
check "a group's seed replays it" gave 0 "$(tail -n 1 "$work/groups")"
