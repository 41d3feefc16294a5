//! N runs of N cells, with no text between them, are a square. It is taken for a grid given evidence:
//!
//! | Evidence | A grid, right or mistyped | None |
//! |---|---|---|
//! | A side line | `2⏎0 1⏎1 0` | |
//! | A shark | `[[0, 9], [1, 0]]` | `{{0, 1}, {1, 0}}` |
//! | Three rows or more, of digits | `001/000/000` | `sizes 100/200/300`, `t = [[10, 20, 30], …]` |
//!
//! Two plain numbers must also be a right grid, and the second must not be the side of the next.

use std::ops::Range;

use sharklab_core::Grid;

use super::outcome::Spot;
use super::runs::{Gap, Page, Run, is_beyond_a_digit};
use crate::builder::Builder;
use crate::error::ReadError;
use crate::tokens::Row;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    Grids,
    /// A frame needs no shark, and lone lines of numbers may stand between frames.
    Frames,
}

pub(super) struct Square {
    pub(super) side: usize,
    /// Indices into [`Page::runs`]: its side line if it has one, and then its rows.
    pub(super) runs: Range<usize>,
    pub(super) has_a_side_line: bool,
}

impl Square {
    pub(super) fn start(&self, page: &Page) -> Spot {
        page.runs[self.runs.start].spot()
    }

    pub(super) fn last<'a>(&self, page: &'a Page) -> &'a Run {
        &page.runs[self.runs.end - 1]
    }

    /// One for each row, or one for the whole.
    pub(super) fn row_runs<'a>(&self, page: &'a Page) -> &'a [Run] {
        &page.runs[self.runs.clone()][usize::from(self.has_a_side_line)..]
    }

    /// Whether it could as well be a list of numbers, as `14⏎39` could.
    pub(super) fn is_plain_numbers(&self, page: &Page) -> bool {
        let is_plain = |run: &Run| run.number().is_some() && !run.is_among_text;
        (!self.has_a_side_line || self.side == 1) && self.row_runs(page).iter().all(is_plain)
    }

    fn rows(&self, page: &Page) -> Vec<Row> {
        match self.row_runs(page) {
            [whole] => {
                vec![whole.row.as_whole_grid().map_or(whole.row.clone(), |(_, cells)| cells)]
            }
            runs => runs.iter().map(|run| run.row.clone()).collect(),
        }
    }

    pub(super) fn grid(&self, page: &Page) -> Result<Grid, ReadError> {
        let (mut builder, rows) = (Builder::new(self.side), self.rows(page));
        rows.iter().try_for_each(|row| builder.push(row, self.side * self.side / rows.len()))?;
        builder.finish(&rows[0])
    }

    /// `None` for a table of larger numbers.
    pub(super) fn digits(&self, page: &Page) -> Result<Option<Vec<u8>>, ReadError> {
        if cells_beyond_a_digit(self.row_runs(page)) > 0 && self.row_runs(page).len() > 1 {
            return Ok(None);
        }
        let mut digits = Vec::new();
        for row in self.rows(page) {
            digits.extend(row.digits(row.width(), |_| true)?.into_iter().map(|(digit, _)| digit));
        }
        Ok(Some(digits))
    }
}

pub(super) fn cells_beyond_a_digit(runs: &[Run]) -> usize {
    runs.iter().flat_map(|run| run.row.cells()).filter(|cell| is_beyond_a_digit(cell)).count()
}

/// As in `100/200/300` or `[10, 20]`, where one such cell could be a typing error.
pub(super) fn are_larger_numbers(runs: &[Run]) -> bool {
    let is_a_number = |run: &Run| run.row.is_packed() && !run.row.starts_with_zero();
    cells_beyond_a_digit(runs) > 1 || runs.iter().all(is_a_number)
}

pub(super) fn find(page: &Page, wanted: Wanted) -> Vec<Square> {
    let (mut squares, mut run) = (Vec::<Square>::new(), 0);
    while run < page.runs.len() {
        let is_first_free = squares.last().map_or(0, |square| square.runs.end) == run;
        let number_before = if is_first_free { None } else { page.runs[run - 1].row.lone_number() };
        let square = square_at(page, run, number_before);
        match square.filter(|square| has_evidence(page, square, wanted)) {
            Some(square) => {
                run = square.runs.end;
                squares.push(square);
            }
            None => run += 1,
        }
    }
    squares
}

/// The square whose first row is this run.
fn square_at(page: &Page, start: usize, number_before: Option<usize>) -> Option<Square> {
    let first = &page.runs[start];
    let square = |side: usize, rows: usize| {
        let has_a_side_line = number_before == Some(side);
        Square { side, runs: start - usize::from(has_a_side_line)..start + rows, has_a_side_line }
    };
    let side = first.row.width();
    if side > 1 && are_rows(&page.runs[start..], side) {
        return Some(square(side, side));
    }
    // All the cells may stand on one line, but only after their side.
    let (side, cells) = match first.row.as_whole_grid() {
        None if side == 1 && first.gap == Gap::None && first.is_bare => (1, first.row.clone()),
        whole => whole.filter(|(side, _)| *side > 1)?,
    };
    // Beside other rows, `2 9 0 0 1` is a row with a cell too many.
    let is_a_row = |run: &Run| {
        let has_its_side =
            run.row.as_whole_grid().is_some_and(|(_, cells)| cells.width() < run.row.width());
        !run.row.is_packed() && !has_its_side && run.row.width().abs_diff(first.row.width()) <= 1
    };
    let touches_a_row = page.runs[start.saturating_sub(1)..]
        .windows(2)
        .take(1 + start.min(1))
        .any(|pair| pair[1].gap == Gap::None && pair.iter().any(is_a_row));
    let has_its_side =
        number_before == Some(side) || (cells.width() < first.row.width() && !touches_a_row);
    (has_its_side && cells.sharks() > 0).then(|| square(side, 1))
}

fn are_rows(runs: &[Run], side: usize) -> bool {
    let Some(rows) = runs.get(..side) else { return false };
    let first = &rows[0];
    // Packed rows stand all on one line, or each on its own. Otherwise they are chance numbers.
    let is_in_line = || {
        let is_alone = |pair: &[Run]| pair[0].line != pair[1].line;
        first.line == rows[side - 1].line || runs.windows(2).take(side).all(is_alone)
    };
    rows[1..].iter().all(|run| run.gap != Gap::Text && run.is_like(first))
        && (!first.row.is_packed() || is_in_line())
}

fn has_evidence(page: &Page, square: &Square, wanted: Wanted) -> bool {
    let (rows, end) = (square.row_runs(page), square.runs.end);
    if wanted == Wanted::Frames && square.side == 1 {
        return false;
    }
    if square.side == 2 && rows.iter().all(|run| run.number().is_some()) && !square.has_a_side_line
    {
        let next = (end < page.runs.len()).then(|| square_at(page, end, rows[1].number()));
        let ends_with_a_side = next.flatten().is_some_and(|next| next.has_a_side_line);
        if ends_with_a_side || (wanted == Wanted::Grids && square.grid(page).is_err()) {
            return false;
        }
    }
    let is_a_table = are_larger_numbers(rows);
    (square.has_a_side_line && rows[0].gap == Gap::None && !is_a_table)
        || rows.iter().any(|run| run.row.sharks() > 0)
        || (square.side > 2 && !(is_a_table && rows[0].is_among_text))
        || (wanted == Wanted::Frames && !rows[0].is_among_text)
}
