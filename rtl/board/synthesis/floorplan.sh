#!/bin/bash
# floorplan.sh CHIP CORES: prints the Yosys commands that give block RAMs their sites.
#
# nextpnr takes the nearest free site for one RAM after another. In a chip that is nearly full of
# them, the last end up half a chip away from their logic. The shared cache's lines can afford that,
# but a core's RAMs and the cache's tags cannot. So each core gets a corner, and the tags the
# middle.
[ "$1" = 85k ] && [ "$2" = 4 ] || exit 0

# The 85F has four rows of 52 sites, in groups of four that begin at these columns.
ROWS=(22 46 70 82)
GROUP_COLUMNS=(4 13 22 31 40 49 58 69 78 87 96 105 114)
LEFT_SITE=3
RIGHT_SITE=48
MIDDLE_SITE=23

# A core's two rows, from the chip's edge inwards. The register file lies next to the microcode.
FRONT_END=(rom.0.{0,1,2} instruction_cache.data.words.0.{0,1} branch_predictor.targets.'*'
    instruction_cache.tags.'*' counters.'*' instruction_cache.data.words.0.{2,3})
BACK_END=(call_predictor.'*' ports'?'{0,1,2}'*' length_cache.{tags,lengths}.'*'
    data_cache.'*'.tags.'*' 'data_cache.*word?'{0,1}'?.*')
TAGS=(tags.columns'?'{0,2,4,6,8}'?.*' tags.dirty_bits.'*')

# place ROW SITE DIRECTION PREFIX NAME...: puts the RAMs side by side.
place() {
    local site=$2 name ram column
    for name in "${@:5}"; do
        ram="c:*$4*.$name t:DP16KD %i"
        column=$((GROUP_COLUMNS[site / 4] + site % 4 * 2))
        echo "select -assert-count 1 $ram"
        echo "setattr -set BEL \"X$column/Y$1/EBR$((site % 4))\" $ram"
        site=$((site + $3))
    done
}

# place_core NUMBER OUTER_ROW INNER_ROW SITE DIRECTION
place_core() {
    place "$2" "$4" "$5" "cores?$1?" "${FRONT_END[@]}"
    place "$3" "$4" "$5" "cores?$1?" "${BACK_END[@]}"
}

place_core 0 "${ROWS[0]}" "${ROWS[1]}" "$LEFT_SITE" 1
place_core 1 "${ROWS[0]}" "${ROWS[1]}" "$RIGHT_SITE" -1
place_core 2 "${ROWS[3]}" "${ROWS[2]}" "$LEFT_SITE" 1
place_core 3 "${ROWS[3]}" "${ROWS[2]}" "$RIGHT_SITE" -1
place "${ROWS[1]}" "$MIDDLE_SITE" 1 memory_system "${TAGS[@]}"
