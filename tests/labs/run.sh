#!/bin/bash
# run.sh BUILD quick|long PAGE...
# Runs the commands that these Markdown pages show, and compares what they print with the page.
# docs/labs/README.md gives the notation. `quick` leaves out the blocks that are marked as slow.
# shellcheck source=tests/checks.sh
. tests/checks.sh
top=$PWD
depth=$2

# A page that patches the source gets products of its own, and the others share the real ones.
copy_tree() {
    local page=$1 copy=$2
    mkdir "$copy"
    tar -c --exclude=./.git --exclude=./build --exclude="./${build#"$top"/}" . | tar -xC "$copy"
    if grep -q 'git apply' "$page"; then
        mkdir "$copy/build"
        (cd "$build" && cp -a --parents bin isa firmware runtime javac.jsa \
            sim/{model,rtl-4}/cortado-sim "$copy/build")
    else
        ln -s "$build" "$copy/build"
    fi
}

exceptions=$(sed '/^#/d; s/ *#.*//' tests/labs/exceptions.txt | paste -sd '|')
is_excepted() { [[ $1 =~ ^($exceptions) ]]; }

# try TITLE COMMAND EXPECTED-OUTPUT
try() {
    local why
    eval "$2" >"$work/out" 2>&1 </dev/null
    echo "[exit code $?]" >>"$work/out"
    if why=$(awk -f "$top/tests/labs/compare.awk" "$3" "$work/out"); then
        echo "ok $1"
    else
        echo "FAIL $1: $why, in: $(tail -n 12 "$work/out" | paste -sd '|')"
    fi
}

run_page() (
    page=$1
    folder=$(mktemp -d -p "$work")
    awk -v folder="$folder" -f tests/labs/extract.awk "$page" >"$folder/commands"
    copy_tree "$page" "$folder/tree"
    cd "$folder/tree" || exit
    unset MAKEFLAGS BUILD
    # shellcheck disable=SC2317 # the pages call it
    cortado() { timeout -k 5 "${TIME_LIMIT:-300}" "$folder/tree/build/bin/cortado" "$@"; }
    while read -r line speed command; do
        if is_excepted "$command" || [ "$speed $depth" = "slow quick" ]; then continue; fi
        try "$page:$line $command" "$command" "$folder/$line"
    done <"$folder/commands"
)

for page in "${@:3}"; do run_page "$page"; done
