#!/bin/sh
# Puts a finished build under a prefix, or takes it away. docs/installing.md shows the layout.
#   install.sh add PREFIX BUILD
#   install.sh remove PREFIX
set -eu
umask 022
action=$1 prefix=$2
# shellcheck disable=SC2088 # only some shells expand the ~ in PREFIX=~/.local
case $prefix in "~" | "~/"*) prefix=$HOME${prefix#"~"} ;; esac
prefix=$(realpath -m -- "$prefix/")
products=$prefix/lib/cortado sources=$prefix/share/cortado

give_up() {
    echo "$1" >&2
    exit 2
}

remove() {
    for folder in "$products" "$sources"; do
        case $(pwd -P)/ in "$folder"/*) give_up "This would delete the folder that make is in: $folder" ;; esac
        [ ! -e "$folder" ] || [ -e "$products/fingerprint" ] ||
            give_up "$folder is not an installation of Cortado, so it is left alone."
    done
    rm -f "$prefix/bin/cortado" "$prefix/share/doc/cortado" "$prefix/share/man/man1/cortado.1.gz"
    rm -rf "$sources" "$products"
}

add_files() {
    mkdir -p "$products" && touch "$products/fingerprint" && mkdir -p "$sources"
    cp -R Makefile README.md CHANGELOG.md .ci .clang-format .clang-tidy bench constraints docs examples \
        firmware isa litmus mk rtl sim tests tools "$sources"
    for program in bin/cortado sim/model/cortado-sim sim/rtl-4/cortado-sim; do
        install -D --strip "$build/$program" "$products/$program"
    done
    install -D -m 644 "$build/firmware/firmware.elf" "$products/firmware/firmware.elf"
    cp -R "$build/runtime" "$build/litmus" "$build/javac.jsa" "$products"
    chmod -R u=rwX,go=rX "$products" "$sources"
}

# The fingerprint names this installation's folder in each user's cache.
add_fingerprint() {
    checksum=$(cd "$prefix" && find lib/cortado/bin lib/cortado/sim share/cortado -type f -print0 |
        sort -z | xargs -0 sha256sum | sha256sum | cut -c 1-16)
    echo "$checksum" >"$products/fingerprint"
}

add_entrances() {
    mkdir -p "$prefix/bin" "$prefix/share/doc" "$prefix/share/man/man1"
    ln -sr "$products/bin/cortado" "$prefix/bin/cortado"
    ln -sr "$sources/docs" "$prefix/share/doc/cortado"
    gzip -9n <"$build/cortado.1" >"$prefix/share/man/man1/cortado.1.gz"
}

remove
[ "$action" = add ] || exit 0
build=$3
add_files
add_fingerprint
add_entrances
