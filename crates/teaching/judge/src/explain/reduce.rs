//! Shrinks a failure with the program itself.

use sharklab_core::Grid;
use sharklab_counterexample::{Shrunk, Trial, shrink_with};
use sharklab_suite::ladder::{Rule, tiny_grids_like};

use super::Trials;
use crate::answerer::run;
use crate::{JudgeError, Limits, Run, Verdict};

/// Up to this side even an exponential search is instant, so a time-out means a hang.
pub(crate) const TINY_SIDE: usize = 4;

/// Time-outs are counted, not timed, so that the result is the same on a slow machine.
const MOST_BRIEF_TIME_OUTS: usize = 8;
const MOST_FULL_TIME_OUTS: usize = 3;

/// How far shrinking may go.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    /// Runs of the program.
    pub(crate) tries: u64,
    /// No grid is tried that needs a later rule, where a second bug could take over.
    pub(crate) last_rule: Option<Rule>,
}

/// Keeps the verdict, and gives the run on the result. An interrupt only ends the shrinking.
pub(crate) fn reduce(
    trials: Trials,
    grid: &Grid,
    first_run: Run,
    bounds: Bounds,
) -> Result<(Shrunk, Run), JudgeError> {
    let Trials { answerer, brief, .. } = trials;
    let (mut shrunk, brief_run) = search(trials, grid, &first_run, bounds)?;
    let verdict = first_run.verdict();

    // The smaller grid has to fail in a plain run too, under the real limits. For a time-out that
    // takes the whole limit, so it is not done on a tiny grid, nor unless the side has become smaller.
    let (timed_out, side) = (verdict == Verdict::TimeLimit, shrunk.grid.side());
    let needs_proof = if timed_out { side > TINY_SIDE } else { brief.may_use_a_runner };
    if !needs_proof || shrunk.grid == *grid {
        return Ok((shrunk, brief_run));
    }
    if !timed_out || side < grid.side() {
        match run(answerer, &shrunk.grid, answerer.profile().limits) {
            Ok(proof) if proof.verdict() == verdict => return Ok((shrunk, proof)),
            Err(JudgeError::Interrupted) if !timed_out => return Ok((shrunk, brief_run)),
            _ => {}
        }
    }
    shrunk.grid = grid.clone();
    Ok((shrunk, first_run))
}

/// The smallest grid that gets the same verdict under the brief limits, and the run on it.
fn search(
    Trials { answerer, brief, listener }: Trials,
    grid: &Grid,
    first_run: &Run,
    Bounds { tries, last_rule }: Bounds,
) -> Result<(Shrunk, Run), JudgeError> {
    let verdict = first_run.verdict();
    // Filling the memory takes time, which the brief limit might not leave.
    let (limits, most_time_outs) = if verdict == Verdict::MemoryLimit {
        (Limits { time: answerer.profile().limits.time, ..brief }, MOST_FULL_TIME_OUTS)
    } else {
        (brief, MOST_BRIEF_TIME_OUTS)
    };
    let (mut best_run, mut error) = (first_run.clone(), None);
    let (mut runs, mut time_outs) = (0, 0);
    let mut shrunk = shrink_with(grid, u64::MAX, tiny_grids_like, |candidate| {
        if candidate == grid {
            return Trial::Fails;
        }
        if time_outs == most_time_outs || runs == tries {
            return Trial::Stop;
        }
        if last_rule.is_some_and(|last| Rule::last_needed_on(candidate) > last) {
            return Trial::Passes;
        }
        runs += 1;
        match run(answerer, candidate, limits) {
            Ok(run) => {
                listener.tried(1);
                time_outs += usize::from(run.did_not_end());
                let still_fails = run.verdict() == verdict
                    && last_rule.is_none_or(|last| Rule::blamed_for(candidate, run.got()) <= last);
                if still_fails {
                    best_run = run;
                }
                still_fails.into()
            }
            Err(JudgeError::Interrupted) => Trial::Stop,
            Err(fault) => {
                error = Some(fault);
                Trial::Stop
            }
        }
    });
    shrunk.tries = runs;
    answerer.clean_up();
    match error {
        Some(error) => Err(error),
        None => Ok((shrunk, best_run)),
    }
}
