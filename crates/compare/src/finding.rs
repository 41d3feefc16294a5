//! From a failure to a small grid that fails in the same way.

use std::mem::discriminant;
use std::ops::ControlFlow::{Break, Continue};
use std::time::{Duration, Instant};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use sharklab_core::Grid;
use sharklab_counterexample::shrink_failure;
use sharklab_variants::{Allowance, Failure, Variant};

use crate::{Host, Test};

/// How many grids shrinking tries by default.
pub const MOST_TRIES: u64 = 100_000;
/// A failure that needs a large grid would take minutes to use up its tries.
const TIME_TO_SHRINK: Duration = Duration::from_secs(2);
/// While a hang is shrunk, each try waits only a tenth of the usual timeout.
const HANG_TIMEOUT_DIVISOR: u32 = 10;

/// A grid on which a variant fails.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Finding {
    /// As small as two seconds of shrinking made it.
    #[serde(serialize_with = "write_grid", deserialize_with = "read_grid")]
    pub grid: Grid,
    /// What happens on it.
    pub failure: Failure,
    /// The variant's total on it, if its shark starts as usual and its hunt comes to an end.
    pub got: Option<u64>,
}

fn write_grid<S: Serializer>(grid: &Grid, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(grid)
}

fn read_grid<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Grid, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
}

impl Finding {
    /// `failure` is what has been seen on `grid`. `rightness` is the test that has its shark.
    pub(crate) fn new(
        rightness: Test,
        variant: &Variant,
        grid: &Grid,
        failure: Failure,
        host: &dyn Host,
    ) -> Self {
        let allowance = Allowance::new(*variant, Duration::ZERO);
        let run = |grid: &Grid, test: Test, divisor: u32| {
            let examined =
                host.examine(variant, &[grid], test, allowance.timeout(&[grid]) / divisor);
            examined.failure.map(|(_, failure)| failure)
        };
        let is_a_hang = |failure: &Failure| matches!(failure, Failure::Hang { .. });
        let divisor_for =
            |failure: &Failure| if is_a_hang(failure) { HANG_TIMEOUT_DIVISOR } else { 1 };

        // A wrong meal is the better explanation of whatever follows it.
        let (test, failure) = match (run(grid, rightness, divisor_for(&failure)), failure) {
            (Some(first), seen) if is_a_hang(&first) && is_a_hang(&seen) => (rightness, seen),
            (Some(first), _) => (rightness, first),
            (None, Failure::WrongMeal(_) | Failure::WrongTotal { .. }) => {
                (rightness, Failure::Unrepeatable)
            }
            (None, seen) => (Test::Survival, seen),
        };

        let (started, divisor) = (Instant::now(), divisor_for(&failure));
        let failure_on = |grid: &Grid| {
            let must_stop = started.elapsed() > TIME_TO_SHRINK || host.is_interrupted();
            if must_stop { Break(()) } else { Continue(run(grid, test, divisor)) }
        };
        let (shrunk, mut on_small) = shrink_failure(
            (grid, failure.clone()),
            discriminant,
            MOST_TRIES,
            |_| vec![],
            failure_on,
        );
        let mut small = shrunk.grid;
        // A shortened timeout proves no hang, so confirm it with the full one.
        if is_a_hang(&failure) {
            (small, on_small) = match (small != *grid).then(|| run(&small, test, 1)).flatten() {
                Some(confirmed) => (small, confirmed),
                None => (grid.clone(), failure),
            };
        }
        let is_wrong = matches!(on_small, Failure::WrongMeal(_) | Failure::WrongTotal { .. });
        let ends = is_wrong && test.grown().is_none() && run(&small, Test::Survival, 1).is_none();
        Self { got: ends.then(|| variant.answer(&small)), grid: small, failure: on_small }
    }
}
