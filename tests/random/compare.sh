#!/bin/bash
# compare.sh BUILD FIRST LAST [OPTION...]
# Runs the random programs of these seeds on HotSpot, and on Cortado at -O0 and -O2 with the
# options. A program that fails is kept, with HotSpot's output, in BUILD/tests/random/failed.
set -euo pipefail
build=$1 first=$2 last=$3
shift 3
here=$(dirname "$0")
batch_size=50
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

prepare() {
    for name; do
        "$build/tests/random/generate" "$here/java.grammar" "${name#Random}" >"$work/$name.java"
    done
    javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -g -nowarn -proc:none -d "$work" \
        "$here/HotSpot.java" "$work"/*.java
    java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp "$work" HotSpot "$work" "$@"
}

keep_failures() {
    while read -r verdict name rest; do
        echo "$verdict $name $rest"
        [ "$verdict" = ok ] && continue
        mkdir -p "$build/tests/random/failed"
        cp "$work/${name#*/}".{java,out} "$build/tests/random/failed"
    done
}

for start in $(seq "$first" $batch_size "$last"); do
    end=$((start + batch_size - 1 < last ? start + batch_size - 1 : last))
    mapfile -t names < <(seq -f 'Random%.0f' "$start" "$end")
    prepare "${names[@]}"
    for name in "${names[@]}"; do
        printf '%s\0' "$work/$name" -O0 "$work/$name" -O2
    done | xargs -0 -n 2 -P "$(nproc)" env KIND=random CLASSES="$work" OPTIONS="$*" \
        "$here/../program.sh" "$build" | keep_failures
    rm -f "$work"/*
done
