//! Cuts each line into runs of digits. A run can be a row, or a side, if it starts its line or is
//! enclosed by brackets, quotes or slashes. Any other is part of a remark, and is left out:
//!
//! | Line | Runs |
//! |---|---|
//! | `9 0 1  <- the shark, 2 big` | `9 0 1` |
//! | `grid = [[9, 0], [0, 1]]` | `9 0`, `0 1` |
//! | `eats (0, 9), dist[19][20]` | None: a pair in round brackets is a place, and `[19]` an index |
//! | `dx = [0, 0, 1, -1]` | None: a list that is declared with -1 and no 9 holds steps |

use std::rc::Rc;

use super::marks::{ROW_BREAK, TEXT};
use super::outcome::Spot;
use super::squares::Square;
use crate::error::Place;
use crate::lines::Line;
use crate::prose::{is_a_letter, is_date_or_size, is_language, resembles_digit};
use crate::tokens::{Row, Symbol, Word, is_number, spell, split_rows, symbols, words};

#[derive(Default)]
pub(super) struct Page {
    pub(super) lines: Vec<Scanned>,
    /// In reading order.
    pub(super) runs: Vec<Run>,
    /// The first date or score that could as well be a grid.
    pub(super) date_or_grid: Option<Place>,
    /// What has come since the last run.
    gap: Gap,
}

pub(super) struct Scanned {
    pub(super) line: Rc<Line>,
    /// The line as it was written.
    pub(super) characters: Vec<char>,
    pub(super) masked: String,
    /// How many of its words cannot be cells.
    pub(super) text_words: usize,
}

pub(super) struct Run {
    pub(super) row: Row,
    /// An index into [`Page::lines`].
    pub(super) line: usize,
    /// What stands between it and the run before.
    pub(super) gap: Gap,
    /// It starts its line, with no marks.
    pub(super) is_bare: bool,
    pub(super) is_slashed: bool,
    pub(super) is_among_text: bool,
    /// It was taken for a score, and so is no answer.
    pub(super) is_skipped: bool,
}

#[derive(Clone, Copy, Default, PartialEq, PartialOrd, Eq, Ord)]
pub(super) enum Gap {
    /// At most marks, a remark beside a row, and one line's end.
    None,
    /// A line with no word, or the end of a list.
    Blank,
    /// A word, or the start of a list.
    #[default]
    Text,
}

impl Run {
    pub(super) fn spot(&self) -> Spot {
        (self.row.line.number, self.row.columns().0)
    }

    /// Its value, if it is written as an answer or a side would be.
    pub(super) fn number(&self) -> Option<usize> {
        let is_padded = self.row.starts_with_zero() && self.row.width() > 1;
        self.row.lone_number().filter(|_| !is_padded && !self.is_slashed)
    }

    /// Whether both can be rows of one grid.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let style = |run: &Self| run.row.is_packed().then_some(run.is_slashed);
        self.row.width() == other.row.width() && style(self) == style(other)
    }
}

impl Page {
    pub(super) fn new(lines: &[Line], masked: &[String], date_or_grid: Option<Place>) -> Self {
        let (mut page, mut index) = (Self { date_or_grid, ..Self::default() }, 0);
        while index < lines.len() {
            let (length, text, masked) = match list_of_lone_cells(&masked[index..]) {
                Some((length, list)) => (length, list.clone(), list),
                None => (1, lines[index].text.clone(), masked[index].clone()),
            };
            page.add(Rc::new(Line { number: lines[index].number, text }), masked);
            index += length;
        }
        page
    }

    /// The characters of each line, with the squares struck out.
    pub(super) fn without(
        &self,
        squares: &[Square],
        characters: fn(&Scanned) -> Vec<char>,
    ) -> Vec<String> {
        let mut lines: Vec<Vec<char>> = self.lines.iter().map(characters).collect();
        for run in squares.iter().flat_map(|square| &self.runs[square.runs.clone()]) {
            let (first, last) = run.row.columns();
            lines[run.line][first - 1..last].fill(TEXT);
        }
        lines.into_iter().map(String::from_iter).collect()
    }

