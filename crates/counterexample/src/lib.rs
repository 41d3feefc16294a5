//! Finds, shrinks and proves grids that break a solution.
//!
//! Both [`enumerate`] and [`shrink`] take any "is it wrong on this grid?" predicate, so variants,
//! mistakes and outside programs share them.
//!
//! ```
//! use sharklab_core::Grid;
//! use sharklab_counterexample::{Trial, shrink};
//! use sharklab_variants::Variant;
//!
//! let sample: Grid = "543234/432345/329566/212345/321654/666666".parse()?;
//! let is_wrong = |grid: &Grid| Variant::NAIVE.answer(grid) != Variant::FASTEST.answer(grid);
//! let small = shrink(&sample, 100_000, |grid| Trial::from(is_wrong(grid))).grid;
//! assert!(small.side() <= 4 && is_wrong(&small));
//! # Ok::<(), sharklab_core::GridError>(())
//! ```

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
