//! A hunt recorded search by search, with all that is needed to explain it or to draw it.
//!
//! A [`Trace`] takes O(N⁴) memory, so it is for small grids. It is the same type whether a variant
//! made it through its observer, or a mistake through the simulator.
//!
//! ```
//! use sharklab_core::{Grid, Hunt, Pos};
//! use sharklab_level_order::LevelOrder;
//! use sharklab_trace::{Observed, Trace};
//!
//! let grid: Grid = "91/00".parse()?;
//! let observe = |grid: &Grid| Observed::hunt(Hunt::new(grid, LevelOrder::new(grid)));
//! let trace = Trace::of_search(&grid, observe);
//! assert_eq!(trace.turns[0].reached, [(Pos::new(0, 1), 1), (Pos::new(1, 0), 1)]);
//! assert_eq!(trace.answer, Some(1));
//! # Ok::<(), sharklab_core::GridError>(())
//! ```

mod conclusion;
mod observed;
mod path;
mod pick;
mod trace;
mod wording;

pub use conclusion::Conclusion;
pub use observed::Observed;
pub use path::Path;
pub use pick::Pick;
pub use trace::{Swim, Trace, Turn};
