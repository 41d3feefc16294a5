//! Grids of one kind, and how far a variant is taken through them.

use std::time::Duration;

use sharklab_core::Grid;
use sharklab_variants::{Allowance, Failure, Variant};

use crate::host::first_failure;
use crate::{Host, Test};

/// What one family allows a slow variant.
const TIME_ALLOWED: Duration = Duration::from_millis(250);

type Batches = Box<dyn Iterator<Item = Vec<Grid>>>;

/// Grids of one kind, in batches of rising side.
pub struct Family {
    /// What reports call it.
    pub name: String,
    batches: Box<dyn Fn() -> Batches + Send + Sync>,
}

/// How a variant did on one family.
#[derive(Debug, Default)]
pub struct Outcome {
    /// How many it ran on, with the one on which it failed.
    pub grids: u64,
    /// It was too slow for the grids from this side on.
    pub skipped_from: Option<usize>,
    /// Its first failure.
    pub failure: Option<(Grid, Failure)>,
}

impl Family {
    pub(super) fn new<I: Iterator<Item = Vec<Grid>> + 'static>(
        name: &str,
        batches: impl Fn() -> I + Send + Sync + 'static,
    ) -> Self {
        Self { name: name.to_owned(), batches: Box::new(move || Box::new(batches())) }
    }

    /// No batch is empty.
    pub fn batches(&self) -> impl Iterator<Item = Vec<Grid>> + use<> {
        (self.batches)()
    }

    /// Stops at the first failure, or where the variant is too slow.
    pub fn run(&self, variant: &Variant, host: &dyn Host) -> Outcome {
        let mut allowance = Allowance::new(*variant, TIME_ALLOWED);
        let mut outcome = Outcome::default();
        for batch in self.batches() {
            let grids: Vec<&Grid> = batch.iter().filter(|it| variant.takes(it.side())).collect();
            if grids.is_empty() {
                break;
            }
            let (admitted, skipped) = grids.split_at(allowance.admitted(&grids));
            let failure = first_failure(variant, admitted, Test::Rightness, &mut allowance, host);
            if let Some((index, failure)) = failure {
                outcome.grids += index as u64 + 1;
                outcome.failure = Some((grids[index].clone(), failure));
                break;
            }
            outcome.grids += admitted.len() as u64;
            if let Some(grid) = skipped.first() {
                outcome.skipped_from = Some(grid.side());
                break;
            }
        }
        outcome
    }
}
