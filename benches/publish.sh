#!/usr/bin/env bash
# Measures everything that docs/benchmarks.md shows, and rewrites it. It needs Valgrind and a C++
# compiler, and a quiet machine for about ten minutes. Arguments pick some of the parts.
set -euo pipefail
cd "$(dirname "$0")/.."
export SHARKLAB_LANG=en

# All is built first, so that no compiler runs beside a measurement.
cargo build --quiet --release --bin workbench
cargo build --quiet --release --package sharklab-benches --example publish
built=${CARGO_TARGET_DIR:-target}/release
compare() { "$built/workbench" compare --markdown "$@"; }

why() {
    compare --size 20 --count 1000 --time 14 --instructions \
        --variant heap,heap-frontier,distance-map,naive,bitboard,flat,fresh-visited |
        sed '/^naive is the documented/,$d'
}
growth() {
    compare --growth --time 54 --variant heap,heap-frontier,distance-map,naive,bitboard,flat,fresh-visited,per-fish \
        --size 8..2048 -o docs/growth.svg | sed '/^Work$/,$d'
}
processes() { cargo bench --quiet --bench whole-process; }

ratios() { "$built/examples/publish" --measure; }

parts=("$@")
((${#parts[@]})) || parts=(ratios why growth processes)
for part in "${parts[@]}"; do
    if [[ $part == ratios ]]; then
        ratios
    else
        text=$("$part")
        "$built/examples/publish" --section "$part" <<<"$text"
    fi
done
