//! What a check found.

use std::time::Duration;

use sharklab_core::Grid;

use crate::answerer::Answerer;
use crate::{Breach, Diagnosis, Habit, Run, SourceLine, Suggestion, Twin, Verdict};

/// The result of a check.
#[derive(Debug, Default)]
pub struct Report {
    /// How many cases ran, up to and including the first failure.
    pub cases: usize,
    /// The name and time of the slowest of them.
    pub slowest: Option<(String, Duration)>,
    /// The most resident bytes in any of them, where the platform tells.
    pub peak_memory: Option<u64>,
    /// `None` for AC.
    pub failure: Option<FailingCase>,
    /// What it does that suits a learner's machine, but not a judge.
    pub habits: Vec<Habit>,
    /// How it fares when the habits that made it fail are worked round.
    pub without_habits: Option<Box<Report>>,
    /// That on the first case that failed. The simpler grid in `failure` may get another.
    pub verdict: Verdict,
    /// False once a plain run has contradicted one in a runner.
    pub(crate) trusts_runner: bool,
}

/// The simplest failing case that was found, and all that explains it.
#[derive(Debug)]
pub struct FailingCase {
    /// The name of the first case that failed.
    pub name: String,
    /// A small grid that needs few rules, or that case's own if the cause makes that pointless.
    pub grid: Grid,
    /// The run on `grid`.
    pub run: Run,
    /// Why it fails, as far as can be told.
    pub cause: Cause,
    /// The line of the source that it crashed at, if its runtime says.
    pub crashed_at: Option<SourceLine>,
    /// Where on the ladder it fails, which guides the search for an edit. `None` if the fault is not
    /// in the hunt, or may be slowness.
    pub breach: Option<Breach>,
    /// Nearly the same grid, on which it is right.
    pub twin: Option<Twin>,
    /// Whether it prints nothing, crashes or hangs on every grid that was tried.
    pub is_a_draft: bool,
    /// `None` unless [`crate::Options::time_for_edits`] is set, and there is a source and a breach.
    pub suggestion: Option<Suggestion>,
}

/// Why a case fails.
#[derive(Clone, Debug)]
pub enum Cause {
    /// One or two mistakes of the catalogue predict every output.
    Mistakes(Diagnosis),
    /// It opens a file in place of standard input or output.
    OpensFile,
    /// It does the same whatever the input, and never reads it.
    IgnoresInput,
    /// The right answer is there, with other output round it.
    ExtraOutput,
    /// What it prints is not one plain number, which hides whether its hunt is right.
    NotANumber,
    /// It prints the right answer, and then exits with a code that is not 0.
    ExitCode,
    /// It does not end even on a tiny grid.
    NeverEnds,
    /// It is right on the cases that it finished, and its time grows steeply over them.
    TooSlow,
    /// It is right and quick on the smaller cases, and then runs out of time.
    SlowOrStuck,
    /// The same grid also gave this run, which went otherwise.
    Varies(Box<Run>),
    /// Nothing known fits.
    Unknown,
}

impl Cause {
    /// Whether more time might have been all that it needed.
    pub fn may_be_slowness(&self) -> bool {
        matches!(self, Self::TooSlow | Self::SlowOrStuck)
    }

    /// The mistakes, if any are named.
    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        if let Self::Mistakes(diagnosis) = self { Some(diagnosis) } else { None }
    }
}

impl Report {
    /// Says whether this run is the slowest so far.
    pub(crate) fn count(&mut self, case: &str, run: &Run) -> bool {
        self.cases += 1;
        self.peak_memory = self.peak_memory.max(run.exit.usage.memory);
        let is_slowest = self.slowest.as_ref().is_none_or(|(_, time)| run.time() > *time);
        if is_slowest {
            self.slowest = Some((case.to_owned(), run.time()));
        }
        is_slowest
    }

    /// Takes in the report of the program with a habit worked round, which may have found more.
    pub(crate) fn add_mended(&mut self, mut mended: Self) {
        self.habits = std::mem::take(&mut mended.habits);
        self.without_habits = mended.without_habits.take().or(Some(Box::new(mended)));
    }
}

impl FailingCase {
    /// Whether it crashes, and no mistake or habit explains that.
    pub fn is_a_crash(&self) -> bool {
        self.run.verdict() == Verdict::RuntimeError && matches!(self.cause, Cause::Unknown)
    }

    /// The rule that it can be said to break. A crash on a rule's grid says nothing of that rule.
    pub fn broken_rule(&self) -> Option<Breach> {
        self.breach.filter(|_| !self.is_a_draft && !self.is_a_crash())
    }

    pub(crate) fn new(
        answerer: &dyn Answerer,
        name: String,
        grid: Grid,
        run: Run,
        cause: Cause,
    ) -> Self {
        let source = answerer.profile().source.filter(|_| !run.ended_well());
        let crashed_at = source.and_then(|source| source.line_blamed_in(run.stderr()));
        Self {
            name,
            grid,
            run,
            cause,
            crashed_at,
            breach: None,
            twin: None,
            is_a_draft: false,
            suggestion: None,
        }
    }
}
