//! A report as plain text, or as Markdown to paste into a post.

use anyhow::Result;
use sharklab_words::markdown;

use crate::layout::{self, Column};
use crate::messages;
use crate::output::say;

#[derive(Clone, Copy)]
pub(crate) enum Style {
    Plain,
    Markdown,
}

impl Style {
    pub(super) fn say_paragraph(self, text: &str) -> Result<()> {
        match self {
            Self::Plain => say!("{text}\n"),
            Self::Markdown => say!("{}\n", prose(text)),
        }
        Ok(())
    }

    /// The remarks with which a report ends.
    pub(super) fn say_lines(self, lines: &[String]) -> Result<()> {
        let text = match self {
            Self::Plain => messages::printable_lines(&lines.join("\n")),
            Self::Markdown => lines
                .iter()
                .map(|it| prose(&messages::printable_lines(it.trim())))
                .collect::<Vec<_>>()
                .join("\n\n"),
        };
        if !lines.is_empty() {
            say!("{text}");
        }
        Ok(())
    }

    pub(super) fn say_table(
        self,
        title: Option<&str>,
        columns: &[Column],
        rows: impl IntoIterator<Item = Vec<String>>,
    ) -> Result<()> {
        match (self, title) {
            (_, None) => {}
            (Self::Plain, Some(title)) => say!("{title}"),
            (Self::Markdown, Some(title)) => self.say_paragraph(title)?,
        }
        match self {
            Self::Plain => say!("{}\n", layout::table(columns, rows)),
            Self::Markdown => say!("{}", layout::markdown_table(columns, rows)),
        }
        Ok(())
    }
}

/// An indented line is a block of code, and a command between backticks is a span of it. In the
/// rest, a name must not become markup.
fn prose(text: &str) -> String {
    let line = |line: &str| {
        if line.starts_with("    ") {
            return line.to_owned();
        }
        if line.matches('`').count() != 2 {
            return markdown::escaped(line);
        }
        let parts: Vec<&str> = line.split('`').collect();
        format!("{}`{}`{}", markdown::escaped(parts[0]), parts[1], markdown::escaped(parts[2]))
    };
    text.lines().map(line).collect::<Vec<_>>().join("\n")
}
