#!/bin/bash
# run.sh BUILD SUITE: runs that suite of plan.txt, on all of the host's cores.
set -euo pipefail
build=$1 suite=$2
here=$(dirname "$0")

# Prints a line for each run: the program and its options.
list_runs() {
    grep "^$suite " "$here/plan.txt" | while read -r _ programs options; do
        eval "outputs=(\"\$here\"/$programs.out) variants=(${options// /\\ })"
        # shellcheck disable=SC2154 # the eval sets them
        for output in "${outputs[@]}"; do
            for variant in "${variants[@]}"; do
                [[ $output == */gc/* ]] && variant+=" --heap=1M"
                echo "${output%.out} $variant"
            done
        done
    done
}

list_runs | xargs -L 1 -P "$(nproc)" "$here/../program.sh" "$build"
