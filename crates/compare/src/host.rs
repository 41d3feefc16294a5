//! What the calling program can add to a comparison.

use std::time::Duration;

use sharklab_core::Grid;
use sharklab_counterexample::Listener;
use sharklab_variants::{Allowance, Failure, Variant};

use crate::{Examined, Test, examine};

/// The program that calls this library. `()` adds nothing.
pub trait Host: Listener {
    /// Does what [`examine`] does. A host that does it in another process can give up after
    /// `timeout`. It reports a hang, a crash or an overrun as a failure on the first grid.
    fn examine(
        &self,
        variant: &Variant,
        grids: &[&Grid],
        test: Test,
        _timeout: Duration,
    ) -> Examined {
        examine(variant, grids, test)
    }

    /// Runs `work`. A host with a counting allocator says what that allocated.
    fn heap_usage(&self, work: &mut dyn FnMut()) -> Option<HeapUsage> {
        work();
        None
    }
}

impl Host for () {}

/// What some work allocated.
#[derive(Clone, Copy, Debug, Default)]
pub struct HeapUsage {
    /// The most bytes held at once.
    pub peak_bytes: u64,
    /// A block that grows counts again.
    pub allocations: u64,
}

/// [`Variant::gauged`], with the variant run by the host. It does nothing a second time.
pub fn gauged(variant: Variant, host: &dyn Host) -> Variant {
    let allowance = Allowance::new(variant, Duration::ZERO);
    variant.gauged_by(|grid| {
        let examined = host.examine(&variant, &[grid], Test::Survival, allowance.timeout(&[grid]));
        examined.failure.is_none().then_some(examined.time)
    })
}

/// Has the host examine a batch, and charges the allowance. Gives the first failure, with its index.
pub(crate) fn first_failure(
    variant: &Variant,
    grids: &[&Grid],
    test: Test,
    allowance: &mut Allowance,
    host: &dyn Host,
) -> Option<(usize, Failure)> {
    let examined = host.examine(variant, grids, test, allowance.timeout(grids));
    let Some((_, lost @ (Failure::Hang { .. } | Failure::Crash { .. } | Failure::Overrun { .. }))) =
        examined.failure
    else {
        allowance.spend(grids, examined.time);
        return examined.failure;
    };
    // Retry one grid at a time: that finds the grid, and a stall can look like a hang.
    for (index, grid) in grids.iter().enumerate() {
        let alone = host.examine(variant, &[grid], test, allowance.timeout(&[grid]));
        if let Some((_, failure)) = alone.failure {
            return Some((index, failure));
        }
        allowance.spend(&[grid], alone.time);
    }
    (!matches!(lost, Failure::Hang { .. })).then_some((0, Failure::Unrepeatable))
}
