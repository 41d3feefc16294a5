//! Judges and scores the submissions.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

use anyhow::{Result, anyhow};
use indicatif::ProgressBar;
use sharklab_judge::{Options, Score, TestCase, Verdict};
use sharklab_reader::printable;

use super::students::Submission;
use crate::commands::check::Check;
use crate::commands::check::judged::Judged;
use crate::language::lang;
use crate::{interrupt, messages};

pub(super) struct Graded<'a> {
    pub(super) submission: &'a Submission,
    /// An error spoils only this row.
    pub(super) outcome: Result<(Judged, Score)>,
    /// The number of cases.
    pub(super) total: usize,
}

impl Graded<'_> {
    pub(super) fn judged(&self) -> Option<&Judged> {
        self.outcome.as_ref().ok().map(|(judged, _)| judged)
    }

    pub(super) fn score(&self) -> Option<Score> {
        self.outcome.as_ref().ok().map(|&(_, score)| score)
    }

    pub(super) fn verdict(&self) -> &'static str {
        self.judged().map_or("-", |judged| judged.verdict().describe(lang()))
    }

    pub(super) fn is_accepted(&self) -> bool {
        self.judged().is_some_and(|judged| judged.verdict() == Verdict::Accepted)
    }

    pub(super) fn fraction(&self) -> String {
        self.score().map_or("-".into(), |score| format!("{}/{}", score.passed, self.total))
    }

    /// An error is given without the path, which is the teacher's.
    pub(super) fn cause(&self) -> String {
        let error = match &self.outcome {
            Ok((judged, _)) => return judged.cause(),
            Err(error) => messages::describe(error),
        };
        let path = format!("{}: ", self.submission.path.display());
        printable(error.trim_start_matches(&path).lines().next().unwrap_or(""))
    }
}

/// Compiling uses one core, so the submissions run side by side, and their cases one at a time.
pub(super) fn grade_all<'a>(
    check: &Check,
    submissions: &'a [Submission],
    cases: &[TestCase],
    mut options: Options,
    mut on_graded: impl FnMut(usize, Graded<'a>) -> Result<()>,
) -> Result<()> {
    let cores = options.jobs.or(thread::available_parallelism().ok()).map_or(1, NonZero::get);
    let workers = cores.min(submissions.len());
    options.jobs = NonZero::new(cores / workers);
    let (next, has_failed) = (AtomicUsize::new(0), AtomicBool::new(false));
    let (sender, results) = mpsc::channel();
    let work = |sender: mpsc::Sender<_>| {
        while !has_failed.load(Relaxed) {
            let index = next.fetch_add(1, Relaxed);
            let Some(submission) = submissions.get(index) else { return };
            let outcome = grade(check, submission, cases, &options);
            if interrupt::happened() {
                return;
            }
            _ = sender.send((index, Graded { submission, outcome, total: cases.len() }));
        }
    };
    thread::scope(|scope| {
        for sender in vec![sender; workers] {
            scope.spawn(|| work(sender));
        }
        let outcome = results.iter().try_for_each(|(index, graded)| on_graded(index, graded));
        has_failed.store(outcome.is_err(), Relaxed);
        outcome
    })
}

fn grade(
    check: &Check,
    submission: &Submission,
    cases: &[TestCase],
    options: &Options,
) -> Result<(Judged, Score)> {
    if let Some(fault) = &submission.fault {
        return Err(anyhow!(fault.clone()).context(submission.path.display().to_string()));
    }
    let (source, bar) = (Some(submission.path.as_path()), ProgressBar::hidden());
    let (judged, program) = check.judge_with(source, cases.iter().cloned(), options, bar)?;
    let score = match (program, judged.report()) {
        (Some(program), Some(report)) => program.score(cases, report)?,
        _ => Score::default(),
    };
    Ok((judged, score))
}
