#!/bin/bash
# run.sh BUILD PROGRAM MANUAL: checks each row of the manual's tables of cycles against the RTL.
# shellcheck source=tests/checks.sh
source tests/checks.sh "$1"
cases=$(dirname "$0")/cases.S

"$build/sim/rtl-1/cortado-sim" --max-cycles 100000 --log "$work/log" "$2" </dev/null || exit

# Prints "row|line|n|cycles" for each case, from the last time that it ran.
measurements() {
    awk -F '"' 'FNR == NR { if (/^ROW/) text = $2; row[FNR] = text; next }
        { split($0, column, " "); split(column[4], label, "[_+]"); line = label[2] }
        column[4] ~ /^from_[0-9_]+\+0x0$/ {
            start[line] = column[1] + 1 + label[3]
            n[line] = label[4]
        }
        column[4] ~ /^to_[0-9]+\+0x0$/ { cycles[line] = column[1] - start[line] }
        END { for (line in cycles) print row[line] "|" line "|" n[line] "|" cycles[line] }' \
        "$cases" "$work/log"
}

# Prints "row|formula", with the formula as the shell reads it.
promises() {
    sed -n '/^## Cycles/,$s/^| \(.*\) | \([0-9][^|]*\) |$/\1|\2/p' "$1" |
        sed -E 's/([0-9])\*n\*$/\1 * n/; s/\*n\*$/n/'
}

measurements >"$work/measured"
promises "$3" >"$work/promised"

while IFS='|' read -r row formula; do
    problem="there is no case for it"
    # shellcheck disable=SC2034 # the formula uses n
    while IFS='|' read -r text line n cycles; do
        [ "$text" = "$row" ] || continue
        problem=
        ((cycles == formula)) && continue
        problem="line $line of $cases takes $cycles, not $((formula))"
        break
    done <"$work/measured"
    if [ -z "$problem" ]; then echo "ok cycles: $row"; else echo "FAIL cycles: $row: $problem"; fi
done <"$work/promised"

cut -d '|' -f 1 "$work/measured" | sort -u | grep -vxFf <(cut -d '|' -f 1 "$work/promised") |
    sed 's/.*/FAIL cycles: &: the manual has no such row/'
