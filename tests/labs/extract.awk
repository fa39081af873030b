# Lists a page's commands as "LINE quick|slow COMMAND", and writes what each should print to the
# file FOLDER/LINE.

function begin_command(command) {
    expected = folder "/" NR
    printf "" >expected
    while (sub(/\\$/, "", command) && (getline rest) > 0) command = command rest
    print substr(expected, length(folder) + 2), (is_slow ? "slow" : "quick"), command
}

{ sub(/^ +/, "") }
$0 == "<!-- slow -->" { is_slow = 1 }
/^```/ && in_block { in_block = is_slow = in_transcript = 0; next }
/^```/ { in_block = 1; language = substr($0, 4); next }
!in_block || NF == 0 { next }
/^\$ / { in_transcript = 1; begin_command(substr($0, 3)); next }
language ~ /^(sh|bash|shell)$/ && !/^#/ && !in_transcript { begin_command($0) }
in_transcript { print >expected }
