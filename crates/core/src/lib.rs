//! The Baby Shark problem (Baekjoon 16236): its grid and its rules.
//!
//! A shark of size 2 swims through fish no larger than itself and eats those that are smaller. It
//! always goes for the one with the shortest path; ties go to the top row, then the left column.
//! After as many meals as its size it grows by one. The answer is the number of steps it has swum
//! when no edible fish can be reached.
//!
//! Data flows one way: [`Grid`] → a [`Search`] → a [`Hunt`], which is a stream of
//! [`Meal`]s. Each variant crate implements [`Search`]; growth and the clock are here, once.
//!
//! ```
//! use sharklab_core::{Grid, Pos};
//!
//! let grid: Grid = "3\n0 0 1\n0 0 0\n0 9 0\n".parse()?;
//! assert_eq!(grid.shark(), Pos::new(2, 1));
//! assert_eq!(grid[Pos::new(0, 2)], 1);
//! assert_eq!(grid.compact(), "001/000/090");
//! # Ok::<(), sharklab_core::GridError>(())
//! ```

mod grid;
mod hunt;
mod observer;
mod pos;
mod shark;
mod unrolled;
mod visited;

pub use grid::{Grid, GridError, JUDGE_SIDES, LARGEST_FISH, MAX_SIDE, SHARK, WATER};
pub use hunt::{Hunt, Meal, Search, Target};
pub use observer::{Frontier, Observer};
pub use pos::{Direction, Pos};
pub use shark::Shark;
pub use visited::Visited;
