use std::time::Duration;

use sharklab_core::{Grid, JUDGE_SIDES};
use sharklab_mistakes::Outcome;
use sharklab_variants::Variant;

use crate::explain::hypothesis::Hypothesis;
use crate::{Limits, Run};

/// What a program has been seen to do. Grids beyond the judge's sides are left out: the simulator
/// is too slow for them, so they can neither refute a hypothesis nor support one.
#[derive(Default)]
pub(crate) struct Evidence {
    /// Failures first, since they refute the most. `None` is a crash or stray text, which no mistake predicts.
    seen: Vec<(Grid, Option<Outcome>)>,
    /// The wall clock of the first passes, which are the smallest cases.
    early_times: Vec<Duration>,
    slowest_pass: Duration,
    has_a_failure: bool,
}

impl Evidence {
    pub(crate) fn add_pass(&mut self, grid: Grid, run: &Run) {
        /// Enough for the whole suite, which catches every mistake of the catalogue.
        const KEPT: usize = 200;
        /// Their median stands for the program's start-up.
        const EARLY_PASSES: usize = 9;
        self.slowest_pass = self.slowest_pass.max(run.time());
        if self.early_times.len() < EARLY_PASSES {
            self.early_times.push(run.exit.wall_clock);
        }
        if self.seen.len() < KEPT {
            self.add_probe(grid, run);
        }
    }

    pub(crate) fn add_failure(&mut self, grid: Grid, run: &Run) {
        if can_be_simulated(&grid) {
            self.seen.retain(|(known, outcome)| *known != grid || *outcome != seen(run));
            self.seen.insert(0, (grid, seen(run)));
            self.has_a_failure = true;
        }
    }

    /// Without one, a hypothesis could fit all the evidence and explain nothing.
    pub(crate) fn has_a_failure(&self) -> bool {
        self.has_a_failure
    }

    pub(crate) fn typical_time(&self) -> Option<Duration> {
        let mut times = self.early_times.clone();
        times.sort();
        times.get(times.len() / 2).copied()
    }

    /// Whether some pass took a good part of the limit, beyond what starting up takes.
    pub(crate) fn slows_down(&self, limits: Limits) -> bool {
        /// Start-up alone can vary this much on a busy machine.
        const TIMES_TYPICAL: u32 = 3;
        let a_twentieth = limits.time / 20;
        self.typical_time()
            .is_some_and(|typical| self.slowest_pass > TIMES_TYPICAL * typical + a_twentieth)
    }

    pub(crate) fn add_probe(&mut self, grid: Grid, run: &Run) {
        if can_be_simulated(&grid) {
            self.seen.push((grid, seen(run)));
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.seen.len()
    }

    pub(crate) fn has(&self, grid: &Grid) -> bool {
        self.seen.iter().any(|(known, _)| known == grid)
    }

    pub(crate) fn has_passed(&self, grid: &Grid) -> bool {
        let right = || Some(Outcome::Answer(Variant::FASTEST.answer(grid) as i64));
        self.seen.iter().any(|(known, seen)| known == grid && *seen == right())
    }

    pub(crate) fn hangs(&self) -> usize {
        self.seen.iter().filter(|(_, seen)| *seen == Some(Outcome::Hang)).count()
    }

    /// Keeps the hypotheses that predict what was seen from entry `from` on.
    pub(crate) fn refute(&self, hypotheses: &mut Vec<Hypothesis>, from: usize) {
        hypotheses.retain_mut(|hypothesis| {
            self.seen[from..]
                .iter()
                .all(|(grid, seen)| hypothesis.narrow(grid, |outcome| *seen == Some(outcome)))
        });
    }
}

fn can_be_simulated(grid: &Grid) -> bool {
    grid.side() <= *JUDGE_SIDES.end()
}

fn seen(run: &Run) -> Option<Outcome> {
    run.got().map(Outcome::Answer).or(run.did_not_end().then_some(Outcome::Hang))
}
