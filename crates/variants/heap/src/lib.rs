//! Let a heap keyed `(distance, row, col)` state the rule: its least entry is the next meal.
//!
//! ```text
//!   . . . 1
//!   . S . 1     (2, 1, 3)  ← least
//!   1 . . .     (2, 2, 0)
//!   . . . .
//! ```
//!
//! [`Heap`] searches with a plain queue and puts only edible fish in the heap. [`HeapFrontier`]
//! puts every cell there, as Dijkstra's algorithm does: shorter to write, and slower to run.
//!
//! The first is usually written to flood the whole grid, and here it stops after the first level
//! with food. Both usually make their visited array and their heap anew for each meal. As in every
//! teaching variant, those are kept here, and the loop over the directions is unrolled.

mod candidates;
mod frontier;

pub use candidates::Heap;
pub use frontier::HeapFrontier;
