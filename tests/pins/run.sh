#!/bin/bash
# run.sh BUILD: the pins, on both engines.
# shellcheck source=tests/checks.sh
. "$(dirname "$0")/../checks.sh"

script='100s:button0=1, 1s:button0=1 1200ms:button0=0
    101s:gpio3=1,101.1s:gpio3=0,101.2s:gpio3=1,101200100us:gpio3=0,103s:gpio3=1
    105s:gpio3=0,106s:gpio3=1'
display='GPIO ---------------1
GPIO ---------------0
GPIO ----------------
LEDs .......*
LEDs *......*
LEDs *.......'

showed() { gave 0 "done" && [ "$(cut -d ' ' -f 4- "$work/err")" = "$display" ]; }
ended() { [ "$code" = "$1" ] && grep -E -- "$2" "$work/err"; }

cortado link -cp "$build/classes/tests/pins" Pins -o "$work/pins.elf"
for options in --engine=model "--engine=model --cores=1 --seed=1" "--verify --seed=1"; do
    # shellcheck disable=SC2086 # they are several words
    cortado run $options --pins "$script" "$work/pins.elf"
    check "pins: $options" showed
done

cortado run --engine=model "$work/pins.elf"
check "pins: a wait that the script never ends is reported" ended 124 'at cortado.Pin.awaitEdge'
cortado run --pins 1100ms:button0=1 examples/Blink.java
check "pins: Blink" ended 0 '^cortado: 1\.35[0-9]* s LEDs \.\*\.{6}$'
for step in 1:button0=1 1s:led0=1 1s:gpio16=1 1s:button0=2; do
    cortado run --engine=model --pins $step "$work/pins.elf"
    check "pins: refuses $step" ended 2 '^cortado: --pins'
done
