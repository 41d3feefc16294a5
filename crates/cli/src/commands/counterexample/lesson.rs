//! One grid, explained from a right run and a wrong one.

use anyhow::Result;
use sharklab_core::Grid;
use sharklab_mistakes::{Mistake, Parameter, Parting, Recording};
use sharklab_render::Show;
use sharklab_variants::Variant;

use crate::output::{self, say};
use crate::subject::{Subject, THE_RULE, right_hunt};

pub(super) struct Lesson {
    subject: Subject,
    title: String,
    grid: Grid,
    /// Only where enumeration proved it.
    pub(super) is_smallest: bool,
    right: Recording,
    wrong: Recording,
}

impl Lesson {
    pub(super) fn new(subject: Subject, grid: Grid, is_smallest: bool) -> Self {
        let title =
            if is_smallest { "The smallest counterexample" } else { "A counterexample" }.into();
        Self {
            subject,
            title,
            is_smallest,
            right: right_hunt(&grid),
            wrong: subject.record(&grid),
            grid,
        }
    }

    pub(super) fn titled(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    pub(super) fn failure(&self) -> (&Grid, u64, Option<i64>) {
        (&self.grid, Variant::REFERENCE.answer(&self.grid), self.wrong.outcome.answer())
    }

    pub(super) fn explanation(&self) -> Vec<String> {
        let parting = Parting::between((THE_RULE, &self.right), (self.subject.name(), &self.wrong));
        parting.map(|parting| parting.sentences).unwrap_or_default()
    }

    pub(super) fn show(&self) -> Result<Show> {
        Ok(Show::versus(
            "counterexample",
            (THE_RULE, &self.right),
            (self.subject.name(), &self.wrong),
        )?)
    }

    pub(super) fn print(&self) -> Result<()> {
        let Self { subject, grid, title, .. } = self;
        let order = if subject.has(Parameter::Order) {
            format!(" (order {})", subject.order)
        } else {
            String::new()
        };
        say!(
            "{title}, {} with {} fish: the answer is {}, and {}{order} {}.\n",
            output::dimensions(grid),
            grid.fish_count(),
            self.right.outcome,
            subject.name(),
            output::outcome_phrase(self.wrong.outcome)
        );
        say!("{}\n{}\n", output::indented(grid), self.explanation().join("\n"));
        Ok(())
    }
}

pub(super) fn print_moral(subject: Subject) -> Result<()> {
    // The naive variant makes the mistake whose parameter is the order.
    let naive =
        || Mistake::ALL.iter().find(|mistake| mistake.parameter() == Some(Parameter::Order));
    if let Some(mistake) = subject.mistake().or_else(naive) {
        say!("Symptom: {}.\nCause: {}\nFix: {}", mistake.symptom, mistake.cause, mistake.fix);
    }
    Ok(())
}
