//! The mistakes that people make in this problem, each as a changed rule.
//!
//! One slow simulator plays any set of [`Rules`], for its outcome or for a whole trace.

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
