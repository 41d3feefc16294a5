//! Strips a line of its punctuation, and splits it into the rows that it holds.
//!
//! ```text
//! [[4, 3], ["9", 0]]   →   4 3 | 9 0
//! ```

use std::rc::Rc;

use crate::error::{Place, ReadError};
use crate::lines::Line;
use crate::problem::{Advice, Problem};

/// The strongest separator before a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Separator {
    None,
    Space,
    Comma,
    Semicolon,
    NewRow,
}

/// A character that is not punctuation: a digit, if all is well.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Symbol {
    pub(crate) character: char,
    pub(crate) column: usize,
    separator: Separator,
    /// How many commas or the like stand before it. Two of them enclose an empty cell.
    commas: usize,
}

impl Symbol {
    /// Whether a bracket or a slash stands before it.
    pub(crate) fn starts_a_row(&self) -> bool {
        self.separator == Separator::NewRow
    }
}

/// A run of symbols with no separator inside.
pub(crate) type Word = [Symbol];

pub(crate) fn is_number(word: &Word) -> bool {
    word.iter().all(|symbol| symbol.character.is_ascii_digit())
}

pub(crate) fn spell(word: &Word) -> String {
    word.iter().map(|symbol| symbol.character).collect()
}

pub(crate) fn words(symbols: &[Symbol]) -> impl Iterator<Item = &Word> {
    symbols.chunk_by(|_, next| next.separator == Separator::None)
}

/// The symbols of `text`, which begins `skipped` characters into its line.
pub(crate) fn symbols(text: &str, skipped: usize) -> Vec<Symbol> {
    let mut symbols: Vec<Symbol> = Vec::new();
    let (mut separator, mut commas) = (Separator::NewRow, 0);
    for (offset, character) in text.chars().enumerate() {
        let character = narrow(character);
        match as_separator(character) {
            Some(found) => {
                separator = separator.max(found);
                commas = match found {
                    Separator::Comma | Separator::Semicolon => commas + 1,
                    Separator::NewRow => 0,
                    _ => commas,
                };
            }
            None => {
                symbols.push(Symbol { character, column: skipped + offset + 1, separator, commas });
                (separator, commas) = (Separator::None, 0);
            }
        }
    }
    if text.contains('.') {
        let in_brackets = text.contains('[');
        return words(&symbols).flat_map(|word| whole_part(word, in_brackets)).copied().collect();
    }
    symbols
}

/// Turns the full-width forms that Korean and Japanese keyboards type into ASCII.
fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        _ => character,
    }
}

fn as_separator(character: char) -> Option<Separator> {
    match character {
        ',' | '|' | '、' => Some(Separator::Comma),
        ';' => Some(Separator::Semicolon),
        '[' | ']' | '(' | ')' | '{' | '}' | '<' | '>' | '/' => Some(Separator::NewRow),
        '"' | '\'' | '`' | '‘' | '’' | '“' | '”' => Some(Separator::Space),
        // Invisible: zero-width marks, the soft hyphen, and the end-of-file mark of DOS.
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' | '\u{1a}' => {
            Some(Separator::None)
        }
        _ => character.is_whitespace().then_some(Separator::Space),
    }
}

/// Spreadsheets write 4 as `4.0`, and NumPy, inside its brackets, as `4.`.
fn whole_part(word: &Word, in_brackets: bool) -> &Word {
    let digits = word.iter().take_while(|symbol| symbol.character.is_ascii_digit()).count();
    match word.split_at(digits) {
        (whole @ [_, ..], [point, zeros @ ..])
            if point.character == '.'
                && (in_brackets || !zeros.is_empty())
                && zeros.iter().all(|zero| zero.character == '0') =>
        {
            whole
        }
        _ => word,
    }
}

/// The side of a grid with no side line. The second and third rows may outvote the first.
pub(crate) fn usual_width(first: &Row, second: Option<&Row>, third: Option<&Row>) -> usize {
    let form = |row: &Row| (row.width(), row.is_packed());
    second.filter(|&second| third.map(form) == Some(form(second))).unwrap_or(first).width()
}

/// A row of a grid, a side, or a whole grid on one line. It is never empty.
#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub(crate) line: Rc<Line>,
    symbols: Vec<Symbol>,
}

/// Splits a line at brackets and slashes, at semicolons that do not separate cells, and between
/// the words of a packed square (`10 09`).
pub(crate) fn split_rows(line: &Rc<Line>, symbols: Vec<Symbol>) -> Vec<Row> {
    let row = |symbols: &[Symbol]| Row { line: Rc::clone(line), symbols: symbols.to_vec() };
    let separates_cells =
        |symbol: &Symbol| matches!(symbol.separator, Separator::Space | Separator::Comma);
    let row_break = if is_packed_square(&symbols) {
        Separator::Space
    } else if symbols.iter().any(separates_cells) {
        Separator::Semicolon
    } else {
        Separator::NewRow
    };
    let groups = || symbols.chunk_by(|_, next| next.separator < row_break);
    // In `[4][3][2][1]` the brackets enclose cells.
    if groups().all(|group| group.len() == 1) {
        return vec![row(&symbols)];
    }
    let mut rows: Vec<Row> = groups().map(row).collect();
    // The separator that ended one row is no margin of the next.
    for row in rows[1..].iter_mut() {
        row.symbols[0].commas = symbols[0].commas;
    }
    rows
}

