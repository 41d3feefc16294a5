//! Finds what was meant as a grid and is none, so that it is never skipped:
//!
//! | Fault | Example |
//! |---|---|
//! | One more row goes on from a square | `902/300/101/111` |
//! | A line that touches a grid would pass for its row | `0 nan 0` |
//! | A row is left over, on a line with no words | `0 4` |
//! | Rows are left over among words, and have their side | `add("2\n1 0\n0")` |
//! | Or have a 9, or are nearly a square | `g = [[9,0,2],[3,0],[1,0,1]]`, not `dx = [0, 0, 1, 1]` |

use sharklab_core::MAX_SIDE;

use super::outcome::Failure;
use super::runs::{Gap, Page, Run, Scanned};
use super::squares::{Square, Wanted, are_larger_numbers, cells_beyond_a_digit};
use crate::builder::Builder;
use crate::error::ReadError;
use crate::problem::{Advice, Ambiguity, Problem};
use crate::prose::classify;
use crate::remarks::answer_below;
use crate::tokens::{is_number, split_rows, usual_width, words};

pub(super) fn first(page: &Page, squares: &[Square], wanted: Wanted) -> Option<Failure> {
    let mut holds_a_square = vec![false; page.lines.len()];
    for run in squares.iter().flat_map(|square| &page.runs[square.runs.clone()]) {
        holds_a_square[run.line] = true;
    }
    let search = Search { page, wanted, holds_a_square };
    let mut free_from = 0;
    for (index, square) in squares.iter().enumerate() {
        let failure = search.in_leftovers(&page.runs[free_from..square.runs.start]);
        if let Some(failure) = failure.or_else(|| search.next_to(square, squares.get(index + 1))) {
            return Some(failure);
        }
        free_from = square.runs.end;
    }
    search.in_leftovers(&page.runs[free_from..])
}

struct Search<'a> {
    page: &'a Page,
    wanted: Wanted,
    /// For each line.
    holds_a_square: Vec<bool>,
}

impl Search<'_> {
    fn next_to(&self, square: &Square, next: Option<&Square>) -> Option<Failure> {
        let neighbour =
            || self.mistyped_neighbour(&self.page.runs[square.runs.clone()], square.side, false);
        let error = self.extra_row(square, next).or_else(neighbour)?;
        Some(failure(&self.page.runs[square.runs.start], error))
    }

    /// Only frames, and grids of one line each, may go straight on from one another.
    fn extra_row(&self, square: &Square, next: Option<&Square>) -> Option<ReadError> {
        let (first, last) = (&square.row_runs(self.page)[0], square.last(self.page));
        let extra = self.page.runs.get(square.runs.end)?;
        let may_be_an_answer = extra.number().is_some() && extra.line > last.line;
        let starts_a_square = next.is_some_and(|next| {
            let rows = &self.page.runs[next.runs.clone()][1..];
            next.runs.start == square.runs.end && rows.iter().all(|run| run.gap == Gap::None)
        });
        // `dx = {0, 0, 1, 1}` does not go on from bare rows, or from a whole grid on one line.
        let is_declared = extra.is_among_text
            && !extra.is_bare
            && extra.line > last.line
            && (last.is_bare || first.line == last.line);
        let may_go_on = first.line == last.line || self.wanted == Wanted::Frames;
        if extra.gap != Gap::None
            || (first.line == last.line && extra.line > last.line && extra.is_slashed)
            || !extra.is_like(last)
            || may_be_an_answer
            || is_declared
            || (starts_a_square && may_go_on)
        {
            return None;
        }
        // A first row of 0 1 2 … may be the numbers of the columns.
        let counts_up =
            first.row.cells().map(|cell| cell[0].character).eq(('0'..='9').take(square.side));
        Some(if counts_up && square.side > 2 && !square.has_a_side_line {
            first.row.error(Problem::TwoReadings(Ambiguity::CellsOrNumbering))
        } else {
            let error = extra.row.error(Problem::ExtraRow { side: square.side });
            error.with_advice(Advice::GiveEachASideLine)
        })
    }

    fn mistyped_neighbour(&self, runs: &[Run], side: usize, lacks_rows: bool) -> Option<ReadError> {
        let (top, bottom) = (runs[0].line, runs[runs.len() - 1].line);
        let lines = top.saturating_sub(1)..self.page.lines.len().min(bottom + 2);
        let is_a_row = |line| self.holds_a_square[line] || runs.iter().any(|run| run.line == line);
        lines.filter(|&line| self.wanted == Wanted::Grids && !is_a_row(line)).find_map(|line| {
            let is_due = lacks_rows || (top..bottom).contains(&line);
            as_a_mistyped_row(&self.page.lines[line], is_due, side)
        })
    }

    fn in_leftovers(&self, runs: &[Run]) -> Option<Failure> {
        runs.chunk_by(|_, next| next.gap == Gap::None).find_map(|chain| {
            let (side_line, rows) = side_and_rows(chain)?;
            let side = side_line.and_then(Run::number);
            let first = side_line.unwrap_or(&rows[0]);
            self.is_meant_as_a_grid(side, rows).then(|| failure(first, self.fault_in(side, rows)))
        })
    }

    fn is_meant_as_a_grid(&self, side: Option<usize>, rows: &[Run]) -> bool {
        let of_width = |cells: usize| rows.iter().filter(|run| run.row.width() == cells).count();
        let is_long = |run: &Run| run.row.width() > 2;
        let is_digits = cells_beyond_a_digit(rows) <= 1;
        let stands_out = |run: &Run| {
            let is_a_row = run.is_bare || run.is_slashed || (is_long(run) && is_digits);
            is_a_row && run.row.width() > 1 && !run.is_among_text
        };
        let has_its_side =
            side > Some(1) && rows.iter().any(|run| Some(run.row.words().count()) == side);
        let has_a_nine =
            rows.iter().any(|run| run.row.words().flatten().any(|s| s.character == '9'));
        let is_nearly_square = rows.len() > 2 && of_width(rows.len()) + 1 >= rows.len();
        let is_a_list = rows.len() > 1 && is_digits && rows.iter().any(is_long);
        // Between frames, a line of numbers that stands alone is a position or a clock.
        (rows.len() > 1 || self.wanted == Wanted::Grids)
            && (rows.iter().any(stands_out)
                || has_its_side
                || (is_a_list && (has_a_nine || (is_nearly_square && !are_larger_numbers(rows)))))
    }

    /// Reads the rows as a grid, to say what is wrong with them.
    fn fault_in(&self, side: Option<usize>, rows: &[Run]) -> ReadError {
        let first = &rows[0].row;
        if side.is_none() && may_be_numbered(rows) {
            return first.error(Problem::TwoReadings(Ambiguity::CellsOrNumbering));
        }
        let row = |index: usize| rows.get(index).map(|run| &run.row);
        let side = side.unwrap_or(usual_width(first, row(1), row(2)).min(MAX_SIDE));
        let mut builder = Builder::new(side);
        let fault = rows.iter().take(side).find_map(|run| builder.push(&run.row, side).err());
        fault.unwrap_or_else(|| {
            if rows.len() >= side {
                return first.error(Problem::NoShark);
            }
            let missing = || first.error(Problem::MissingRows { rows: rows.len(), side });
            self.mistyped_neighbour(rows, side, true).unwrap_or_else(missing)
        })
    }
}

