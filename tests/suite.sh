#!/bin/bash
# suite.sh LOGS TARGET...
# Makes each target, which prints "ok NAME" or "FAIL NAME: why" for each of its cases, and counts.
logs=$1
shift

run_check() {
    local target=$1 log=$logs/$1.log
    local TIMEFORMAT='%0U' seconds code
    seconds=$({ time make --no-print-directory -s "$target" >"$log" 2>&1 </dev/null; } 2>&1)
    code=$?
    if [ $code != 0 ] && ! grep -aq '^FAIL ' "$log"; then
        echo "FAIL $target: it broke off: $(tail -n 3 "$log" | paste -sd ' ')" >>"$log"
    elif ! grep -aqE '^(ok|FAIL) ' "$log"; then
        echo "FAIL $target: it checked nothing" >>"$log"
    fi
    printf '%-22s %4d ok %4d failed %5d s of CPU\n' "$target" "$(grep -ac '^ok ' "$log")" \
        "$(grep -ac '^FAIL ' "$log")" "$seconds"
}

rm -rf "$logs"
mkdir -p "$logs"
export logs
export -f run_check
# shellcheck disable=SC2016 # the inner shell expands it
printf '%s\n' "$@" | xargs -n 1 -P "$(nproc)" bash -c 'run_check "$1"' - ||
    echo "FAIL the suite broke off" >"$logs/suite.log"

passed=$(cat "$logs"/*.log | grep -ac '^ok ')
failed=$(cat "$logs"/*.log | grep -ac '^FAIL ')
grep -a '^FAIL ' "$logs"/*.log /dev/null
echo "$passed passed, $failed failed"
[ "$failed" = 0 ] && [ "$passed" != 0 ]
