#!/bin/sh
# Prints the size and the speed of a design from nextpnr's log.
awk '
    $2 == "TRELLIS_COMB:" { print "LUTs:        " $3 + 0 " of " $4 }
    $2 == "TRELLIS_FF:"   { print "Flip-flops:  " $3 + 0 " of " $4 }
    $2 == "DP16KD:"       { print "Block RAMs:  " $3 + 0 " of " $4 }
    $2 == "MULT18X18D:"   { print "Multipliers: " $3 + 0 " of " $4 }
    /Max frequency/       { sub(/.*: /, ""); fmax = $0 }
    END                   { if (fmax) print "Fmax:        " fmax }
' "$1"
