//! What the command adds to `sharklab-compare`: a progress bar, Ctrl-C, a counting allocator, and
//! child processes, so that it outlives a variant that hangs or aborts.

mod child;
mod guards;
mod heap;
mod supervisor;

use std::ops::Range;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use sharklab_compare::{Examined, HeapUsage, Host, Test};
use sharklab_core::Grid;
use sharklab_counterexample::Listener;
use sharklab_variants::{Failure, Variant};

use crate::progress::ShareBar;
use crate::relay::lock;
pub(crate) use child::serve;
use supervisor::Supervisor;

pub(crate) struct CommandHost {
    pub(crate) bar: ShareBar,
    /// The part of the bar that the current job fills.
    part: Range<f64>,
    /// An error in the input, which ends the comparison.
    pub(crate) error: OnceLock<anyhow::Error>,
    /// Children that are waiting for work.
    idle: Mutex<Vec<Supervisor>>,
}

impl CommandHost {
    pub(crate) fn new(message: &str) -> Self {
        let (error, idle) = Default::default();
        Self { bar: ShareBar::new(message), part: 0.0..1.0, error, idle }
    }

    pub(crate) fn begin_job(&mut self, index: usize, jobs: usize) {
        self.part = index as f64 / jobs as f64..(index + 1) as f64 / jobs as f64;
    }
}

impl Listener for CommandHost {
    fn progress(&self, share: f64, _: Option<u64>) {
        self.bar.progress(self.part.start + share * (self.part.end - self.part.start), None);
    }

    fn is_interrupted(&self) -> bool {
        self.bar.is_interrupted() || self.error.get().is_some()
    }
}

impl Host for CommandHost {
    fn examine(
        &self,
        variant: &Variant,
        grids: &[&Grid],
        test: Test,
        timeout: Duration,
    ) -> Examined {
        let waiting = lock(&self.idle).pop();
        let replied = waiting.map_or_else(Supervisor::start, Ok).and_then(|mut supervisor| {
            let examined = supervisor.ask(variant, grids, test, timeout)?;
            // An overrun may have gone past its guard, and damaged that child's heap.
            if !matches!(examined.failure, Some((_, Failure::Overrun { .. }))) {
                lock(&self.idle).push(supervisor);
            }
            Ok(examined)
        });
        replied.unwrap_or_else(|failure: Failure| Examined {
            failure: Some((0, failure)),
            time: timeout,
        })
    }

    fn heap_usage(&self, work: &mut dyn FnMut()) -> Option<HeapUsage> {
        Some(heap::usage_of(work))
    }
}
