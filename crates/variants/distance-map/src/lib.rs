//! Flood everything that the shark can reach, then pick among all the edible fish.
//!
//! ```text
//!    grid       distances
//!   . . . 1     2 1 2 3*
//!   . S . 1     1 0 1 2*  ← the first of the nearest, in reading order
//!   1 . . .     2*1 2 3
//!   . . . .     3 2 3 4     * edible
//! ```
//!
//! This is the problem statement, word for word, and hard to get wrong. It also floods N² cells
//! for each of up to N² meals, however near the fish is.
//!
//! It is usually written with a new array of distances for each meal, which is then scanned in
//! reading order. Here the map is the list of the cells that were reached. As in every teaching
//! variant, that and [`Visited`] are kept, and the loop over the directions is [`unrolled!`].

use sharklab_core::{
    Direction, Frontier, Grid, Observer, Pos, Search, Shark, Target, Visited, unrolled,
};

/// The search that floods the whole grid.
#[derive(Debug)]
pub struct DistanceMap {
    grid: Grid,
    visited: Visited,
    /// Every cell reached, with its distance. Nothing is removed, so it is the queue and the map.
    reached: Vec<(usize, Pos)>,
}

impl DistanceMap {
    /// A search for one hunt on `grid`.
    pub fn new(grid: &Grid) -> Self {
        Self { grid: grid.clone(), visited: Visited::new(grid.side()), reached: Vec::new() }
    }
}

impl Search for DistanceMap {
    #[inline(always)]
    fn next_fish(&mut self, shark: &Shark, observer: &mut impl Observer) -> Option<Target> {
        let Self { grid, visited, reached } = self;
        visited.clear();
        visited.insert(shark.pos);
        reached.clear();
        reached.push((0, shark.pos));

        let mut expanded = 0;
        while let Some(&(distance, pos)) = reached.get(expanded) {
            expanded += 1;
            observer.pop(pos, Frontier::Queue);
            unrolled!(for direction in Direction::ALL {
                let Some(next) = pos.step(direction, grid.side()) else { continue };
                if shark.can_enter(grid[next]) && visited.insert(next) {
                    observer.visit(next, distance + 1);
                    reached.push((distance + 1, next));
                }
            });
        }

        let edible = reached.iter().filter(|&&(_, pos)| shark.can_eat(grid[pos]));
        edible.min().map(|&(distance, pos)| Target { pos, distance })
    }

    fn remove_fish(&mut self, pos: Pos) {
        self.grid.remove_fish(pos);
    }
}
