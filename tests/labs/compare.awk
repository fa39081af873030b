# compare.awk EXPECTED OUTPUT
# Whether the output has the expected lines, in their order. If not, it says which is missing.
BEGIN { TOLERANCE = 1.5 }

function tidy(line) {
    gsub(/[ \t]+/, " ", line)
    gsub(/^ | $/, "", line)
    return line
}

# A bound is ~NUMBER or LOW..HIGH.
function is_within(bound, seen,    ends) {
    if (sub(/^~/, "", bound)) return seen >= bound / TOLERANCE && seen <= bound * TOLERANCE
    split(bound, ends, /\.\./)
    return seen >= ends[1] + 0 && seen <= ends[2] + 0
}

function fits(pattern, line,    bound) {
    if (pattern ~ /^\.\.\./)
        return fits(substr(pattern, 4), line) || (line != "" && fits(pattern, substr(line, 2)))
    if (match(pattern, /^(~|[0-9]+\.\.)[0-9]+/)) {
        bound = substr(pattern, 1, RLENGTH)
        return match(line, /^[0-9]+/) && is_within(bound, substr(line, 1, RLENGTH) + 0) &&
            fits(substr(pattern, length(bound) + 1), substr(line, RLENGTH + 1))
    }
    if (pattern == "" || line == "") return pattern == line
    return substr(pattern, 1, 1) == substr(line, 1, 1) && fits(substr(pattern, 2), substr(line, 2))
}

FILENAME == ARGV[1] {
    if (tidy($0) != "...") expected[++count] = tidy($0)
    next
}

FNR == 1 && expected[count] !~ /^\[exit code/ { expected[++count] = "[exit code 0]" }
found < count && fits(expected[found + 1], tidy($0)) { found++ }

END {
    if (found == count) exit 0
    print "no line is \"" expected[found + 1] "\""
    exit 1
}
