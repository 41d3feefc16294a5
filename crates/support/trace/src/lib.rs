//! A hunt recorded search by search, with all that is needed to explain it or to draw it.
//!
//! A [`Trace`] takes O(N⁴) memory, so it is for small grids. It is the same type whether a variant
//! made it through its observer, or a mistake through the simulator.

mod ending;
mod observed;
mod path;
mod pick;
mod trace;
mod wording;

pub use observed::Observed;
pub use path::Path;
pub use pick::Pick;
pub use trace::{Swim, Trace, Turn};
