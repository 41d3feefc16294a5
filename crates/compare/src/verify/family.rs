//! Grids of one kind, and how far a variant is taken through them.

use std::time::Duration;

use sharklab_core::{Grid, MAX_SIDE};
use sharklab_variants::{Allowance, Failure, Variant};

use super::Coverage;
use crate::host::first_failure;
use crate::{Grown, Host, Test};

/// What one family allows a slow variant.
const TIME_ALLOWED: Duration = Duration::from_millis(250);
/// The same, for the few grids that matter most: the caller's own, and the hardest at a `MAX_SIDE`.
const LONGER_TIME_ALLOWED: Duration = Duration::from_secs(5);
/// Every family runs at a variant's `MAX_SIDE` if that is no more than this.
const AFFORDABLE_SIDE: usize = 1024;

type Batches = Box<dyn Iterator<Item = Vec<Grid>>>;

/// Grids of one kind, in batches of rising side.
pub struct Family {
    /// What reports call it.
    pub name: String,
    batches: Box<dyn Fn(&Variant) -> Batches + Send + Sync>,
    /// The batches get these in turn.
    tests: Vec<Test>,
    time_allowed: Duration,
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
    /// The shark of that failure, if it started grown.
    pub grown: Option<Grown>,
    /// Of the last batch that it passed, which has the largest side.
    pub coverage: Coverage,
}

impl Family {
    pub(super) fn new<I: Iterator<Item = Vec<Grid>> + 'static>(
        name: &str,
        batches: impl Fn() -> I + Send + Sync + 'static,
    ) -> Self {
        Self::for_variant(name, move |_| batches())
    }

    pub(super) fn for_variant<I: Iterator<Item = Vec<Grid>> + 'static>(
        name: &str,
        batches: impl Fn(&Variant) -> I + Send + Sync + 'static,
    ) -> Self {
        let batches = Box::new(move |variant: &Variant| Box::new(batches(variant)) as Batches);
        Self {
            name: name.to_owned(),
            batches,
            tests: vec![Test::Rightness],
            time_allowed: TIME_ALLOWED,
        }
    }

    /// A batch for each side. A variant with a `MAX_SIDE` gets the sides below it, and then that one.
    pub(super) fn by_side(
        name: &str,
        sides: impl Iterator<Item = usize>,
        grids: impl Fn(usize) -> Vec<Grid> + Copy + Send + Sync + 'static,
    ) -> Self {
        let sides = Vec::from_iter(sides);
        let affordable = (3 * sides[sides.len() - 1]).clamp(AFFORDABLE_SIDE, MAX_SIDE);
        Self::for_variant(name, move |variant| {
            let mut sides = sides.clone();
            if let Some(max_side) = variant.max_side().filter(|&side| side <= affordable) {
                sides.retain(|&side| side < max_side);
                sides.push(max_side);
            }
            sides.into_iter().map(grids)
        })
    }

    /// A caller's own grids.
    pub(super) fn of(name: &str, mut grids: Vec<Grid>) -> Self {
        grids.sort_by_key(Grid::side);
        let batches = grids.chunk_by(|a, b| a.side() == b.side()).flat_map(|it| it.chunks(100));
        let batches = Vec::from_iter(batches.map(<[Grid]>::to_vec));
        Self::new(name, move || batches.clone().into_iter()).with_more_time()
    }

    pub(super) fn with_more_time(self) -> Self {
        Self { time_allowed: LONGER_TIME_ALLOWED, ..self }
    }

    pub(super) fn with_tests(self, tests: Vec<Test>) -> Self {
        Self { tests, ..self }
    }

    /// Those of a variant with no `MAX_SIDE`. No batch is empty.
    pub fn batches(&self) -> impl Iterator<Item = Vec<Grid>> + use<> {
        (self.batches)(&Variant::REFERENCE)
    }

    /// Stops at the first failure, or where the variant is too slow.
    pub fn run(&self, variant: &Variant, host: &dyn Host) -> Outcome {
        let mut allowance = Allowance::new(*variant, self.time_allowed);
        let (mut outcome, mut passed) = (Outcome::default(), Vec::new());
        for (mut batch, &test) in (self.batches)(variant).zip(self.tests.iter().cycle()) {
            batch.retain(|grid| variant.takes(grid.side()));
            if batch.is_empty() || (test.grown().is_some() && !variant.has_meals()) {
                break;
            }
            let skipped = batch.split_off(allowance.admitted(&Vec::from_iter(&batch)));
            let failure =
                first_failure(variant, &Vec::from_iter(&batch), test, &mut allowance, host);
            if let Some((index, failure)) = failure {
                outcome.grids += index as u64 + 1;
                (outcome.failure, outcome.grown) =
                    (Some((batch.remove(index), failure)), test.grown());
                return outcome;
            }
            outcome.grids += batch.len() as u64;
            match test.grown() {
                _ if batch.is_empty() => {}
                Some(grown) => {
                    outcome.coverage.start_size = outcome.coverage.start_size.max(grown.size)
                }
                None => passed = batch,
            }
            if let Some(grid) = skipped.first() {
                outcome.skipped_from = Some(grid.side());
                break;
            }
        }
        outcome.coverage = passed.iter().map(Coverage::of).fold(outcome.coverage, Coverage::and);
        outcome
    }
}
