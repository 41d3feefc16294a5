//! The ways to break a tie.

use sharklab_core::Pos;

use crate::Turn;

/// Which of the tied fish a hunt picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// The one that the rule wants, because it follows the rule.
    TopLeft,
    /// The first that its queue met.
    FirstMet,
    /// The first that its queue met in the top row.
    FirstInTopRow,
    /// The first that its queue met, or a later one that is neither lower nor further right.
    FirstUnbeaten,
    /// The left one, and of those the top one.
    LeftTop,
    /// The smallest.
    SmallestFish,
    /// The one at the least Manhattan distance.
    LeastManhattan,
    /// Its reason is not known.
    Other,
}

impl Pick {
    /// Whether the direction order can change it.
    pub fn follows_the_queue(self) -> bool {
        matches!(self, Self::FirstMet | Self::FirstInTopRow | Self::FirstUnbeaten)
    }
}

impl Turn {
    /// Why it picks this one of the tied fish.
    pub(crate) fn pick(&self, fish: Pos) -> Pick {
        match self.wrong_tie_rule {
            Some(pick) => pick,
            None if self.stops_on_sight_of(fish) => Pick::FirstMet,
            None if self.tied.iter().min() == Some(&fish) => Pick::TopLeft,
            None if self.tied[0] == fish => Pick::FirstMet,
            None => Pick::Other,
        }
    }
}
