//! Grids on demand: some that meet conditions, all that do, or the most extreme.
//!
//! A result depends on the seed and the budget, and not on the cores or the clock. A grid that was
//! searched for may differ in a later release.

// `find`, `all` and `maximize` each hold one method of `Wanted`. `maximize` fixes a `budget`, draws
// grids from the presets, and improves the best by `annealing`. Each step of that tries a
// `mutation`, and measures each `fact` on the result.
mod all;
mod annealing;
mod budget;
mod condition;
mod error;
mod fact;
mod find;
mod maximize;
mod mutation;
mod possible;

pub use crate::Listener;
pub use all::All;
pub use condition::Condition;
pub use error::WantedError;
pub use fact::Fact;

use std::collections::HashSet;

use sharklab_core::{Grid, JUDGE_SIDES};
use sharklab_generator::{Preset, Recipe};
use sharklab_variants::Solver;

use crate::SEED;

/// A search holds several dozen grids at once.
const LARGEST_SIDE: usize = 1000;
/// The simulator of mistakes takes N⁴ steps.
pub const LARGEST_SIDE_FOR_MISTAKES: usize = 100;

/// What kind of grid is wanted.
#[derive(Clone, Debug)]
pub struct Wanted {
    side: usize,
    presets: Vec<Preset>,
    density: Option<f64>,
    conditions: Vec<Condition>,
    excluded: HashSet<Grid>,
    seed: u64,
    budget: Option<u64>,
}

/// The grids that were found, and what it took.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Found {
    /// They are distinct. There are fewer than were asked for if the budget ran out.
    pub grids: Vec<Grid>,
    /// How many grids were drawn from the presets.
    pub drawn: u64,
    /// How many were tried in all.
    pub tries: u64,
    /// For [`Wanted::find`], how many of `grids` were drawn from the presets unchanged. They come first.
    pub kept_as_drawn: usize,
    /// For [`Wanted::maximize`], the greatest value of a drawn grid that met the conditions.
    pub best_drawn: Option<u64>,
}

impl Wanted {
    /// Any grid of this side, starting from those of `mixed` with seed 16236.
    pub fn new(side: usize) -> Self {
        let (presets, seed) = (vec![Preset::Mixed], SEED);
        let (conditions, excluded) = Default::default();
        Self { side, presets, density: None, conditions, excluded, seed, budget: None }
    }

    /// Adds a condition.
    pub fn such_that(mut self, condition: Condition) -> Self {
        self.conditions.push(condition);
        // The fish can be counted without a hunt, so that condition rules a grid out soonest.
        self.conditions.sort_by_key(|condition| !matches!(condition.fact, Fact::Fish));
        self
    }

    /// Starts from the grids of these presets, in turn. A density outside 0 to 1 is ignored.
    pub fn drawn_from(self, presets: &[Preset], density: Option<f64>) -> Self {
        let presets = if presets.is_empty() { self.presets } else { presets.to_vec() };
        Self { presets, density, ..self }
    }

    /// Excludes these grids from the results of [`Self::find`].
    pub fn excluding(mut self, grids: impl Iterator<Item = Grid>) -> Self {
        self.excluded.extend(grids.filter(|grid| grid.side() == self.side));
        self
    }

    /// Sets the seed.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Tries at most this many grids. The default is as many as take some seconds, by counted work.
    pub fn with_budget(self, tries: u64) -> Self {
        Self { budget: Some(tries), ..self }
    }

    /// Grid number `index` of the seed. The presets take turns.
    fn draw(&self, index: u64) -> Grid {
        let presets = self.presets.len() as u64;
        let recipe = Recipe::new(self.presets[(index % presets) as usize], self.side);
        let recipe = recipe.expect("the side has been checked");
        let dense = self.density.and_then(|density| recipe.clone().with_density(density).ok());
        dense.unwrap_or(recipe).grid(self.seed, index / presets)
    }

    /// Refuses a side that is too large to search, conditions that no grid can meet, and the work
    /// of a variant that reports none.
    pub fn check(&self, goal: Option<Fact>) -> Result<(), WantedError> {
        let within = |name, limit| {
            (1..=limit).contains(&self.side).then_some(()).ok_or(WantedError::Side { name, limit })
        };
        within(None, LARGEST_SIDE)?;
        if !self.may_be_possible() {
            let conditions = self.conditions.iter().map(Condition::to_string).collect();
            return Err(WantedError::Impossible { side: self.side, conditions });
        }
        for fact in self.facts(goal) {
            let Some(subject) = fact.subject() else { continue };
            let max_side = subject.variant().and_then(|variant| variant.max_side());
            if let Some(limit) = max_side.filter(|&limit| self.side > limit) {
                return Err(WantedError::MaxSide { name: subject.name, limit });
            }
            let limit = match subject.variant() {
                Some(_) if self.side <= *JUDGE_SIDES.end() => None,
                Some(variant) => variant.gauged().largest_side(),
                None => Some(LARGEST_SIDE_FOR_MISTAKES),
            };
            within(Some(subject.name), limit.unwrap_or(LARGEST_SIDE))?;
            let two_steps = "90/01".parse().expect("it is a grid");
            if matches!(fact, Fact::Work(_)) && fact.measure(&two_steps)? == 0 {
                return Err(WantedError::NoWork(subject.name));
            }
        }
        Ok(())
    }

    fn facts(&self, goal: Option<Fact>) -> impl Iterator<Item = Fact> {
        self.conditions.iter().map(Condition::fact).chain(goal)
    }

    fn is_met_by(&self, grid: &Grid) -> Result<bool, WantedError> {
        for condition in &self.conditions {
            if !condition.values.contains(&condition.fact.measure(grid)?) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
