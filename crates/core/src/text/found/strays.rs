//! Finds what was meant as a row but is in no square, so that a mistyped grid is never skipped.

use super::Failure;
use super::labels::states_an_answer;
use super::scan::{Page, Scanned, Setting, is_a_signed_or_decimal_number};
use super::squares::{Square, Wanted, has_a_shark, number_before};
use crate::text::builder::Builder;
use crate::text::error::ReadError;
use crate::text::problem::{Advice, Ambiguity, Problem};
use crate::text::prose::classify;
use crate::text::tokens::{Row, is_number, split_rows, words};

pub(super) fn first(page: &Page, squares: &[Square], wanted: Wanted) -> Option<Failure> {
    let mut is_used = vec![false; page.runs.len()];
    let mut holds_a_run = vec![false; page.lines.len()];
    for run in squares.iter().flat_map(Square::runs) {
        is_used[run] = true;
        holds_a_run[page.runs[run].line] = true;
    }

    let is_stray = |&run: &usize| !is_used[run] && is_meant_as_a_row(page, run, wanted);
    let stray = (0..page.runs.len()).find(is_stray).map(|run| {
        spoilt_row_above(page, run, &holds_a_run).unwrap_or_else(|| explained(page, run, &is_used))
    });
    let spoilt = first_spoilt_square(page, squares, &holds_a_run, wanted);
    spoilt.into_iter().chain(stray).min_by_key(|failure| failure.since)
}

fn first_spoilt_square(
    page: &Page,
    squares: &[Square],
    holds_a_run: &[bool],
    wanted: Wanted,
) -> Option<Failure> {
    for (index, square) in squares.iter().enumerate() {
        let mut error = extra_row(page, square, squares.get(index + 1), wanted);
        if error.is_none() && wanted == Wanted::Grids {
            error = mistyped_neighbour(page, square, holds_a_run);
        }
        if let Some(error) = error {
            let line_of_error = error.place().map_or(usize::MAX, |place| place.line);
            return Some(Failure { since: square.first_line(page).min(line_of_error), error });
        }
    }
    None
}

/// Whether the second run goes straight on from the first, on the same line or the next.
fn goes_on(page: &Page, first: usize, second: usize) -> bool {
    let (Some(first), Some(second)) = (page.runs.get(first), page.runs.get(second)) else {
        return false;
    };
    let ends_a_list =
        || ["]]", "}}", "]/"].iter().any(|end| page.lines[first.line].masked.contains(end));
    let is_next = second.line == first.line || (second.line == first.line + 1 && !ends_a_list());
    let is_cut_off_by_text = second.follows_text && second.line == first.line;
    is_next && !is_cut_off_by_text && first.can_be_a_row() && second.can_be_a_row()
}

fn is_meant_as_a_row(page: &Page, index: usize, wanted: Wanted) -> bool {
    let run = &page.runs[index];
    let is_a_number = run.row.lone_number().is_some() && !run.row.starts_with_zero();
    let next = page.runs.get(index + 1).filter(|_| goes_on(page, index, index + 1));
    let next =
        next.filter(|next| next.row.width() > 1 && next.row.is_packed() == run.row.is_packed());
    if run.row.width() < 2 || !run.can_be_a_row() {
        return false;
    }
    if run.setting == Setting::Bare && !page.is_among_text(index) {
        // Between frames, a line of numbers that stands alone is a position or a clock.
        return !is_a_number && (wanted == Wanted::Grids || next.is_some());
    }
    let is_in_a_literal = page.lines[run.line].has_escapes && page.runs_on_the_line_of(index) > 2;
    if is_in_a_literal && !run.row.is_packed() {
        return true;
    }
    // In brackets or among words, it takes a shark or some length to be more than a remark.
    let is_long = |row: &Row| row.width() > 2 && !row.cells().any(is_a_signed_or_decimal_number);
    match next {
        Some(next) if page.is_among_text(index) => {
            (is_long(&run.row) || is_long(&next.row))
                && (has_a_shark(&run.row) || has_a_shark(&next.row))
        }
        Some(_) => is_long(&run.row) || run.row.is_packed() || has_a_shark(&run.row),
        None => {
            wanted == Wanted::Grids
                && !page.is_among_text(index)
                && is_long(&run.row)
                && !is_a_number
        }
    }
}

/// A row with a sign in it gives no run of its own, so only the row below it is seen to be stray.
fn spoilt_row_above(page: &Page, stray: usize, holds_a_run: &[bool]) -> Option<Failure> {
    let above = page.runs[stray].line.checked_sub(1).filter(|&line| !holds_a_run[line])?;
    let side = page.runs[stray].row.width();
    let is_among_rows =
        stray.checked_sub(1).is_some_and(|before| page.runs[before].line + 1 == above);
    let error = as_a_mistyped_row(&page.lines[above], is_among_rows.then_some(side), side)?;
    Some(Failure { since: page.lines[above].line.number, error })
}

