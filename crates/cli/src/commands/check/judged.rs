//! The result of checking one program.

use sharklab_judge::{
    BuildNote, Diagnosis, FailingCase, Habit, HabitKind, Limits, Report, Verdict,
};
use sharklab_suite::ladder::Rule;

use super::explanation::{self, names};
use super::habits;
use crate::commands::program::describe_note;
use crate::words::*;
use crate::{Status, messages};

pub(super) struct Judged {
    /// The error is the compiler's message.
    pub(super) outcome: Result<(Report, Limits), String>,
    pub(super) seed: u64,
    /// What had to be mended or assumed to build it.
    pub(super) notes: Vec<BuildNote>,
    pub(super) ran_under_cpython: bool,
}

impl Judged {
    pub(super) fn report(&self) -> Option<&Report> {
        self.outcome.as_ref().ok().map(|(report, _)| report)
    }

    pub(super) fn verdict(&self) -> Verdict {
        self.report().map_or(Verdict::CompileError, |report| report.verdict)
    }

    pub(super) fn status(&self) -> Status {
        if self.verdict() == Verdict::Accepted { Status::Done } else { Status::Finding }
    }

    /// Whether it fails as it would if it used something that the toolchain is too old for.
    pub(super) fn may_lack_a_feature(&self) -> bool {
        const PYTHONS_ERRORS: [&str; 5] =
            ["TypeError", "AttributeError", "ImportError", "ModuleNotFoundError", "NameError"];
        let says_so = |failure: &FailingCase| {
            PYTHONS_ERRORS.iter().any(|error| failure.run.stderr().contains(error))
        };
        self.outcome.is_err() || self.failure().is_some_and(says_so)
    }

    /// The bug behind its habits if there is one, and otherwise the failure that gave the verdict.
    pub(super) fn failure(&self) -> Option<&FailingCase> {
        let report = self.report()?;
        bug_behind_habits(report).or(report.failure.as_ref())
    }

    /// The one that gave the verdict, and the bug behind its habits.
    pub(super) fn failures(&self) -> impl Iterator<Item = &FailingCase> {
        self.report().into_iter().flat_map(|it| it.failure.iter().chain(bug_behind_habits(it)))
    }

    pub(super) fn diagnosis(&self) -> Option<&Diagnosis> {
        self.failure()?.cause.diagnosis()
    }

    /// The rule that its report names.
    pub(super) fn rule(&self) -> Option<Rule> {
        Some(self.failure()?.broken_rule()?.rule)
    }

    pub(super) fn mistakes(&self) -> Vec<&'static str> {
        self.diagnosis().map(names).unwrap_or_default()
    }

    pub(super) fn habits(&self) -> &[Habit] {
        self.report().map_or(&[], |report| &report.habits)
    }

    pub(super) fn habit_keys(&self) -> Vec<&'static str> {
        self.habits().iter().map(habits::key).collect()
    }

    pub(super) fn print_notes(&self, source: &str) {
        for note in &self.notes {
            messages::note(format_args!("{source}: {}", describe_note(note)));
        }
    }

    /// For a table. It is empty if there is nothing to say.
    pub(super) fn cause(&self) -> String {
        let doubts = self.notes.iter().filter_map(|note| match note {
            BuildNote::OlderToolchain { here, judges } => Some(lang().judged_with(here, judges)),
            BuildNote::Undecoded { .. } => Some(describe_note(note)),
            _ => None,
        });
        self.failures().map(explanation::in_short).chain(doubts).collect::<Vec<_>>().join(" ")
    }
}

/// Running out of time or of room for output may be the doing of the debug lines themselves.
pub(super) fn bug_behind_habits(report: &Report) -> Option<&FailingCase> {
    let prints_much = report.habits.iter().any(|habit| habit.kind == HabitKind::DebugLines);
    let failure = report.without_habits.as_ref()?.failure.as_ref()?;
    Some(failure).filter(|_| !(prints_much && failure.cause.may_be_slowness()))
}
