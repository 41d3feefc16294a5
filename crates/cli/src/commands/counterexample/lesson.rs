//! One grid, explained from a right run and a wrong one.

use anyhow::Result;
use sharklab_core::Grid;
use sharklab_counterexample::Subject;
use sharklab_mistakes::Parameter;
use sharklab_render::Show;
use sharklab_trace::Trace;
use sharklab_variants::Variant;
use sharklab_words::Lang;

use crate::layout;
use crate::output::say;
use crate::subject::outcome_phrase;
use crate::words::*;

pub(super) struct Lesson {
    subject: Subject,
    title: &'static str,
    grid: Grid,
    /// Only where enumeration proved it.
    pub(super) is_smallest: bool,
    right: Trace,
    wrong: Trace,
}

impl Lesson {
    pub(super) fn new(subject: Subject, grid: Grid, is_smallest: bool) -> Self {
        let title =
            if is_smallest { lang().smallest_counterexample() } else { lang().a_counterexample() };
        Self {
            subject,
            title,
            is_smallest,
            right: Variant::REFERENCE.trace(&grid),
            wrong: subject.trace(&grid),
            grid,
        }
    }

    pub(super) fn titled(self, title: &'static str) -> Self {
        Self { title, ..self }
    }

    pub(super) fn failure(&self) -> (&Grid, u64, Option<i64>) {
        (&self.grid, Variant::FASTEST.answer(&self.grid), self.wrong.answer)
    }

    pub(super) fn explanation(&self, lang: Lang) -> Vec<String> {
        self.right.describe_difference(&self.wrong, lang, [lang.the_rule(), self.subject.name])
    }

    pub(super) fn show(&self) -> Result<Show> {
        let (right, wrong) =
            ((lang().the_rule(), self.right.clone()), (self.subject.name, self.wrong.clone()));
        let mut show = Show::versus(lang().counterexample(), right, wrong)?;
        show.reason = Some(self.subject.describe_fault(lang()).unwrap_or_default());
        Ok(show)
    }

    pub(super) fn print(&self) -> Result<()> {
        let (lang, subject) = (lang(), self.subject);
        let name = if subject.has(Parameter::Order) {
            lang.with_order(subject.name, subject.order)
        } else {
            subject.name.to_owned()
        };
        let (grid, expected, got) = self.failure();
        let outcome = outcome_phrase(&name, got);
        say!("{}\n", lang.lesson(self.title, layout::size_of_grid(grid), expected, outcome));
        let mut sentences = self.explanation(lang);
        sentences.extend(self.right.describe_total(lang, lang.the_rule()));
        sentences.extend(self.wrong.describe_total(lang, subject.name));
        say!("{}\n{}\n", layout::indented(grid), sentences.join("\n"));
        Ok(())
    }
}

pub(super) fn print_cause_and_fix(subject: Subject) -> Result<()> {
    if let Some(mistake) = subject.fault() {
        let lang = lang();
        say!("{}", lang.moral(mistake.symptom(lang), mistake.cause(lang), mistake.fix(lang)));
    }
    Ok(())
}
