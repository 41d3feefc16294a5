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
//! assert_eq!(naive.first_wrong_meal(&grid).unwrap().number, 1);
//! # Ok::<(), sharklab_core::GridError>(())
//! ```

mod contestant;
mod deprecated;
mod gauge;
mod macros;
mod panic;
mod table;
mod tally;
mod variant;
#[doc(hidden)]
pub mod verify;
mod work;
mod wrong_meal;

#[doc(hidden)]
pub use panic::Panic;
pub use sharklab_naive::Order;
pub use tally::Tally;
pub use variant::Variant;
pub use work::Work;
pub use wrong_meal::WrongMeal;

/// What the macros name, so that a crate which uses them needs no other dependency.
#[doc(hidden)]
pub mod for_macros {
    pub use sharklab_core::{Grid, Hunt, Meal, Shark};
    pub use sharklab_trace::Observed;
    pub use sharklab_words::Text;

    pub use crate::macros::Finite;
    pub use crate::variant::Runs;
}
