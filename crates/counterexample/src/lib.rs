//! Finds, shrinks and proves grids that break a solution.
//!
//! Both [`enumerate`] and [`shrink`] take any "is it wrong on this grid?" predicate, so variants,
//! mistakes and outside programs share them.

pub mod enumerate;
mod known;
mod listener;
mod moves;
pub mod paint;
mod shrinking;
mod subject;
pub mod wanted;

pub use known::{SEED, samples, teaching_grids};
pub use listener::Listener;
pub use shrinking::{Shrunk, Trial, shrink, shrink_failure};
pub use subject::Subject;
