//! Checks, verifies and times solvers, fits their growth, and returns data.
//!
//! | Question | Function | Modules that a grid goes through |
//! |---|---|---|
//! | Is it right? | [`verify()`] | `verify/family` → `examine` → `finding` |
//! | Which is faster? | [`compare`] | `comparison` → `check` → `contestants` → a [`Row`] |
//! | How does it grow? | [`growth()`] | `growth` → `contestants` → a [`Curve`] |
//!
//! Everything runs in the caller's process, and a variant's panic is caught. Each function takes a
//! [`Host`], which can add progress, child processes and a count of allocations. `&()` adds nothing.
//!
//! ```
//! use sharklab_compare::{Options, compare};
//! use sharklab_variants::Variant;
//!
//! let grids = ["900/300/101".parse()?, "902/300/101".parse()?];
//! let options = Options::within(std::time::Duration::from_millis(10));
//! let comparison = compare(&[&Variant::REFERENCE, &Variant::NAIVE], grids, options, &());
//! let naive = &comparison.rows[1];
//! assert_eq!((naive.wrong_hunts, naive.wrong_answers), (Some(2), 1));
//! # Ok::<(), sharklab_core::GridError>(())
//! ```

mod check;
mod comparison;
mod contestants;
mod examine;
mod finding;
mod growth;
mod host;
mod oracle;
mod row;
pub mod verify;

pub use comparison::{Budget, Comparison, FEWEST_GRIDS_OF_A_SAMPLE, Options, compare};
pub use examine::{Examined, Grown, Test, examine};
pub use finding::{Finding, MOST_TRIES};
pub use growth::{Curve, Doubling, Point, Trend, growth};
pub use host::{HeapUsage, Host, gauged};
pub use row::{GridId, Row, Simulated, Stop};
pub use sharklab_timer::{Doubt, Exponent, Ratio, Speed, Timing};
pub use verify::{Coverage, MoreGrids, Verification, verify, verify_with};
