#!/bin/bash
# run.sh BUILD [MUTATION...]
# Breaks a memory rule in a copy of the sources, builds that, and expects a test to notice.
# shellcheck source=tests/checks.sh
. tests/checks.sh
mutations=("${@:2}")
[ $# -gt 1 ] || mutations=(tests/mutations/*.mutation)
tree=$build/tests/mutations/tree
build=$tree/build
changed=()

# Mutants run for moments, so their simulators are built for a quick build.
make_copy() { make -s -C "$tree" BUILD=build SIM_OPTIMIZATION=-O1 "$@" >"$work/out" 2>"$work/err"; }

# A mutation is a file of calls of the next four functions.

# replace FILE OLD NEW: OLD must be there exactly once.
replace() {
    [ -z "${is_control:-}" ] || return 0
    local text
    text=$(<"$tree/$1")
    if [[ $text != *"$2"* || $text == *"$2"*"$2"* ]]; then
        problem="it no longer applies: $1 must hold '$2' once"
        return
    fi
    [ -e "$tree/$1.original" ] || { cp "$tree/$1" "$tree/$1.original" && changed+=("$1"); }
    printf '%s\n' "${text/"$2"/"$3"}" >"$tree/$1"
}

# caught_by PATTERN ARGUMENT...: this use of the command must fail, and print this.
caught_by() {
    local pattern=$1
    shift
    detector=(run_cortado "$@") symptom=$pattern
}

# caught_by_bench PATTERN BENCH: likewise, for a bench of tests/rtl.
caught_by_bench() { detector=(run_bench "$2") symptom=$1; }

# caught_by_check PATTERN TARGET: likewise, for a target of make.
caught_by_check() { detector=(run_check "$2") symptom=$1; }

run_check() {
    make_copy "$1"
    code=$?
}

run_cortado() {
    make_copy products || return
    cortado "$@" --max-cycles 20000000
}

run_bench() {
    make_copy build/tests/rtl/benches || return
    tests/rtl/run.sh "$build/tests/rtl/benches" 1 200000 "$1" >"$work/out" 2>"$work/err"
    code=$?
}

restore() {
    for file in "${changed[@]}"; do cp "$tree/$file.original" "$tree/$file"; rm "$tree/$file.original"; done
    changed=()
}

load() {
    problem='' code=unbuilt
    # shellcheck disable=SC1090 # one of several
    . "$1"
}

passes() { "${detector[@]}"; [ "$code" = 0 ]; }

is_caught() {
    "${detector[@]}"
    [ "$code" != 0 ] && [ "$code" != unbuilt ] && grep -aqE "$symptom" "$work/out" "$work/err"
}

# The copy keeps its build folder from run to run. Only files that differ get a new date.
mkdir -p "$tree"
find "$tree" -path "$build" -prune -o -type f -printf '%P\n' | while read -r file; do
    [ -e "$file" ] || rm "$tree/$file"
done
find Makefile examples firmware isa litmus mk rtl sim tests tools -type f | while read -r file; do
    cmp -s "$file" "$tree/$file" || cp --parents "$file" "$tree"
done

# The controls go first, while the copy is built as it is.
for mutation in "${mutations[@]}"; do
    is_control=yes load "$mutation"
    check "$(basename "$mutation" .mutation): passes unbroken" passes
done

for mutation in "${mutations[@]}"; do
    name=$(basename "$mutation" .mutation)
    load "$mutation"
    if [ -n "$problem" ]; then echo "FAIL $name: $problem"; else check "$name: caught" is_caught; fi
    cat "$work/out" "$work/err" >"$tree/../$name.log"
    restore
done
