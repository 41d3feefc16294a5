use std::cmp::Reverse;
use std::collections::BinaryHeap;

use sharklab_core::{
    Direction, Frontier, Grid, Observer, Pos, Search, Shark, Target, Visited, unrolled,
};

/// A search whose frontier is the heap, so that the first edible fish popped is the right one.
#[derive(Debug)]
pub struct HeapFrontier {
    grid: Grid,
    visited: Visited,
    /// It pops its greatest entry, hence the `Reverse`. A `Pos` sorts by row, then column.
    frontier: BinaryHeap<Reverse<(usize, Pos)>>,
}

impl HeapFrontier {
    /// A search for one hunt on `grid`.
    pub fn new(grid: &Grid) -> Self {
        let visited = Visited::new(grid.side());
        Self { grid: grid.clone(), visited, frontier: BinaryHeap::new() }
    }
}

impl Search for HeapFrontier {
    #[inline(always)]
    fn next_fish(&mut self, shark: &Shark, observer: &mut impl Observer) -> Option<Target> {
        let Self { grid, visited, frontier } = self;
        visited.clear();
        visited.insert(shark.pos);
        frontier.clear();
        observer.heap_operation();
        frontier.push(Reverse((0, shark.pos)));

        while let Some(Reverse((distance, pos))) = frontier.pop() {
            observer.pop(pos, Frontier::Heap);
            observer.heap_operation();
            // The test belongs at the pop. At the push, the heap has not ordered the cell yet.
            if shark.can_eat(grid[pos]) {
                return Some(Target { pos, distance });
            }
            unrolled!(for direction in Direction::ALL {
                let Some(next) = pos.step(direction, grid.side()) else { continue };
                if shark.can_enter(grid[next]) && visited.insert(next) {
                    observer.visit(next, distance + 1);
                    observer.heap_operation();
                    frontier.push(Reverse((distance + 1, next)));
                }
            });
        }
        None
    }

    fn remove_fish(&mut self, pos: Pos) {
        self.grid.remove_fish(pos);
    }
}
