#!/bin/sh
# Turns the output of `cortado litmus`, on standard input, into the table of docs/memory-model.md.
awk -F '  +' '
    function finish() {
        if (name == "") return
        if (grade == "") outcomes = "undeclared, or a hang"
        printf "| %s | %s | %s | %d | %d | %d |\n", name, outcomes,
            grade == "interesting" ? "yes" : "no", plain, optimized, rounds
    }
    BEGIN {
        print "| Test | Outcome in question | Java allows it | Seen at `-O0` | At `-O2` | Rounds each |"
        print "|---|---|---|--:|--:|--:|"
    }
    /^ok / { finish(); name = substr($0, 4); outcomes = grade = ""; plain = optimized = rounds = 0 }
    $3 ~ /^[0-9]+$/ { rounds += $3 }
    # Where a test has both grades, the table shows the one that comes first.
    ($5 == "interesting" || $5 == "forbidden") && (grade == "" || grade == $5) {
        gsub(/\|/, "\\|", $2)
        outcomes = outcomes (grade == "" ? "" : " or ") "`" $2 "`"
        grade = $5; plain += $3; optimized += $4
    }
    END { finish() }'
