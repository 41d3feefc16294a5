//! Turns the squares of a page into grids, or into frames.

use super::scan::Page;
use super::squares::{self, Square, Wanted};
use super::{Failure, Found, Solver, numbers};
use crate::text::Frame;
use crate::text::builder::Builder;
use crate::text::error::{ReadError, excerpt};
use crate::text::problem::{Assumption, Note, Problem};
use crate::{Grid, SHARK};

pub(super) fn grids(page: &Page, solver: Option<Solver>) -> Found<Grid> {
    let (squares, mut failure) = squares::find(page, Wanted::Grids);
    let mut grids = Vec::new();
    for square in &squares {
        match grid_of(page, square) {
            Ok(grid) => grids.push(grid),
            Err(error) => {
                failure = Some(Failure { since: square.first_line(page), error });
                break;
            }
        }
    }
    let roles = if failure.is_none() {
        numbers::assign(page, &squares, &grids, solver)
    } else {
        numbers::Roles::default()
    };
    if let Some((grids_before, refusal)) = roles.failure {
        grids.truncate(grids_before);
        failure = Some(refusal);
    }
    let mut notes = skipped(page, &squares, &roles.lines);
    notes.retain(|note| failure.as_ref().is_none_or(|failure| note.line < failure.since));
    notes.extend(roles.notes);
    Found { items: grids, notes, failure }
}

fn grid_of(page: &Page, square: &Square) -> Result<Grid, ReadError> {
    let mut builder = Builder::new(square.side);
    let rows = square.rows(page);
    rows.iter().try_for_each(|row| builder.push(row, square.side * square.side / rows.len()))?;
    builder.finish(&rows[0])
}

pub(super) fn frames(page: &Page) -> Result<Found<Frame>, Failure> {
    let (squares, failure) = squares::find(page, Wanted::Frames);
    failure.map_or(Ok(()), Err)?;
    let mut tables = Vec::new();
    for square in &squares {
        let line = square.first_line(page);
        let digits = square.digits(page).map_err(|error| Failure { since: line, error })?;
        tables.push((line, digits.map(|digits| Frame { side: square.side, digits })));
    }
    // The boards are the tables of the same side as the first that has a shark.
    let boards = || tables.iter().filter_map(|(_, frame)| frame.as_ref());
    let first = boards().find(|frame| frame.digits.contains(&SHARK)).or(boards().next());
    let side = first.ok_or(Failure::without_a_place(Problem::NoGrid))?.side;

    let (mut frames, mut notes) = (Vec::new(), skipped(page, &squares, &[]));
    for (line, frame) in tables {
        match frame.filter(|frame| frame.side == side) {
            Some(frame) => frames.push(frame),
            None => notes.push(Note { line, assumption: Assumption::SkippedTable }),
        }
    }
    notes.sort_by_key(|note| note.line);
    Ok(Found { items: frames, notes, failure: None })
}

/// One note for each stretch of lines that gave nothing.
fn skipped(page: &Page, squares: &[Square], with_a_role: &[usize]) -> Vec<Note> {
    let mut is_used = vec![false; page.lines.len()];
    let runs = squares.iter().flat_map(Square::runs).map(|run| page.runs[run].line);
    for line in runs.chain(with_a_role.iter().copied()) {
        is_used[line] = true;
    }
    let lines: Vec<_> = page.lines.iter().zip(is_used).collect();
    let stretches = lines.split(|(_, is_used)| *is_used).filter_map(|stretch| {
        let mut texts = stretch
            .iter()
            .map(|(scanned, _)| &scanned.line)
            .filter(|line| line.text.contains(char::is_alphanumeric));
        let first = texts.next()?;
        let assumption = match texts.next_back() {
            Some(last) => Assumption::SkippedLines(last.number),
            None => Assumption::Skipped(excerpt(&first.text)),
        };
        Some(Note { line: first.number, assumption })
    });
    stretches.collect()
}
