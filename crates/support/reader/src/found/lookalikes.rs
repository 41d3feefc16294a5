//! Refuses what may be a grid and is written in no accepted form, since skipping it would shift the
//! answers:
//!
//! | Fault | Example |
//! |---|---|
//! | A square is drawn with marks | `S . 2⏎3 . .⏎1 . 1` |
//! | Numbers among words would be a grid with slashes | `next: 902 300 101` |
//! | Digits have the label of a grid | `Case 1: 902/300/101⏎Case 2: 902 30 101` |

use std::collections::HashSet;

use super::outcome::Failure;
use super::runs::{Page, Scanned};
use super::squares::Square;
use crate::error::ReadError;
use crate::problem::{Advice, Ambiguity, Problem};
use crate::prose::is_a_letter;
use crate::remarks::{digits_and_marks, lists_with_a_shark, unslashed_grid};
use crate::tokens::{Row, spell, split_rows, symbols};

pub(super) fn among_words(page: &Page, squares: &[Square]) -> Option<Failure> {
    let leftovers = page.without(squares, |line| line.masked.chars().collect());
    let label = |before: &str| before.replace(|c: char| c.is_ascii_digit() || " /".contains(c), "");
    let holds_a_square = |(line, rest): &(&Scanned, &String)| line.masked != **rest;
    let lines = || page.lines.iter().zip(&leftovers);
    let labels: HashSet<String> = lines()
        .filter(holds_a_square)
        .filter_map(|(_, rest)| Some(label(rest.split_once('_')?.0)))
        .collect();
    lines().find_map(|(scanned, rest)| {
        let offset = |part: &str| part.as_ptr().addr() - rest.as_ptr().addr();
        let has_a_grids_label = |list: &&str| {
            let label = label(&rest[..offset(list)]);
            label.contains(is_a_letter) && labels.contains(&label)
        };
        let labelled = || lists_with_a_shark(rest).next().filter(has_a_grids_label);
        let list = unslashed_grid(rest).or_else(labelled)?;
        let place = scanned.line.place(rest[..offset(list)].chars().count() + 1, list.len());
        let since = (place.line, place.column);
        let error = ReadError::at(place, Problem::TwoReadings(Ambiguity::GridOrNumbers));
        Some(Failure { since, error: error.with_advice(Advice::MarkAGridOrANote) })
    })
}

pub(super) fn drawn(page: &Page) -> Option<Failure> {
    let rows_of = |Scanned { line, masked, .. }: &Scanned| {
        let cells = digits_and_marks(masked)?;
        let symbols = symbols(cells, masked.chars().count() - cells.chars().count());
        (!symbols.is_empty()).then(|| split_rows(line, symbols))
    };
    let rows: Vec<Row> = page.lines.iter().filter_map(rows_of).flatten().collect();
    let goes_on = |row: &Row, next: &Row| {
        next.line.number <= row.line.number + 1 && next.width() == row.width()
    };
    rows.chunk_by(goes_on).find_map(|rows| {
        let (side, line) = (rows[0].width(), rows[0].line.number);
        let has_a_digit = rows.iter().any(|row| row.text().contains(|c: char| c.is_ascii_digit()));
        let are_numbers =
            rows.iter().flat_map(Row::words).all(|word| spell(word).parse::<f64>().is_ok());
        let is_a_square = side > 1
            && rows.len() == side
            && rows.iter().flat_map(Row::cells).all(|cell| cell.len() == 1);
        if !is_a_square || !has_a_digit || are_numbers {
            return None;
        }
        let error = rows.iter().find_map(|row| row.digits(side, |_| true).err())?;
        Some(Failure { since: (line, 1), error })
    })
}
