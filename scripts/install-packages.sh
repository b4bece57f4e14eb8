#!/usr/bin/env bash
# Installs the named Debian packages, unless all of them are there.
set -euo pipefail

if ! command -v apt-get >/dev/null; then
  echo "There is no apt-get, so install the equivalents of these yourself: $*" >&2
  exit 0
fi
installed=$(dpkg-query --show --showformat '${db:Status-Status}\n' "$@" 2>/dev/null | grep -cx installed || true)
[ "$installed" -lt $# ] || exit 0

as_root=()
[ "$(id -u)" = 0 ] || as_root=(sudo)
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
