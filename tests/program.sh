#!/bin/bash
# program.sh BUILD FOLDER/NAME [OPTION...]
# Runs the class NAME, from the folder $CLASSES, and prints one line: ok or FAIL.
# Beside NAME.java stand its expected output (.out) and, where it needs them, its arguments (.args),
# input (.in), exit code (.exit) and expected standard error (.err).
build=$1 stem=$2
shift 2
read -ra options <<<"${OPTIONS:-} $*"
kind=${KIND:-$(basename "$(dirname "$stem")")}
classes=${CLASSES:-$build/classes/$(dirname "$stem")}
title="$kind/${stem##*/} ${options[*]}"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    echo "FAIL $title: $1"
    exit
}

first_difference() { diff "$1" "$2" | grep -am 2 '^[<>]' | cut -c -100 | paste -sd ' '; }

arguments=() input=/dev/null expected_code=0
[ -f "$stem.args" ] && read -ra arguments <"$stem.args"
[ -f "$stem.in" ] && input=$stem.in
[ -f "$stem.exit" ] && expected_code=$(<"$stem.exit")

timeout -k 5 "${TIME_LIMIT:-300}" "$build/bin/cortado" run "${options[@]}" -cp "$classes" \
    "${stem##*/}" -- "${arguments[@]}" <"$input" >"$work/out" 2>"$work/err"
code=$?

[ $code = "$expected_code" ] ||
    fail "exit code $code, not $expected_code: $(head -n 2 "$work/err" | paste -sd ' ')"
cmp -s "$stem.out" "$work/out" || fail "output $(first_difference "$stem.out" "$work/out")"
[ ! -f "$stem.err" ] || cmp -s "$stem.err" "$work/err" ||
    fail "standard error $(first_difference "$stem.err" "$work/err")"
echo "ok $title"
