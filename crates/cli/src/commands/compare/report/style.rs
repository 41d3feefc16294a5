//! A report as plain text, or as Markdown to paste into a post.

use anyhow::Result;
use comfy_table::CellAlignment;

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
            Self::Markdown => say!("{}", markdown_table(columns, rows)),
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
            return escaped(line);
        }
        let parts: Vec<&str> = line.split('`').collect();
        format!("{}`{}`{}", escaped(parts[0]), parts[1], escaped(parts[2]))
    };
    text.lines().map(line).collect::<Vec<_>>().join("\n")
}

/// Its columns are padded, so that it also reads well as plain text.
fn markdown_table(columns: &[Column], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let headings = columns.iter().map(|column| column.0.clone()).collect();
    let escape = |row: Vec<String>| row.iter().map(|cell| escaped(cell)).collect();
    let rows: Vec<Vec<String>> = [headings].into_iter().chain(rows).map(escape).collect();
    let (mut lines, mut rule) = (vec![String::from("|"); rows.len()], String::from("|"));
    for (index, Column(_, alignment)) in columns.iter().enumerate() {
        let width = rows.iter().map(|row| row[index].chars().count()).fold(3, usize::max);
        let is_figure = *alignment == CellAlignment::Right;
        rule += &format!("{}{}|", "-".repeat(width + 1), if is_figure { ":" } else { "-" });
        for (line, row) in lines.iter_mut().zip(&rows) {
            let cell = &row[index];
            *line +=
                &if is_figure { format!(" {cell:>width$} |") } else { format!(" {cell:width$} |") };
        }
    }
    lines.insert(1, rule);
    lines.join("\n") + "\n"
}

/// Keeps a name such as `*a|b*.py` from being read as markup.
fn escaped(text: &str) -> String {
    let escape =
        |letter: char| r"\`*_[]<>|~&#".contains(letter).then_some('\\').into_iter().chain([letter]);
    text.chars().flat_map(escape).collect()
}

#[test]
fn a_table_lines_up_and_a_name_stays_text() {
    let columns = [layout::left("name"), layout::right("time")];
    let lines = ["| name      | time |", "|-----------|-----:|", r"| \<b\>\|\_ | 1.5× |", ""];
    assert_eq!(markdown_table(&columns, [vec!["<b>|_".into(), "1.5×".into()]]), lines.join("\n"));
}
