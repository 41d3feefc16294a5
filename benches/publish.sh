#!/usr/bin/env bash
# Measures the saved runs in this folder, and renders docs/benchmarks.md and the README's table and
# figure from them. Measuring needs Valgrind, and a quiet machine for about five minutes.
#
#   publish.sh               measures every run, and renders
#   publish.sh mixed worst   measures these, and renders
#   publish.sh --render      only renders
set -euo pipefail
cd "$(dirname "$0")/.."

variants=heap,heap-frontier,distance-map,naive,bitboard,bit-sliced,flat,fresh-visited
compare() { cargo run --quiet --release --bin workbench -- compare --json --variant $variants "$@"; }

default() { cargo run --quiet --release -- compare --json; }
mixed() { compare --size 20 --instructions --time 20; }
presets() { compare --size 20 --preset all --time 10; }
scaling() { compare --size 6,20,63,200,500 --preset feast --time 12; }
growth() { compare --growth --variant per-fish --size 8..2048 --time 54; }
worst() { compare --each-file fixtures/worst/*.in --time 4; }

(($#)) || set -- default mixed presets scaling growth worst
if [[ $1 != --render ]]; then
    for run in "$@"; do
        # A run that fails leaves the saved one as it was.
        lines=$("$run")
        printf '%s\n' "$lines" >"benches/$run.json"
    done
fi
TRYCMD=overwrite cargo test --quiet --workspace --test cli benchmarks::
