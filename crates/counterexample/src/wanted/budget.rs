//! How long a search goes on. It is counted, and not timed, so that its result is the same everywhere.

use sharklab_core::Grid;
use sharklab_variants::{Solver, Variant};

use super::{Fact, Wanted, WantedError};

/// A step is about as much as the visit of one cell. These take about 25 s of one core.
const DEFAULT_STEPS: u64 = 2_000_000_000;
/// For copying and changing a grid, and for setting a search up.
const STEPS_IN_ANY_TRY: u64 = 100;
const STEPS_IN_A_HEAP_OPERATION: u64 = 7;
/// The cost of a try is estimated from this many grids.
const SAMPLE: u64 = 8;

#[derive(Clone, Copy)]
pub(super) struct Budget {
    /// In steps.
    pub(super) total: u64,
    cost_per_try: u64,
    /// In hundredths of a step. When the goal is a variant's work, a better grid costs more to try.
    cost_per_work_unit: u64,
}

impl Budget {
    pub(super) fn of(wanted: &Wanted, goal: Option<Fact>) -> Result<Self, WantedError> {
        if let Some(tries) = wanted.budget {
            return Ok(Self { total: tries.max(1), cost_per_try: 1, cost_per_work_unit: 0 });
        }
        let sample: Vec<Grid> = (0..SAMPLE).map(|index| wanted.draw(index)).collect();
        let sum = |fact: Fact, measure: fn(&Fact, &Grid) -> u64| {
            sample.iter().map(|grid| fact.catching(grid, measure)).sum::<Result<u64, _>>()
        };
        let cells = wanted.side.pow(2) as u64;
        let (mut cost_per_try, mut cost_per_work_unit) = (STEPS_IN_ANY_TRY, 0);
        for fact in wanted.facts(None) {
            cost_per_try += sum(fact, cost_of)? / SAMPLE;
        }
        match goal {
            Some(work @ Fact::Work(_)) => {
                cost_per_try += cells;
                cost_per_work_unit = 100 * sum(work, cost_of)? / sum(work, Fact::of)?.max(1);
            }
            Some(other) => cost_per_try += sum(other, cost_of)? / SAMPLE,
            None => {}
        }
        // A small side has few grids, and 50 tries for each are enough.
        let grids = 7_u64.saturating_pow(cells as u32 - 1).saturating_mul(cells);
        Ok(Self {
            total: DEFAULT_STEPS.min(grids.saturating_mul(50 * cost_per_try)),
            cost_per_try,
            cost_per_work_unit,
        })
    }

    /// The cost of a try at which the goal had this value.
    pub(super) fn cost(&self, value: u64) -> u64 {
        self.cost_per_try + value * self.cost_per_work_unit / 100
    }
}

/// The steps that it takes to measure a fact on a grid.
fn cost_of(fact: &Fact, grid: &Grid) -> u64 {
    let cells = grid.cells().len() as u64;
    let of = |variant: Variant| match variant.work(grid) {
        // A variant that reports no work is assumed to cost as much as the reference.
        work if work.total() == 0 => Variant::REFERENCE.work(grid).total(),
        work => work.total() + (STEPS_IN_A_HEAP_OPERATION - 1) * work.heap_operations,
    };
    match fact {
        Fact::Fish => cells / 16,
        Fact::Ties => of(Variant::REFERENCE),
        Fact::Work(variant) => of(*variant),
        Fact::Error(subject) => match subject.variant() {
            Some(variant) => cells + of(variant),
            None => 2 * cells * (Fact::Meals.of(grid) + 1),
        },
        _ => cells,
    }
}
