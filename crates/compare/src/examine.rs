//! Runs one variant on some grids, up to its first failure.

use std::hint::black_box;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sharklab_core::{Grid, Meal, Pos, Shark};
use sharklab_timer::time_of;
use sharklab_variants::{Failure, Panic, Role, Variant, WrongMeal};

use crate::oracle;

/// What counts as a failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Test {
    /// Any wrong meal or total. The hunt is not run past a wrong meal.
    Rightness,
    /// Only a hunt that does not come to its end, in any of the ways in which it is compiled.
    Survival,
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
        Test::Rightness => {
            let expected: Vec<_> = grids.iter().map(|grid| right_meals(variant, grid)).collect();
            first_failure(grids, |index, grid| wrong_hunt(variant, grid, &expected[index]))
        }
        Test::Survival => {
            let mut examined = first_failure(grids, |_, grid| survives(variant.answer(grid)));
            if examined.failure.is_none() {
                examined.failure =
                    first_failure(grids, |_, grid| survives(variant.work(grid))).failure;
            }
            examined
        }
    }
}

fn first_failure(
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
fn right_meals(variant: &Variant, grid: &Grid) -> Vec<Meal> {
    if variant.role() != Role::Reference {
        return Variant::REFERENCE.meals(grid).collect();
    }
    let meal =
        |(row, col, distance, clock, size)| Meal { pos: Pos::new(row, col), distance, clock, size };
    oracle::meals(grid.rows().collect()).into_iter().map(meal).collect()
}

fn wrong_hunt(variant: &Variant, grid: &Grid, right: &[Meal]) -> Option<Failure> {
    let shark = Shark::new(grid.shark());
    if variant.has_meals()
        && let Some(wrong) = WrongMeal::between(shark, right.iter().copied(), variant.meals(grid))
    {
        return Some(Failure::WrongMeal(wrong));
    }
    let expected = right.last().map_or(0, |meal| meal.clock);
    let got = variant.has_separate_total().then(|| variant.answer(grid))?;
    (got != expected).then_some(Failure::WrongTotal { expected, got: Some(got as i64) })
}
