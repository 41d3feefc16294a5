use std::{fmt, io};

/// Why the input was refused, and where.
#[derive(Debug)]
pub struct ReadError(Box<Details>);

#[derive(Debug)]
struct Details {
    problem: Problem,
    place: Option<Place>,
    help: Option<String>,
    grid: usize,
}

/// A marked part of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
    /// How many characters are marked.
    pub width: usize,
    /// The whole line, made [`printable`].
    pub text: String,
}

/// What is wrong with the input.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its case")]
pub enum Problem {
    #[error("{0}")]
    Io(io::Error),
    #[error("this is binary data, not text")]
    Binary,
    #[error("line {0} is longer than the limit of 1 MiB")]
    LineTooLong(usize),
    #[error("more than 10,000 lines in a row hold no part of a grid")]
    TooMuchText,
    #[error("there is no grid")]
    NoGrid,
    #[error("the side must be from 1 to the limit of 10,000")]
    Side,
    #[error("{0} is not 0–6 or 9")]
    Cell(String),
    #[error("this row has an empty cell")]
    EmptyCell,
    #[error("this row has {}, not {side}", counted(*.cells, "cell"))]
    RowLength { cells: usize, side: usize },
    #[error("this line starts a grid with no rows")]
    NoRows,
    #[error("this grid has {}, not {side}", counted(*.rows, "row"))]
    MissingRows { rows: usize, side: usize },
    #[error("this is a {} row, in a grid of side {side}", ordinal(.side + 1))]
    ExtraRow { side: usize },
    #[error("this grid has no shark (9)")]
    NoShark,
    #[error("a second shark; the first is at line {line}, column {column}")]
    SecondShark { line: usize, column: usize },
    #[error("several grids need a side line each, and the first has none")]
    StreamWithoutSides,
    #[error("this is either {0} or {1}")]
    Ambiguous(String, String),
    #[error("{0}")]
    NotJudgeFormat(String),
    #[error("there are more than {0} frames")]
    TooManyFrames(usize),
    #[error("more than {0} rows follow one another")]
    TooManyRows(usize),
    #[error("the side is {side}, above the limit of {limit} for a frame")]
    FrameTooLarge { side: usize, limit: usize },
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn ordinal(number: usize) -> String {
    const WORDS: [&str; 6] = ["second", "third", "fourth", "fifth", "sixth", "seventh"];
    WORDS.get(number - 2).unwrap_or(&"surplus").to_string()
}

impl ReadError {
    pub(super) fn at(place: Place, problem: Problem) -> Self {
        let mut error = Self::from(problem);
        error.0.place = Some(place);
        error
    }

    /// Adds advice, unless the error has more specific advice already.
    pub(super) fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.help.get_or_insert_with(|| help.into());
        self
    }

    pub(super) fn in_grid(mut self, grid: usize) -> Self {
        self.0.grid = grid;
        self
    }

    /// The cause.
    pub fn problem(&self) -> &Problem {
        &self.0.problem
    }

    /// The line at fault, if there is one to show.
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    /// What to do about it.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> Self {
        Self(Box::new(Details { problem, place: None, help: None, grid: 1 }))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grid = (self.0.grid > 1).then(|| format!("grid {}", self.0.grid));
        let place = self.place().map(|at| format!("line {}, column {}", at.line, at.column));
        let location: Vec<String> = grid.into_iter().chain(place).collect();
        if !location.is_empty() {
            write!(f, "{}: ", location.join(", "))?;
        }
        self.problem().fmt(f)
    }
}

impl std::error::Error for ReadError {}

/// Something that the reader passed over or assumed, and that the user should hear of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub(super) line: usize,
    pub(super) message: String,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

/// Makes text safe for a terminal. Each control character becomes one visible character, so
/// columns stay where they were.
///
/// ```
/// assert_eq!(sharklab_core::text::printable("a\u{1b}[2J\u{202e}\tb"), "a␛[2J� b");
/// ```
pub fn printable(text: &str) -> String {
    const CONTROL_PICTURES: u32 = 0x2400;
    let visible = |c: char| match c {
        '\t' => Some(' '),
        '\0'..' ' => char::from_u32(CONTROL_PICTURES + u32::from(c)),
        // The second and third ranges reorder or break the line that they are on.
        '\u{7f}'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        _ => Some(c),
    };
    text.chars().map(|c| visible(c).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// The start of `text`, fit for quoting in a message.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let text = text.trim();
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}
