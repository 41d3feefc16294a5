//! The problem as ten rules, in the order in which one would build a solution.
//!
//! Each rule has grids that need it and no later rule. So the first rule on whose grids a program
//! fails says what to mend first, whatever the bug is.

mod grids;
mod wording;

use sharklab_core::{Grid, JUDGE_SIDES, LARGEST_FISH, Meal, WATER};
use sharklab_variants::Variant;

/// One rung of the ladder. An earlier rule compares as less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    /// No edible fish: the answer is 0.
    NoFood,
    /// One fish in open water.
    OneSwim,
    /// A fish of the shark's size is not eaten, and is swum through.
    EqualSize,
    /// One fish, among larger ones.
    Walls,
    /// Several meals, each the only nearest.
    NextMeal,
    /// Edible fish that cannot be reached.
    CutOff,
    /// The size decides what is edible or open.
    Growth,
    /// Several nearest fish.
    Ties,
    /// A shark that outgrows every fish.
    BigShark,
    /// A swim that is longer than any in open water.
    LongSwims,
}

const FIRST_SIZE: u8 = 2;
const LONGEST_OPEN_SWIM: u64 = 2 * (*JUDGE_SIDES.end() as u64 - 1);

impl Rule {
    /// Every rule, in order.
    pub const ALL: &[Self] = &[
        Self::NoFood,
        Self::OneSwim,
        Self::EqualSize,
        Self::Walls,
        Self::NextMeal,
        Self::CutOff,
        Self::Growth,
        Self::Ties,
        Self::BigShark,
        Self::LongSwims,
    ];

    /// The last rule that the right hunt on this grid meets. In doubt it is the later one, so that
    /// no bug in a later rule can show on the grid.
    pub fn last_needed_on(grid: &Grid) -> Self {
        let meals: Vec<Meal> = Variant::FASTEST.meals(grid).collect();
        if meals.iter().any(|meal| meal.distance as u64 > LONGEST_OPEN_SWIM) {
            return Self::LongSwims;
        }
        if meals.last().is_some_and(|meal| meal.size > LARGEST_FISH.into()) {
            return Self::BigShark;
        }

        let turns = Variant::REFERENCE.trace(grid).turns;
        let has_cut_off = turns.iter().any(|turn| !turn.cut_off.is_empty());
        let has_fish = |sizes: std::ops::RangeInclusive<u8>| {
            grid.cells().iter().any(|cell| sizes.contains(cell))
        };
        // A shark that grows too fast may gain one size with every meal.
        let could_outgrow_a_fish = has_fish(FIRST_SIZE..=FIRST_SIZE + meals.len() as u8);
        let goes_on_after_a_meal = meals.len() > 1 || (meals.len() == 1 && has_cut_off);

        if turns.iter().any(|turn| turn.tied.len() > 1) {
            Self::Ties
        } else if goes_on_after_a_meal && could_outgrow_a_fish {
            Self::Growth
        } else if has_cut_off {
            Self::CutOff
        } else if meals.len() > 1 {
            Self::NextMeal
        } else if meals.len() == 1 && has_fish(FIRST_SIZE + 1..=LARGEST_FISH) {
            Self::Walls
        } else if has_fish(FIRST_SIZE..=FIRST_SIZE) {
            Self::EqualSize
        } else if meals.len() == 1 {
            Self::OneSwim
        } else {
            Self::NoFood
        }
    }

    /// The rule that a wrong answer on this grid is held against.
    ///
    /// To swim through a fish of its own size, the shark needs a meal beyond it. A program that
    /// grows at that meal and turns back has broken `growth`, although the grid does not need it.
    pub fn blamed_for(grid: &Grid, answer: Option<i64>) -> Self {
        let rule = Self::last_needed_on(grid);
        let grew_at_once = || answer.is_some() && answer == answer_if_it_grows_at_once(grid);
        if rule < Self::NextMeal && grew_at_once() { Self::Growth } else { rule }
    }
}

/// Grids up to 4×4 that need the same last rule as this one, for a shrinker to try. A tie, for
/// example, needs a layout that no small step leads to.
pub fn tiny_grids_like(grid: &Grid) -> Vec<Grid> {
    const TINY_SIDE: usize = 4;
    /// Finding the rule traces the whole hunt, which is slow on a large grid.
    const LARGEST_SIDE: usize = 32;
    if !(TINY_SIDE + 1..=LARGEST_SIDE).contains(&grid.side()) {
        return Vec::new();
    }
    let rule = Rule::last_needed_on(grid);
    let suite = crate::cases().into_iter().map(|case| case.grid);
    let tiny = rule.grids().iter().cloned().chain(suite).filter(|grid| grid.side() <= TINY_SIDE);
    tiny.filter(|grid| Rule::last_needed_on(grid) == rule).collect()
}

fn answer_if_it_grows_at_once(grid: &Grid) -> Option<i64> {
    let meal = Variant::FASTEST.meals(grid).next()?;
    // To a new shark, these fish are what the real ones are to a shark of size 3.
    let mut cells: Vec<u8> =
        grid.cells().iter().map(|&cell| if cell > 1 { cell - 1 } else { cell }).collect();
    cells[meal.pos.index(grid.side())] = WATER;
    let rest = Grid::new(grid.side(), cells, meal.pos).ok()?;
    Some((meal.clock + Variant::FASTEST.answer(&rest)) as i64)
}
