//! The reader's tests, and what they share.

mod found;
mod lists;
mod mixtures;
mod plain;
mod properties;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sharklab_core::{Grid, Pos};
use sharklab_reader::{Note, ReadError, Reader};

/// An error as its kind and its place, so that no test depends on the wording:
/// `RowLength { cells: 2, side: 3 } at 4:1, LineGivesTheSide { line: 1 }`.
fn facts(error: &ReadError) -> String {
    let place = error.place().map(|place| format!(" at {}:{}", place.line, place.column));
    let advice: String = error.advice().map(|advice| format!(", {advice:?}")).collect();
    format!("{:?}{}{advice}", error.reason(), place.unwrap_or_default())
}

fn outcome(mut reader: Reader<&[u8]>) -> (Vec<Grid>, Vec<Note>, Option<ReadError>) {
    let (mut grids, mut notes, mut error) = (Vec::new(), Vec::new(), None);
    while let Some(result) = reader.next() {
        notes.extend(reader.take_notes());
        error = result.map(|grid| grids.push(grid)).err();
    }
    notes.extend(reader.take_notes());
    (grids, notes, error)
}

/// The grids, the notes that are `wanted`, and the error. The "answer" to a grid is its number of fish.
fn listed(text: &str, wanted: fn(&Note) -> bool) -> Vec<String> {
    let reader =
        Reader::new(text.as_bytes()).checking_answers_with(|grid| grid.fish_count() as u64);
    let (grids, notes, error) = outcome(reader);
    let notes = notes.into_iter().filter(wanted).map(|note| format!("{note:?}"));
    grids.iter().map(Grid::compact).chain(notes).chain(error.as_ref().map(facts)).collect()
}

/// `@A` and `@B` stand for the two grids in the judge's format.
fn expanded(layout: &str) -> String {
    layout.replace("@A", "3\n9 0 1\n0 4 0\n1 0 2").replace("@B", "2\n1 9\n0 1")
}

fn notes(text: &str) -> Vec<String> {
    outcome(Reader::new(text.as_bytes())).1.iter().map(Note::to_string).collect()
}

fn any_grid(sides: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Grid> {
    sides.prop_flat_map(|side| {
        let with_a_shark = move |(mut cells, shark): (Vec<u8>, usize)| {
            cells[shark] = 0;
            Grid::new(side, cells, Pos::from_index(shark, side)).unwrap()
        };
        (prop::collection::vec(0..=6_u8, side * side), 0..side * side).prop_map(with_a_shark)
    })
}

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(16236);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}
