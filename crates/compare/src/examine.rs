//! Runs one variant on some grids, up to its first failure.

use std::hint::black_box;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sharklab_core::{Grid, Meal, Pos, Shark};
use sharklab_timer::time_of;
use sharklab_variants::{Failure, Panic, Role, Variant, WrongMeal};

use crate::oracle;

const USUAL_SHARK: Grown = Grown { size: 2, eaten: 0 };

/// What counts as a failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Test {
    /// Any wrong meal or total. The hunt is not run past a wrong meal.
    Rightness,
    /// Only a hunt that does not come to its end, in any of the ways in which it is compiled.
    Survival,
    /// Any wrong meal of a shark that starts grown.
    Grown(Grown),
}

/// A shark that starts in the middle of a hunt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Grown {
    /// Its size.
    pub size: u32,
    /// Its meals at that size, which must be fewer.
    pub eaten: u32,
}

impl Grown {
    /// That shark, where the grid has it.
    pub fn on(self, grid: &Grid) -> Shark {
        Shark::grown(grid.shark(), self.size, self.eaten).expect("it would have grown")
    }
}

impl Test {
    pub(crate) fn grown(self) -> Option<Grown> {
        if let Self::Grown(grown) = self { Some(grown) } else { None }
    }
}

/// The result of [`examine`].
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Examined {
    /// What one run of the variant on the grids took.
    pub time: Duration,
    /// With the index of its grid.
    pub failure: Option<(usize, Failure)>,
}

/// Runs in this process, so a hang or an abort is not survived.
pub fn examine(variant: &Variant, grids: &[&Grid], test: Test) -> Examined {
    match test {
        Test::Rightness | Test::Grown(_) => {
            let start = test.grown().unwrap_or(USUAL_SHARK);
            let right = Vec::from_iter(grids.iter().map(|grid| right_meals(variant, grid, start)));
            let mut examined = time_until_failure(grids, |index, grid| {
                wrong_hunt(variant, grid, start, &right[index])
            });
            if examined.failure.is_none() && start == USUAL_SHARK {
                examined.failure = wrong_in_a_batch(variant, grids, &right);
            }
            examined
        }
        Test::Survival => {
            let mut examined = time_until_failure(grids, |_, grid| survives(variant.answer(grid)));
            if examined.failure.is_none() {
                examined.failure =
                    time_until_failure(grids, |_, grid| survives(variant.work(grid))).failure;
            }
            examined
        }
    }
}

fn time_until_failure(
    grids: &[&Grid],
    failure_on: impl Fn(usize, &Grid) -> Option<Failure>,
) -> Examined {
    let mut failure = None;
    let time = time_of(|| {
        failure = grids.iter().enumerate().find_map(|(index, grid)| {
            let caught = Panic::catch(|| failure_on(index, grid));
            Some((index, caught.unwrap_or_else(|panic| Some(Failure::Panic(panic)))?))
        });
    });
    Examined { time, failure }
}

fn survives<T>(result: T) -> Option<Failure> {
    black_box(result);
    None
}

/// The reference is checked against an oracle that shares no code with it.
fn right_meals(variant: &Variant, grid: &Grid, start: Grown) -> Vec<Meal> {
    if variant.role() != Role::Reference {
        return Variant::REFERENCE.meals_of(start.on(grid), grid).collect();
    }
    let meal =
        |(row, col, distance, clock, size)| Meal { pos: Pos::new(row, col), distance, clock, size };
    oracle::meals(grid.rows().collect(), start.size, start.eaten).into_iter().map(meal).collect()
}

fn wrong_hunt(variant: &Variant, grid: &Grid, start: Grown, right: &[Meal]) -> Option<Failure> {
    let shark = start.on(grid);
    if variant.has_meals()
        && let Some(wrong) =
            WrongMeal::between(shark, right.iter().copied(), variant.meals_of(shark, grid))
    {
        return Some(Failure::WrongMeal(wrong));
    }
    let has_a_total =
        variant.has_separate_total() && !variant.needs_batches() && start == USUAL_SHARK;
    wrong_total(has_a_total.then(|| variant.answer(grid))?, right)
}

/// A panic is blamed on the first grid.
fn wrong_in_a_batch(
    variant: &Variant,
    grids: &[&Grid],
    right: &[Vec<Meal>],
) -> Option<(usize, Failure)> {
    let first_wrong = Panic::catch(|| {
        variant.batch_answers(grids).find_map(|answers| {
            (0..grids.len()).find_map(|at| Some((at, wrong_total(answers[at], &right[at])?)))
        })
    });
    first_wrong.unwrap_or_else(|panic| Some((0, Failure::Panic(panic))))
}

fn wrong_total(got: u64, right: &[Meal]) -> Option<Failure> {
    let expected = right.last().map_or(0, |meal| meal.clock);
    (got != expected).then_some(Failure::WrongTotal { expected, got: Some(got as i64) })
}
