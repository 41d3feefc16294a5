//! Search one level at a time. When a level holds food, take its least `(row, col)`.
//!
//! ```text
//!    grid       level 1     level 2
//!   . . . 1     . 1 . .     2 . 2 .
//!   . S . 1     1 S 1 .     . S . 2*  ← (1, 3) < (2, 0), so the shark goes here
//!   1 . . .     . 1 . .     2*. 2 .
//!   . . . .     . . . .     . 2 . .     * edible
//! ```
//!
//! The level is complete before anything is picked, so the order in which its cells were found
//! does not matter. A meal at distance d costs O(d²).
//!
//! It is usually written with one queue, and with a visited array that is made anew for each meal.
//! Here the levels are two lists. As in every teaching variant, [`Visited`] and the lists are kept
//! from meal to meal, and the loop over the directions is [`unrolled!`].

use sharklab_core::{
    Direction, Frontier, Grid, Observer, Pos, Search, Shark, Target, Visited, unrolled,
};

/// The level-by-level search.
#[derive(Debug)]
pub struct LevelOrder {
    grid: Grid,
    visited: Visited,
    level: Vec<Pos>,
    next_level: Vec<Pos>,
}

impl LevelOrder {
    /// A search for one hunt on `grid`.
    pub fn new(grid: &Grid) -> Self {
        let visited = Visited::new(grid.side());
        Self { grid: grid.clone(), visited, level: Vec::new(), next_level: Vec::new() }
    }
}

impl Search for LevelOrder {
    #[inline(always)]
    fn next_fish(&mut self, shark: &Shark, observer: &mut impl Observer) -> Option<Target> {
        let Self { grid, visited, level, next_level } = self;
        visited.clear();
        visited.insert(shark.pos);
        level.clear();
        level.push(shark.pos);

        let mut distance = 0;
        while !level.is_empty() {
            distance += 1;
            for pos in level.drain(..) {
                observer.pop(pos, Frontier::Levels);
                unrolled!(for direction in Direction::ALL {
                    let Some(next) = pos.step(direction, grid.side()) else { continue };
                    if shark.can_enter(grid[next]) && visited.insert(next) {
                        observer.visit(next, distance);
                        next_level.push(next);
                    }
                });
            }
            std::mem::swap(level, next_level);

            if let Some(&pos) = level.iter().filter(|&&pos| shark.can_eat(grid[pos])).min() {
                return Some(Target { pos, distance });
            }
        }
        None
    }

    fn remove_fish(&mut self, pos: Pos) {
        self.grid.remove_fish(pos);
    }
}
