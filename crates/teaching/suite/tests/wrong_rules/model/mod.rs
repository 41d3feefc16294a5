//! Families of wrong programs, and the means to run them quickly.
//!
//! A rule changes how a fish is chosen, or a law of the hunt. A member is a rule together
//! with one order of finding the fish.

pub(crate) mod families;
pub(crate) mod grids;
pub(crate) mod hunt;
pub(crate) mod laws;
pub(crate) mod rule;
pub(crate) mod traversal;
pub(crate) mod verdict;
