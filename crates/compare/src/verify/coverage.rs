//! How far the grids went on which a variant was right.

use sharklab_core::Grid;
use sharklab_variants::Variant;

use super::shapes::levels;

/// Each figure was reached on some grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Coverage {
    /// Of a grid.
    pub side: usize,
    /// The steps of one swim.
    pub swim: usize,
    /// The cells at one distance from the shark, in one search.
    pub level: usize,
    /// The meals of one hunt.
    pub meals: usize,
    /// The size of a shark that started grown, or 0.
    pub start_size: u32,
}

impl Coverage {
    pub(super) fn of(grid: &Grid) -> Self {
        let swims = Vec::from_iter(Variant::FASTEST.meals(grid).map(|meal| meal.distance));
        let searched = levels(grid).into_iter().take(swims.first().map_or(usize::MAX, |it| it + 1));
        let level = searched.map(|level| level.len()).max().unwrap_or(0);
        let swim = swims.iter().copied().max().unwrap_or(0);
        Self { side: grid.side(), swim, level, meals: swims.len(), start_size: 0 }
    }

    pub(super) fn and(self, other: Self) -> Self {
        Self {
            side: self.side.max(other.side),
            swim: self.swim.max(other.swim),
            level: self.level.max(other.level),
            meals: self.meals.max(other.meals),
            start_size: self.start_size.max(other.start_size),
        }
    }
}
