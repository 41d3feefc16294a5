use crate::{Advice, Problem};

/// Why the input was refused, and where.
#[derive(Debug)]
pub struct ReadError(Box<Details>);

#[derive(Debug)]
struct Details {
    problem: Problem,
    place: Option<Place>,
    advice: Vec<Advice>,
    grid: usize,
}

/// A marked part of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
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

impl ReadError {
    pub(crate) fn at(place: Place, problem: Problem) -> Self {
        let mut error = Self::from(problem);
        error.0.place = Some(place);
        error
    }

    /// Adds advice, unless the error has more specific advice already.
    pub(crate) fn with_advice(mut self, advice: Advice) -> Self {
        if self.0.advice.is_empty() {
            self.0.advice.push(advice);
        }
        self
    }

    pub(crate) fn with_more_advice(mut self, advice: impl IntoIterator<Item = Advice>) -> Self {
        self.0.advice.extend(advice);
        self
    }

    /// Whether a search of the whole text may help, which it cannot with its bytes or its size.
    pub(crate) fn is_about_the_layout(&self) -> bool {
        match self.reason() {
            Problem::NoGrid | Problem::TooMuchText => true,
            Problem::TooManyRows { .. } => false,
            _ => self.place().is_some(),
        }
    }

    pub(crate) fn in_grid(mut self, grid: usize) -> Self {
        self.0.grid = grid;
        self
    }

    /// The cause.
    pub fn reason(&self) -> &Problem {
        &self.0.problem
    }

    /// The line at fault, if there is one to show.
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    /// What to do about it.
    pub fn advice(&self) -> impl Iterator<Item = Advice> {
        self.0.advice.iter().copied()
    }

    /// The number of the grid at fault, counted from 1.
    pub(crate) fn grid(&self) -> usize {
        self.0.grid
    }
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> Self {
        Self(Box::new(Details { problem, place: None, advice: Vec::new(), grid: 1 }))
    }
}

/// Makes text safe for a terminal. Each control character becomes one visible character, so
/// columns stay where they were.
///
/// ```
/// assert_eq!(sharklab_reader::printable("a\u{1b}[2J\u{202e}\tb"), "a␛[2J� b");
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
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let text = text.trim();
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}
