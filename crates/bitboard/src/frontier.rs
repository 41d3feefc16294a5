//! The walled phase on a large grid: touch only the frontier.
//!
//! ```text
//!   S > > > > > v      A flood of all rows costs N² bits a level, and a corridor has N²/2 levels.
//!   # # # # # # v      Even in open water the frontier is a diamond with two cells in a row,
//!   . . . * < < <      so whole words would gain nothing. This search goes cell by cell.
//! ```
//!
//! It reads the grid in place and builds no masks, so a hunt that ends early costs almost nothing.

use sharklab_core::{Grid, Observer, Pos, Shark, Target, WATER};

#[derive(Debug)]
pub(crate) struct Frontier {
    /// One bit for each cell, in reading order.
    seen: Vec<u64>,
    /// Cells as `(index, col)`. The column saves a division at each step.
    level: Vec<(u32, u32)>,
    next_level: Vec<(u32, u32)>,
    /// The early meals, which are still in the grid.
    eaten: Vec<Pos>,
}

impl Frontier {
    pub(crate) fn new(side: usize) -> Self {
        let seen = vec![0; (side * side).div_ceil(64)];
        Self { seen, level: Vec::new(), next_level: Vec::new(), eaten: Vec::new() }
    }

    pub(crate) fn remove(&mut self, grid: &Grid, pos: Pos) {
        if grid[pos] != WATER {
            self.eaten.push(pos);
        }
    }

    pub(crate) fn eaten(&self) -> &[Pos] {
        &self.eaten
    }

    pub(crate) fn nearest(
        &mut self,
        grid: &Grid,
        shark: &Shark,
        observer: &mut impl Observer,
    ) -> Option<Target> {
        let (side, cells, seen) = (grid.side(), grid.cells(), self.seen.as_mut_slice());
        let (mut level, mut next_level) = (&mut self.level, &mut self.next_level);
        let start = shark.pos.index(side);
        seen[start / 64] |= 1 << (start % 64);
        level.clear();
        level.push((start as u32, shark.pos.col as u32));

        let (mut distance, mut best) = (0, usize::MAX);
        while best == usize::MAX && !level.is_empty() {
            distance += 1;
            next_level.clear();
            for &(index, col) in level.iter() {
                let (index, col) = (index as usize, col as usize);
                // An index off the top or the bottom is out of range, which `get` sees.
                let mut visit = |index: usize, col: usize| {
                    let Some(&cell) = cells.get(index) else { return };
                    if shark.can_enter(cell) && seen[index / 64] & (1 << (index % 64)) == 0 {
                        seen[index / 64] |= 1 << (index % 64);
                        observer.visit(Pos::from_index(index, side), distance);
                        next_level.push((index as u32, col as u32));
                        if shark.can_eat(cell) && !is_eaten(&self.eaten, index, side) {
                            best = best.min(index);
                        }
                    }
                };
                visit(index.wrapping_sub(side), col);
                if col > 0 {
                    visit(index - 1, col - 1);
                }
                if col + 1 < side {
                    visit(index + 1, col + 1);
                }
                visit(index + side, col);
            }
            (level, next_level) = (next_level, level);
        }

        // The search has marked nothing more than `distance` rows from the shark.
        let reach = distance.min(side) * side;
        let last = (start + reach).min(cells.len() - 1);
        seen[start.saturating_sub(reach) / 64..=last / 64].fill(0);
        (best != usize::MAX).then(|| Target { pos: Pos::from_index(best, side), distance })
    }
}

#[cold]
fn is_eaten(eaten: &[Pos], index: usize, side: usize) -> bool {
    eaten.contains(&Pos::from_index(index, side))
}
