//! The whole of a check: judge, look past habits, shrink the first failure, and explain it.

use crate::answerer::Answerer;
use crate::explain::explain;
use crate::habits::{self, Observation};
use crate::judging::Judging;
use crate::queue::Queue;
use crate::{Cause, FailingCase, Habit, JudgeError, Listener, Report, TestCase, suggest};

/// What follows a failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The cases run again, with a habit worked round.
    LookingPastHabits,
    /// The failing grid is made small.
    Shrinking,
    /// The cause is sought.
    Diagnosing,
    /// Edited copies of the source are tried.
    TryingEdits,
}

pub(crate) fn check(
    answerer: &dyn Answerer,
    mut cases: impl Iterator<Item = TestCase>,
    listener: &dyn Listener<Stage>,
) -> Result<Report, JudgeError> {
    let mut report = check_past(&[], answerer, &mut Queue::new(&mut cases), listener)?;
    report.habits.extend(answerer.profile().source.and_then(habits::pause));
    Ok(report)
}

/// Checks a program in which the `known` habits are already worked round.
fn check_past(
    known: &[Habit],
    answerer: &dyn Answerer,
    queue: &mut Queue,
    listener: &dyn Listener<Stage>,
) -> Result<Report, JudgeError> {
    let mut judging = Judging::new(answerer);
    let failed = judging.first_failure(queue, listener)?;
    let Judging { mut report, evidence, trusts_runner, .. } = judging;
    report.trusts_runner = trusts_runner;
    report.habits = known.to_vec();
    let Some(failed) = failed else { return Ok(report) };
    report.verdict = failed.run.verdict();

    let cause = match habits::look(answerer, &failed, known)? {
        Observation::Nothing if matches!(failed.cause, Cause::Varies(_)) => failed.cause,
        Observation::Nothing => {
            let mut failure = explain(answerer, failed, evidence, trusts_runner, listener)?;
            queue.rewind();
            failure.suggestion = suggest::search(answerer, &failure, queue.upcoming(), listener)?;
            report.failure = Some(failure);
            return Ok(report);
        }
        Observation::Cause(cause) => cause,
        Observation::BrokenLine(mended) => {
            queue.rewind();
            return check_past(known, &*mended, queue, listener);
        }
        Observation::Habit { cause, habit, mended } => {
            report.habits.push(habit);
            if let Some(mended) = mended {
                listener.stage_began(Stage::LookingPastHabits);
                queue.rewind();
                report.add_mended(check_past(&report.habits, &*mended, queue, listener)?);
            }
            cause
        }
    };
    report.failure = Some(FailingCase { cause, ..failed });
    Ok(report)
}
