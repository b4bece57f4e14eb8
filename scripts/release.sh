#!/usr/bin/env bash
# Builds an archive for each Rust target that is named, in target/dist, and SHA256SUMS for all that is there.
# With no target: static Linux for x86-64 and Arm, each with its .deb, and Windows.
# Each target's standard library must be installed, as by `rustup target add`.
set -euo pipefail
cd "$(dirname "$0")/.."
umask 022

[ $# -gt 0 ] || set -- x86_64-unknown-linux-gnu aarch64-unknown-linux-gnu x86_64-pc-windows-gnu
version=$(cargo pkgid gomoku-ssh | sed 's/.*[#@]//')
dist=$PWD/target/dist
mkdir -p "$dist"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# build TARGET
build() {
  CARGO_PROFILE_RELEASE_STRIP=symbols cargo build --release --locked --target "$1" \
    --target-dir target -p gomoku-ssh -p gomoku-engine --bins
}

# build_static TARGET DEBIAN_ARCHITECTURE
build_static() {
  [ "$(dpkg --print-architecture)" = "$2" ] || scripts/install-packages.sh "crossbuild-essential-$2"
  RUSTFLAGS="-C target-feature=+crt-static -C linker=${1/-unknown/}-gcc" build "$1"
  scripts/deb.sh "target/$1/release" "$2"
}

for target in "$@"; do
  case $target in
  x86_64-unknown-linux-gnu) system=linux-x86_64; build_static "$target" amd64 ;;
  aarch64-unknown-linux-gnu) system=linux-arm64; build_static "$target" arm64 ;;
  x86_64-apple-darwin) system=macos-x86_64; build "$target" ;;
  aarch64-apple-darwin) system=macos-arm64; build "$target" ;;
  x86_64-pc-windows-gnu)
    system=windows-x86_64
    scripts/install-packages.sh gcc-mingw-w64-x86-64 zip
    build "$target"
    ;;
  *) echo "There is no archive for the target $target." >&2 && exit 2 ;;
  esac

  name=gomoku-$version-$system
  mkdir "$work/$name"
  cp -R README.md CHANGELOG.md LICENSE-MIT LICENSE-APACHE docs packaging "$work/$name"
  if [ "$system" = windows-x86_64 ]; then
    cp "target/$target/release/"{gomoku,pbrain-gomoku}.exe "$work/$name"
    (cd "$work" && zip -qr - "$name") >"$dist/$name.zip"
  else
    cp "target/$target/release/"{gomoku,pbrain-gomoku} "$work/$name"
    tar -czf "$dist/$name.tar.gz" -C "$work" "$name"
  fi
done

cd "$dist"
shasum -a 256 gomoku[-_]"$version"[-_]* | tee SHA256SUMS