/// Leaves out the numbers before the side, and an answer beside the last row. `None` if the runs are
/// all numbers.
fn side_and_rows(chain: &[Run]) -> Option<(Option<&Run>, &[Run])> {
    let mut first_row = chain.iter().position(|run| run.number().is_none())?;
    // Above a packed row, `2901` and `100` are rows too.
    if chain[first_row].row.is_packed() {
        let is_a_row =
            |run: &&Run| run.row.width() > 2 && run.number() != Some(chain[first_row].row.width());
        first_row -= chain[..first_row].iter().rev().take_while(is_a_row).count();
    }
    let is_a_side = |run: &Run| run.number().is_some_and(|side| (2..=MAX_SIDE).contains(&side));
    let fits = |run: &Run| run.number() == Some(chain[first_row].row.width());
    let side = chain[..first_row].iter().rposition(fits);
    let side = side.or(first_row.checked_sub(1).filter(|&last| is_a_side(&chain[last])));
    let rows = match &chain[side.map_or(first_row, |side| side + 1)..] {
        rows @ [.., row, last] if last.number().is_some() && last.line == row.line => {
            &rows[..rows.len() - 1]
        }
        rows => rows,
    };
    Some((side.map(|side| &chain[side]), rows))
}

/// The error may lie on the line above the first run.
fn failure(first: &Run, error: ReadError) -> Failure {
    let line = error.place().map_or(usize::MAX, |place| place.line);
    let since = if line < first.spot().0 { (line, 1) } else { first.spot() };
    Failure { since, error }
}

/// Whether the rows would be a square without their first cells, which count up.
fn may_be_numbered(rows: &[Run]) -> bool {
    let next_number = |run: &Run| run.row.leading_number().map(|number| number.saturating_add(1));
    rows.len() > 1
        && rows.windows(2).all(|pair| next_number(&pair[0]) == pair[1].row.leading_number())
        && rows.iter().all(|run| run.row.width() == rows.len() + 1)
}

/// The error, if a stream would take this line for a row, and it has at most a word or two of text.
fn as_a_mistyped_row(scanned: &Scanned, is_due: bool, side: usize) -> Option<ReadError> {
    let Scanned { line, masked, text_words, .. } = scanned;
    let symbols = classify(masked, is_due.then_some(side)).symbols;
    let starts_like_a_row = words(&symbols).take(2).filter(|word| is_number(word)).count() == 2;
    let is_a_remark = masked.contains(['(', '[', '{', ')'])
        || line.text.contains("\\n")
        || (*text_words > 1 && !starts_like_a_row);
    let is_an_ordinal =
        masked.trim().strip_suffix(['.', ':']).is_some_and(|number| number.parse::<u32>().is_ok());
    if is_number(&symbols) || is_a_remark || is_an_ordinal || answer_below(&line.text).is_some() {
        return None;
    }
    let row = split_rows(line, symbols).swap_remove(0);
    Some(row.digits(side, |_| true).err().unwrap_or_else(|| row.error(Problem::ExtraRow { side })))
}
