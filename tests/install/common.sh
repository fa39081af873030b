# shellcheck shell=bash disable=SC2034 # the tests use the variables
# What the tests of installing share. From here on, `cortado` is the one under $prefix.
# shellcheck source=tests/checks.sh
. "$(dirname "$0")/../checks.sh"
clone=$PWD clone_build=$build
export HOME="$work/a user" TMPDIR=$work/temporary
unset XDG_CACHE_HOME MAKEFLAGS
cache=$HOME/.cache/cortado
mkdir "$HOME" "$TMPDIR"
cd "$HOME" || exit

# Makes a target in the clone, whose products are built already.
make_in_clone() {
    make -s -C "$clone" --old-file=all BUILD="$clone_build" "$@" >"$work/out" 2>"$work/err"
    code=$?
}

use_prefix() {
    prefix=$1 build=$1
    hello=$prefix/share/cortado/examples/Hello.java
}

said() { grep -F -- "$1" "$work/err"; }
greeted() { [ "$code" = 0 ] && grep -i hello "$work/out"; }
has_no_files() { [ -z "$(find "$@" ! -type d)" ]; }
