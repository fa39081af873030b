#!/bin/sh
# The one list of the Debian and Ubuntu packages that Cortado needs.
#   packages.sh report PURPOSES    says what is there and what is missing (`cortado doctor`)
#   packages.sh install PURPOSES   installs what is missing
#   packages.sh list PURPOSES      prints the packages' names
#   packages.sh jdk                prints the home of JDK 17, found as tools/installation.c finds it
#   packages.sh browser            prints the command of a Chromium that works
# PURPOSES are some of run,build,flash,package,test. To run includes building other simulators.

has() { command -v "$1"; }
has_verilator_5() { verilator --version | grep "^Verilator [5-9]"; }
has_library() { pkg-config --exists "$1"; }
has_sanitizers() { ls /usr/lib/llvm-*/lib/clang/*/lib/*/libclang_rt.asan*; }

jdk() {
    javac=$(readlink -f "$(command -v javac)")
    for home in "${JAVA_HOME:-}" "${javac%/bin/javac}" /usr/lib/jvm/*; do
        [ -x "$home/bin/javac" ] && grep -qs '^JAVA_VERSION="17\b' "$home/release" &&
            echo "$home" && return
    done
    return 1
}

browser() {
    for command in chromium chromium-browser google-chrome; do
        $command --version >/dev/null 2>&1 && echo $command && return
    done
    return 1
}

# Ubuntu's package has another name, and only installs a snap.
browser_package() { grep -qis '^ID.*ubuntu' /etc/os-release && echo chromium-browser || echo chromium; }

list_packages() {
    need run make has make
    need run gcc has gcc
    need run g++ has g++
    need run pkg-config has pkg-config
    need run libglib2.0-dev has_library gio-2.0
    need run libzip-dev has_library libzip
    need run libelf-dev has_library libelf
    need run libcjson-dev has_library libcjson
    need run zlib1g-dev has_library zlib
    need run liblz4-dev has_library liblz4 # for the waves of newer Verilators
    need run libjs-chart.js test -f /usr/share/javascript/chart.js/chart.min.js
    need run verilator has_verilator_5
    need run openjdk-17-jdk-headless jdk
    need build,flash gcc-riscv64-unknown-elf has riscv64-unknown-elf-gcc
    need build picolibc-riscv64-unknown-elf test -d /usr/lib/picolibc/riscv64-unknown-elf
    need build help2man has help2man
    need flash openfpgaloader has openFPGALoader
    need package,test dpkg-dev has dpkg-shlibdeps
    need test qemu-user has qemu-riscv32
    need test clang-format-14 has clang-format-14
    need test clang-tidy-14 has clang-tidy-14
    need test shellcheck has shellcheck
    need test eslint has eslint
    need test jq has jq
    need test git has git
    need test "$(browser_package)" browser
    need test gtkwave has fst2vcd
    need test berkeley-abc has berkeley-abc
    need flash,test python3-venv python3 -c 'import ensurepip'
    need test spin has spin
    need test zip has zip
    need test afl++ has afl-clang-fast
    need test libclang-rt-dev has_sanitizers
    need test libcommons-lang3-java test -f /usr/share/java/commons-lang3.jar
    need test libcommons-collections4-java test -f /usr/share/java/commons-collections4.jar
    need test libguava-java test -f /usr/share/java/guava.jar
    need test libslf4j-java test -f /usr/share/java/slf4j-simple.jar
}

# need PURPOSES PACKAGE PROBE...
need() {
    purpose=$(echo "$1" | tr , '\n' | grep -m 1 -xE "$(echo "$wanted" | tr , '|')") || return 0
    package=$2 state=found
    shift 2
    [ "$action" = list ] && echo "$package" && return
    "$@" >/dev/null 2>&1 || { state=MISSING missing="$missing $package"; }
    [ "$action" = install ] || printf '%-8s %-30s to %s\n' $state "$package" "$purpose"
}

install_missing() {
    echo "Installing missing packages:$missing"
    has apt-get >/dev/null || give_up "There is no apt-get here. Install their equivalents."
    sudo=
    if [ "$(id -u)" != 0 ]; then
        sudo=$(has sudo) || give_up "There is no sudo here. As root: apt-get install$missing"
    fi
    $sudo apt-get update -qq
    # shellcheck disable=SC2086 # one word for each package
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing ||
        give_up "apt-get could not install them. Debian 12 has them all."
    missing=
    list_packages
    [ -z "$missing" ] || give_up "This system's version is too old or does not work:$missing. Debian 12's will do."
}

give_up() {
    echo "$1" >&2
    exit 2
}

# What only a board needs is listed, but is no reason to fail.
report() {
    list_packages
    essential=$missing missing='' wanted=flash
    list_packages
    [ -z "$missing" ] || echo "Only to build a bitstream and flash it: sudo apt-get install$missing"
    [ -z "$essential" ] || { echo "To get what is missing: sudo apt-get install$essential"; exit 1; }
    echo "Nothing is missing${missing:+ otherwise}. The JDK is $(jdk)."
}

action=$1 wanted=$2 missing=
case $action in
    jdk) jdk ;;
    browser) browser ;;
    list) list_packages ;;
    report) report ;;
    install) list_packages && { [ -z "$missing" ] || install_missing; } ;;
esac
