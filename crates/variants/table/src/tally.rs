use sharklab_core::Grid;

use crate::deprecated::BatchTimes;
use crate::{Variant, Work, WrongMeal};

/// How one variant has answered, over any number of grids. Nothing here is timed.
///
/// ```
/// use sharklab_variants::{Tally, Variant};
///
/// let mut tally = Tally::new(Variant::NAIVE);
/// for text in ["900/300/101", "902/300/101"] {
///     let grid = text.parse()?;
///     tally.add(text, &grid, Variant::NAIVE.answer(&grid), Variant::REFERENCE.answer(&grid));
/// }
/// assert_eq!((tally.wrong_answers, tally.wrong_hunts), (1, 2));
/// # Ok::<(), sharklab_core::GridError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tally {
    /// Whose tally it is.
    pub variant: Variant,
    /// How many grids it ran on. It is left out where it is not practical.
    pub grids: u64,
    /// Its answer on the latest of them.
    pub last_answer: Option<u64>,
    /// Grids on which its total was wrong.
    pub wrong_answers: u64,
    /// The first of those, with its name.
    pub first_wrong_answer: Option<(String, Grid)>,
    /// Grids on which it ate a wrong meal, whatever the total.
    pub wrong_hunts: u64,
    /// The first of those, with its name.
    pub first_wrong: Option<(String, Grid, WrongMeal)>,
    /// Over all its grids.
    pub work: Work,
    pub(crate) batch_times: BatchTimes,
}

impl Tally {
    /// An empty tally.
    pub fn new(variant: Variant) -> Self {
        Self {
            variant,
            grids: 0,
            last_answer: None,
            wrong_answers: 0,
            first_wrong_answer: None,
            wrong_hunts: 0,
            first_wrong: None,
            work: Work::default(),
            batch_times: BatchTimes::default(),
        }
    }

    /// Counts one more grid, on which the variant gave `answer` and the right one is `expected`.
    /// The variant is run again, for its work and its meals.
    pub fn add(&mut self, name: &str, grid: &Grid, answer: u64, expected: u64) {
        self.grids += 1;
        self.work += self.variant.work(grid);

        // The total is checked as well as the meals, because a variant may compute it apart.
        self.last_answer = Some(answer);
        if answer != expected {
            self.wrong_answers += 1;
            self.first_wrong_answer.get_or_insert_with(|| (name.to_owned(), grid.clone()));
        }
        let is_reference = self.variant.name() == Variant::REFERENCE.name();
        if !is_reference && let Some(meal) = self.variant.first_wrong_meal(grid) {
            self.wrong_hunts += 1;
            self.first_wrong.get_or_insert_with(|| (name.to_owned(), grid.clone(), meal));
        }
    }

    /// Adds the same variant's tally of some later grids, as when cores have shared the work.
    pub fn append(&mut self, later: Self) {
        self.grids += later.grids;
        self.last_answer = later.last_answer.or(self.last_answer);
        self.wrong_answers += later.wrong_answers;
        self.first_wrong_answer = self.first_wrong_answer.take().or(later.first_wrong_answer);
        self.wrong_hunts += later.wrong_hunts;
        self.first_wrong = self.first_wrong.take().or(later.first_wrong);
        self.work += later.work;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_total_is_kept_although_every_meal_is_right() {
        let mut tally = Tally::new(Variant::FASTEST);
        let grid: Grid = "10/09".parse().unwrap();
        tally.add("two steps", &grid, 3, 2);
        assert_eq!((tally.wrong_answers, tally.wrong_hunts), (1, 0));
        assert_eq!(tally.first_wrong_answer, Some(("two steps".into(), grid)));
    }
}