    fn add(&mut self, line: Rc<Line>, masked: String) {
        let all = symbols(&masked.replace([':', '='], "/"), 0);
        let text_words = words(&all).filter(|word| !may_be_a_cell(word)).count()
            + usize::from(masked.contains([':', '=']));
        let is_among_text = text_words > 0;
        let (characters, marks): (Vec<char>, Vec<char>) =
            (line.text.chars().collect(), masked.chars().collect());
        let (runs_before, has_nested_tuples) = (self.runs.len(), masked.contains("(("));

        if ["[[", "{{"].iter().any(|start| masked.contains(start)) {
            self.gap = Gap::Text;
        }
        let declares_steps = masked.contains('=') && masked.contains("-1") && !masked.contains('9');
        let pieces = match is_among_text {
            true if declares_steps => Vec::new(),
            true => pieces_between_text(&all),
            false => vec![(all, false)],
        };
        for (piece, follows_text) in pieces.into_iter().filter(|(piece, _)| !piece.is_empty()) {
            if follows_text && self.runs.len() > runs_before {
                self.gap = Gap::Text;
            }
            for row in split_rows(&line, piece) {
                let (first, last) = row.columns();
                let (before, after) = (&marks[..first - 1], &marks[last..]);
                if let Some(is_bare) =
                    is_bare_or_enclosed(&row, before, after, is_among_text, has_nested_tuples)
                {
                    // The slashes of an opened comment have been blanked, and quotes look like them.
                    let is_a_slash = |index: usize| {
                        characters.get(index) == Some(&'/') && marks[index] == ROW_BREAK
                    };
                    let is_slashed =
                        first.checked_sub(2).is_some_and(is_a_slash) || is_a_slash(last);
                    let (line, gap) =
                        (self.lines.len(), std::mem::replace(&mut self.gap, Gap::None));
                    self.runs.push(Run {
                        row,
                        line,
                        gap,
                        is_bare,
                        is_slashed,
                        is_among_text,
                        is_skipped: false,
                    });
                }
            }
        }

        let ends_a_list = ["]]", "}}", "]/"].iter().any(|end| masked.contains(end));
        self.gap = match self.runs.len() > runs_before {
            true if ends_a_list => Gap::Blank,
            true => Gap::None,
            false if masked.contains(is_a_letter) => Gap::Text,
            false => self.gap.max(Gap::Blank),
        };
        self.lines.push(Scanned { line, characters, masked, text_words });
    }
}

/// True if the run is bare, and false if it is enclosed. `None` if it is part of a remark.
fn is_bare_or_enclosed(
    row: &Row,
    before: &[char],
    after: &[char],
    is_among_text: bool,
    has_nested_tuples: bool,
) -> Option<bool> {
    let is_a_mark = |c: &&char| !c.is_whitespace() && !"\"',|>".contains(**c);
    let is_a_call = matches!(before, [.., name, '('] if name.is_ascii_alphabetic());
    let is_a_pair = row.words().count() == 2 && !has_nested_tuples && !is_a_call;
    match (before.iter().rfind(is_a_mark), after.iter().find(is_a_mark)) {
        (Some('('), Some(')')) if is_a_pair => None,
        (Some(&ROW_BREAK), _) | (_, Some(&ROW_BREAK)) => Some(false),
        (mark, _) if !is_among_text => Some(mark.is_none()),
        (Some('[' | '(' | '{' | ';'), _) if !row.is_packed() => Some(false),
        (None, _) if row.width() > 1 => Some(true),
        _ => None,
    }
}

/// Indented JSON puts each cell on a line of its own. Gives how many lines the row takes, and the row.
fn list_of_lone_cells(lines: &[String]) -> Option<(usize, String)> {
    lines.first().filter(|line| line.trim() == "[")?;
    let is_a_cell = |cell: &&str| {
        let cell = cell.trim_end_matches(',');
        cell.chars().count() <= 3
            && cell.contains(char::is_alphanumeric)
            && !cell.contains(['[', ' ', ',', '/'])
    };
    let cells: Vec<&str> =
        lines[1..].iter().map(|line| line.trim()).take_while(is_a_cell).collect();
    let is_closed = lines.get(1 + cells.len())?.trim_start().starts_with(']');
    (is_closed && !cells.is_empty()).then(|| (cells.len() + 2, format!("[{}]", cells.join(" "))))
}

/// A number, or what a typing error makes of a cell or a packed row.
fn may_be_a_cell(word: &Word) -> bool {
    let is_plain = word.iter().all(|symbol| symbol.character.is_alphanumeric());
    let is_like_digits = word.len() == 1 || resembles_digit(word[0].character);
    is_number(word)
        || is_beyond_a_digit(word)
        || (is_plain && is_like_digits && !is_language(word) && !is_date_or_size(word))
}

/// As in `12`, `-1` or `0.5`.
pub(super) fn is_beyond_a_digit(word: &Word) -> bool {
    let ends_with_a_digit = word[word.len() - 1].character.is_ascii_digit();
    word.len() > 1 && ends_with_a_digit && spell(word).parse::<f64>().is_ok()
}

/// The stretches of words that hold a number, each with whether text stands before it.
fn pieces_between_text(symbols: &[Symbol]) -> Vec<(Vec<Symbol>, bool)> {
    let has_a_digit = |word: &&Word| word.iter().any(|symbol| symbol.character.is_ascii_digit());
    let (mut pieces, mut follows_text) = (Vec::new(), false);
    for group in symbols.chunk_by(|_, next| !next.starts_a_row()) {
        let words: Vec<&Word> = words(group).collect();
        for stretch in words.chunk_by(|one, next| may_be_a_cell(one) == may_be_a_cell(next)) {
            if may_be_a_cell(stretch[0]) && stretch.iter().any(has_a_digit) {
                pieces.push((stretch.concat(), std::mem::take(&mut follows_text)));
            } else {
                follows_text = true;
            }
        }
    }
    pieces
}
