//! From a failing case to the first rule that the program breaks, a small grid, and a cause.

mod climb;
mod diagnosis;
pub(crate) mod hypothesis;
pub(crate) mod reduce;
mod twin;

use std::ops::ControlFlow::Continue;

use sharklab_core::Grid;
use sharklab_counterexample::{samples, shrink_failure};
use sharklab_mistakes::Rules;
use sharklab_suite::ladder::{Rule, tiny_grids_like};

use crate::answerer::{self, Answerer, run_in_order};
use crate::evidence::Evidence;
use crate::{Behaviour, Cause, FailingCase, JudgeError, Limits, Listener, Run, Stage, Verdict};
pub use climb::Breach;
use climb::Climb;
pub use diagnosis::Diagnosis;
use reduce::{Bounds, TINY_SIDE, reduce};
pub use twin::Twin;

/// What every step of an explanation runs the program with.
#[derive(Clone, Copy)]
pub(crate) struct Trials<'a> {
    pub(crate) answerer: &'a dyn Answerer,
    pub(crate) brief: Limits,
    pub(crate) listener: &'a dyn Listener<Stage>,
}

pub(crate) fn explain(
    answerer: &dyn Answerer,
    FailingCase { name, grid, run, .. }: FailingCase,
    mut evidence: Evidence,
    trusts_runner: bool,
    listener: &dyn Listener<Stage>,
) -> Result<FailingCase, JudgeError> {
    let full = answerer.profile().limits;
    if may_be_only_slow(&grid, &run) && evidence.slows_down(full) {
        // It is not shrunk, because it would solve any much smaller grid in time.
        return Ok(FailingCase::new(answerer, name, grid, run, Cause::TooSlow));
    }
    let brief = full.brief(evidence.typical_time()).in_a_runner(trusts_runner);
    let trials = Trials { answerer, brief, listener };

    listener.stage_began(Stage::Shrinking);
    evidence.add_failure(grid.clone(), &run);
    let climb = climb::climb(trials, &grid, run, &mut evidence)?;
    let (grid, run) = shrink_by_running(trials, &climb)?;
    evidence.add_failure(grid.clone(), &run);

    listener.stage_began(Stage::Diagnosing);
    let is_a_draft = is_a_draft(trials, &grid, &run)?;
    let diagnosis = if is_a_draft { None } else { diagnosis::diagnose(trials, evidence)? };
    let (grid, run) = match &diagnosis {
        Some(diagnosis) => shrink_by_simulation(trials, diagnosis.rules, grid, run)?,
        None => (grid, run),
    };
    let cause = cause(diagnosis, &grid, &run);
    let breach = climb.breach(&grid, &run, &cause);
    let twin = match &breach {
        Some(breach) if !is_a_draft => twin::find(trials, &grid, breach.rule)?,
        _ => None,
    };
    let failure = FailingCase::new(answerer, name, grid, run, cause);
    Ok(FailingCase { breach, twin, is_a_draft, ..failure })
}

fn cause(diagnosis: Option<Diagnosis>, grid: &Grid, run: &Run) -> Cause {
    match diagnosis {
        Some(diagnosis) => Cause::Mistakes(diagnosis),
        None if may_be_only_slow(grid, run) => Cause::SlowOrStuck,
        None if run.verdict() == Verdict::TimeLimit => Cause::NeverEnds,
        None => Cause::Unknown,
    }
}

fn shrink_by_running(trials: Trials, climb: &Climb) -> Result<(Grid, Run), JudgeError> {
    /// Either number of tries takes a few seconds at most.
    const IF_QUICK_TO_START: u64 = 600;
    const IF_SLOW_TO_START: u64 = 100;
    let is_quick = trials.answerer.profile().starts_quickly || trials.brief.may_use_a_runner;
    let bounds = Bounds {
        tries: if is_quick { IF_QUICK_TO_START } else { IF_SLOW_TO_START },
        last_rule: climb::blame(&climb.grid, &climb.run),
    };
    let (shrunk, run) = reduce(trials, &climb.grid, climb.run.clone(), bounds)?;
    Ok((shrunk.grid, run))
}

/// The rules that were diagnosed can be given far more grids than the program, which then only has
/// to confirm the result.
fn shrink_by_simulation(
    trials: Trials,
    rules: Rules,
    grid: Grid,
    run: Run,
) -> Result<(Grid, Run), JudgeError> {
    /// The simulator takes N⁴ steps, so this is a fraction of a second.
    const STEPS: u64 = 5_000_000;
    let Some(rule) = climb::blame(&grid, &run) else { return Ok((grid, run)) };
    let steps_in_a_try = (grid.cells().len() as u64).pow(2).max(1000);
    let answer_if_wrong = |candidate: &Grid| {
        let (outcome, right) = (rules.outcome(candidate), Rules::RIGHT.outcome(candidate));
        let fails = outcome != right && Rule::blamed_for(candidate, outcome.answer()) == rule;
        Continue(fails.then_some(outcome.answer()))
    };
    let (failing, tries) = ((&grid, rules.outcome(&grid).answer()), STEPS / steps_in_a_try);
    let (shrunk, answer) =
        shrink_failure(failing, Option::is_none, tries, tiny_grids_like, answer_if_wrong);
    if shrunk.grid == grid {
        return Ok((grid, run));
    }
    let full = trials.answerer.profile().limits;
    let limits = if run.did_not_end() { trials.brief.in_a_runner(false) } else { full };
    let proof = answerer::run(trials.answerer, &shrunk.grid, limits)?;
    let is_confirmed = proof.verdict() == run.verdict() && proof.got() == answer;
    Ok(if is_confirmed { (shrunk.grid, proof) } else { (grid, run) })
}

fn may_be_only_slow(grid: &Grid, run: &Run) -> bool {
    run.verdict() == Verdict::TimeLimit && grid.side() > TINY_SIDE
}

/// Whether it gives no answer at all: without a fish, with one, on the samples or on the suite.
fn is_a_draft(trials: Trials, grid: &Grid, run: &Run) -> Result<bool, JudgeError> {
    let answers = |run: &Run| run.ended_well() && run.what_it_did() != Behaviour::PrintedNothing;
    if grid.fish_count() > 0 || grid.side() > 2 || answers(run) {
        return Ok(false);
    }
    let cases = sharklab_suite::cases().into_iter().map(|case| case.grid).collect();
    for group in [Rule::OneSwim.grids()[..1].to_vec(), samples().to_vec(), cases] {
        let grids: Vec<_> = group.iter().map(|grid| (grid, trials.brief)).collect();
        // A time-out ends its group, since each one costs the whole limit.
        let runs = run_in_order(trials.answerer, &grids, |run| answers(run) || run.did_not_end())?;
        if runs.iter().any(answers) {
            return Ok(false);
        }
    }
    Ok(true)
}
