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

use std::array;

use sharklab_core::{Grid, Observer, Pos, Shark, Target};

use crate::kernel::{Kernel, Planes, ROWS, Rows};

#[derive(Debug)]
pub(crate) struct Flood {
    side: usize,
    planes: Planes,
    /// The size of shark that `open` and `edible` are for.
    size: u32,
    open: Rows,
    edible: Rows,
}

impl Flood {
    #[inline]
    pub(crate) fn new(grid: &Grid, kernel: Kernel) -> Self {
        let planes = kernel.planes(grid);
        Self { side: grid.side(), planes, size: 0, open: [0; ROWS], edible: [0; ROWS] }
    }

    #[inline]
    pub(crate) fn remove(&mut self, pos: Pos) {
        for rows in self.planes.iter_mut().chain([&mut self.edible]) {
            rows[pos.row] &= !(1 << pos.col);
        }
    }

    #[inline]
    pub(crate) fn nearest(
        &mut self,
        shark: &Shark,
        kernel: Kernel,
        observer: &mut impl Observer,
    ) -> Option<Target> {
        if self.size != shark.size {
            self.size = shark.size;
            self.open = self.at_most(shark.size as u8);
            self.edible = self.fish_up_to(shark.size as u8 - 1);
            observer.scan_words(2 * self.side);
        }
        kernel.flood(&self.open, &self.edible, self.side, shark.pos, observer)
    }

    #[inline]
    pub(crate) fn fish_up_to(&self, largest: u8) -> Rows {
        let ([ones, twos, fours], small) = (&self.planes, self.at_most(largest));
        array::from_fn(|row| small[row] & (ones[row] | twos[row] | fours[row]))
    }

    /// Compares every cell with `size` at once, by subtracting it and keeping only the borrow.
    #[inline]
    fn at_most(&self, size: u8) -> Rows {
        let size_bits = [0, 1, 2].map(|bit| if size >> bit & 1 == 1 { u32::MAX } else { 0 });
        array::from_fn(|row| {
            let bits = self.planes.iter().map(|plane| plane[row]).zip(size_bits);
            !bits.fold(0, |borrow, (cell, size)| (cell & !size) | (borrow & (cell | !size)))
        })
    }
}
