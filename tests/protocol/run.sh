#!/bin/bash
# run.sh MODEL...: checks each Spin model exhaustively, and then each of its variants with one rule
# broken (the WITHOUT_ macros), which must have a counterexample.
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit

# Prints the number of errors, or nothing if the search was cut short. A thread never ends, hence -E.
errors() {
    spin -a "$@" >log && cc -O1 -w -DSAFETY -DMEMLIM=3072 pan.c -o pan && ./pan -E -w24 -m100000 >log
    grep -q 'assertion violated' log && echo 1 && return
    ! grep -qE 'not completed|too small' log && grep -q 'errors: 0' log && echo 0
}

expect() {
    if [ "$1" = "$2" ]; then echo "ok $3"; else echo "FAIL $3: $(head -n 1 log)"; fi
}

for model in "$@"; do
    source=$here/$model.pml
    expect 0 "$(errors "$source")" "the $model model holds"
    grep -ohE 'WITHOUT_[A-Z0-9_]{2,}' "$source" "$here/machine.pml" | sort -u | while read -r rule; do
        expect 1 "$(errors "-D$rule" "$source")" "the $model model fails $rule"
    done
done
