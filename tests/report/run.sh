#!/bin/bash
# run.sh BUILD
# Checks the pictures of a run: the report in Chromium, the trace, the waves, disasm and the log.
# shellcheck source=tests/checks.sh
# shellcheck disable=SC2016 # the quoted dollars are jq's
source tests/checks.sh "$1"
here=tests/report
files=(--report "$work/page.html" --trace "$work/trace" --stats "$work/stats")

# record ARGUMENT...: runs a program, and leaves the page's data in $work/data.
record() {
    rm -f "$work"/{page.html,trace,stats}
    cortado run "${files[@]}" "$@"
    take_data
}

take_data() {
    sed -n 's|^<script id="run"[^>]*>\(.*\)</script>$|\1|p' "$work/page.html" >"$work/data"
}

# Opens the page with probe.js, and leaves what that saw in $work/seen. Ubuntu's Chromium is a snap,
# which can't see /tmp.
browse() {
    local seen folder=$build/tests/browser
    rm -rf "$folder" && mkdir -p "$folder"
    { cat "$work/page.html" && echo "<script>$(<$here/probe.js)</script>"; } >"$folder/page.html"
    seen=$(timeout 120 "$(tools/packages.sh browser)" --headless --no-sandbox --disable-gpu \
        --user-data-dir="$folder" --disable-background-networking --host-resolver-rules='MAP * ~NOTFOUND' \
        --enable-logging=stderr --window-size=1280,900 --dump-dom "file://$folder/page.html" \
        2>"$work/browser" | sed -n 's/^SEEN //p')
    printf %b "${seen//%/\\x}" >"$work/seen"
    grep CONSOLE "$work/browser" >"$work/err"
    [ -s "$work/seen" ] && [ ! -s "$work/err" ]
}

# holds FILTER: it sees the page's $data, the trace's $events, the $stats, and what was $seen.
echo null >"$work/seen"
holds() {
    jq -en --slurpfile d "$work/data" --slurpfile t "$work/trace" --slurpfile s "$work/stats" \
        --slurpfile p "$work/seen" '$d[0] as $data | $t[0].traceEvents as $events | $s[0] as $stats |
        $p[0] as $seen | def spans(kind): [$events[] | select(.cat == kind)];
        def number: gsub("[^0-9]"; "") | tonumber; '"$1"
}

# Works out each point of the curve from the trace's pauses, by trying the window that ends with each.
has_true_utilisation() {
    holds '[range($stats.cores | length) as $core | [spans("pause")[] | select(.tid == 2 or .tid == 4 + 2 * $core) |
            [.args.start, .args.start + .args.cycles]] | sort |
            reduce .[] as [$from, $to] ([]; (.[-1][1] // 0) as $last |
                if $to > $last then . + [[([$from, $last] | max), $to]] else . end)] as $cores |
        all($data.utilisation[5, 10, 14, 18]; . as [$window, $share] |
            ([$cores[] | . as $pauses | .[][1] as $to | [$pauses[] | select(.[1] <= $to and .[1] > $to - $window) |
                .[1] - ([.[0], $to - $window] | max)] | add] | 1 - max / $window) - $share |
            . > -0.000001 and . < 1 / 256)'
}

causes_in_manual() { sed -n '/^| Cause of a pause/,/^$/ { s/^| //; s/ |.*//; s/, /\n/; p }' docs/pictures.md; }

check_recording() {
    local name=$1
    shift
    cortado run --stats "$work/unrecorded" "$@"
    record "$@"
    check "$name: recording changes no figure" cmp "$work/stats" "$work/unrecorded"
    check "$name: the page agrees with --stats" holds '$data.stats == $stats and $stats.gc.collections > 0 and
        $data.pauses.longest[0].cycles == $stats.gc.max_pause_cycles and
        ($data.lanes.waits | length) == $stats.gc.allocation_stalls and
        ([$data.profile.origins[].instructions] | add) ==
            ([$stats.cores[] | .java_instructions + .riscv_instructions] | add)'
    check "$name: the trace has each pause, phase and thread" holds '
        (spans("pause") | length) == ([$data.pauses.causes[].histogram[]] | add) and
        (spans("phase") | map(select(.name == "choosing what to move")) | length) == $stats.gc.collections and
        ["clerk", "baker 1", "baker 2", "timer"] - (spans("thread") | map(.name)) == []'
    check "$name: each cause of a pause is in the manual" \
        test -z "$(jq -r '.pauses.causes[].name' "$work/data" | grep -vFxf <(causes_in_manual))"
    check "$name: the trace's tracks are named, and their spans in order" holds '
        [$events[] | select(.name == "thread_name") | .tid] as $named |
        [$events[] | select(.ph == "X")] | group_by(.tid) | length > 4 and all(.[0].tid | IN($named[])) and
        all(. as $track | all(range(1; length); $track[. - 1].ts + $track[. - 1].dur < $track[.].ts + 0.0005))'
    check "$name: the heap fills and empties" holds '[$data.samples[].most] | . as $used |
        max <= $data.settings.heapBytes and max > $data.settings.heapBytes / 3 and
        any(range(1; length); $used[.] < ($used[:.] | max) * 0.8)'
    check "$name: the utilisation curve is right" has_true_utilisation
}

