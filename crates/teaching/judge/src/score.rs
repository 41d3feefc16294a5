//! Counts the cases that a failing program passes, without waiting long for one that hangs.

use std::time::Duration;

use crate::answerer::{Answerer, run_in_order};
use crate::explain::reduce::TINY_SIDE;
use crate::{JudgeError, Limits, Report, Run, TestCase};

/// Once time-outs have cost this much, the remaining cases are not run.
const TIME_TO_LOSE: Duration = Duration::from_secs(10);

/// A program that is known to hang is taken to need 1/200 of the limit for a small grid that it solves.
const SHARE_FOR_A_SMALL_GRID: u32 = 200;

/// How many cases a program passes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// Those on which it was right.
    pub passed: usize,
    /// Those that count as failed without a run, since others had timed out.
    pub not_run: usize,
}

pub(crate) fn score(
    answerer: &dyn Answerer,
    cases: &[TestCase],
    report: &Report,
) -> Result<Score, JudgeError> {
    let Some(failure) = &report.failure else {
        return Ok(Score { passed: cases.len(), not_run: 0 });
    };
    let full = answerer.profile().limits.in_a_runner(report.trusts_runner);
    // A program that hangs on a tiny grid is not merely slow, so a short wait tells as much as a long one.
    let mut hangs = failure.run.did_not_end() && failure.grid.side() <= TINY_SIDE;
    let limits = |case: &TestCase, hangs: bool| -> Limits {
        match case.grid.side() {
            side if side <= 2 * TINY_SIDE && hangs => {
                full.brief(Some(full.time / SHARE_FOR_A_SMALL_GRID))
            }
            side if side <= TINY_SIDE || hangs => full.brief(None),
            _ => full,
        }
    };

    // The smallest come first, so that a slow program loses only the cases that it would anyway.
    let mut waiting: Vec<&TestCase> =
        cases.iter().filter(|case| case.name != failure.name).collect();
    waiting.sort_by_key(|case| case.grid.side());
    let (mut passed, mut lost) = (0, Duration::ZERO);
    while !waiting.is_empty() && lost < TIME_TO_LOSE {
        let grids: Vec<_> = waiting.iter().map(|case| (&case.grid, limits(case, hangs))).collect();
        let runs = run_in_order(answerer, &grids, Run::did_not_end)?;
        for (case, run) in waiting.drain(..runs.len()).zip(&runs) {
            passed += usize::from(run.is_accepted());
            if run.did_not_end() {
                lost += run.time();
                hangs |= case.grid.side() <= TINY_SIDE;
            }
        }
    }
    Ok(Score { passed, not_run: waiting.len() })
}
