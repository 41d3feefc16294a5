//! The parts that a report is made of, and how a terminal and a page show each.

use anstyle::AnsiColor;
use sharklab_judge::Verdict;
use sharklab_reader::printable;
use sharklab_render::page::escaped;

use crate::language::lang;
use crate::layout;

pub(super) enum Block {
    /// A sentence that names this verdict.
    Verdict(Verdict, String),
    /// One sentence on each line. Backticks enclose code.
    Text(String),
    /// Lines that keep their columns, such as code or a grid.
    Quote(Vec<String>),
    SideBySide([Vec<String>; 2]),
    /// Two grids with some cells marked, as lines for a terminal and as markup for a page.
    Grids([Vec<String>; 2], String),
    Gap,
}

impl Block {
    pub(super) fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }

    /// Someone else's lines, cut short and made printable.
    pub(super) fn quote(lines: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        const WIDEST: usize = 200;
        let shown = |line: &str| printable(&line.chars().take(WIDEST).collect::<String>());
        Self::Quote(lines.into_iter().map(|line| shown(line.as_ref())).collect())
    }

    /// It ends with a new line.
    pub(super) fn for_a_terminal(&self) -> String {
        match self {
            Self::Verdict(verdict, sentence) => {
                let colour =
                    if *verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red };
                let (style, name) = (colour.on_default().bold(), verdict.describe(lang()));
                sentence.replacen(name, &format!("{style}{name}{style:#}"), 1) + "\n"
            }
            Self::Text(text) => format!("{text}\n"),
            Self::Quote(lines) => lines.iter().map(|line| format!("    {line}\n")).collect(),
            Self::SideBySide(columns) | Self::Grids(columns, _) => layout::side_by_side(columns),
            Self::Gap => "\n".into(),
        }
    }

    pub(super) fn for_a_page(&self) -> String {
        let preformatted =
            |lines: &Vec<String>| format!("<pre>{}</pre>", escaped(&lines.join("\n")));
        match self {
            Self::Verdict(_, sentence) => format!("<p><b>{}</b></p>\n", escaped(sentence)),
            Self::Text(text) => {
                text.lines().map(|line| format!("<p>{}</p>\n", with_code(line))).collect()
            }
            Self::Quote(lines) => preformatted(lines) + "\n",
            Self::SideBySide(columns) => {
                let columns = columns.iter().filter(|lines| !lines.is_empty()).map(preformatted);
                format!("<div class=\"columns\">{}</div>\n", columns.collect::<String>())
            }
            Self::Grids(_, html) => format!("<div class=\"columns\">{html}</div>\n"),
            Self::Gap => "<div class=\"gap\"></div>\n".into(),
        }
    }
}

pub(super) fn with_code(line: &str) -> String {
    let part = |(index, part): (usize, &str)| {
        if index % 2 == 1 { format!("<code>{part}</code>") } else { part.to_owned() }
    };
    escaped(line).split('`').enumerate().map(part).collect()
}
