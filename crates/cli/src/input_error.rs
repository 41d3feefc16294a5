//! A grid that cannot be read, shown with the line at fault.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use sharklab_reader::{Advice, ReadError, printable};

use crate::words::*;

#[derive(Debug, thiserror::Error)]
#[error("{name}: {}", cause.describe(lang()))]
pub(crate) struct InputError {
    pub(crate) name: String,
    pub(crate) cause: ReadError,
}

impl InputError {
    pub(crate) fn advice(&self) -> impl Iterator<Item = String> {
        self.cause.advice().map(|advice| match advice {
            Advice::Undecoded { .. } => lang().name_the_encoding(advice.describe(lang())),
            _ => advice.describe(lang()),
        })
    }

    /// The error under this label, with the place marked.
    pub(crate) fn marked(&self, label: &str, in_colour: bool) -> String {
        let title = Level::ERROR.with_name(label).primary_title(printable(&self.to_string()));
        let mut report = Group::with_title(title);
        if let Some(place) = self.cause.place() {
            let offset = |column: usize| {
                place.text.char_indices().nth(column - 1).map_or(place.text.len(), |(at, _)| at)
            };
            let span = offset(place.column)..offset(place.column + place.width);
            let line = Snippet::source(&place.text).line_start(place.line);
            report = report.element(line.annotation(AnnotationKind::Primary.span(span)));
        }
        for advice in self.advice() {
            report = report.element(Level::HELP.with_name(lang().advice()).message(advice));
        }
        let renderer = if in_colour { Renderer::styled() } else { Renderer::plain() };
        renderer.term_width(100).render(&[report])
    }
}
