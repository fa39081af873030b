#!/bin/bash
# self_test.sh BUILD: run.sh must pass a true transcript, and fail each kind of false one.
# shellcheck source=tests/checks.sh
. tests/checks.sh

# gives ok|FAIL COMMAND EXPECTED-LINE...
gives() {
    printf '%s\n' '```console' "\$ $2" "${@:3}" '```' >"$work/page.md"
    tests/labs/run.sh "$build" quick "$work/page.md" >"$work/out" 2>"$work/err"
    [ "$(cut -d ' ' -f 1 "$work/out")" = "$1" ]
}

check "a true transcript passes" gives ok "seq -f '%g  cycles' 98 101; false" \
    '98 cycles' '~70 c...s' '100..101 cycles' '[exit code 1]'
check "a wrong word fails" gives FAIL 'echo intact' 'intac'
check "a wrong order fails" gives FAIL 'seq 2' 2 1
check "a number that is too high fails" gives FAIL 'echo 151' '~100'
check "a number that is too low fails" gives FAIL 'echo 66' '~100'
check "a number outside its range fails" gives FAIL 'echo 0' '1..100'
check "a failing command fails" gives FAIL 'cortado run Absent.java'
check "a command that should have failed fails" gives FAIL true '[exit code 125]'
