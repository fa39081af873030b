#!/bin/bash
# run.sh BUILD: the `cortado` command as a user meets it, with good input and bad.
# shellcheck source=tests/checks.sh
. "$(dirname "$0")/../checks.sh"
cp -r "$(dirname "$0")"/sources "$work/files"
cd "$work/files" || exit
export TMPDIR=$work/temporary
mkdir "$TMPDIR"

# prints TITLE OUTPUT ARGUMENT...
prints() {
    cortado run --engine model "${@:3}"
    check "$1" gave 0 "$2"
}

said_once() { gave 2 "" && [ "$(wc -l <"$work/err")" = 1 ] && grep -F -- "$1" "$work/err"; }

# refuses MESSAGE ARGUMENT...
refuses() {
    cortado "${@:2}"
    check "cortado ${*:2} is refused" said_once "$1"
}

# await TEXT FILE
await() { for _ in {1..600}; do grep -qs "$1" "$2" && return; sleep 0.1; done; }

check_kinds_of_input() {
    prints "a source whose sibling has a main too" "héllo wörld" Greeter.java
    prints "a package in a flat folder" "42" flat/Flat.java
    prints "packages in their own folders" "3 m" tree/shop/app/Order.java
    prints "a folder of sources" "3 m" tree

    javac -encoding UTF-8 -d classes Greeter.java Words.java Echo.java Spin.java tree/shop/*/*.java
    jar --create --file order.jar --main-class shop.app.Order -C classes .
    prints "a class file and its siblings" "héllo wörld" classes/Greeter.class
    prints "a class file in a package" "3 m" classes/shop/app/Order.class
    prints "a folder of classes" "words" classes --main Words
    prints "a class on the class path" "3 m" -cp classes shop.app.Order
    prints "a class path with a wildcard" "words" -cp './*' Words
    prints "a jar's manifest" "3 m" order.jar
    mkdir alone && cp Greeter.java alone
    prints "a source that uses a jar" "héllo wörld" -cp order.jar alone/Greeter.java

    cortado link -cp classes Greeter -o app.elf --dump-ir stages
    check "--dump-ir writes the stages" test -n "$(ls stages)"
    prints "a linked image" "héllo wörld" app.elf
    cp app.elf app
    prints "a linked image by any name" "héllo wörld" app
}

check_odd_files() {
    local folder="it's \$HOME: \"日本\" -é"
    mkdir "$folder"
    for file in Greeter.java Words.java; do
        { printf '\xef\xbb\xbf' && sed 's/$/\r/' $file; } >"$folder/$file"
    done
    LC_ALL=C prints "an odd path, CRLF and byte order marks" "héllo wörld" "$folder/Greeter.java"
    cp Words.java "alone/words (1).java"
    prints "a file that is not named after its class" "words" "alone/words (1).java"
    iconv -t LATIN1 -f UTF-8 Greeter.java >alone/Greeter.java
    refuses "not UTF-8" run alone/Greeter.java
}

check_streams() {
    cortado run -cp classes Echo -- 7 "two words" "" --cores é <<<"input"
    check "arguments, input and the exit code" gave 7 "[7][two words][][--cores][é]input"
    check "standard error" test "$(<"$work/err")" = "done"
    cortado link Spin.java -o spin.elf
    cortado run --max-cycles 500000 --stats stats.json spin.elf
    check "--max-cycles gives 124" gave 124 "spinning"
    check "--stats says why" jq -e '.exit_reason == "max_cycles"' stats.json
}

check_signals() {
    "$build/bin/cortado" run --engine model spin.elf >spin.txt 2>&1 &
    local command=$! simulator
    await spinning spin.txt
    simulator=$(</proc/$command/task/$command/children)
    kill $command
    wait $command
    check "a signal ends the simulator too" test -n "$simulator" -a ! -d "/proc/${simulator% }"
    check "no temporary file is left" test -z "$(ls -A "$TMPDIR")"

    nohup "$build/bin/cortado" run --engine model --stats stats.json spin.elf >nohup.txt 2>&1 &
    await spinning nohup.txt
    kill -HUP $! && sleep 0.2 && kill $!
    wait $!
    check "under nohup, SIGHUP is ignored" test $? = 143

    cortado link -cp classes Echo -o echo.elf
    yes | timeout -k 5 60 "$build/bin/cortado" run --engine model --stats piped.json echo.elf -- 0 | true
    check "a closed pipe ends the run" test "${PIPESTATUS[1]}" = 141
    check "it leaves its files whole" jq -en 'input.cycles > 0' piped.json
}

# `script` gives the command a terminal, on which this types Ctrl-C once the progress shows.
# shellcheck disable=SC2016,SC2094 # the inner shell expands it, and the typist watches the screen
check_terminal() {
    { await "million cycles" screen.txt && printf '\003'; } |
        COMMAND=$build/bin/cortado SHELL=/bin/sh timeout -k 5 60 script --quiet --return --command \
            'exec "$COMMAND" run --engine model spin.elf' /dev/null >screen.txt
    code=$?
    check "a terminal shows the progress" grep -E 'cortado: [0-9.]+ million cycles' screen.txt
    check "Ctrl-C erases it" grep -F $'\r\e[Kcortado: stopped by Ctrl-C' screen.txt
    check "Ctrl-C gives the stack" grep -F 'at Spin.main(Spin.java:4)' screen.txt
    check "Ctrl-C gives 124" test $code = 124
}

check_outputs() {
    ln -s Words.java source.json && ln app.elf twin.json && ln -s new.json dangling.json
    cp order.jar order.zip
    echo kept >old.json
    refuses "no folder" run --stats old.json --trace absent/trace.json Greeter.java
    refuses "is a folder" run --report classes Greeter.java
    refuses "too long" run --stats "$(printf %0300d 0)" Greeter.java
    refuses "name of a file" run --stats --verify Greeter.java
    refuses "named like an input" link Greeter.java -o Words.java
    refuses "named like an input" run --stats source.json Greeter.java
    refuses "is an input" run --log ./app.elf app.elf
    refuses "is an input" run --stats twin.json app.elf
    refuses "is an input" link -cp order.zip Words -o order.zip
    refuses "is the file of" run --stats old.json --trace classes/../old.json app.elf
    refuses "is the file of" run --stats new.json --trace dangling.json app.elf
    check "a refusal changes no file" test "$(<old.json)" = kept -a ! -e new.json
    prints "outputs may share a device" "héllo wörld" --stats /dev/null --trace /dev/null app.elf
    local odd=$'a=b: "\xff日本\n.json'
    LC_ALL=C cortado run --engine model --stats /dev/full --trace "$odd" app.elf
    check "a full disk gives 2" gave 2 "héllo wörld"
    check "the other file is whole, under its odd name" jq -en 'input.traceEvents[0]' "$odd"
}

check_mistakes() {
    cortado run broken/Broken.java
    check "a syntax error gives 2" gave 2 ""
    check "a syntax error names the user's file" grep '^broken/Broken.java:3: error' "$work/err"
    refuses "main" run flat/Answer.java
    refuses "--main" run classes
    refuses "Absent" run -cp classes Absent
    refuses "Absent.java" run Absent.java
    refuses "absent.jar" run -cp absent.jar Greeter.java
    refuses "go after --" run Greeter.java 5
    refuses "no input" run
    refuses "unknown command" rnu Greeter.java
    refuses "--fast" run --fast Greeter.java
    refuses "needs a value" run Greeter.java --cores
    refuses "1 to 8" run --cores 9 Greeter.java
    refuses "0|2" run -O1 Greeter.java
    refuses "'lots'" run --heap lots Greeter.java
    refuses "memory" run --heap 4G Greeter.java
    refuses "'-1'" run --seed -1 Greeter.java
    refuses "from 1 to" run --max-cycles 0 Greeter.java
    refuses "whole number" run --max-cycles 1e6 Greeter.java
    refuses "linked already" run --heap 1M app.elf
    refuses "-o app.elf" link Greeter.java
    echo "junk" | tee junk.jar junk.class >junk.elf
    for file in junk.*; do refuses "$file" run "$file"; done
}

cortado --help
check "--help" grep -e --heap "$work/out"
cortado doctor
check "the doctor finds all that make installed" grep "Nothing is missing" "$work/out"
check_kinds_of_input
check_odd_files
check_streams
check_mistakes
check_outputs
check_signals
check_terminal
