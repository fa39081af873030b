#!/bin/bash
# run.sh BUILD YOSYS: the tables of docs/memory-system.md that compare the three data caches.
set -euo pipefail
build=$1 yosys=$2
caches=(invalidate snoop none)

cycles() {
    "$build/bin/cortado" run -cp "$build/classes/bench/caches" --cores "$@" Sharing -- "$1"
}

# How often the weak outcome of each of four tests comes. A test with too many actors gives a dash.
outcomes() {
    [ "$1" -gt 1 ] || { printf ' - | - | - | - |'; return; }
    "$build/bin/cortado" litmus -O2 --rounds 100 --cores "$@" \
        {MessagePassing,Progress,StoreBuffering,Iriw}Plain 2>/dev/null | awk -F '  +' '
        /^ok / { test = substr($0, 4) }
        $4 == "interesting" { seen[test] += $3 }
        END {
            split("MessagePassingPlain ProgressPlain StoreBufferingPlain IriwPlain", tests, " ")
            for (i = 1; i <= 4; i++) printf " %s |", tests[i] in seen ? seen[tests[i]] : "-"
        }'
}

# YoWASP sees only the folder that it runs in.
cells() {
    local folder=$build/bench/caches sources='isa_pkg.sv bus_pkg.sv control_pkg.sv core_pkg.sv data_cache.sv'
    mkdir -p "$folder"
    cp "$build/isa/isa_pkg.sv" rtl/bus_pkg.sv rtl/{core,memory}/*.sv rtl/board/synthesis/* "$folder"
    (cd "$folder" && "$yosys" -q -l yosys.log -p 'read_verilog -lib +/ecp5/cells_bb.v' \
        -p "read_slang -j 1 -y . --top data_cache -G CACHE=\"$1\" $sources" \
        -p 'setattr -mod -set top 1 data_cache' -p 'script synthesize.ys' >&2)
    awk '/=== data_cache ===/ { delete count }
        $1 ~ /^[0-9]+$/ { count[$2] = $1 }
        END {
            luts = count["LUT4"] + 2 * count["CCU2C"] + 6 * count["TRELLIS_DPR16X4"]
            printf " %d | %d | %d |\n", luts, count["TRELLIS_FF"], count["DP16KD"] + count["PDPW16KD"]
        }' "$folder/yosys.log"
}

row() { echo "| $2 | $1 |$(cycles "${@:2}")$(outcomes "${@:2}")"; }

for cores in 1 2 4 8; do
    for cache in "${caches[@]}"; do
        row "\`$cache\`" $cores --cache "$cache"
    done
done
row "\`invalidate\`, with time slots" 4 --arbiter tdma
echo
for cache in "${caches[@]}"; do echo "| \`$cache\` |$(cells "$cache")"; done
