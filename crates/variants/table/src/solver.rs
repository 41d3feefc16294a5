use std::time::Duration;

use sharklab_core::Grid;
use sharklab_timer::time_of;

use crate::{Failure, Panic, Variant};

/// Anything that answers grids: a variant, a mistake or a program.
pub trait Solver: Sync {
    /// What reports call it.
    fn name(&self) -> &str;

    /// Answers the grids in order, up to the first on which it cannot run to the end.
    fn solve(&self, grids: &[&Grid]) -> Solved;

    /// A variant also has meals, counts of work and placements.
    fn variant(&self) -> Option<Variant> {
        None
    }
}

/// The result of [`Solver::solve`].
#[derive(Clone, Debug, Default)]
pub struct Solved {
    /// `None` where it gave no number. They may be wrong.
    pub answers: Vec<Option<i64>>,
    /// Why the next grid has no answer.
    pub failure: Option<Failure>,
    /// All the time that it took, with any start-up and reading.
    pub time: Duration,
    /// The most memory that a process of its own held.
    pub peak_bytes: Option<u64>,
}

impl Solved {
    /// For a solver that runs in this process. A panic is caught.
    pub fn by(grids: &[&Grid], answer: impl Fn(&Grid) -> Option<i64>) -> Self {
        let (mut answers, mut ending) = (Vec::new(), Ok(()));
        let time = time_of(|| {
            ending = Panic::catch(|| grids.iter().for_each(|grid| answers.push(answer(grid))));
        });
        Self { answers, failure: ending.err().map(Failure::Panic), time, peak_bytes: None }
    }
}

impl Solver for Variant {
    fn name(&self) -> &str {
        Variant::name(self)
    }

    fn solve(&self, grids: &[&Grid]) -> Solved {
        Solved::by(grids, |grid| Some(self.answer(grid) as i64))
    }

    fn variant(&self) -> Option<Variant> {
        Some(*self)
    }
}
