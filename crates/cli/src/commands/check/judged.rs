//! The result of checking one program.

use sharklab_judge::{Diagnosis, Failure, Finding, HabitKind, Limits, Report, Verdict};

use super::explanation::{self, names};
use super::habits;
use crate::{Status, messages};

pub(super) enum Judged {
    NotCompiled { message: String, seed: u64 },
    Ran { report: Box<Report>, limits: Limits, notes: Vec<String>, seed: u64 },
}

impl Judged {
    pub(super) fn report(&self) -> Option<&Report> {
        match self {
            Self::NotCompiled { .. } => None,
            Self::Ran { report, .. } => Some(report),
        }
    }

    pub(super) fn verdict(&self) -> Verdict {
        self.report().map_or(Verdict::CompileError, Report::verdict)
    }

    pub(super) fn status(&self) -> Status {
        if self.verdict() == Verdict::Accepted { Status::Done } else { Status::Finding }
    }

    pub(super) fn has_run(&self) -> bool {
        self.report().is_some()
    }

    /// The bug behind its habits if there is one, and otherwise the failure that gave the verdict.
    pub(super) fn failure(&self) -> Option<&Failure> {
        let report = self.report()?;
        bug_behind_habits(report).or(report.failure.as_ref())
    }

    pub(super) fn diagnosis(&self) -> Option<&Diagnosis> {
        match &self.failure()?.finding {
            Finding::Mistakes(diagnosis) => Some(diagnosis),
            _ => None,
        }
    }

    pub(super) fn rule(&self) -> Option<&'static str> {
        Some(self.failure()?.breach?.rule.name())
    }

    pub(super) fn mistakes(&self) -> Vec<&'static str> {
        self.diagnosis().map(names).unwrap_or_default()
    }

    pub(super) fn habits(&self) -> Vec<&'static str> {
        self.report().iter().flat_map(|report| &report.habits).map(habits::key).collect()
    }

    /// What had to be mended or assumed to build it.
    pub(super) fn notes(&self) -> &[String] {
        match self {
            Self::NotCompiled { .. } => &[],
            Self::Ran { notes, .. } => notes,
        }
    }

    pub(super) fn print_notes(&self, source: &str) {
        for note in self.notes() {
            messages::note(format_args!("{source}: {note}"));
        }
    }

    /// For a table.
    pub(super) fn cause(&self) -> String {
        let Some(report) = self.report() else { return "-".into() };
        let failures = [report.failure.as_ref(), bug_behind_habits(report)];
        let causes: Vec<String> =
            failures.into_iter().flatten().map(explanation::in_short).collect();
        if causes.is_empty() { "-".into() } else { causes.join(" ") }
    }
}

/// Running out of time or of room for output may be the doing of the debug lines themselves.
pub(super) fn bug_behind_habits(report: &Report) -> Option<&Failure> {
    let prints_much = report.habits.iter().any(|habit| habit.kind == HabitKind::DebugLines);
    let failure = report.without_habits.as_ref()?.failure.as_ref()?;
    let is_slow = matches!(failure.finding, Finding::TooSlow | Finding::SlowOrStuck);
    Some(failure).filter(|_| !(prints_much && is_slow))
}
