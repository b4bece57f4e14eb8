#!/usr/bin/env bash
# Installs the programs that the tests drive, and runs the tests. Arguments go to `cargo test`.
set -euo pipefail
cd "$(dirname "$0")/.."

# A C compiler, four SSH clients, NATS with a certificate for it, script(1) and Python.
scripts/install-packages.sh build-essential openssh-client putty-tools dropbear-bin python3-paramiko \
  nats-server openssl bsdutils python3
cargo test --workspace --locked "$@"
