//! The cells of 256 grids, and one second of their hunts.
//!
//! Each step takes a shark to the other colour of a chessboard, so a second needs only half of the
//! cells. Rows are padded to an odd length, the *stride*. Then the colours alternate all
//! the way in reading order, and a cell's neighbours lie at fixed offsets in the other colour:
//!
//! ```text
//!   A0 b0 A1 b1 ##        The neighbours of b3 are A1, A3, A4 and A6.
//!   b2 A3 b3 A4 ##
//!   A5 b5 A6 b6 ##
//! ```

use std::cell::Cell;

use sharklab_core::{Grid, Pos};

use crate::lanes::{ALL, Lanes, Matrix, NONE, keep_loop, transpose};

pub(crate) struct Board {
    side: usize,
    stride: usize,
    colours: [Colour; 2],
    /// The grids on their way in: one matrix for each 16 cells, with a row of nibbles for each grid.
    incoming: Vec<Matrix>,
}

/// The cells of one colour in reading order, with a margin of one row before and after them.
///
/// A cell's state takes three bits. When the shark grows, each fish moves one column to the right:
///
/// ```text
///   fish − shark    +4  +3  +2  +1   0   less    water
///   open             0   0   0   0   1    1        1
///   food             1   1   0   0   0    1        0      It means food only where open.
///   spare            1   0   1   0   1    0        0
/// ```
struct Colour {
    open: Vec<Lanes>,
    food: Vec<Lanes>,
    spare: Vec<Lanes>,
    /// The shark could be there now.
    flood: Vec<Lanes>,
    /// The cells between the rows and after the last. They are water, from which the flood is wiped.
    padding: Vec<usize>,
}

impl Board {
    pub(crate) fn new(side: usize) -> Self {
        let stride = (side + 1) | 1;
        let plane = |lanes| vec![lanes; (side * stride).div_ceil(2) + stride + 1];
        let colours = [(); 2].map(|()| {
            let [open, food, spare, flood] = [ALL, NONE, NONE, NONE].map(plane);
            Colour { open, food, spare, flood, padding: Vec::new() }
        });
        let incoming = vec![[NONE; _]; (side * side).div_ceil(16)];
        let mut board = Self { side, stride, colours, incoming };
        let beside = (0..side).flat_map(|row| (side..stride).map(move |col| Pos::new(row, col)));
        for pos in beside.chain([Pos::new(side, 0)]) {
            let (colour, at) = board.locate(pos);
            board.colours[colour].padding.push(at);
        }
        board
    }

    /// A cell's colour, and its index there.
    pub(crate) fn locate(&self, pos: Pos) -> (usize, usize) {
        let place = (pos.row + 1) * self.stride + pos.col + 1;
        (place % 2, place / 2)
    }

    /// Packs a grid for the next [`Self::load`]. Cells `i` and `i + 8` of each 16 share a byte.
    #[inline(always)]
    pub(crate) fn pack(&mut self, lane: usize, grid: &Grid) {
        let nibbles = |cells: u128| cells as u64 | ((cells >> 64) as u64) << 4;
        let (whole, rest) = grid.cells().as_chunks::<16>();
        for (matrix, &cells) in self.incoming.iter_mut().zip(whole) {
            matrix[lane % 64].0[lane / 64] = nibbles(u128::from_le_bytes(cells));
        }
        if let Some(matrix) = self.incoming.get_mut(whole.len()) {
            let cells = rest.iter().rfold(0, |cells, &cell| cells << 8 | u128::from(cell));
            matrix[lane % 64].0[lane / 64] = nibbles(cells);
        }
    }

