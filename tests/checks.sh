# shellcheck shell=bash
# What the test scripts share. Source it with the build folder as the first argument.
build=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Leaves the command's output in $work/out and $work/err, and its exit code in $code.
cortado() {
    timeout -k 5 "${TIME_LIMIT:-300}" "$build/bin/cortado" "$@" >"$work/out" 2>"$work/err"
    code=$?
}

# check TITLE COMMAND...: the case passes if the command does.
check() {
    if "${@:2}" >/dev/null; then
        echo "ok $1"
    else
        echo "FAIL $1: exit code ${code:-}; $(cat "$work"/{err,out} | head -n 4 | paste -sd ' ')"
    fi
}

# Whether the last run ended with this code and printed exactly this.
gave() { [ "$code" = "$1" ] && [ "$(<"$work/out")" = "$2" ]; }

# The number that the last run printed after this word.
printed() { awk -v word="$1" '$1 == word { print $2 }' "$work/out"; }
