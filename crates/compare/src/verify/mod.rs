//! The differential test, which `sharklab verify` and `cargo test` both run.
//!
//! `level-order` is checked against an oracle that shares no code with it, and every other variant
//! against `level-order`, meal by meal. The grids come in families, each from small to large.

mod edges;
mod family;
mod ordinary;
mod overflows;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;
use sharklab_variants::Variant;

pub use edges::edges;
pub use family::{Family, Outcome};
pub use ordinary::{presets, small_grids};
pub use overflows::overflows;

use crate::{Finding, Host, gauged};

/// The result of [`verify`].
#[derive(Clone, Debug, Default)]
pub struct Verification {
    /// How many it ran on.
    pub grids: u64,
    /// Each family in which it was too slow, and the side from which grids were skipped.
    pub skipped: Vec<(String, usize)>,
    /// Its first failure, with the name of the family.
    pub finding: Option<(String, Finding)>,
}

/// Every family, the smallest grids first.
pub fn families() -> Vec<Family> {
    [small_grids(), presets(), edges(), overflows()].into_iter().flatten().collect()
}

/// Runs a variant through every family, on all cores, and shrinks its first failure.
pub fn verify(variant: &Variant, host: &impl Host) -> Verification {
    verify_on(variant, &families(), host)
}

fn verify_on(variant: &Variant, families: &[Family], host: &dyn Host) -> Verification {
    let variant = &gauged(*variant, host);
    let first_failing = AtomicUsize::new(usize::MAX);
    let run = |index: usize| {
        host.progress(index as f64 / families.len() as f64, None);
        let outcome = families[index].run(variant, host);
        if outcome.failure.is_some() {
            first_failing.fetch_min(index, Relaxed);
        }
        (index, outcome)
    };
    let wanted = (0..families.len()).take_while(|&index| index < first_failing.load(Relaxed));
    let mut outcomes: Vec<_> = wanted.par_bridge().map(run).collect();
    outcomes.sort_by_key(|&(index, _)| index);

    let mut verification = Verification::default();
    for (family, (_, outcome)) in families.iter().zip(outcomes) {
        verification.grids += outcome.grids;
        verification.skipped.extend(outcome.skipped_from.map(|side| (family.name.clone(), side)));
        if let Some((grid, failure)) = outcome.failure {
            let finding = Finding::new(variant, &grid, failure, host);
            verification.finding = Some((family.name.clone(), finding));
            break;
        }
    }
    verification
}

/// Defines the tests of one variant. Call it in a module that has the variant's name.
#[macro_export]
macro_rules! variant_tests {
    ($variant:expr) => {
        $crate::variant_tests!($variant, small_grids presets edges overflows);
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
    if let Some((family, Finding { grid, failure, .. })) = verify_on(variant, families, &()).finding
    {
        let place = if grid.side() <= 30 { grid.compact() } else { family };
        panic!("{name} fails on {place}: {failure:?}\n`verify --variant {name}` explains it");
    }
}
