//! An error as its kind and its place, so that no test of the reader depends on the wording.

use sharklab_reader::ReadError;

/// As in `RowLength { cells: 2, side: 3 } at 4:1, LineGivesTheSide { line: 1 }`.
pub(crate) fn facts(error: &ReadError) -> String {
    let place = error.place().map(|place| format!(" at {}:{}", place.line, place.column));
    let advice = error.advice().map(|advice| format!(", {advice:?}"));
    format!("{:?}{}{}", error.reason(), place.unwrap_or_default(), advice.unwrap_or_default())
}
