//! The walled phase on a small grid: each row is one word, and one step floods all of them.
//!
//! ```text
//!    grid       open     reached    spread    & open
//!   . . 4 1     ##.#      ....       .#..      .#..
//!   . S 4 .     ##.#      .#..       ###.      ##..      and again, until the
//!   . . . .     ####      ....       .#..      .#..      flood meets `edible`
//! ```
//!
//! The lowest bit of the first row that meets `edible` is the top, left fish: ties cost nothing.

use sharklab_core::{Grid, Observer, Pos, Shark, Target};

use crate::kernel::{Kernel, Planes, ROWS, Rows};

#[derive(Debug)]
pub(crate) struct Flood {
    side: usize,
    planes: Planes,
    /// The cells that still hold a fish.
    fish: Rows,
    /// The size of shark that `open` and `edible` are for.
    size: u32,
    open: Rows,
    edible: Rows,
}

impl Flood {
    #[inline]
    pub(crate) fn new(grid: &Grid, kernel: Kernel) -> Self {
        let planes @ [ones, twos, fours] = kernel.planes(grid);
        let (mut fish, mut open) = ([0; ROWS], [0; ROWS]);
        for row in 0..ROWS {
            fish[row] = ones[row] | twos[row] | fours[row];
            open[row] = !(twos[row] | fours[row]);
        }
        Self { side: grid.side(), planes, fish, size: 1, open, edible: [0; ROWS] }
    }

    #[inline]
    pub(crate) fn remove(&mut self, pos: Pos) {
        self.fish[pos.row] &= !(1 << pos.col);
        self.edible[pos.row] &= !(1 << pos.col);
    }

    #[inline]
    pub(crate) fn nearest(
        &mut self,
        shark: &Shark,
        kernel: Kernel,
        observer: &mut impl Observer,
    ) -> Option<Target> {
        self.edible_at(shark.size, observer);
        kernel.flood(&self.open, &self.edible, self.side, shark.pos, observer)
    }

    /// Grows the masks to a shark of this size: what it could pass becomes edible, and the cells
    /// whose three bits spell the new size open up.
    #[inline]
    pub(crate) fn edible_at(&mut self, size: u32, observer: &mut impl Observer) -> &Rows {
        while self.size < size {
            self.size += 1;
            observer.scan_words(2 * self.side);
            let flip = |bit: u32| (self.size >> bit & 1).wrapping_sub(1);
            let ([ones, twos, fours], flips) = (&self.planes, [flip(0), flip(1), flip(2)]);
            for row in 0..ROWS {
                self.edible[row] = self.open[row] & self.fish[row];
                self.open[row] |=
                    (ones[row] ^ flips[0]) & (twos[row] ^ flips[1]) & (fours[row] ^ flips[2]);
            }
        }
        &self.edible
    }
}
