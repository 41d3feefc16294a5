//! The grids that a solution is tested on: the suite's [`cases`], and the [`ladder`] of rules.

mod cases;
pub mod ladder;

pub use cases::{Case, cases, rebuild};