fn is_packed_square(symbols: &[Symbol]) -> bool {
    let side = words(symbols).last().map_or(0, <[Symbol]>::len);
    let side_words = words(symbols).count().checked_sub(side);
    side > 1
        && side_words.is_some_and(|skip| {
            skip <= 1 && words(symbols).skip(skip).all(|word| word.len() == side)
        })
}

impl Row {
    pub(crate) fn words(&self) -> impl Iterator<Item = &Word> {
        words(&self.symbols)
    }

    /// The columns of its first and last symbols.
    pub(crate) fn columns(&self) -> (usize, usize) {
        (self.symbols[0].column, self.symbols[self.symbols.len() - 1].column)
    }

    /// Whether this is one word, in which each symbol would be a cell.
    pub(crate) fn is_packed(&self) -> bool {
        self.words().nth(1).is_none()
    }

    /// Its value, if it is one number; the largest `usize` if that overflows.
    pub(crate) fn lone_number(&self) -> Option<usize> {
        self.is_packed().then(|| self.leading_number()).flatten()
    }

    pub(crate) fn leading_number(&self) -> Option<usize> {
        self.words().next()?.iter().try_fold(0_usize, |value, symbol| {
            Some(value.saturating_mul(10).saturating_add(symbol.character.to_digit(10)? as usize))
        })
    }

    pub(crate) fn starts_with_zero(&self) -> bool {
        self.symbols[0].character == '0'
    }

    pub(crate) fn text(&self) -> String {
        spell(&self.symbols)
    }

    /// The side and the cells, if it has as many as a whole grid, with or without the side first.
    pub(crate) fn as_whole_grid(&self) -> Option<(usize, Self)> {
        let count = self.words().count();
        let side = count.isqrt();
        let starts_with_side = count == side * side + 1 && self.leading_number() == Some(side);
        (starts_with_side || (count == side * side && side > 1)).then(|| {
            let symbols = self.words().skip(starts_with_side.into()).flatten().copied().collect();
            (side, Self { line: Rc::clone(&self.line), symbols })
        })
    }

    pub(crate) fn sharks(&self) -> usize {
        self.cells().filter(|cell| matches!(cell, [Symbol { character: '9', .. }])).count()
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = &Word> {
        let packed = self.is_packed();
        self.symbols.chunk_by(move |_, next| !packed && next.separator == Separator::None)
    }

    pub(crate) fn width(&self) -> usize {
        self.cells().count()
    }

    /// The number of empty cells before the first one, as a table's margin leaves them.
    pub(crate) fn margin(&self) -> usize {
        self.symbols[0].commas
    }

    /// The cells as digits that pass `allowed`, with their columns, if there are `width` of them.
    pub(crate) fn digits(
        &self,
        width: usize,
        allowed: impl Fn(u8) -> bool,
    ) -> Result<Vec<(u8, usize)>, ReadError> {
        if let Some(after_gap) = self.symbols[1..].iter().find(|symbol| symbol.commas > 1) {
            return Err(self.empty_cell_before(after_gap));
        }
        let digit = |cell: &Word| match cell {
            [symbol] => symbol.character.to_digit(10).map(|digit| (digit as u8, symbol.column)),
            _ => None,
        };
        let checked = |cell| {
            let digit = digit(cell).filter(|&(digit, _)| allowed(digit));
            digit.ok_or_else(|| ReadError::at(self.place_of(cell), Problem::BadCell(spell(cell))))
        };
        let digits = self.cells().map(checked).collect::<Result<Vec<_>, _>>()?;
        if digits.len() == width {
            Ok(digits)
        } else if digits.len() < width && self.line.text.trim_end().ends_with([',', ';']) {
            let problem = Problem::RowLength { cells: digits.len(), side: width };
            Err(self.error(problem).with_advice(Advice::WriteZeroAtTheEnd))
        } else {
            Err(self.error(Problem::RowLength { cells: digits.len(), side: width }))
        }
    }

    pub(crate) fn empty_first_cell(&self) -> ReadError {
        self.empty_cell_before(&self.symbols[0])
    }

    fn empty_cell_before(&self, symbol: &Symbol) -> ReadError {
        let place = self.line.place((symbol.column - 1).max(1), 1);
        ReadError::at(place, Problem::EmptyCell).with_advice(Advice::WriteZero)
    }

    /// An error that marks the whole row.
    pub(crate) fn error(&self, problem: Problem) -> ReadError {
        ReadError::at(self.place_of(&self.symbols), problem)
    }

    fn place_of(&self, symbols: &[Symbol]) -> Place {
        let (first, last) = (symbols[0].column, symbols[symbols.len() - 1].column);
        self.line.place(first, last - first + 1)
    }
}
