#!/usr/bin/env bash
# Fuzzes the parsers with libFuzzer: scripts/fuzz.sh [SECONDS_EACH [TARGET...]]. Needs a C++ compiler.
# The corpus, and any input that fails, are kept in target/fuzz.
set -euo pipefail

# As cargo's wrapper for the workspace's own crates, this script adds the coverage counters.
if [ -n "${FUZZ_COMPILING:-}" ]; then
  # A build script is not linked with the fuzzer, which the counters need.
  [ "${CARGO_CRATE_NAME:-}" != build_script_build ] || exec "$@"
  exec "$@" -Copt-level=1 -Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-{level=4,inline-8bit-counters,pc-table,trace-compares}
fi

cd "$(dirname "$0")/.."
FUZZ_COMPILING=1 RUSTC_WORKSPACE_WRAPPER=$PWD/scripts/fuzz.sh \
  cargo build --workspace --bin gomoku-fuzz --features gomoku-lab/fuzz,libfuzzer-sys/link_libfuzzer

seeds=crates/lab/fuzz-seeds.txt
targets=("${@:2}")
[ ${#targets[@]} -gt 0 ] || mapfile -t targets < <(cut -d' ' -f1 "$seeds" | uniq)
status=0
for target in "${targets[@]}"; do
  corpus=target/fuzz/$target
  mkdir -p "$corpus"
  grep -n "^$target " "$seeds" | while read -r label seed; do
    printf %b "$seed" >"$corpus/seed-${label%%:*}"
  done
  FUZZ_TARGET=$target target/debug/gomoku-fuzz "$corpus" -max_total_time="${1:-60}" -max_len=600 -timeout=10 \
    -artifact_prefix="$corpus-" 2>"$corpus.log" || status=1
  echo "$target: $(grep -A1 -E '^Done|panicked|ERROR' "$corpus.log" | head -n3)"
done
exit $status
