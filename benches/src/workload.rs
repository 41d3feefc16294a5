//! Which variants run on which grids.

use std::cell::LazyCell;
use std::hint::black_box;

use criterion::{Criterion, SamplingMode, Throughput};
use sharklab_core::Grid;
use sharklab_generator::{Preset, Recipe};
use sharklab_variants::Variant;

const SEED: u64 = 16236;

/// Each side, and the number of grids in its batch. One iteration solves the whole batch, so every
/// variant sees the same grids, and there are too many meals for a branch predictor to learn.
const BATCHES: [(usize, u64); 6] =
    [(6, 8192), (20, 1024), (63, 32), (316, 4), (1000, 4), (3000, 1)];

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Workload {
    pub(crate) preset: Preset,
    pub(crate) side: usize,
    pub(crate) grids: u64,
}

pub(crate) fn all() -> impl Iterator<Item = Workload> {
    let at_each_side = |&preset| BATCHES.map(|(side, grids)| Workload { preset, side, grids });
    Preset::ALL.iter().flat_map(at_each_side).filter(|workload| {
        workload.side <= 1000 || matches!(workload.preset, Preset::Feast | Preset::Sparse)
    })
}

impl Workload {
    pub(crate) fn name(self) -> String {
        format!("{}-{}", self.preset.name(), self.side)
    }

    /// From side 1,000 on there is time only for the reference and the fastest.
    fn includes(self, variant: &Variant) -> bool {
        let is_headline =
            [Variant::REFERENCE.name(), Variant::FASTEST.name()].contains(&variant.name());
        variant.is_practical_at(self.side) && (self.side < 1000 || is_headline)
    }

    pub(crate) fn bench(self, criterion: &mut Criterion) {
        // Lazy, so that a filtered run pays only for what it measures.
        let batch = LazyCell::new(|| {
            let recipe = Recipe::new(self.preset, self.side).expect("the sides are valid");
            let grids: Vec<Grid> = (0..self.grids).map(|index| recipe.grid(SEED, index)).collect();
            let answers = answers(&Variant::REFERENCE, &grids);
            (grids, answers)
        });
        let mut group = criterion.benchmark_group(self.name());
        group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(self.grids));
        for variant in Variant::ALL.iter().filter(|variant| self.includes(variant)) {
            let checked_grids = LazyCell::new(|| {
                let (grids, expected) = &*batch;
                assert!(
                    !variant.is_right() || answers(variant, grids) == *expected,
                    "wrong answers"
                );
                grids
            });
            group.bench_function(variant.name(), |bencher| {
                let grids = *checked_grids;
                bencher
                    .iter(|| grids.iter().map(|grid| variant.answer(black_box(grid))).sum::<u64>());
            });
        }
        group.finish();
    }
}

fn answers(variant: &Variant, grids: &[Grid]) -> Vec<u64> {
    grids.iter().map(|grid| variant.answer(grid)).collect()
}
