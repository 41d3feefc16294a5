use std::time::Duration;

use sharklab_core::{Grid, JUDGE_SIDES};
use sharklab_mistakes::Outcome;

use crate::hypothesis::Hypothesis;
use crate::{Limits, Run};

#[derive(Clone, Copy, PartialEq)]
enum Seen {
    Outcome(Outcome),
    /// A crash or stray text, which no mistake predicts.
    Other,
}

/// All that a program has been seen to do.
#[derive(Default)]
pub(crate) struct Evidence {
    /// Failures first, since they refute the most.
    seen: Vec<(Grid, Seen)>,
    /// The wall clock of the first passes, which are the smallest cases.
    early_times: Vec<Duration>,
    slowest_pass: Duration,
}

impl Evidence {
    pub(crate) fn add_pass(&mut self, grid: Grid, run: &Run) {
        /// More than the suite, which no mistake of the catalogue survives.
        const KEPT: usize = 200;
        self.slowest_pass = self.slowest_pass.max(run.time());
        if self.early_times.len() < 9 {
            self.early_times.push(run.exit.wall_clock);
        }
        if self.seen.len() < KEPT {
            self.add_probe(grid, run);
        }
    }

    pub(crate) fn add_failure(&mut self, grid: Grid, run: &Run) {
        self.seen.retain(|(known, outcome)| *known != grid || *outcome != seen(run));
        self.seen.insert(0, (grid, seen(run)));
    }

    pub(crate) fn typical_time(&self) -> Option<Duration> {
        let mut times = self.early_times.clone();
        times.sort();
        times.get(times.len() / 2).copied()
    }

    /// Whether some pass took a good part of the limit, beyond what starting up takes.
    pub(crate) fn slows_down(&self, limits: Limits) -> bool {
        self.typical_time()
            .is_some_and(|typical| self.slowest_pass > 3 * typical + limits.time / 20)
    }

    pub(crate) fn add_probe(&mut self, grid: Grid, run: &Run) {
        self.seen.push((grid, seen(run)));
    }

    pub(crate) fn len(&self) -> usize {
        self.seen.len()
    }

    pub(crate) fn has(&self, grid: &Grid) -> bool {
        self.seen.iter().any(|(known, _)| known == grid)
    }

    pub(crate) fn hangs(&self) -> usize {
        self.seen.iter().filter(|(_, seen)| *seen == Seen::Outcome(Outcome::Hang)).count()
    }

    /// Keeps the hypotheses that predict what was seen from entry `from` on.
    pub(crate) fn refute(&self, hypotheses: &mut Vec<Hypothesis>, from: usize) {
        hypotheses.retain_mut(|hypothesis| {
            self.seen[from..].iter().all(|(grid, seen)| {
                // The simulator is too slow for grids beyond the judge's, so they prove nothing.
                grid.side() <= *JUDGE_SIDES.end()
                    && hypothesis.narrow(grid, |outcome| *seen == Seen::Outcome(outcome))
            })
        });
    }
}

fn seen(run: &Run) -> Seen {
    match run.got() {
        Some(answer) => Seen::Outcome(Outcome::Answer(answer)),
        None if run.did_not_end() => Seen::Outcome(Outcome::Hang),
        None => Seen::Other,
    }
}
