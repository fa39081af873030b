#!/bin/sh
# debian_package.sh BUILD: makes BUILD/cortado_VERSION_ARCHITECTURE.deb from a finished build.
set -eu
umask 022
build=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/debian/cortado

packages() { tools/packages.sh list "$1" | sed 's/^verilator$/& (>= 5)/' | paste -sd , | sed 's/,/, /g'; }

tools/install.sh add "$root/usr" "$build"
mkdir "$root/DEBIAN"
touch "$work/debian/control"
libraries=$(cd "$work" && dpkg-shlibdeps -O "$root"/usr/lib/cortado/bin/* "$root"/usr/lib/cortado/sim/*/*)
(cd "$root" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
cat >"$root/DEBIAN/control" <<END
Package: cortado
Version: $("$build/bin/cortado" --version | cut -d ' ' -f 2)
Architecture: $(dpkg --print-architecture)
Maintainer: ${DEBFULLNAME:-Cortado maintainers} <${DEBEMAIL:-root@localhost}>
Installed-Size: $(du -sk "$root/usr" | cut -f 1)
Depends: ${libraries#shlibs:Depends=}, $(packages run)
Suggests: $(packages build,flash)
Section: electronics
Priority: optional
Description: multi-core Java processor for FPGAs
 Links Java 17 programs, and runs them on the simulated processor or on a
 board. Includes the manual, the labs and the processor's sources.
END
dpkg-deb --root-owner-group -Zgzip --build "$root" "$build"