    /// Puts the packed grids into their `lanes`, for sharks of size 2. Other lanes do not change.
    #[inline(always)]
    pub(crate) fn load(&mut self, lanes: Lanes) {
        for matrix in &mut self.incoming {
            transpose(matrix);
        }
        let replace = |old: &mut Lanes, new: Lanes| *old = *old & !lanes | new & lanes;
        for row in 0..self.side {
            for col in 0..self.side {
                keep_loop();
                let (cell, (colour, at)) = (row * self.side + col, self.locate(Pos::new(row, col)));
                let bits = &self.incoming[cell / 16][cell % 8 * 8 + cell % 16 / 8 * 4..];
                let [ones, twos, fours] = [bits[0], bits[1], bits[2]];
                let Colour { open, food, spare, flood, .. } = &mut self.colours[colour];
                replace(&mut open[at], !(fours | twos & ones));
                replace(&mut food[at], ones & !twos | fours & twos);
                replace(&mut spare[at], (fours | twos) & !ones);
                replace(&mut flood[at], NONE);
            }
        }
    }

    pub(crate) fn flood(&mut self, colour: usize) -> &mut [Lanes] {
        &mut self.colours[colour].flood
    }

    /// One second: the flood spreads to `colour`. Gives the lanes in which it meets a fish.
    ///
    /// The meals of the second before, in the lanes that `just_ate`, are finished in the same pass,
    /// one row ahead. Without `WALLS` less is read, and side 20 fits in the first-level cache.
    #[inline(always)]
    pub(crate) fn spread<const WALLS: bool>(&mut self, colour: usize, just_ate: Lanes) -> Lanes {
        let (stride, half) = (self.stride, self.stride / 2);
        let [old, new] = self.colours.get_disjoint_mut([1 - colour, colour]).expect("they differ");
        let count = new.flood.len() - stride - 1;
        let from = Cell::from_mut(&mut old.flood[colour..]).as_slice_of_cells();
        let (first_food, later_food) = old.food[colour..].split_at_mut(stride);
        for (flood, food) in from.iter().zip(first_food).skip(half) {
            keep_loop();
            finish_meal(flood, food, just_ate);
        }

        let (up, right, down) =
            (&from[..count], &from[half + 1..][..count], &from[stride..][..count]);
        let (food_below, flood) = (&mut later_food[..count], &mut new.flood[half + 1..][..count]);
        let (open, food) = (&new.open[half + 1..][..count], &new.food[half + 1..][..count]);
        let (mut ate, mut left) = (NONE, from[half].get());
        for at in 0..count {
            keep_loop();
            let (right, down) =
                (right[at].get(), finish_meal(&down[at], &mut food_below[at], just_ate));
            let reached = (up[at].get() | left | right | down) & if WALLS { open[at] } else { ALL };
            // The tie rule: cells after the first fish drop out.
            flood[at] = reached & !ate;
            ate = ate | reached & food[at];
            left = right;
        }
        new.padding.iter().for_each(|&at| new.flood[at] = NONE);
        ate
    }

    /// Moves the cells of one colour on in the table at [`Colour`], in the lanes that have `grown`.
    #[inline(always)]
    pub(crate) fn grow(&mut self, colour: usize, grown: Lanes) {
        let Colour { open, food, spare, .. } = &mut self.colours[colour];
        for ((open, food), spare) in open.iter_mut().zip(food).zip(spare) {
            keep_loop();
            let (was_open, was_food, was_spare) = (*open, *food, *spare);
            let counts_down = grown & !(was_open | was_spare);
            *open = was_open | counts_down & !was_food;
            *food = was_food & !counts_down | grown & was_open & was_spare;
            *spare = was_spare & !grown | counts_down;
        }
    }

    /// Those of `lanes` that have no edible fish left. Hunts work downwards, so it looks from below.
    #[inline(always)]
    pub(crate) fn without_food(&self, mut lanes: Lanes) -> Lanes {
        let [even, odd] = &self.colours;
        let mut at = even.food.len();
        while lanes != NONE && at > 0 {
            at -= 1;
            lanes = lanes & !(even.open[at] & even.food[at] | odd.open[at] & odd.food[at]);
        }
        lanes
    }
}

/// In a lane that has eaten, the flood shrinks to the fish's cell, and the fish goes.
#[inline(always)]
fn finish_meal(flood: &Cell<Lanes>, food: &mut Lanes, ate: Lanes) -> Lanes {
    let (reached, fish) = (flood.get(), *food);
    let kept = reached & (fish | !ate);
    flood.set(kept);
    *food = fish & !reached;
    kept
}
