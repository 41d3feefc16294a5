//! Runs the cases until one fails for certain.
//!
//! The first pass is quick: under a short time limit, and in a runner if there is one. Such a
//! run can pass a case, but never fail it. Only plain runs under the real limits can do that.

use crate::answerer::{self, Answerer, run_in_order};
use crate::evidence::Evidence;
use crate::process::{Crash, Ending};
use crate::queue::Queue;
use crate::{
    Cause, FailingCase, JudgeError, Limits, Listener, Report, Run, Stage, TestCase, Verdict,
};

/// Cases between two sweeps for stray processes.
const BATCH: usize = 128;
/// How often a failure is repeated. A program that is right half the time fails them all once in 4,096.
const REPEATS: usize = 12;

pub(crate) struct Judging<'a> {
    answerer: &'a dyn Answerer,
    full: Limits,
    is_quick_pass: bool,
    /// False once a plain run has contradicted one in a runner.
    pub(crate) trusts_runner: bool,
    pub(crate) report: Report,
    pub(crate) evidence: Evidence,
    slowest: Option<TestCase>,
}

impl<'a> Judging<'a> {
    pub(crate) fn new(answerer: &'a dyn Answerer) -> Self {
        Self {
            answerer,
            full: answerer.profile().limits,
            is_quick_pass: true,
            trusts_runner: answerer.profile().has_a_runner,
            report: Report::default(),
            evidence: Evidence::default(),
            slowest: None,
        }
    }

    pub(crate) fn first_failure(
        &mut self,
        queue: &mut Queue,
        listener: &dyn Listener<Stage>,
    ) -> Result<Option<FailingCase>, JudgeError> {
        while !queue.upcoming().is_empty() {
            let limits = self.limits();
            let batch = queue.upcoming().iter().take(BATCH);
            let grids: Vec<_> = batch.map(|case| (&case.grid, limits)).collect();
            let runs = run_in_order(self.answerer, &grids, |run| {
                listener.tried(1);
                !run.is_accepted()
            })?;
            for run in runs {
                if run.is_accepted() {
                    self.pass(queue, &run);
                } else if let Some(failed) = self.examine_failure(queue, run, limits)? {
                    self.report.count(&failed.name, &failed.run);
                    return Ok(Some(failed));
                }
            }
        }
        self.measure_the_slowest()
    }

    fn limits(&self) -> Limits {
        if self.is_quick_pass {
            self.full.brief(None).in_a_runner(self.trusts_runner)
        } else {
            self.full
        }
    }

    fn pass(&mut self, queue: &mut Queue, run: &Run) {
        let case = queue.current();
        if self.report.count(&case.name, run) {
            self.slowest = Some(case.clone());
        }
        self.evidence.add_pass(case.grid.clone(), run);
        queue.advance();
    }

    /// Deals with a run that did not pass the current case.
    fn examine_failure(
        &mut self,
        queue: &mut Queue,
        run: Run,
        limits: Limits,
    ) -> Result<Option<FailingCase>, JudgeError> {
        if self.is_quick_pass && run.exit.ending == Ending::CpuLimit {
            // A slow program would take long over the middling cases before it failed a heavy one.
            self.is_quick_pass = false;
            queue.put_heaviest_first();
            return Ok(None);
        }
        let is_doubtful = limits.may_use_a_runner || may_be_caused_by_load(&run);
        let case = queue.current();
        let plain = if is_doubtful { self.run_alone(case)? } else { run.clone() };
        if !plain.is_accepted() {
            return self.repeat(case.clone(), plain).map(Some);
        }
        if may_be_caused_by_load(&run) {
            self.pass(queue, &plain);
        } else {
            // Either the program varies or the runner is at fault. Plain runs will tell.
            *self = Self { trusts_runner: false, ..Self::new(self.answerer) };
            queue.rewind();
        }
        Ok(None)
    }

    fn run_alone(&self, case: &TestCase) -> Result<Run, JudgeError> {
        answerer::run(self.answerer, &case.grid, self.full)
    }

    fn repeat(&self, case: TestCase, run: Run) -> Result<FailingCase, JudgeError> {
        let brief = self.full.brief(None);
        let (limits, repeats) = match run.verdict() {
            // The whole limit would take too long, and a quick answer is what would show a change.
            Verdict::TimeLimit => (brief, 1),
            _ if run.did_not_end() || run.exit.wall_clock > brief.time => (self.full, 1),
            _ => (self.full, REPEATS),
        };
        let differs = |other: &Run| !other.is_like(&run) && !may_be_caused_by_load(other);
        let runs = run_in_order(self.answerer, &vec![(&case.grid, limits); repeats], differs)?;
        let other_run = runs.into_iter().find(differs).map(Box::new);
        let cause = other_run.map_or(Cause::Unknown, Cause::Varies);
        Ok(FailingCase::new(self.answerer, case.name, case.grid, run, cause))
    }

    /// A runner's figures leave out start-up and memory, so those reported come from a plain run.
    fn measure_the_slowest(&mut self) -> Result<Option<FailingCase>, JudgeError> {
        let Some(case) = self.slowest.take().filter(|_| self.trusts_runner && self.is_quick_pass)
        else {
            return Ok(None);
        };
        let run = self.run_alone(&case)?;
        self.report.slowest = Some((case.name.clone(), run.time()));
        self.report.peak_memory = run.exit.usage.memory;
        if run.is_accepted() { Ok(None) } else { self.repeat(case, run).map(Some) }
    }
}

/// A process can be kept waiting by the machine, or killed when the machine runs out of memory.
fn may_be_caused_by_load(run: &Run) -> bool {
    matches!(run.exit.ending, Ending::Waited | Ending::Crashed(Crash::Signal("SIGKILL")))
}