/// Reads the rows from a stray one on as a grid, to say what is wrong with them.
fn explained(page: &Page, start: usize, is_used: &[bool]) -> Failure {
    let side_run = number_before(page, start, start.saturating_sub(1)).filter(|&run| !is_used[run]);
    let side_run = side_run.filter(|&run| page.runs[run].line + 1 >= page.runs[start].line);
    let (first, since) = (&page.runs[start].row, page.line_of(side_run.unwrap_or(start)));
    let side = side_run
        .and_then(|run| page.runs[run].row.lone_number())
        .filter(|side| (2..=crate::MAX_SIDE).contains(side));
    let length = 1 + (start..).take_while(|&run| goes_on(page, run, run + 1)).count();
    let rows: Vec<&Row> = page.runs[start..start + length].iter().map(|run| &run.row).collect();

    if side.is_none() && may_be_numbered(&rows) {
        let error = first.error(Problem::TwoReadings(Ambiguity::CellsOrNumbering));
        return Failure { since, error };
    }
    let side = side.unwrap_or(first.width().min(crate::MAX_SIDE));
    let mut builder = Builder::new(side);
    let fault = rows.iter().take(side).find_map(|row| builder.push(row, side).err());
    let problem =
        if length < side { Problem::MissingRows { rows: length, side } } else { Problem::NoShark };
    Failure { since, error: fault.unwrap_or_else(|| first.error(problem)) }
}

/// Whether the rows would be a square without their first cells, which count up.
fn may_be_numbered(rows: &[&Row]) -> bool {
    let counts_up = rows.windows(2).all(|pair| {
        pair[0].leading_number().map(|number| number.saturating_add(1)) == pair[1].leading_number()
    });
    rows.len() > 1 && counts_up && rows.iter().all(|row| row.width() == rows.len() + 1)
}

/// A row that goes straight on from a square. Only frames may follow one another so.
fn extra_row(
    page: &Page,
    square: &Square,
    next: Option<&Square>,
    wanted: Wanted,
) -> Option<ReadError> {
    let (first, last) = (&page.runs[square.row_runs[0]], &page.runs[square.last_run()]);
    if !goes_on(page, square.last_run(), square.last_run() + 1) {
        return None;
    }
    let extra = &page.runs[square.last_run() + 1];
    let is_like_a_row =
        extra.row.width() == last.row.width() && extra.row.is_packed() == last.row.is_packed();
    let is_unbroken =
        |next: &Square| (next.first_run()..next.last_run()).all(|run| goes_on(page, run, run + 1));
    let starts_a_square =
        next.is_some_and(|next| next.first_run() == square.last_run() + 1 && is_unbroken(next));
    let is_on_one_line = first.line == last.line;
    let may_be_an_answer = extra.row.lone_number().is_some()
        && extra.line > last.line
        && !extra.row.starts_with_zero();
    if !is_like_a_row
        || may_be_an_answer
        || (starts_a_square && (is_on_one_line || wanted == Wanted::Frames))
    {
        return None;
    }
    // A first row of 0 1 2 … may be the numbers of the columns.
    let first_cells = first.row.cells().map(|cell| cell[0].character);
    let counts_up = first_cells.eq(('0'..='9').take(square.side));
    if square.side_run.is_none() && square.side > 2 && counts_up {
        return Some(first.row.error(Problem::TwoReadings(Ambiguity::CellsOrNumbering)));
    }
    let error = extra.row.error(Problem::ExtraRow { side: square.side });
    Some(error.with_advice(Advice::GiveEachASideLine))
}

/// A line in a grid or touching it, which has some text but would pass for one of its rows.
fn mistyped_neighbour(page: &Page, square: &Square, holds_a_run: &[bool]) -> Option<ReadError> {
    let (top, bottom) = (page.runs[square.first_run()].line, page.runs[square.last_run()].line);
    let lines = (top.saturating_sub(1)..page.lines.len().min(bottom + 2))
        .filter(|&line| !holds_a_run[line]);
    let side_due = |line| (top..bottom).contains(&line).then_some(square.side);
    lines
        .into_iter()
        .find_map(|line| as_a_mistyped_row(&page.lines[line], side_due(line), square.side))
}

fn as_a_mistyped_row(
    Scanned { line, masked, text_words, .. }: &Scanned,
    side_due: Option<usize>,
    side: usize,
) -> Option<ReadError> {
    let symbols = classify(masked, side_due).symbols;
    let starts_like_a_row = words(&symbols).take(2).filter(|word| is_number(word)).count() == 2;
    let is_a_remark =
        masked.contains(['(', '[', '{', ')']) || (*text_words > 1 && !starts_like_a_row);
    let is_an_ordinal =
        masked.trim().strip_suffix(['.', ':']).is_some_and(|number| number.parse::<u32>().is_ok());
    if is_number(&symbols) || is_a_remark || is_an_ordinal || states_an_answer(&line.text) {
        return None;
    }
    let row = split_rows(line, symbols).swap_remove(0);
    Some(row.digits(side, |_| true).err().unwrap_or_else(|| row.error(Problem::ExtraRow { side })))
}
