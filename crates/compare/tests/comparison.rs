//! `compare` as a library. No test here depends on how long anything takes.

use std::time::Duration;

use sharklab_compare::{Options, compare};
use sharklab_core::Grid;
use sharklab_generator::{Preset, Recipe};
use sharklab_variants::{Solved, Solver, Variant};

#[test]
fn wrong_grids_are_counted_and_a_variant_that_skips_one_has_no_counts() {
    let large = Recipe::new(Preset::Corridor, 51).unwrap().grid(1, 0);
    let [easy, same_total, wrong] =
        ["10/09", "900/300/101", "902/300/101"].map(|it| it.parse().unwrap());
    let grids = [easy, large, same_total, wrong];
    let solvers: [&dyn Solver; 3] =
        [&Variant::REFERENCE, &Variant::NAIVE, &Variant::named("distance-map").unwrap()];
    let rows = compare(&solvers, grids.clone(), Options::within(Duration::ZERO), &()).rows;

    let counts =
        Vec::from_iter(rows.iter().map(|row| (row.grids, row.wrong_hunts, row.wrong_answers)));
    assert_eq!(counts, [(4, Some(0), 0), (4, Some(2), 1), (3, Some(0), 0)]);
    assert_eq!(rows[1].first_wrong_meal.unwrap().0.index, 2);
    let visits = grids.iter().map(|grid| Variant::NAIVE.work(grid).cells_visited).sum::<u64>();
    assert_eq!(rows[1].work.unwrap().cells_visited, visits);
    assert_eq!((rows[2].too_large, rows[2].work, rows[2].timing), (Some((1, 50)), None, None));
}

/// It claims 1 ms to start, 1 µs to read each cell, and so long for each second that the shark swims.
struct Program(Duration);

impl Solver for Program {
    fn name(&self) -> &str {
        "program"
    }

    fn solve(&self, grids: &[&Grid]) -> Solved {
        let time_on = |grid: &&Grid| {
            let solving = self.0 * Variant::FASTEST.answer(grid) as u32;
            Duration::from_micros(1000 + grid.cells().len() as u64) + solving
        };
        Solved { time: grids.iter().map(time_on).sum(), ..Variant::FASTEST.solve(grids) }
    }
}

#[test]
fn programs_are_compared_by_their_solving_alone() {
    let [quick, slow] = [1, 3].map(|micros| Program(Duration::from_micros(micros)));
    let recipe = Recipe::new(Preset::Feast, 20).unwrap();
    let grids = (0..32).map(|index| recipe.grid(1, index));
    let rows =
        compare(&[&quick, &slow], grids, Options::within(Duration::from_millis(200)), &()).rows;
    assert!((rows[1].ratio().unwrap().value - 3.0).abs() < 1e-6);
    assert!((rows[1].overhead_seconds.unwrap() - 1.4e-3).abs() < 1e-9);
    assert_eq!(
        rows[1].start_up_seconds,
        Some(1.007e-3),
        "the trivial grid has four cells and one step"
    );
}
