#!/bin/bash
# long.sh BUILD: the Debian package, and simulators that are really built on first use.
# shellcheck source=tests/install/common.sh
. "$(dirname "$0")/common.sh"

depends_on() { dpkg-deb --field "$package" Depends | grep -F -- "$1"; }

check_package() {
    make_in_clone package
    package=$clone_build/$(grep -o 'cortado_.*\.deb' "$work/out")
    check "root owns every file" test "$(dpkg-deb --contents "$package" | cut -d ' ' -f 2 | uniq)" = root/root
    check "it depends on Verilator 5" depends_on "verilator (>= 5)"
    check "it depends on the libraries that it was linked with" depends_on "libc6 (>="
    check "it does not depend on the tests' tools" test -z "$(depends_on shellcheck)"
    dpkg-deb --extract "$package" "$work/the package"
    use_prefix "$work/the package/usr"
    check "it carries the notice of Chart.js" grep "Chart.js Contributors" "$prefix/share/doc/cortado/copyright"
}

check_interruption() {
    "$prefix/bin/cortado" run --cores 2 hello.elf >"$work/out" 2>"$work/err" &
    while kill -0 $! && ! compgen -G "$TMPDIR/*/sources/*/sim/*/verilated" >/dev/null; do sleep 0.1; done
    kill $!
    wait
    check "a first use says what it waits for" said "building the 2-core simulator"
    check "an interrupted build leaves nothing" has_no_files "$cache" "$TMPDIR"
}

# An installation must not need the cross-compiler.
check_two_at_once() {
    install -D /bin/false "$work/tools/riscv64-unknown-elf-gcc"
    local PATH=$work/tools:$PATH
    "$prefix/bin/cortado" run --cores 2 hello.elf >other.out 2>/dev/null &
    cortado run --cores 2 hello.elf
    wait
    check "one of two first uses at once" greeted
    check "the other" cmp other.out "$work/out"
    cortado run --cores 2 hello.elf
    check "the next run builds nothing" test "$code" = 0 -a ! -s "$work/err"
    check "one simulator is kept" test "$(find "$cache" -type f | wc -l)" = 1
}

check_package
cortado link "$hello" -o hello.elf
check_interruption
check_two_at_once
