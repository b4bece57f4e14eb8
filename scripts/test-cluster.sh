#!/usr/bin/env bash
# Runs the end-to-end tests with each server as a lobby, an engine and a gateway on NATS.
# Arguments go to the test program.
set -euo pipefail
cd "$(dirname "$0")/.."

# The modules of tests/server that a cluster cannot affect. Every other one runs, so a new or
# renamed module is never left out by accident.
skipped=(
  # These start processes of their own, or no server.
  analyze architecture cluster convert crashes operating stalls
  # These test what happens between a client and the gateway.
  access backpressure binary bridge clients line_mode screens terminals typing
  # This tests opening old databases, which only the lobby does.
  fixtures
)

filters=()
for module in "${skipped[@]}"; do
  if ! grep -qx "mod $module;" tests/server/main.rs; then
    echo "$0: tests/server has no module $module" >&2
    exit 1
  fi
  filters+=(--skip "$module::")
done
GOMOKU_TEST_CLUSTER=1 cargo test --workspace --locked --test server -- "${filters[@]}" "$@"
