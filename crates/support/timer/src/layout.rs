//! Moves the stack and the heap about between laps.
//!
//! When a contestant's hot variables happen to share cache slots, it can take twice the time for as
//! long as they stay where they are. That would pass for a true difference, however long the race.

use std::hint::black_box;
use std::sync::atomic::{AtomicU64, Ordering};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Runs `work` with its variables and small allocations at other addresses than last time.
pub fn shifted<R>(work: impl FnOnce() -> R) -> R {
    static CALLS: AtomicU64 = AtomicU64::new(0);
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(CALLS.fetch_add(1, Ordering::Relaxed));
    // An allocator keeps a list of free blocks for each size, so blocks of many sizes are held.
    let sizes = (16..=2048).step_by(16).cycle().take(256);
    let held: Vec<Vec<u8>> = sizes.filter(|_| dice.random()).map(Vec::with_capacity).collect();
    let result = deeper(dice.random_range(0..64), work);
    black_box(held);
    result
}

#[inline(never)]
fn deeper<R>(frames: usize, work: impl FnOnce() -> R) -> R {
    let padding = [0_u8; 48];
    black_box(&padding);
    let result = if frames == 0 { in_own_frame(work) } else { deeper(frames - 1, work) };
    // Used again, so that the frame is kept during the call.
    black_box(&padding);
    result
}

/// Keeps the variables of `work` out of the frames of [`deeper`], whose size then stays small.
#[inline(never)]
fn in_own_frame<R>(work: impl FnOnce() -> R) -> R {
    work()
}
