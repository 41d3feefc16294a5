//! A simulator with hooks. The catalogue's has fewer, and floods the whole grid for every meal.

use sharklab_core::{Grid, Pos, WATER};

use super::laws::Laws;
use super::traversal::Traversal;

/// What a program knows when it chooses. The numbers are signed, so that keys can be negated.
#[derive(Clone, Copy)]
pub(crate) struct Shark {
    pub(crate) pos: Pos,
    pub(crate) start: Pos,
    pub(crate) size: i32,
    /// Meals since it last grew.
    pub(crate) count: i32,
    pub(crate) meals: i32,
    pub(crate) clock: i32,
    /// Of the grid.
    pub(crate) side: i32,
}

impl Shark {
    pub(crate) fn grow_after(&mut self, meals: i32) {
        if self.count >= meals {
            (self.size, self.count) = (self.size + 1, 0);
        }
    }
}

/// An edible fish that a search has met.
#[derive(Clone, Copy)]
pub(crate) struct Fish {
    pub(crate) row: i32,
    pub(crate) col: i32,
    /// From the shark.
    pub(crate) down: i32,
    /// Likewise.
    pub(crate) right: i32,
    pub(crate) size: i32,
    pub(crate) distance: i32,
    /// The cell from which it was pushed.
    pub(crate) parent: Pos,
}

impl Fish {
    pub(crate) fn place(&self) -> (i32, i32) {
        (self.row, self.col)
    }

    pub(crate) fn manhattan(&self) -> i32 {
        self.down.abs() + self.right.abs()
    }
}

/// The choice that the problem asks for.
pub(crate) fn right_choice(fish: &[Fish]) -> Fish {
    least(fish, |fish| (fish.distance, fish.place()))
}

/// The first of the fish that have the least key.
pub(crate) fn least<Key: Ord>(fish: &[Fish], key: impl Fn(&Fish) -> Key) -> Fish {
    *fish.iter().min_by_key(|fish| key(fish)).expect("a choice is among some fish")
}

/// The total time, or `None` if the hunt never ends. `choose` is asked only about several fish.
pub(crate) fn play(
    grid: &Grid,
    laws: &Laws,
    traversal: Traversal,
    mut choose: impl FnMut(&Shark, &[Fish]) -> Fish,
) -> Option<i32> {
    let mut hunt = Hunt::new(grid, laws, traversal);
    // Only a shark that eats empty cells can have more meals than there are cells.
    for _ in 0..2 * grid.cells().len() {
        hunt.search();
        if hunt.met.is_empty() || (laws.stops)(&hunt.shark, &hunt.met) {
            return Some(hunt.shark.clock);
        }
        let fish = if let [only] = hunt.met[..] { only } else { choose(&hunt.shark, &hunt.met) };
        hunt.eat(&fish);
    }
    None
}

struct Hunt<'a> {
    laws: &'a Laws,
    traversal: Traversal,
    side: usize,
    cells: Vec<u8>,
    shark: Shark,
    /// For each cell, how many meals came before the last search that reached it.
    reached_after: Vec<i32>,
    queue: Vec<Pos>,
    met: Vec<Fish>,
}

impl<'a> Hunt<'a> {
    fn new(grid: &Grid, laws: &'a Laws, traversal: Traversal) -> Self {
        let (side, cells, start) = (grid.side(), grid.cells().to_vec(), grid.shark());
        let size = laws.first_size;
        let shark =
            Shark { pos: start, start, size, count: 0, meals: 0, clock: 0, side: side as i32 };
        let (reached_after, queue) = (vec![-1; cells.len()], Vec::with_capacity(cells.len()));
        Self { laws, traversal, side, cells, shark, reached_after, queue, met: Vec::new() }
    }

    fn search(&mut self) {
        self.met.clear();
        self.queue.clear();
        self.queue.push(self.shark.pos);
        self.reached_after[self.shark.pos.index(self.side)] = self.shark.meals;
        let mut level = 0..1;
        for distance in 1.. {
            let has_gone_far_enough =
                |first: &Fish| distance - first.distance > self.laws.extra_levels;
            if level.is_empty() || self.met.first().is_some_and(has_gone_far_enough) {
                break;
            }
            self.traversal.arrange_level(&mut self.queue[level.clone()]);
            for index in level.clone() {
                self.push_neighbours(self.queue[index], distance);
            }
            level = level.end..self.queue.len();
        }
        self.traversal.arrange_fish(&mut self.met);
    }

    fn push_neighbours(&mut self, parent: Pos, distance: i32) {
        let (laws, shark) = (self.laws, &self.shark);
        for direction in self.traversal.order().directions() {
            let next = match &laws.step {
                Some(step) => step(parent, direction, self.side),
                None => parent.step(direction, self.side),
            };
            let Some(pos) = next else { continue };
            let can_enter = |fish| match &laws.can_enter {
                Some(can_enter) => can_enter(shark, pos, fish),
                None => fish <= shark.size,
            };
            let index = pos.index(self.side);
            let size = i32::from(self.cells[index]);
            if self.reached_after[index] == shark.meals
                || self.queue.len() == laws.most_cells
                || !can_enter(size)
            {
                continue;
            }
            self.reached_after[index] = shark.meals;
            self.queue.push(pos);
            if self.cells[index] != WATER && (laws.can_eat)(shark, pos, size) {
                let (row, col) = (pos.row as i32, pos.col as i32);
                let (down, right) = (row - shark.pos.row as i32, col - shark.pos.col as i32);
                self.met.push(Fish { row, col, down, right, size, distance, parent });
            }
        }
    }

    fn eat(&mut self, fish: &Fish) {
        let shark = &mut self.shark;
        shark.pos = Pos::new(fish.row as usize, fish.col as usize);
        self.cells[shark.pos.index(self.side)] = WATER;
        shark.clock += fish.distance;
        shark.meals += 1;
        shark.count += 1;
        (self.laws.grow)(shark, fish);
    }
}
