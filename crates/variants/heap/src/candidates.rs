use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use sharklab_core::{
    Direction, Frontier, Grid, Observer, Pos, Search, Shark, Target, Visited, unrolled,
};

/// A queue-driven search that collects the edible fish it meets in a heap.
#[derive(Debug)]
pub struct Heap {
    grid: Grid,
    visited: Visited,
    queue: VecDeque<(usize, Pos)>,
    /// It pops its greatest entry, hence the `Reverse`. A `Pos` sorts by row, then column.
    candidates: BinaryHeap<Reverse<(usize, Pos)>>,
}

impl Heap {
    /// A search for one hunt on `grid`.
    pub fn new(grid: &Grid) -> Self {
        let visited = Visited::new(grid.side());
        Self { grid: grid.clone(), visited, queue: VecDeque::new(), candidates: BinaryHeap::new() }
    }
}

impl Search for Heap {
    #[inline(always)]
    fn next_fish(&mut self, shark: &Shark, observer: &mut impl Observer) -> Option<Target> {
        let Self { grid, visited, queue, candidates } = self;
        visited.clear();
        visited.insert(shark.pos);
        candidates.clear();
        queue.clear();
        queue.push_back((0, shark.pos));

        while let Some((distance, pos)) = queue.pop_front() {
            // From here on, every new cell is farther than the best candidate.
            if candidates.peek().is_some_and(|&Reverse((nearest, _))| distance >= nearest) {
                break;
            }
            observer.pop(pos, Frontier::QueueAndHeap);
            unrolled!(for direction in Direction::ALL {
                let Some(next) = pos.step(direction, grid.side()) else { continue };
                let cell = grid[next];
                if shark.can_enter(cell) && visited.insert(next) {
                    observer.visit(next, distance + 1);
                    queue.push_back((distance + 1, next));
                    if shark.can_eat(cell) {
                        observer.heap_operation();
                        candidates.push(Reverse((distance + 1, next)));
                    }
                }
            });
        }

        let Reverse((distance, pos)) = candidates.pop()?;
        observer.heap_operation();
        Some(Target { pos, distance })
    }

    fn remove_fish(&mut self, pos: Pos) {
        self.grid.remove_fish(pos);
    }
}