cortado link $here/Bakery.java --heap 128k -o "$work/bakery.elf"
cortado link $here/Bakery.java --heap 128k --gc stw -o "$work/stw.elf"
check_recording "model, stw" --engine model "$work/stw.elf" -- 200
check_recording rtl "$work/bakery.elf" -- 150
check "rtl: each miss is a fill on the bus" holds \
    '[$data.bus.cores, $stats.cores] | transpose | all(.[0][1] - .[1].dcache_misses | length <= 1)'

check "the page opens without an error" browse
check "it carries the notice of Chart.js" grep "Permission is hereby granted" "$work/page.html"
check "it shows the figures of --stats" holds '($seen.figures[2:4] | map(number)) ==
    [$stats.gc.collections, $stats.gc.max_pause_cycles] and
    ($seen.tables.cores | map(.[6] | number)) == ($stats.cores | map(.dcache_misses))'
check "it draws six plots, with threads and pauses" holds \
    '$seen | .plots == 6 and .threadPixels > 100 and .pausePixels > 100'
check "it profiles inlined methods and their lines" holds '$seen.tables |
    any(.methods[]; .[0] == "Bakery.bake") and any(.lines[]; .[0] | test("^Bakery.java:16  for .int fold"))'
check "all plots zoom together" holds '$data.pauses.longest[0].start as $pause | $seen |
    ([.dragged, .atLongest, .whole] | all(unique | length == 1)) and .whole[0] == [0, $stats.cycles] and
    (.dragged[0] | .[1] - .[0] < $stats.cycles / 5) and (.atLongest[0] | .[0] < $pause and $pause < .[1])'

cortado link $here/Names.java --heap 256k -o "$work/<b>.elf"
record --engine model --cores 1 "$work/<b>.elf" -- crowd
check "a crowded page opens without an error" browse
names='["</script><script>document.title=\u0027broken\u0027</script>", "<!--<img src=x onerror=\"alert(1)\">",
    "\u0027\"\\ &amp; @RUN@ ${x}", "нить 线程 🧵\u2028.", "half\ufffd", "\ufffdstays\ufffd\ufffdwhole"]'
check "names stay text" holds "$names"' as $names | $names - (spans("thread") | map(.name)) == [] and ($seen |
    .title == "<b>.elf on Cortado" and .markup == 0 and $names - .legend == [] and
    $names - (.tables.activities | map(.[0])) == [] and any(.tables.methods[]; .[0] == "Names$Счёт𝒳.сумма"))'
