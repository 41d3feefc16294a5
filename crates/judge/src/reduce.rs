//! Shrinks a failure with the program itself.

use std::time::Duration;

use sharklab_core::Grid;
use sharklab_counterexample::{Shrunk, Trial, shrink};

use crate::{JudgeError, Limits, Program, Progress, Run, Verdict};

/// Up to this side even an exponential search is instant, so a run that is not never ends.
pub(crate) const TINY_SIDE: usize = 4;

impl Program {
    /// Shrinks a grid on which `run` failed, keeping its verdict, and gives the run on the result.
    /// An interrupt is no error here: it ends the shrinking with the best grid so far.
    pub fn shrink(
        &self,
        grid: &Grid,
        run: Run,
        budget: u64,
        progress: &impl Progress,
    ) -> Result<(Shrunk, Run), JudgeError> {
        let typical = run.ended_well().then_some(run.exit.wall_clock);
        self.reduce(grid, run, budget, self.brief_limits(typical), progress)
    }

    /// Limits for runs that are expected to hang. `typical` is the time of one that does not.
    pub(crate) fn brief_limits(&self, typical: Option<Duration>) -> Limits {
        const SHORTEST: Duration = Duration::from_millis(250);
        let full = self.limits();
        let time = typical.map_or(full.time / 8, |typical| 6 * typical).max(SHORTEST);
        Limits { time: time.min(full.time), ..full }
    }

    pub(crate) fn reduce(
        &self,
        grid: &Grid,
        first_run: Run,
        budget: u64,
        brief: Limits,
        progress: &impl Progress,
    ) -> Result<(Shrunk, Run), JudgeError> {
        /// Counted, not timed, so that the result is the same on a slow machine.
        const MOST_TIMEOUTS: usize = 8;
        let verdict = first_run.verdict();
        // Filling the memory takes time, which the brief limit might not leave.
        let limits = if verdict == Verdict::MemoryLimit { self.limits() } else { brief };
        let (mut best_run, mut error, mut timeouts) = (first_run.clone(), None, 0);
        let mut shrunk = shrink(grid, budget, |candidate| {
            if timeouts == MOST_TIMEOUTS {
                return Trial::Stop;
            }
            match self.run_within(candidate, limits, &|| false) {
                Ok(run) => {
                    progress.case_done();
                    timeouts += usize::from(run.did_not_end());
                    let still_fails = run.verdict() == verdict;
                    if still_fails {
                        best_run = run;
                    }
                    still_fails.into()
                }
                Err(stopped) => {
                    error = Some(stopped).filter(|error| !matches!(error, JudgeError::Interrupted));
                    Trial::Stop
                }
            }
        });
        self.launcher.kill_strays();
        error.map_or(Ok(()), Err)?;

        // Exceeding the brief limit is not yet exceeding the real one. The proof takes the whole
        // limit, which is worth it only for a smaller side.
        let side = shrunk.grid.side();
        let is_proved = || {
            side < grid.side() && self.run(&shrunk.grid).is_ok_and(|run| run.verdict() == verdict)
        };
        if verdict == Verdict::TimeLimit && side > TINY_SIDE && !is_proved() {
            (shrunk.grid, best_run) = (grid.clone(), first_run);
        }
        Ok((shrunk, best_run))
    }
}
