//! Everything about a hunt but the choice among the fish that a search has met.

use std::sync::Arc;

use sharklab_core::{Direction, Pos};

use super::hunt::{Fish, Shark};

/// Given the shark, a cell and what the cell holds.
type CellTest = Arc<dyn Fn(&Shark, Pos, i32) -> bool + Send + Sync>;
/// Given a cell, a direction and the side.
type Step = Arc<dyn Fn(Pos, Direction, usize) -> Option<Pos> + Send + Sync>;
/// Given the shark, which has counted the meal already, and the fish.
type Growth = Arc<dyn Fn(&mut Shark, &Fish) + Send + Sync>;
/// Given the shark and the fish that the search met.
type Stop = Arc<dyn Fn(&Shark, &[Fish]) -> bool + Send + Sync>;

#[derive(Clone)]
pub(crate) struct Laws {
    pub(crate) first_size: i32,
    pub(crate) can_eat: CellTest,
    /// `None` is the right law. This and `step` are asked for every cell, so a call would be slow.
    pub(crate) can_enter: Option<CellTest>,
    pub(crate) step: Option<Step>,
    pub(crate) grow: Growth,
    pub(crate) stops: Stop,
    /// How many cells a search can hold.
    pub(crate) most_cells: usize,
    /// How many levels a search goes on for after the first that holds food.
    pub(crate) extra_levels: i32,
}

impl Laws {
    pub(crate) fn right() -> Self {
        Self {
            first_size: 2,
            can_eat: Arc::new(|shark, _, fish| fish < shark.size),
            can_enter: None,
            step: None,
            grow: Arc::new(|shark, _| shark.grow_after(shark.size)),
            stops: Arc::new(|_, _| false),
            most_cells: usize::MAX,
            extra_levels: 0,
        }
    }
}

/// Wrong laws, each with a name.
#[derive(Default)]
pub(crate) struct WrongLaws(pub(crate) Vec<(String, Laws)>);

impl WrongLaws {
    /// Adds the right laws, for the caller to change one.
    pub(crate) fn add(&mut self, name: impl Into<String>) -> &mut Laws {
        &mut self.0.push_mut((name.into(), Laws::right())).1
    }
}
