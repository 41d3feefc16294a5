//! The mistakes that people make in this problem, each as a changed rule.
//!
//! One slow simulator plays any set of [`Rules`]. A [`Recording`] keeps what it saw at each meal,
//! and a [`Parting`] explains where two recordings differ.
//!
//! ```
//! use sharklab_core::Grid;
//! use sharklab_mistakes::{Mistake, Outcome, Rules};
//!
//! let grid: Grid = "93/31".parse()?;
//! let mistake = Mistake::named("hangs-if-any-cut-off").unwrap();
//! assert_eq!(Rules::RIGHT.outcome(&grid), Outcome::Answer(0));
//! assert_eq!(Rules::RIGHT.with(mistake).outcome(&grid), Outcome::Hang);
//! # Ok::<(), sharklab_core::text::ReadError>(())
//! ```

mod catalogue;
mod mistake;
mod parting;
mod recording;
mod rules;
mod simulation;
mod swim;

pub use mistake::{Mistake, Parameter};
pub use parting::Parting;
pub use recording::{Recording, Step, Swim};
pub use rules::Rules;
pub use sharklab_naive::Order;
pub use simulation::Outcome;
pub use swim::{LONGEST_PLAIN_SWIM, one_swim};
