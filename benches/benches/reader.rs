//! The reader's fast path, on text in memory.

use std::cell::LazyCell;
use std::env;
use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use sharklab_benches::{OWN_GRIDS, READER_BENCHMARKS};
use sharklab_generator::{Preset, Recipe};
use sharklab_reader::Reader;

/// The side and the number of grids of each benchmark.
const STREAMS: [(usize, usize); 2] = [(20, 10_000), (2000, 1)];

fn checked_text(side: usize, count: usize) -> String {
    let recipe = Recipe::new(Preset::Feast, side).expect("the sides are valid");
    let grids = (0..count as u64).map(|index| recipe.grid(1, index));
    let text: String = grids.clone().map(|grid| grid.to_string()).collect();
    assert!(Reader::new(text.as_bytes()).map(Result::ok).eq(grids.map(Some)));
    text
}

fn reader(criterion: &mut Criterion) {
    // The user's own files replace every built-in benchmark.
    if env::var_os(OWN_GRIDS).is_some() {
        return;
    }
    let mut group = criterion.benchmark_group("reader");
    group.sampling_mode(SamplingMode::Flat);
    for (name, (side, count)) in READER_BENCHMARKS.into_iter().zip(STREAMS) {
        let text = LazyCell::new(|| checked_text(side, count));
        let bytes = count * (side.to_string().len() + 1 + 2 * side * side);
        group.throughput(Throughput::Bytes(bytes as u64));
        group.bench_function(name, |bencher| {
            assert_eq!(text.len(), bytes);
            bencher.iter(|| Reader::new(black_box(text.as_bytes())).map(black_box).count());
        });
    }
    group.finish();
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_millis(200)).measurement_time(Duration::from_secs(1));
    targets = reader
}
criterion_main!(benches);
