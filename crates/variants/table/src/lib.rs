//! The table of variants, which the command line, the tests and the benchmarks all read.
//!
//! ```
//! use sharklab_core::Grid;
//! use sharklab_variants::Variant;
//!
//! let grid: Grid = "900/300/101".parse()?;
//! let naive = Variant::named("naive").unwrap();
//!
//! // A wrong meal often gives the right total.
//! assert_eq!(naive.answer(&grid), Variant::REFERENCE.answer(&grid));
//! assert_eq!(naive.first_wrong_meal(&grid).unwrap().meal, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod batches;
mod failure;
mod panic;
mod placement;
mod runs;
mod solver;
mod table;
mod too_slow;
mod variant;
mod work;

pub use batches::{LARGEST_BATCHED_SIDE, fastest_answers};
pub use failure::{Failure, WrongMeal};
pub use panic::Panic;
pub use sharklab_naive::Order;
pub use solver::{Solved, Solver};
pub use too_slow::Allowance;
pub use variant::{Role, Variant};
pub use work::Work;

/// What the macros name, so that a crate which uses them needs no other dependency.
#[doc(hidden)]
pub mod for_macros {
    pub use sharklab_core::{Grid, Search};
    pub use sharklab_words::Text;

    pub use crate::runs::{Finite, MakeSearch, Runs};
}
