//! Turns a grid that fails into a small one that fails.
//!
//! ```text
//! 0 0 0 0 0     crop        thin out
//! 0 9 0 2 4                                  Each move offers smaller grids. The first that
//! 0 3 0 0 1  →  9 0 2 4  →  9 0 2            still fails is adopted, and the moves start
//! 0 1 0 1 5     3 0 0 1     3 0 0            again from it, until none of them helps.
//! 0 0 6 0 0     1 0 1 5     1 0 1
//!               0 6 0 0
//! ```

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::ControlFlow;

use sharklab_core::Grid;

use crate::moves;

/// What a predicate says of one grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trial {
    /// The solution is still wrong on it.
    Fails,
    /// The solution is right on it.
    Passes,
    /// End the shrinking now, as on Ctrl-C.
    Stop,
}

impl From<bool> for Trial {
    fn from(fails: bool) -> Self {
        if fails { Self::Fails } else { Self::Passes }
    }
}

/// The result of [`shrink`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shrunk {
    /// The smallest failing grid that was found, or else the one that was given.
    pub grid: Grid,
    /// False if the given grid does not fail, so that there was nothing to shrink.
    pub fails: bool,
    /// How many grids were tried.
    pub tries: u64,
    /// Whether every move was tried. It is false after [`Trial::Stop`], when the budget ran out,
    /// and when there was nothing to shrink.
    pub finished: bool,
}

/// Makes a failing grid smaller, trying at most `budget` grids.
///
/// The given grid is the slowest to try, so it is tried only when the first smaller one does not
/// fail. If it does not fail either, that is the end, and [`Shrunk::fails`] is false.
///
/// Every other grid tried is valid and has a side of at least 2. None is tried twice, and the same
/// predicate gives the same result.
pub fn shrink(failing: &Grid, budget: u64, mut trial: impl FnMut(&Grid) -> Trial) -> Shrunk {
    run_shrinker(failing, budget, |_| Vec::new(), &mut trial)
}

/// Like [`shrink`], but it keeps the `kind` of the failure, and gives the failure on the result too.
///
/// `failure_on` can break off. When no small step helps, `more_grids` is given the best grid so far,
/// and offers others to try.
pub fn shrink_failure<F, K: PartialEq>(
    (grid, mut failure): (&Grid, F),
    kind: fn(&F) -> K,
    budget: u64,
    more_grids: fn(&Grid) -> Vec<Grid>,
    mut failure_on: impl FnMut(&Grid) -> ControlFlow<(), Option<F>>,
) -> (Shrunk, F) {
    let shrunk = run_shrinker(grid, budget, more_grids, &mut |smaller| match failure_on(smaller) {
        ControlFlow::Break(()) => Trial::Stop,
        ControlFlow::Continue(Some(next)) if kind(&next) == kind(&failure) => {
            failure = next;
            Trial::Fails
        }
        ControlFlow::Continue(_) => Trial::Passes,
    });
    (shrunk, failure)
}

fn run_shrinker(
    failing: &Grid,
    budget: u64,
    more_grids: fn(&Grid) -> Vec<Grid>,
    trial: &mut dyn FnMut(&Grid) -> Trial,
) -> Shrunk {
    let (best, tried) = (failing.clone(), HashSet::new());
    let mut shrinker = Shrinker { best, has_seen_a_failure: false, tried, budget, trial };
    let end = shrinker.run(failing, more_grids);
    Shrunk {
        grid: shrinker.best,
        fails: end != Err(EarlyEnd::DoesNotFail),
        tries: shrinker.tried.len() as u64,
        finished: end.is_ok(),
    }
}

struct Shrinker<'a> {
    best: Grid,
    has_seen_a_failure: bool,
    /// Hashes, because the grids may be large.
    tried: HashSet<u64>,
    budget: u64,
    trial: &'a mut dyn FnMut(&Grid) -> Trial,
}

#[derive(PartialEq)]
enum EarlyEnd {
    Stopped,
    DoesNotFail,
}

impl Shrinker<'_> {
    /// Small steps come first: they often succeed, which matters when a try runs a slow program.
    /// Windows rarely succeed, but they escape from a grid that no small step improves.
    fn run(&mut self, original: &Grid, more_grids: fn(&Grid) -> Vec<Grid>) -> Result<(), EarlyEnd> {
        let original = moves::neighbourhood(original);
        loop {
            while self.adopt(moves::crops(self.best.clone()))? {}
            self.adopt(moves::lone_fish(&self.best))?;
            while self.thin_out()? || self.adopt(moves::deletions(self.best.clone()))? {}
            let side = self.best.side();
            let from_original = original
                .iter()
                .flat_map(moves::views)
                .flat_map(|view| moves::windows(view, side - 1));
            let escapes = more_grids(&self.best)
                .into_iter()
                .chain(moves::windows(self.best.clone(), side))
                .chain(from_original);
            if !self.adopt(escapes)? && !self.adopt(moves::rearrangements(&self.best))? {
                return self.ensure_it_fails();
            }
        }
    }

    /// Clears ever shorter runs of cells, and then lowers single fish. True if anything changed.
    fn thin_out(&mut self) -> Result<bool, EarlyEnd> {
        let cells = self.best.cells().len();
        let mut changed = false;
        for length in (0..cells.ilog2()).rev().map(|power| 1 << power) {
            for start in (0..cells).step_by(length) {
                changed |=
                    self.adopt(moves::cleared(&self.best, start..cells.min(start + length)))?;
            }
        }
        for index in 0..cells {
            changed |= self.adopt(moves::lowered(&self.best, index))?;
        }
        Ok(changed)
    }

    /// Takes the first candidate that is smaller and still fails, and says whether there was one.
    fn adopt(&mut self, candidates: impl IntoIterator<Item = Grid>) -> Result<bool, EarlyEnd> {
        let mut best_size = None;
        for grid in candidates {
            if size(&grid) >= *best_size.get_or_insert_with(|| size(&self.best)) {
                continue;
            }
            if self.is_a_new_failure(&grid)? {
                self.best = grid;
                return Ok(true);
            }
            self.ensure_it_fails()?;
        }
        Ok(false)
    }

    /// Until a grid has failed, `best` is the given one.
    fn ensure_it_fails(&mut self) -> Result<(), EarlyEnd> {
        if self.has_seen_a_failure || self.is_a_new_failure(&self.best.clone())? {
            Ok(())
        } else {
            Err(EarlyEnd::DoesNotFail)
        }
    }

    fn is_a_new_failure(&mut self, grid: &Grid) -> Result<bool, EarlyEnd> {
        if self.tried.len() as u64 >= self.budget {
            return Err(EarlyEnd::Stopped);
        }
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(grid);
        if !self.tried.insert(hash) {
            return Ok(false);
        }
        match (self.trial)(grid) {
            Trial::Fails => {
                self.has_seen_a_failure = true;
                Ok(true)
            }
            Trial::Passes => Ok(false),
            Trial::Stop => Err(EarlyEnd::Stopped),
        }
    }
}

/// Every adopted grid is less by this measure, so the shrinking ends.
fn size(grid: &Grid) -> (usize, usize, usize) {
    (grid.side(), grid.fish_count(), grid.cells().iter().map(|&cell| usize::from(cell)).sum())
}
