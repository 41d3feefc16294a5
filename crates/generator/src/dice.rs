use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// Seeded random numbers that never change. `rand`'s own ranges and shuffles may change between
/// its releases, so these are built on the raw output of a named generator, in integers.
#[derive(Debug)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// Stream number `stream` of this seed.
    pub fn new(seed: u64, stream: u64) -> Self {
        // Scrambled first, or seed 1 would give the streams of seed 0 in another order.
        let scrambled = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(scrambled ^ stream))
    }

    /// A number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// One of `choices`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub(crate) fn fish(&mut self, sizes: RangeInclusive<u8>) -> u8 {
        sizes.start() + self.below(sizes.len()) as u8
    }

    pub(crate) fn happens(&mut self, chance: Chance) -> bool {
        self.below(MILLION) < chance.0
    }
}

const MILLION: usize = 1_000_000;

/// A probability in millionths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Chance(usize);

impl Chance {
    pub(crate) const NEVER: Self = Self(0);

    pub(crate) const fn one_in(count: usize) -> Self {
        Self(MILLION / count)
    }

    pub(crate) const fn opposite(self) -> Self {
        Self(MILLION - self.0)
    }

    pub(crate) fn from_share(share: f64) -> Option<Self> {
        (0.0..=1.0).contains(&share).then(|| Self((share * MILLION as f64).round() as usize))
    }
}
