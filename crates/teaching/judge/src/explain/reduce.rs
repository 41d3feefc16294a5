//! Shrinks a failure with the program itself.

use std::ops::ControlFlow::{Break, Continue};

use sharklab_core::Grid;
use sharklab_counterexample::{Shrunk, shrink_failure};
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
    // Filling the memory takes time, which the brief limit might not leave.
    let (limits, most_time_outs) = if first_run.verdict() == Verdict::MemoryLimit {
        (Limits { time: answerer.profile().limits.time, ..brief }, MOST_FULL_TIME_OUTS)
    } else {
        (brief, MOST_BRIEF_TIME_OUTS)
    };
    let (mut runs, mut time_outs, mut error) = (0, 0, None);
    let is_in_bounds = |rule: &dyn Fn() -> Rule| last_rule.is_none_or(|last| rule() <= last);
    let run_on = |candidate: &Grid| {
        if candidate == grid {
            return Continue(Some(first_run.clone()));
        }
        if time_outs == most_time_outs || runs == tries {
            return Break(());
        }
        if !is_in_bounds(&|| Rule::last_needed_on(candidate)) {
            return Continue(None);
        }
        runs += 1;
        let Ok(run) = run(answerer, candidate, limits).map_err(|it| error = Some(it)) else {
            return Break(());
        };
        listener.tried(1);
        time_outs += usize::from(run.did_not_end());
        Continue(is_in_bounds(&|| Rule::blamed_for(candidate, run.got())).then_some(run))
    };
    let (mut shrunk, run) =
        shrink_failure((grid, first_run.clone()), Run::verdict, u64::MAX, tiny_grids_like, run_on);
    shrunk.tries = runs;
    answerer.clean_up();
    match error {
        None | Some(JudgeError::Interrupted) => Ok((shrunk, run)),
        Some(error) => Err(error),
    }
}
