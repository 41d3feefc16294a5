//! Finds grids for the wrong programs that the suite misses.
//!
//! It prints lines to append to `src/cases/found.txt`. Given a number, it sets aside the cases
//! with higher numbers, and finds others for them.

mod climb;
#[path = "../../tests/wrong_rules/model/mod.rs"]
mod model;
mod tally;

use sharklab_core::Grid;
use sharklab_counterexample::SEED;
use sharklab_generator::Dice;

use model::families;
use model::grids::probes;
use tally::Tally;

/// How many grids are tried to tell the wrong members from the right ones.
const PROBES: usize = 15_000;
/// While this many members are missed, small grids catch plenty, and people can follow those.
const MANY: usize = 1500;
const MOST_ROUNDS: usize = 50;

fn main() -> Result<(), std::num::ParseIntError> {
    let mut cases = sharklab_suite::cases();
    if let Some(kept) = std::env::args().nth(1) {
        cases.sort_by(|one, other| one.name.cmp(&other.name));
        cases.truncate(kept.parse()?);
    }
    let grids: Vec<Grid> = cases.into_iter().map(|case| case.grid).collect();
    let families = families::all();
    let mut tally = Tally::new(&families::members(&families), &grids);
    let probes: Vec<Grid> = grids.into_iter().chain(probes().take(PROBES)).collect();
    for batch in probes.chunks(500) {
        tally.probe(batch);
    }

    let mut dice = Dice::new(SEED, 0);
    for _ in 0..MOST_ROUNDS {
        let (missed, caught_once) = (tally.wrong_and_caught(0), tally.wrong_and_caught(1));
        eprintln!("{} missed, {} caught once", missed.len(), caught_once.len());
        if missed.is_empty() {
            break;
        }
        let sides = if missed.len() > MANY { 4..=8 } else { 9..=20 };
        let grid = climb::best_grid(&tally, sides, &mut dice);
        if let Some(family) = tally.add_case(&grid) {
            println!("{family}-of-side-{} {}", grid.side(), grid.compact());
        }
    }
    for entry in tally.wrong_and_caught(0) {
        eprintln!("still missed: {}", entry.member);
    }
    Ok(())
}
