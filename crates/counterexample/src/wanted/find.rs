//! Grids that meet the conditions: drawn while that is quick, and then searched for.

use std::collections::HashSet;

use rayon::prelude::*;
use sharklab_core::Grid;

use super::annealing::{Candidate, Chain};
use super::budget::Budget;
use super::{Found, Listener, Wanted, WantedError};

/// Drawing gives way to annealing after this many useless grids in a row.
const MOST_MISSES: u64 = 2000;
/// It also gives way after a fifth of the budget.
const DRAWING_DIVISOR: u64 = 5;
/// This many walks run at once, whatever the number of cores.
const WALKS: u64 = 16;
const FIRST_WALK_LENGTH: u64 = 500;
const START_TEMPERATURE: f64 = 0.02;

struct Finder<'a> {
    wanted: &'a Wanted,
    count: usize,
    found: Found,
    seen: HashSet<Grid>,
    /// The number of tries at which it gives up.
    last_try: u64,
    tries_in_the_budget: u64,
}

impl Wanted {
    /// Up to `count` grids that meet the conditions. The default budget is for each further grid.
    pub fn find(&self, count: usize, listener: &dyn Listener) -> Result<Found, WantedError> {
        self.check(None)?;
        let budget = Budget::of(self, None)?;
        let tries = (budget.total / budget.cost(0)).max(1);
        let mut finder = Finder {
            wanted: self,
            count,
            found: Found::default(),
            seen: self.excluded.clone(),
            last_try: tries,
            tries_in_the_budget: tries,
        };
        finder.draw(listener)?;
        finder.found.kept_as_drawn = finder.found.grids.len();
        finder.search(listener)?;
        Ok(finder.found)
    }
}

impl Finder<'_> {
    fn tries_left(&self, listener: &dyn Listener) -> u64 {
        let (grids, left) =
            (self.found.grids.len(), self.last_try.saturating_sub(self.found.tries));
        let spent = 1.0 - left as f64 / self.tries_in_the_budget as f64;
        listener.progress(spent.max(grids as f64 / self.count.max(1) as f64), None);
        if grids >= self.count || listener.is_interrupted() { 0 } else { left }
    }

    /// Returns whether the grid was new and needed.
    fn keep(&mut self, grid: Grid) -> bool {
        let is_new = self.found.grids.len() < self.count && self.seen.insert(grid.clone());
        if is_new {
            self.found.grids.push(grid);
            if self.wanted.budget.is_none() {
                self.last_try = self.found.tries + self.tries_in_the_budget;
            }
        }
        is_new
    }

    fn draw(&mut self, listener: &dyn Listener) -> Result<(), WantedError> {
        let most_misses = MOST_MISSES.min(self.tries_in_the_budget.div_ceil(DRAWING_DIVISOR));
        let batch = (40_000 / self.wanted.side.pow(2) as u64).clamp(WALKS, 256);
        let (wanted, mut misses) = (self.wanted, 0);
        while misses < most_misses {
            let (first, tries) = (self.found.drawn, batch.min(self.tries_left(listener)));
            if tries == 0 {
                break;
            }
            let judge = |index| {
                let grid = wanted.draw(index);
                wanted.is_met_by(&grid).map(|is_met| is_met.then_some(grid))
            };
            let judged: Vec<_> = (first..first + tries).into_par_iter().map(judge).collect();
            for grid in judged {
                if misses == most_misses || self.found.grids.len() == self.count {
                    break;
                }
                (self.found.drawn, self.found.tries) = (self.found.drawn + 1, self.found.tries + 1);
                misses = if grid?.is_some_and(|grid| self.keep(grid)) { 0 } else { misses + 1 };
            }
        }
        Ok(())
    }

    /// Each walk starts from a new drawn grid, so that the results are unlike each other. While no
    /// walk finds one, their length doubles.
    fn search(&mut self, listener: &dyn Listener) -> Result<(), WantedError> {
        let (mut first, mut length) = (0, FIRST_WALK_LENGTH);
        while let left @ 1.. = self.tries_left(listener) {
            let walks = WALKS.min(left);
            let walk = |number| self.walk(number, length.min(left / walks), listener);
            let ends: Vec<_> = (first..first + walks).into_par_iter().map(walk).collect();
            let mut found_one = false;
            for end in ends {
                let (tries, grid) = end?;
                self.found.tries += tries;
                found_one |= grid.is_some_and(|grid| self.keep(grid));
            }
            first += walks;
            length *= if found_one { 1 } else { 2 };
        }
        Ok(())
    }

    /// The tries that it took, and the new grid that it found.
    fn walk(
        &self,
        number: u64,
        length: u64,
        listener: &dyn Listener,
    ) -> Result<(u64, Option<Grid>), WantedError> {
        let start = Candidate::new(self.wanted.draw(number), self.wanted, None)?;
        let mut chain = Chain::new(start, self.wanted, None, number);
        for tries in 1.. {
            if chain.current.meets_the_conditions() && !self.seen.contains(&chain.current.grid) {
                return Ok((tries, Some(chain.current.grid)));
            }
            if tries == length || listener.is_interrupted() {
                return Ok((tries, None));
            }
            chain.step(START_TEMPERATURE * (1.0 - tries as f64 / length as f64))?;
        }
        unreachable!("a walk ends at its length")
    }
}
