//! **The wrong answer.** Expand up, left, right, down, and eat the first fish met.
//!
//! It looks as if the direction order breaks ties by row and then column, and at distance 1 it
//! does. But a queue orders a level by *path*, not by position. Here are the cells round the
//! shark, numbered as the queue meets them:
//!
//! ```text
//!   .  .  5  .  .
//!   .  6  1  7  .
//!   8  2  S  3 10     9 is met through "left" (2), and 10 through "right" (3).
//!   .  9  4 11  .     Both are 2 steps away. 10 is higher, so the rule wants it, but 9 is first.
//!   .  . 12  .  .
//! ```
//!
//! Their paths are `LD` and `RR`, and `LD` comes first in a dictionary whose alphabet is the
//! direction order. Walls add more ways to fail, and none of the 24 [`Order`]s is right.
//!
//! It is usually written with one fixed order, and often tests for food when a cell leaves the
//! queue, which picks the same fish later. Here the order is a parameter, and only `ULRD` is as quick
//! as a constant. As in every teaching variant, [`Visited`] and the queue are kept from meal to
//! meal, and the loop over the directions is [`unrolled!`].
//!
//! ```
//! use sharklab_core::{Grid, Hunt};
//! use sharklab_naive::{Naive, Order};
//!
//! // The right answer is 7.
//! let grid: Grid = "2901/1000/0000/0000".parse()?;
//! assert_eq!(Hunt::new(&grid, Naive::new(&grid, Order::ULRD)).answer(), 9);
//! # Ok::<(), sharklab_core::GridError>(())
//! ```
//!
//! The faulty line is marked `WRONG` in the source.

mod order;

pub use order::{Order, ParseOrderError};

use std::collections::VecDeque;

use sharklab_core::{Frontier, Grid, Observer, Pos, Search, Shark, Target, Visited, unrolled};

/// The search that trusts its direction order.
#[derive(Debug)]
pub struct Naive {
    grid: Grid,
    order: Order,
    visited: Visited,
    queue: VecDeque<(usize, Pos)>,
}

impl Naive {
    /// A search for one hunt on `grid`.
    pub fn new(grid: &Grid, order: Order) -> Self {
        let visited = Visited::new(grid.side());
        Self { grid: grid.clone(), order, visited, queue: VecDeque::new() }
    }

    #[inline(always)]
    fn first_met(
        &mut self,
        order: Order,
        shark: &Shark,
        observer: &mut impl Observer,
    ) -> Option<Target> {
        let Self { grid, visited, queue, .. } = self;
        let directions = order.directions();
        visited.clear();
        visited.insert(shark.pos);
        queue.clear();
        queue.push_back((0, shark.pos));

        while let Some((distance, pos)) = queue.pop_front() {
            observer.pop(pos, Frontier::Queue);
            unrolled!(for direction in directions {
                let Some(next) = pos.step(direction, grid.side()) else { continue };
                if shark.can_enter(grid[next]) && visited.insert(next) {
                    observer.visit(next, distance + 1);
                    if shark.can_eat(grid[next]) {
                        // WRONG: the level is not finished, and a higher fish may yet turn up in it.
                        return Some(Target { pos: next, distance: distance + 1 });
                    }
                    queue.push_back((distance + 1, next));
                }
            });
        }
        None
    }
}

impl Search for Naive {
    #[inline(always)]
    fn next_fish(&mut self, shark: &Shark, observer: &mut impl Observer) -> Option<Target> {
        // The usual order is compiled as a constant, as it is in the other variants.
        match self.order {
            Order::ULRD => self.first_met(Order::ULRD, shark, observer),
            order => self.first_met(order, shark, observer),
        }
    }

    fn remove_fish(&mut self, pos: Pos) {
        self.grid.remove_fish(pos);
    }
}
