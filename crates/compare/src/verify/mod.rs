//! The differential test, which `sharklab verify` and `cargo test` both run.
//!
//! `level-order` is checked against an oracle that shares no code with it, and every other variant
//! against `level-order`, meal by meal. The grids come in families, each from small to large.

mod coverage;
mod edges;
mod family;
mod ordinary;
mod overflows;
mod shapes;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use rayon::prelude::*;
use sharklab_core::Grid;
use sharklab_variants::Variant;

pub use coverage::Coverage;
pub use edges::edges;
pub use family::{Family, Outcome};
pub use ordinary::{presets, small_grids};
pub use overflows::{large_grids, overflows};

use crate::{Finding, Grown, Host, Test, gauged};

const ROUNDS_AT_A_TIME: usize = 4;

/// The result of [`verify`].
#[derive(Clone, Debug, Default)]
pub struct Verification {
    /// How many it ran on.
    pub grids: u64,
    /// Each family in which it was too slow, and the side from which grids were skipped.
    pub skipped: Vec<(String, usize)>,
    /// Its first failure, with the name of the family.
    pub finding: Option<(String, Finding)>,
    /// The shark of that failure, if it started grown.
    pub grown: Option<Grown>,
    /// How far the families went that it passed.
    pub coverage: Coverage,
}

/// What [`verify_with`] adds to the usual grids.
#[derive(Clone, Debug, Default)]
pub struct MoreGrids {
    /// Sets of your own, each with a name. They come first. Those above a `MAX_SIDE` are left out.
    pub own: Vec<(String, Vec<Grid>)>,
    /// The seed of new random grids, which come last, and how long they go on after the first few.
    pub random: Option<(u64, Duration)>,
}

/// Every family, the smallest grids first.
pub fn families() -> Vec<Family> {
    [small_grids(), presets(), edges(), overflows(), large_grids()].into_iter().flatten().collect()
}

/// Runs a variant through every family, on all cores, and shrinks its first failure.
pub fn verify(variant: &Variant, host: &impl Host) -> Verification {
    verify_with(variant, &MoreGrids::default(), host)
}

/// The same, on more grids.
pub fn verify_with(variant: &Variant, more: &MoreGrids, host: &impl Host) -> Verification {
    let own = more.own.iter().map(|(name, grids)| Family::of(name, grids.clone()));
    let families = Vec::from_iter(own.chain(families()));
    let variant = &gauged(*variant, host);
    let mut verification = Verification::default();
    verification.add(variant, &families, |share| host.progress(share, None), host);

    let Some((seed, time)) = more.random else { return verification };
    let started = Instant::now();
    // A fixed number of rounds at a time, so that a seed finds the same failure on any machine.
    for first in (1..).step_by(ROUNDS_AT_A_TIME) {
        let elapsed = started.elapsed();
        if verification.finding.is_some() || host.is_interrupted() || (first > 1 && elapsed > time)
        {
            break;
        }
        host.progress((elapsed.as_secs_f64() / time.as_secs_f64()).min(1.0), None);
        let round = |round| ordinary::random_round(&format!("seed {seed}"), seed, round);
        let rounds = Vec::from_iter((first..).take(ROUNDS_AT_A_TIME).map(round));
        verification.add(variant, &rounds, |_| {}, host);
    }
    verification
}

impl Verification {
    /// Runs the families side by side, and counts them in order, up to the first failure.
    fn add(
        &mut self,
        variant: &Variant,
        families: &[Family],
        progress: impl Fn(f64) + Sync,
        host: &dyn Host,
    ) {
        let first_failing = AtomicUsize::new(usize::MAX);
        let run = |index: usize| {
            progress(index as f64 / families.len() as f64);
            let outcome = families[index].run(variant, host);
            if outcome.failure.is_some() {
                first_failing.fetch_min(index, Relaxed);
            }
            (index, outcome)
        };
        let wanted = (0..families.len()).take_while(|&index| index < first_failing.load(Relaxed));
        let mut outcomes: Vec<_> = wanted.par_bridge().map(run).collect();
        outcomes.sort_by_key(|&(index, _)| index);

        for (Family { name, .. }, (_, outcome)) in families.iter().zip(outcomes) {
            self.grids += outcome.grids;
            self.coverage = self.coverage.and(outcome.coverage);
            if self.skipped.iter().all(|(skipped, _)| skipped != name) {
                self.skipped.extend(outcome.skipped_from.map(|side| (name.clone(), side)));
            }
            if let Some((grid, failure)) = outcome.failure {
                let test = outcome.grown.map_or(Test::Rightness, Test::Grown);
                let finding = Finding::new(test, variant, &grid, failure, host);
                (self.finding, self.grown) = (Some((name.clone(), finding)), outcome.grown);
                break;
            }
        }
    }
}

/// Defines the tests of one variant. Call it in a module that has the variant's name.
#[macro_export]
macro_rules! variant_tests {
    ($variant:expr) => {
        $crate::variant_tests!($variant, small_grids presets edges overflows);

        #[test]
        #[ignore = "slow: sides up to 4,100"]
        fn large_grids() {
            $crate::verify::assert_right(&$variant, &$crate::verify::large_grids());
        }
    };
    ($variant:expr, $($group:ident)+) => {$(
        #[test]
        fn $group() {
            $crate::verify::assert_right(&$variant, &$crate::verify::$group());
        }
    )+};
}

/// For tests. It panics at the first failure.
#[track_caller]
pub fn assert_right(variant: &Variant, families: &[Family]) {
    let name = variant.name();
    let mut verification = Verification::default();
    verification.add(&variant.gauged(), families, |_| {}, &());
    if let Some((family, Finding { grid, failure, .. })) = verification.finding {
        let place = if grid.side() <= 30 { grid.compact() } else { family };
        panic!("{name} fails on {place}: {failure:?}\n`verify --variant {name}` explains it");
    }
}
