//! The answer alone, for a grown shark on a grid of one strip: a nearest-neighbour tour's length.
//!
//! On a full grid most meals are next door, and only their number matters. So the shark is kept
//! as a row and a word with one bit, and the fish that it picks is the next such word:
//!
//! ```text
//!   above   . . . # . .      & shark             . . . . . .
//!   level   . # S # . #      & its neighbours    . # . # . .   →   . # . . . .   the lowest bit
//!   below   # . # . . .      & shark             . . # . . .
//! ```
//!
//! A meal cannot begin until the one before it has ended, which leaves half of the processor idle.
//! Two interleaved hunts fill the gaps:
//!
//! ```text
//!   one hunt    A1 ...... A2 ...... A3 ......
//!   two hunts   A1 . B1 . A2 . B2 . A3 . B3 .
//! ```

use std::hint::select_unpredictable;

use sharklab_core::Pos;

use crate::kernel::Kernel;
use crate::open_water::beyond_next_door;
use crate::strips::{MARGIN, Spot, Strips};

pub(crate) struct Tour {
    edible: Strips,
    kernel: Kernel,
    shark: Shark,
}

/// It is apart from the rest so that it can stay in registers.
#[derive(Clone, Copy)]
struct Shark {
    /// The word of the row above it. In 32 bits, a sum with it needs no test for overflow.
    above: u32,
    bit: u64,
    clock: u64,
}

impl Shark {
    #[inline(always)]
    fn new(pos: Pos, clock: u64) -> Self {
        Self { above: (pos.row + MARGIN - 1) as u32, bit: 1 << (pos.col + MARGIN), clock }
    }
}

impl Tour {
    pub(crate) fn new(edible: Strips, kernel: Kernel, pos: Pos, clock: u64) -> Self {
        Self { edible, kernel, shark: Shark::new(pos, clock) }
    }

    pub(crate) fn answer(mut self) -> u64 {
        self.kernel.vectorised(
            #[inline(always)]
            move || {
                let mut shark = self.shark;
                while self.eat(&mut shark) {}
                shark.clock
            },
        )
    }

    pub(crate) fn answer_with(mut self, mut other: Self) -> [u64; 2] {
        self.kernel.vectorised(
            #[inline(always)]
            move || {
                let mut sharks = (self.shark, other.shark);
                while self.eat(&mut sharks.0) && other.eat(&mut sharks.1) {}
                (self.shark, other.shark) = sharks;
                [self.answer(), other.answer()]
            },
        )
    }

    /// Clears the shark's cell, and moves it to the next fish. False if there is none.
    #[inline(always)]
    fn eat(&mut self, shark: &mut Shark) -> bool {
        let Shark { above: top, bit, clock } = *shark;
        let [above, level, below] = self.edible.three_rows_mut(top as usize);
        let (up, beside, down) = (*above & bit, *level & (bit >> 1 | bit << 1), *below & bit);
        *level &= !bit;
        if up | beside | down == 0 {
            let spot = Spot { word: top as usize + 1, bit: bit.trailing_zeros() };
            let pos = Pos::new(spot.word - MARGIN, spot.bit as usize - MARGIN);
            let target = beyond_next_door(&self.edible, pos, spot, self.kernel, &mut ());
            let Some(target) = target else { return false };
            *shark = Shark::new(target.pos, clock + target.distance as u64);
            return true;
        }
        let left_or_right = beside & beside.wrapping_neg();
        let unless_up = select_unpredictable(beside != 0, (top, left_or_right), (top + 1, bit));
        let (above, bit) = select_unpredictable(up != 0, (top - 1, bit), unless_up);
        *shark = Shark { above, bit, clock: clock + 1 };
        true
    }
}
