#!/bin/bash
# run.sh BUILD YOSYS PLAN
# Carries out a plan: a list of calls of `prove` and `refute`. docs/proofs.md has more.
build=$(realpath "$1") yosys=$2 plan=$3
seconds=${TIME_LIMIT:-600}

# Makes a folder for one circuit, with its own copy of the sources, since YoWASP sees no other.
prepare() {
    folder=$build/tests/formal/${1// /-}
    rm -rf "$folder" && mkdir -p "$folder"
    cp "$build/isa/isa_pkg.sv" rtl/bus_pkg.sv rtl/{core,memory}/*.sv tests/formal/*.{sv,v,ys} "$folder"
}

# With VERILATOR defined, block_ram spoils a word that is read while it is being written.
# The shared cache gets a memory of eight lines, since the solver drowns in whole addresses.
elaborate() {
    local packages='isa_pkg.sv bus_pkg.sv memory_pkg.sv'
    if grep -q cache_fixture "$folder/$1_proof.sv"; then
        sed -i -E 's/( MEMORY_BYTES = ).*;/\1128;/' "$folder/isa_pkg.sv"
    else
        packages+=' control_pkg.sv core_pkg.sv'
    fi
    local read="read_slang -j 1 -D VERILATOR -y . --top $1_proof ${*:2} $packages $1_proof.sv"
    (cd "$folder" && timeout "$seconds" "$yosys" -p "$read; script to_aiger.ys" >yosys.log 2>&1)
}

# The circuit's outputs, in order. The names of cover statements end in ".cover".
outputs() { jq -r '.asserts[][0] | ltrimstr("\\")' "$folder/circuit.json"; }

# solve KIND COMMANDS: runs ABC, under the assumptions, on the assertions, on the covers, or on the
# assertion with that name.
solve() {
    local others
    others=$(outputs | awk -v kind="$1" '
        { is_cover = /\.cover$/ }
        !(kind == "covers" ? is_cover : kind == "assertions" ? !is_cover : $0 ~ kind "$") {
            print "zeropo -N", NR - 1 "; removepo -N", NR - 1 ";"
        }' | tac | paste -sd ' ')
    (cd "$folder" && timeout "$seconds" berkeley-abc \
        -c "read circuit.aig; fold; strash; $others scleanup; $2" >"$1.log" 2>&1)
}

said() { grep -q "$2" "$folder/$1.log"; }

# Prints the name of the assertion that has a counterexample, if one has.
broken_assertion() {
    local number
    number=$(sed -nE 's/^Output +([0-9]+) .*was asserted in frame.*/\1/p' "$folder/assertions.log")
    [ -n "$number" ] && outputs | grep -v '\.cover$' | sed -n "$((number + 1))p"
}

# The two methods. Each holds for any number of cycles.
by_pdr() { solve assertions "scorr; dc2; pdr" && said assertions '^Property proved'; }
by_induction() {
    solve assertions "bmc3 -F 10; orpos; ind -F 10" &&
        said assertions '^No output asserted in 10 frames' &&
        said assertions '^Networks are equivalent'
}

covers_are_reached() {
    solve covers "bmc3 -a -F 70" &&
        said covers "^All $(outputs | grep -c '\.cover$') outputs are found to be SAT"
}

fail() { echo "FAIL $1: $2; see $folder"; }

# prove WRAPPER METHOD [PARAMETER=VALUE...]
prove() {
    local name="$1${3:+ ${*:3}}" parameters=("${@:3}") assertion
    prepare "$name"
    elaborate "$1" "${parameters[@]/#/-G }" || { fail "$name" "Yosys failed"; return; }

    if "by_$2"; then
        echo "ok $name: $(outputs | grep -vc '\.cover$') assertions hold"
    elif assertion=$(broken_assertion); then
        fail "$name" "$assertion has a counterexample"
    else
        fail "$name" "the solver found neither a proof nor a counterexample"
    fi

    if covers_are_reached; then
        echo "ok $name: $(outputs | grep -c '\.cover$') covers are reached"
    else
        fail "$name" "a cover statement is not reached"
    fi
}

# refute WRAPPER ASSERTION FAULT MODULE TEXT REPLACEMENT: that edit must break that assertion.
refute() {
    local name="$1 when $3" module=$4.sv source
    prepare "$name"
    source=$(<"$folder/$module")
    [[ $source == *"$5"* ]] || { fail "$name" "$module no longer has the text to replace"; return; }
    echo "${source/"$5"/"$6"}" >"$folder/$module"
    elaborate "$1" || { fail "$name" "Yosys failed"; return; }

    if solve "$2" "bmc3 -F 70" && said "$2" 'was asserted in frame'; then
        echo "ok $name: $2 fails"
    else
        fail "$name" "$2 has no counterexample"
    fi
}

# shellcheck disable=SC1090 # the plans hold only calls
source "$plan"
