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

use std::hint::select_unpredictable;

use sharklab_core::Pos;

use crate::kernel::Kernel;
use crate::open_water::beyond_next_door;
use crate::strips::{MARGIN, Spot, Strips};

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

pub(crate) fn seconds(mut edible: Strips, start: Pos, kernel: Kernel) -> u64 {
    kernel.vectorised(
        #[inline(always)]
        move || {
            let mut shark = Shark::new(start, 0);
            while eat(&mut edible, &mut shark, kernel) {}
            shark.clock
        },
    )
}

/// Clears the shark's cell, and moves it to the next fish. False if there is none.
#[inline(always)]
fn eat(edible: &mut Strips, shark: &mut Shark, kernel: Kernel) -> bool {
    let Shark { above: top, bit, clock } = *shark;
    let [above, level, below] = edible.three_rows_mut(top as usize);
    let (up, beside, down) = (*above & bit, *level & (bit >> 1 | bit << 1), *below & bit);
    *level &= !bit;
    if up | beside | down == 0 {
        let spot = Spot { word: top as usize + 1, bit: bit.trailing_zeros() };
        let pos = Pos::new(spot.word - MARGIN, spot.bit as usize - MARGIN);
        let target = beyond_next_door(edible, pos, spot, kernel, &mut ());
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