check "threads of one name are one entry of the legend" holds '$seen.legend | length == (unique | length)'
check "spans are merged, but no time or worst pause is lost" holds '$seen.isMerged and
    ($data.activities | length) < 1100 and ($data.lanes.slices[0] | length) <= 4096 and
    (spans("thread") | length) > 12000 and
    ([$data.lanes.slices[0][] | .[4] // .[2]] | add) == ([spans("thread", "collector")[].args.cycles] | add) and
    ([$data.lanes.pauses[0][][2]] | max) == $stats.gc.max_pause_cycles'

# ended_by REASON CODE
ended_by() {
    [ "$code" = "$2" ] && holds '$stats.exit_reason == "'"$1"'" and $data.stats == $stats and
        $stats.gc.collections >= 5 and (spans("thread") | length) > 5'
}
record --engine model "$work/<b>.elf" -- deadlock
check "a deadlock is recorded" ended_by deadlock 124
record --engine model --max-cycles 3000000 "$work/<b>.elf" -- spin
check "a run up to --max-cycles is recorded" ended_by max_cycles 124

# interrupt SIGNAL FILE ARGUMENT...: signals a run once it has begun to write the file.
interrupt() {
    rm -f "$2" "$work"/{page.html,trace,stats}
    timeout --foreground 120 "$build/bin/cortado" run "${@:3}" >"$work/out" 2>"$work/err" &
    until [ -s "$2" ] || ! kill -0 $!; do sleep 0.1; done
    kill -"$1" $!
    wait $! 2>/dev/null
    code=$?
}
for ending in INT:124 TERM:143 HUP:129; do
    interrupt "${ending%:*}" "$work/out" --engine model "${files[@]}" "$work/<b>.elf" -- spin
    take_data
    check "a run up to SIG${ending%:*} is recorded" ended_by max_cycles "${ending#*:}"
done

# The variables of the waves by their full names, as a view spells them.
wave_names() {
    awk '$1 == "$scope" { scope[++depth] = $3 } $1 == "$upscope" { depth-- }
        $1 == "$var" { for (i = 1; i <= depth; i++) printf "%s.", scope[i]; print $5 ($6 == "$end" ? "" : $6) }' "$work/vcd"
}
bits_of() { printf %s "$1" | basenc --base2msbf -w 0 | cut -c 2-; }
cortado run --cores 1 --waves "$work/run.fst" --waves-from 30000 --waves-to 32000 --max-cycles 32100 \
    --log "$work/log" --log-from 30000 "$work/bakery.elf" -- 1
fst2vcd "$work/run.fst" >"$work/vcd"
check "the waves cover their range" test "$(grep '^#' "$work/vcd" | sed -n '1p;$p' | xargs)" = "#60000 #64001"
check "the view's signals are in the waves" test \
    "$(sed -n 's/^+{.*} //p' "$work/run.gtkw" | grep -cFxf <(wave_names))" = 9
bytecode=$(awk '$1 < 32000 && /frame=/ { print $5; exit }' "$work/log")
check "the waves name the bytecodes" grep -q "^b0*$(bits_of "${bytecode:-none}")" "$work/vcd"
check "the waves show cache misses" grep -q "^b0*$(bits_of "miss ")" "$work/vcd"
interrupt TERM "$work/trace" --cores 1 --waves "$work/run.fst" --waves-to 100 --trace "$work/trace" \
    "$work/bakery.elf" -- 1000000
check "SIGTERM leaves the waves whole" test "$code $(fst2vcd "$work/run.fst" | grep '^#' | tail -n 1)" = "143 #201"
cortado run --waves "$work/run.fst" --waves-from 2 --waves-to 1 --engine model "$work/bakery.elf"
check "a backward range is refused" grep -q "waves-to lies before" "$work/err"

shows() { [ "$code" = 0 ] && grep -q "$1" "$work/out"; }
line='Bakery.java:16  for (int fold = 0; fold < 30; fold++) seed = seed \* 1103515245 + 12345;$'
cortado disasm "$work/bakery.elf"
check "disasm shows an image's folded code beside its lines" shows "f_.* // $line"
check "disasm leaves the library out" test "$(grep -c '^java\.' "$work/out")" = 0
cortado disasm "$work/bakery.elf" --method Bakery.bake
check "disasm finds a method that is inlined" shows "f_.* // $line"
cortado disasm -O0 $here/Bakery.java --method Bakery.bake
check "disasm -O0 shows javac's bytecodes" shows "iconst_0 .* // $line"
cp "$work/out" "$work/of-source"
javac -J-XX:TieredStopAtLevel=1 -g -d "$work/classes" $here/Bakery.java
cortado disasm -O0 "$work/classes" --method Bakery.bake
check "disasm of classes gives line numbers" shows "iconst_0 .* // Bakery.java:16$"
cp $here/Bakery.java "$work/classes"
cortado disasm -O0 "$work/classes/Bakery.class" --method Bakery.bake
check "disasm finds a source beside its class" cmp "$work/out" "$work/of-source"
cortado disasm "$work/bakery.elf" --method note_pause
check "disasm shows the firmware" shows "csr_cycle"
cortado disasm "$work/bakery.elf" --method absent
check "disasm refuses an unknown method" test "$code" = 2
cortado run --engine model --log "$work/log" "$work/bakery.elf" -- 1
check "the log shows source lines" grep -q "frame=.* // $line" "$work/log"
