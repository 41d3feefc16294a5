//! The whole of a check: judge, then shrink the first failure, then explain it.

use std::time::Duration;

use sharklab_core::Grid;

use crate::evidence::Evidence;
use crate::reduce::TINY_SIDE;
use crate::{Diagnosis, JudgeError, Program, Run, TestCase, Verdict};

/// Cases between two sweeps for stray processes.
const BATCH: usize = 64;

/// Hears how a check is going. `()` ignores it.
pub trait Progress: Sync {
    /// One more case has run.
    fn case_done(&self) {}
    /// A case has failed, and this is what happens now.
    fn stage(&self, _name: &'static str) {}
}

impl Progress for () {}

/// The result of a check.
#[derive(Debug)]
#[non_exhaustive]
pub struct Report {
    /// How many cases ran, up to and including the first failure.
    pub cases: usize,
    /// The name and time of the slowest of them.
    pub slowest: Option<(String, Duration)>,
    /// The most resident bytes in any of them, where the platform tells.
    pub peak_memory: Option<u64>,
    /// `None` for AC.
    pub failure: Option<Failure>,
}

/// The first failure, made small.
#[derive(Debug)]
#[non_exhaustive]
pub struct Failure {
    /// The name of the case that failed.
    pub case: String,
    /// That case's grid, shrunk.
    pub grid: Grid,
    /// The run on `grid`.
    pub run: Run,
    /// Why it fails, as far as can be told.
    pub finding: Finding,
}

/// The cause of a failure.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Finding {
    /// One or two mistakes of the catalogue predict every output.
    Mistakes(Diagnosis),
    /// It opens a file, named here if known, in place of standard input or output.
    OpensFile(Option<String>),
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
    /// It is right on the smaller cases, and its time grows steeply over them.
    TooSlow,
    /// It is right and quick on the smaller cases, and then runs out of time.
    SlowOrStuck,
    /// Nothing known fits.
    Unknown,
}

impl Report {
    /// The one verdict.
    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Accepted, |failure| failure.run.verdict())
    }

    fn count(&mut self, case: &TestCase, run: &Run) {
        self.cases += 1;
        self.peak_memory = self.peak_memory.max(run.exit.usage.memory);
        if self.slowest.as_ref().is_none_or(|(_, time)| run.time() > *time) {
            self.slowest = Some((case.name.clone(), run.time()));
        }
    }
}

impl Program {
    /// Runs the cases in order until one fails.
    pub fn check(
        &self,
        mut cases: impl Iterator<Item = TestCase>,
        progress: &impl Progress,
    ) -> Result<Report, JudgeError> {
        let mut report = Report { cases: 0, slowest: None, peak_memory: None, failure: None };
        let mut evidence = Evidence::default();
        loop {
            let batch: Vec<TestCase> = cases.by_ref().take(BATCH).collect();
            if batch.is_empty() {
                return Ok(report);
            }
            let grids: Vec<_> = batch.iter().map(|case| (&case.grid, self.limits())).collect();
            let runs = self.run_in_order(&grids, |run| {
                progress.case_done();
                run.verdict() != Verdict::Accepted
            })?;
            for (case, run) in batch.into_iter().zip(runs) {
                report.count(&case, &run);
                if run.verdict() != Verdict::Accepted {
                    report.failure = Some(self.explain(case, run, evidence, progress)?);
                    return Ok(report);
                }
                evidence.add_pass(case.grid, &run);
            }
        }
    }

    fn explain(
        &self,
        case: TestCase,
        first_run: Run,
        mut evidence: Evidence,
        progress: &impl Progress,
    ) -> Result<Failure, JudgeError> {
        let is_late = first_run.verdict() == Verdict::TimeLimit;
        if is_late && case.grid.side() > TINY_SIDE && evidence.slows_down(self.limits()) {
            // A smaller grid would only be one that it solves in time.
            return Ok(Failure {
                case: case.name,
                grid: case.grid,
                run: first_run,
                finding: Finding::TooSlow,
            });
        }

        progress.stage("shrinking");
        let brief = self.brief_limits(evidence.typical_time());
        evidence.add_failure(case.grid.clone(), &first_run);
        let budget =
            if self.language.is_some_and(|language| language.starts_quickly()) { 1000 } else { 70 };
        let (shrunk, run) = self.reduce(&case.grid, first_run, budget, brief, progress)?;
        self.launcher.check_interrupt()?;
        evidence.add_failure(shrunk.grid.clone(), &run);

        progress.stage("diagnosing");
        let finding = if let Some(habit) = self.find_habit(&run, brief)? {
            habit
        } else if let Some(diagnosis) = self.diagnose(evidence, brief, progress)? {
            Finding::Mistakes(diagnosis)
        } else if is_late {
            if shrunk.grid.side() <= TINY_SIDE { Finding::NeverEnds } else { Finding::SlowOrStuck }
        } else {
            Finding::Unknown
        };
        Ok(Failure { case: case.name, grid: shrunk.grid, run, finding })
    }
}
