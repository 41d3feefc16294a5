//! What a comparison finds out about one solver.
//!
//! Saved runs hold these types as serde writes them. Rename no field, and give a new one a default.

use serde::{Deserialize, Serialize};
use sharklab_timer::{Ratio, Timing};
use sharklab_variants::{Failure, Work, WrongMeal};

use crate::Finding;

/// One solver's results. Its work, memory and allocations are for all the grids, or are `None`.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Row {
    /// The solver's.
    pub name: String,
    /// Whether a variant is meant to be right. `None` for any other solver.
    pub is_right: Option<bool>,
    /// How many grids it answered.
    pub grids: u64,
    /// How many it skipped for being above this side.
    pub too_large: Option<(u64, usize)>,
    /// The side up to which a variant's code holds. Any other side in `too_large` is about time.
    pub max_side: Option<usize>,
    /// It was too slow for all the grids, and got only the first ones.
    pub is_cut_short: bool,
    /// What kept it from running to the end.
    pub stop: Option<Stop>,

    /// Its answer on the last grid.
    pub last_answer: Option<i64>,
    /// Grids on which its total was wrong.
    pub wrong_answers: u64,
    /// The first of those.
    pub first_wrong_answer: Option<GridId>,
    /// Grids on which a variant ate a wrong meal, whatever its total. `None` if it has no meals.
    pub wrong_hunts: Option<u64>,
    /// The first of those.
    pub first_wrong_meal: Option<(GridId, WrongMeal)>,
    /// For a variant that stops, or that is meant to be right and is not.
    pub finding: Option<Finding>,

    /// Against the baseline. `None` for the baseline itself.
    pub timing: Option<Timing>,
    /// The mean for one grid, without start-up and reading.
    pub seconds_per_grid: Option<f64>,
    /// For a variant that was timed on all the grids at once: the share of its lanes that held a hunt.
    pub occupancy: Option<f64>,
    /// A program's least time on a trivial grid.
    pub start_up_seconds: Option<f64>,
    /// What a program's start-up and reading take, as a mean for one grid.
    pub overhead_seconds: Option<f64>,
    /// The most on any one grid: a variant's heap, or a program's whole process.
    pub peak_bytes: Option<u64>,
    /// Over all the grids.
    pub allocations: Option<u64>,
    /// Over all the grids.
    pub work: Option<Work>,
    /// For the caller to fill in, if it has a simulator.
    pub simulated: Option<Simulated>,
}

/// The means for one grid on a simulated processor.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct Simulated {
    /// Those executed.
    pub instructions: f64,
    /// Branches that were predicted wrongly.
    pub branch_misses: f64,
    /// In the first-level data cache.
    pub cache_misses: f64,
}

/// One of a comparison's grids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct GridId {
    /// Counted from 0.
    pub index: u64,
    /// Its side.
    pub side: usize,
}

/// A panic, a hang or the like.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Stop {
    /// What happened.
    pub failure: Failure,
    /// The first grid that got no answer. `None` if it happened while the solver was timed.
    pub at: Option<GridId>,
}

impl Row {
    /// Whether it ran to the end of every grid.
    pub fn is_whole(&self) -> bool {
        self.too_large.is_none() && !self.is_cut_short && self.stop.is_none()
    }

    /// Its time as a multiple of the baseline's.
    pub fn ratio(&self) -> Option<Ratio> {
        self.timing?.ratio
    }

    /// The share of its totals that are wrong, between the ends of Wilson's 95% interval.
    pub fn wrong_share(&self) -> Option<[f64; 3]> {
        const Z: f64 = 1.96;
        let (wrong, all) = (self.wrong_answers as f64, self.grids as f64);
        let share = (self.grids > 0).then_some(wrong / all)?;
        let centre = (wrong + Z * Z / 2.0) / (all + Z * Z);
        let margin = Z * (wrong * (1.0 - share) + Z * Z / 4.0).sqrt() / (all + Z * Z);
        Some([(centre - margin).clamp(0.0, share), share, (centre + margin).clamp(share, 1.0)])
    }
}
