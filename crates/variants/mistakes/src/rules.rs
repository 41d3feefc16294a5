use sharklab_core::{Grid, Pos};
use sharklab_trace::Pick;

use crate::{Mistake, Order};

/// The rules of the problem, with any number of them changed.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub(crate) first_size: u32,
    /// Given the fish's size, and the shark's.
    pub(crate) can_enter: fn(u32, u32) -> bool,
    /// Given the same two sizes.
    pub(crate) can_eat: fn(u32, u32) -> bool,
    /// What a fish of this size adds to the count of meals.
    pub(crate) counts_as: fn(u32) -> u32,
    /// Given the count of meals, and the shark's size.
    pub(crate) grows: fn(u32, u32) -> bool,
    pub(crate) resets_count: bool,
    pub(crate) nine: Nine,
    /// The nearest fish come in the queue's order. This says whether one beats the best so far.
    pub(crate) beats: fn(&Candidate, &Candidate) -> bool,
    /// What that comparison picks, if a mistake has replaced it. Only a trace shows this.
    pub(crate) wrong_tie_rule: Option<Pick>,
    pub(crate) order: Order,
    /// The seconds charged for a swim.
    pub(crate) charge: fn(&Candidate) -> usize,
    /// Whether the search goes no deeper than the least Manhattan distance to an edible fish.
    pub(crate) stops_at_manhattan: bool,
    /// The longest swim that is made.
    pub(crate) cap: usize,
    /// What happens when an edible fish is cut off, given whether another can be reached.
    pub(crate) on_cut_off: fn(bool) -> Reaction,
}

/// An edible fish that the search has reached.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate {
    pub(crate) pos: Pos,
    pub(crate) size: usize,
    pub(crate) distance: usize,
    pub(crate) manhattan: usize,
}

/// What becomes of the 9 that marks the shark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Nine {
    Cleared,
    StaysAsFish,
    StaysPassable,
    MovesWithShark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reaction {
    CarryOn,
    Stop,
    Hang,
    Forget,
    /// The first cut-off fish is eaten, and these seconds are charged.
    EatAt(i64),
    PrintZero,
}

impl Rules {
    /// The rules as the problem states them.
    pub const RIGHT: Self = Self {
        first_size: 2,
        can_enter: |fish, shark| fish <= shark,
        can_eat: |fish, shark| fish < shark,
        counts_as: |_| 1,
        grows: |count, size| count >= size,
        resets_count: true,
        nine: Nine::Cleared,
        beats: |fish, best| fish.pos < best.pos,
        wrong_tie_rule: None,
        order: Order::ULRD,
        charge: |fish| fish.distance,
        stops_at_manhattan: false,
        cap: usize::MAX,
        on_cut_off: |_| Reaction::CarryOn,
    };

    /// Whether these rules give another outcome than the right ones.
    pub fn is_wrong_on(&self, grid: &Grid) -> bool {
        self.outcome(grid) != Self::RIGHT.outcome(grid)
    }

    /// Makes one more mistake.
    pub fn with(mut self, mistake: &Mistake) -> Self {
        (mistake.change)(&mut self);
        self.wrong_tie_rule = mistake.tie_rule().or(self.wrong_tie_rule);
        self
    }

    /// Sets the order in which the search tries the directions. It matters to the mistakes that
    /// have [`crate::Parameter::Order`].
    pub fn with_order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// Ignores fish more than `cap` steps away, as `distance-cap` does.
    pub fn with_cap(self, cap: usize) -> Self {
        Self { cap, ..self }
    }
}
