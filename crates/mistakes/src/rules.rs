use sharklab_core::Pos;

use crate::{Mistake, Order};

/// The rules of the problem, with any number of them changed.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub(crate) first_size: u32,
    /// Given the fish's size, and the shark's.
    pub(crate) can_enter: fn(u32, u32) -> bool,
    pub(crate) resets_count: bool,
    pub(crate) nine: Nine,
    /// Among the nearest fish, the least key wins.
    pub(crate) tie_key: fn(&Candidate) -> (usize, Pos),
    pub(crate) order: Order,
    /// The seconds charged for a swim from this cell.
    pub(crate) charge: fn(Pos, &Candidate) -> usize,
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
    pub(crate) place_in_queue: usize,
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
    EatAtMinusOne,
    PrintZero,
}

impl Rules {
    /// The rules as the problem states them.
    pub const RIGHT: Self = Self {
        first_size: 2,
        can_enter: |fish, shark| fish <= shark,
        resets_count: true,
        nine: Nine::Cleared,
        tie_key: |fish| (0, fish.pos),
        order: Order::ULRD,
        charge: |_, fish| fish.distance,
        cap: usize::MAX,
        on_cut_off: |_| Reaction::CarryOn,
    };

    /// Makes one more mistake.
    pub fn with(mut self, mistake: &Mistake) -> Self {
        (mistake.change)(&mut self);
        self
    }

    /// Sets the order in which the search tries the directions. It matters to `first-found`.
    pub fn with_order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// Ignores fish more than `cap` steps away, as `distance-cap` does.
    pub fn with_cap(self, cap: usize) -> Self {
        Self { cap, ..self }
    }
}
