//! A vector with one bit for each hunt. Plain loops over its words compile to SSE2, AVX2 or NEON.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use crate::LANES;

#[derive(Clone, Copy, PartialEq)]
#[repr(align(32))]
pub(crate) struct Lanes(pub(crate) [u64; LANES / 64]);

pub(crate) const NONE: Lanes = Lanes([0; _]);
pub(crate) const ALL: Lanes = Lanes([u64::MAX; _]);

macro_rules! word_by_word {
    ($($operator:ident::$method:ident),+) => {$(
        impl $operator for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }
    )+};
}
word_by_word!(BitAnd::bitand, BitOr::bitor, BitXor::bitxor);

impl Not for Lanes {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ ALL
    }
}

impl Lanes {
    pub(crate) fn has(&self, lane: usize) -> bool {
        self.0[lane / 64] >> (lane % 64) & 1 == 1
    }

    pub(crate) fn insert(&mut self, lane: usize) {
        self.0[lane / 64] |= 1 << (lane % 64);
    }

    pub(crate) fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let word = self.0.iter().position(|&bits| bits != 0)?;
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(64 * word + bit)
        })
    }
}

/// Call this in each loop over vectors. It emits no instruction, and keeps LLVM from vectorising
/// across the iterations, which makes the loop several times slower.
#[inline(always)]
pub(crate) fn keep_loop() {
    std::hint::black_box(());
}

/// 64×64 bits in each word. Two unused rows keep neighbouring matrices out of the same cache sets.
pub(crate) type Matrix = [Lanes; 66];

/// Transposes each word's matrix, by swapping ever smaller blocks (Warren, *Hacker's Delight*).
/// Eight rows at a time stay in registers for three sizes of block.
#[inline(always)]
pub(crate) fn transpose(matrix: &mut Matrix) {
    for first in 0..8 {
        swap_blocks::<8>(matrix, first);
    }
    for group in 0..8 {
        swap_blocks::<1>(matrix, 8 * group);
    }
}

#[inline(always)]
fn swap_blocks<const GAP: usize>(matrix: &mut Matrix, first: usize) {
    keep_loop();
    let mut rows: [Lanes; 8] = from_fn(|row| matrix[first + row * GAP]);
    let mut swap = |upper: usize, lower: usize| {
        let width = (lower - upper) * GAP;
        let low_blocks = Lanes([u64::MAX / ((1 << width) + 1); _]);
        let change = (Lanes(rows[upper].0.map(|word| word >> width)) ^ rows[lower]) & low_blocks;
        rows[upper] = rows[upper] ^ Lanes(change.0.map(|word| word << width));
        rows[lower] = rows[lower] ^ change;
    };
    // As a loop this is not unrolled, and the rows stay in memory.
    _ = [swap(0, 4), swap(1, 5), swap(2, 6), swap(3, 7)];
    _ = [swap(0, 2), swap(1, 3), swap(4, 6), swap(5, 7)];
    _ = [swap(0, 1), swap(2, 3), swap(4, 5), swap(6, 7)];
    (0..8).for_each(|row| matrix[first + row * GAP] = rows[row]);
}
