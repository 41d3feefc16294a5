//! The grids that a solution is tested on: the suite's [`cases`], and the [`ladder`] of rules.
//!
//! ```
//! let cases = sharklab_suite::cases();
//! assert!(cases.is_sorted_by_key(|case| case.grid.side()));
//! ```

mod cases;
pub mod ladder;

pub use cases::{Case, cases, rebuild};
