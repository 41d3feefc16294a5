//! The reader's fast path, on text in memory.

use std::cell::LazyCell;
use std::hint::black_box;

use criterion::{Criterion, SamplingMode, Throughput};
use sharklab_core::text::Reader;
use sharklab_generator::{Preset, Recipe};

pub(crate) const GROUP: &str = "reader";

pub(crate) struct Stream {
    pub(crate) name: &'static str,
    side: usize,
    grids: usize,
}

pub(crate) const STREAMS: [Stream; 2] = [
    Stream { name: "10000-grids-of-side-20", side: 20, grids: 10_000 },
    Stream { name: "one-grid-of-side-2000", side: 2000, grids: 1 },
];

impl Stream {
    pub(crate) fn bytes(&self) -> usize {
        self.grids * (self.side.to_string().len() + 1 + 2 * self.side * self.side)
    }

    fn checked_text(&self) -> String {
        let recipe = Recipe::new(Preset::Feast, self.side).expect("the sides are valid");
        let grids = (0..self.grids as u64).map(|index| recipe.grid(1, index));
        let text: String = grids.clone().map(|grid| grid.to_string()).collect();
        assert_eq!(text.len(), self.bytes());
        assert!(Reader::new(text.as_bytes()).map(Result::ok).eq(grids.map(Some)));
        text
    }
}

pub(crate) fn bench(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group(GROUP);
    group.sampling_mode(SamplingMode::Flat);
    for stream in STREAMS {
        let text = LazyCell::new(|| stream.checked_text());
        group.throughput(Throughput::Bytes(stream.bytes() as u64));
        group.bench_function(stream.name, |bencher| {
            let bytes = text.as_bytes();
            bencher.iter(|| Reader::new(black_box(bytes)).map(black_box).count());
        });
    }
    group.finish();
}
