#!/usr/bin/env bash
# Builds target/gomoku_VERSION_ARCH.deb. Needs dpkg-dev.
set -euo pipefail
cd "$(dirname "$0")/.."
umask 022

cargo build --release --locked --workspace
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/root

install -Ds -t "$root/usr/bin" target/release/{gomoku,pbrain-gomoku}
install -Dm644 -t "$root/lib/systemd/system" packaging/gomoku.service
install -Dm640 -t "$root/etc/gomoku" packaging/gomoku.toml
install -Dm644 -t "$root/usr/share/doc/gomoku" docs/*
install -Dm644 LICENSE-MIT "$root/usr/share/doc/gomoku/copyright"
for place in bash:bash-completion/completions/gomoku zsh:zsh/vendor-completions/_gomoku fish:fish/vendor_completions.d/gomoku.fish; do
  target/release/gomoku completions "${place%:*}" >"$work/completions"
  install -Dm644 "$work/completions" "$root/usr/share/${place#*:}"
done

# dpkg-shlibdeps wants to be in a source package.
install -D /dev/null "$work/debian/control"
libraries=$(cd "$work" && dpkg-shlibdeps -O "$root"/usr/bin/* | cut -d= -f2-)

install -D -t "$root/DEBIAN" packaging/debian/*
echo /etc/gomoku/gomoku.toml >"$root/DEBIAN/conffiles"
cat >"$root/DEBIAN/control" <<CONTROL
Package: gomoku
Version: $(target/release/gomoku --version | cut -d' ' -f2)
Architecture: $(dpkg --print-architecture)
Maintainer: ${DEBFULLNAME:-Gomoku over SSH} <${DEBEMAIL:-root@localhost}>
Installed-Size: $(du -sk "$root" | cut -f1)
Depends: ca-certificates, passwd, $libraries
Section: games
Priority: optional
Description: five-in-a-row over SSH
 A server for gomoku and renju. Players need nothing but ssh.
CONTROL
dpkg-deb --root-owner-group --build "$root" target
