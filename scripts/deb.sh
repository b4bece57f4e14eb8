#!/usr/bin/env bash
# Builds target/dist/gomoku_VERSION_ARCH.deb for this machine.
# `deb.sh FOLDER ARCH` packs static programs that are already built, as release.sh does.
set -euo pipefail
cd "$(dirname "$0")/.."
umask 022

[ $# -gt 0 ] || exec scripts/release.sh "$(uname -m)-unknown-linux-gnu"
programs=$1 architecture=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/root

install -D -t "$root/usr/bin" "$programs"/{gomoku,pbrain-gomoku}
install -Dm644 -t "$root/lib/systemd/system" packaging/gomoku.service
install -Dm640 -t "$root/etc/gomoku" packaging/gomoku.toml
install -Dm644 -t "$root/usr/share/doc/gomoku" docs/*
install -Dm644 LICENSE-MIT "$root/usr/share/doc/gomoku/copyright"
gomoku=("$programs/gomoku")
if [ "$architecture" != "$(dpkg --print-architecture)" ]; then
  scripts/install-packages.sh qemu-user
  gomoku=("qemu-$(dpkg-architecture -a "$architecture" -q DEB_HOST_GNU_CPU 2>/dev/null)" "${gomoku[@]}")
fi
for place in bash:bash-completion/completions/gomoku zsh:zsh/vendor-completions/_gomoku fish:fish/vendor_completions.d/gomoku.fish; do
  "${gomoku[@]}" completions "${place%:*}" >"$work/completions"
  install -Dm644 "$work/completions" "$root/usr/share/${place#*:}"
done

install -D -t "$root/DEBIAN" packaging/debian/*
echo /etc/gomoku/gomoku.toml >"$root/DEBIAN/conffiles"
cat >"$root/DEBIAN/control" <<CONTROL
Package: gomoku
Version: $("${gomoku[@]}" --version | cut -d' ' -f2)
Architecture: $architecture
Maintainer: ${DEBFULLNAME:-Gomoku over SSH} <${DEBEMAIL:-root@localhost}>
Installed-Size: $(du -sk "$root" | cut -f1)
Depends: ca-certificates, passwd
Section: games
Priority: optional
Description: five-in-a-row over SSH
 A server for gomoku and renju. Players need nothing but ssh.
CONTROL
mkdir -p target/dist
dpkg-deb --root-owner-group --build "$root" target/dist
