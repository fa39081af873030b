#!/bin/bash
# quick.sh BUILD: `make install` and `make uninstall`, and the installed command.
# shellcheck source=tests/install/common.sh
. "$(dirname "$0")/common.sh"

is_open_to_all() { [ -z "$(find "$prefix" ! -type l \( ! -perm -o=r -o -perm /go=w \))" ]; }
refused() { [ "$code" != 0 ] && said "$1"; }

# It is moved after installing, so nothing can rely on a path that was known then.
check_installing() {
    use_prefix "$work/it's a: préfix"
    (umask 077 && make_in_clone install DESTDIR="$work/staging area" PREFIX=/opt/cortado)
    check "make install obeys DESTDIR and PREFIX" mv "$work/staging area/opt/cortado" "$prefix"
    check "everyone can read the files, whatever the umask" is_open_to_all
    check "the manual is there" test -s "$prefix/share/doc/cortado/command.md"
    check "the man page has the options" zgrep -F 'max\-cycles' "$prefix/share/man/man1/cortado.1.gz"
}

check_commands() {
    cortado run "$hello"
    check "run, on the RTL" greeted
    cortado run --engine model "$hello"
    check "run, on the model" greeted
    cortado link "$prefix/share/cortado/examples/Blink.java" -o blink.elf
    check "link, with the user API" gave 0 ""
    cortado upload --port "$work/absent" blink.elf
    check "upload gets as far as the port" refused "there is no port"
    cortado litmus --engine model --rounds 5 StoreBuffering
    check "litmus finds its own tests" test "$code" = 0
    cortado litmus Absent
    check "they are the installed ones" refused "$prefix/share/cortado/litmus/tests"
    cortado doctor
    check "the doctor is content" grep "Nothing is missing" "$work/out"
    check "the doctor leaves out the test suite's tools" test -z "$(grep 'to test' "$work/out")"
    check "none of that needed the cache" test ! -e "$cache"
}

# A stand-in for make notes each call, and then runs $RECIPE. long.sh uses the real one.
with_recipe() {
    PATH=$work/tools:$PATH RECIPE=$1 cortado run --cores 3 hello.elf
}

check_cache() {
    mkdir "$work/tools"
    # shellcheck disable=SC2016 # the stand-in expands these
    printf '%s\n' '#!/bin/bash' "echo >>$work/builds" 'target=$3/${!#}' 'mkdir -p "${target%/*}"' \
        'eval "$RECIPE"' | install /dev/stdin "$work/tools/make"
    # shellcheck disable=SC2016
    local succeed='sleep 0.5; printf "#!/bin/sh\necho hello" >"$target"' break_off='echo >"$target"; exit 1'
    cortado link "$hello" -o hello.elf

    with_recipe "$break_off"
    check "a failed build is reported" refused "the build failed"
    check "it leaves nothing" has_no_files "$cache" "$TMPDIR"
    rm "$work/builds"
    with_recipe "$succeed" &
    with_recipe "$succeed"
    wait
    with_recipe "$break_off"
    check "a simulator is kept in the user's cache" greeted
    check "two runs at once build it once" test "$(wc -l <"$work/builds")" = 1
    truncate -s 0 "$cache"/*/sim/*/cortado-sim
    with_recipe "$succeed"
    check "one that has been emptied is built again" greeted
    XDG_CACHE_HOME=$work/builds/cache with_recipe "$succeed"
    check "a cache that can't be made is refused" refused XDG_CACHE_HOME
    TMPDIR=$HOME XDG_CACHE_HOME=$work/empty with_recipe "$succeed"
    check "so is a temporary folder with a space" refused TMPDIR

    # The installed sources, with a change, are the next version.
    cp -R "$prefix/share/cortado" "$work/next" && echo >>"$work/next/rtl/cortado.sv"
    clone=$work/next make_in_clone install PREFIX="$prefix"
    with_recipe "$break_off"
    check "an upgrade does not use the old simulator" refused "the build failed"
}

check_uninstalling() {
    make_in_clone uninstall PREFIX="$prefix"
    check "make uninstall leaves no file" has_no_files "$prefix"
    mkdir "$prefix/share/cortado" && touch "$prefix/share/cortado/notes"
    make_in_clone install PREFIX="$prefix"
    check "someone else's folder is not replaced" refused "left alone"
    make_in_clone BUILD="a b" uninstall PREFIX="$prefix"
    check "building in a path with a space is refused" refused "has a space"
}

check_installing
check_commands
check_cache
check_uninstalling
