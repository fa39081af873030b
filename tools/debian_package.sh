#!/bin/sh
# debian_package.sh BUILD: makes BUILD/cortado_VERSION_ARCHITECTURE.deb from a finished build.
set -eu
umask 022
build=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/debian/cortado

packages() { tools/packages.sh list "$1" | sed 's/^verilator$/& (>= 5)/' | paste -sd , | sed 's/,/, /g'; }

# notice PACKAGE WHERE: what we ship of another's work takes its notice along.
notice() {
    printf '\n==== From the package %s: %s\n\n' "$1" "$2"
    cat "/usr/share/doc/$1/copyright"
}

notices() {
    echo "Cortado's own files state no licence. The notices below are for what others wrote."
    notice libjs-chart.js "Chart.js, in the simulators and in each report"
    notice verilator "its run-time library, in the simulator of the RTL"
    notice picolibc-riscv64-unknown-elf "the C library, in the firmware and in each image"
    notice openjdk-17-jdk-headless "javac's classes, in lib/cortado/javac.jsa"
}

tools/install.sh add "$root/usr" "$build"
notices >"$root/usr/share/doc/cortado/copyright"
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
