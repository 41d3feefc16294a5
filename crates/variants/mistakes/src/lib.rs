//! The mistakes that people make in this problem, each as a changed rule.
//!
//! One slow simulator plays any set of [`Rules`], for its outcome or for a whole trace.
//!
//! ```
//! use sharklab_core::Grid;
//! use sharklab_mistakes::{Mistake, Outcome, Rules};
//!
//! let grid: Grid = "93/31".parse()?;
//! let mistake = Mistake::named("hangs-if-any-cut-off").unwrap();
//! assert_eq!(Rules::RIGHT.outcome(&grid), Outcome::Answer(0));
//! assert_eq!(Rules::RIGHT.with(mistake).outcome(&grid), Outcome::Hang);
//! # Ok::<(), sharklab_core::GridError>(())
//! ```

mod catalogue;
mod mistake;
mod rules;
mod simulation;
mod swim;
mod tracing;

pub use mistake::{Mistake, Parameter};
pub use rules::Rules;
pub use sharklab_naive::Order;
pub use simulation::Outcome;
pub use swim::{LONGEST_PLAIN_SWIM, one_swim};
