//! Says what a search took, and what it left that could be cells:
//!
//! ```text
//! picked 2 grids out of other text (lines 1–4, 7)
//! line 6: skipped "0 9 0", which could be part of a grid
//! ```

use super::runs::Page;
use super::squares::Square;
use crate::error::excerpt;
use crate::problem::{Assumption, Note};
use crate::remarks::{cells_in, is_a_doubtful_pair};

pub(super) fn all(page: &Page, squares: &[Square]) -> Vec<Note> {
    let mut notes = Vec::from_iter(summary(page, squares));
    for (scanned, rest) in
        page.lines.iter().zip(page.without(squares, |line| line.characters.clone()))
    {
        let assumption = cells_in(&rest).map(|cells| {
            if is_a_doubtful_pair(cells) {
                Assumption::SkippedDate(cells.to_owned())
            } else {
                Assumption::SkippedCells(excerpt(cells))
            }
        });
        notes.extend(assumption.map(|assumption| Note { line: scanned.line.number, assumption }));
    }
    notes
}

/// `None` if the text is just the grids, and perhaps an answer.
pub(super) fn summary(page: &Page, squares: &[Square]) -> Option<Note> {
    let rest = page.without(squares, |line| line.characters.clone());
    let is_text = |c: char| !c.is_whitespace() && !"_/,[]".contains(c);
    let others: Vec<&String> = rest.iter().filter(|rest| rest.contains(is_text)).collect();
    let is_a_lone_answer = matches!(others[..], [only] if only.trim().parse::<u64>().is_ok());
    let lines_of = |square: &Square| (square.start(page).0, square.last(page).spot().0);
    let each: Vec<(usize, usize)> = squares.iter().map(lines_of).collect();
    let neighbours =
        each.chunk_by(|one, next| one.0 == one.1 && next.0 == next.1 && next.0 <= one.0 + 1);
    let line_ranges: Vec<_> = neighbours.map(|run| (run[0].0, run[run.len() - 1].1)).collect();
    let line = line_ranges.first().filter(|_| !others.is_empty() && !is_a_lone_answer)?.0;
    Some(Note { line, assumption: Assumption::PickedOut { grids: squares.len(), line_ranges } })
}
