//! Copies of a hunt at several addresses, which are its *placements*.
//!
//! The same instructions can take a tenth longer at one address than at another, because of how they
//! fall into the processor's caches and branch predictor. Any edit moves them. So the timer averages
//! over placements, as Stabilizer does (Curtsinger and Berger, 2013).
//!
//! `next_fish` is generic over its observer, so each type of observer compiles it anew. It must be
//! inlined, or the compiler merges the identical copies again. That takes `#[inline(always)]`, or
//! one codegen unit. A function that is neither inlined nor given the observer is not copied.

use sharklab_core::{Grid, Hunt, Observer};
use sharklab_timer::PLACEMENTS;

use crate::runs::MakeSearch;

/// Other processors have no padding.
pub(crate) const fn is_copied<M: MakeSearch>() -> bool {
    M::IS_COPIED && cfg!(any(target_arch = "x86_64", target_arch = "aarch64"))
}

pub(crate) fn answer_at<M: MakeSearch>(placement: usize, maker: &'static M, grid: &Grid) -> u64 {
    macro_rules! copies {
        ($($number:literal)+) => { [$(timed_hunt::<M, $number>),+] };
    }
    if const { is_copied::<M>() } {
        let copies: [fn(&'static M, &Grid) -> u64; PLACEMENTS] =
            copies!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
        copies[placement % PLACEMENTS](maker, grid)
    } else {
        timed_hunt::<M, 0>(maker, grid)
    }
}

/// An observer that does nothing, and is another type for each placement.
struct Unwatched<const PLACEMENT: usize>;

impl<const PLACEMENT: usize> Observer for Unwatched<PLACEMENT> {
    const WATCHING: bool = false;
}

#[inline(never)]
fn timed_hunt<M: MakeSearch, const PLACEMENT: usize>(maker: &'static M, grid: &Grid) -> u64 {
    pad::<PLACEMENT>();
    Hunt::new(grid, maker.search(grid)).answer_observed(&mut Unwatched::<PLACEMENT>)
}

/// Jumps over a gap that is 16 bytes longer in each placement. The gap starts on a cache line, so
/// the code after it starts equally often in each quarter of one.
#[inline(always)]
#[allow(unsafe_code, reason = "only assembly can pad code")]
fn pad<const PLACEMENT: usize>() {
    // SAFETY: The jump skips the gap, and touches no register, flag or memory.
    #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
    unsafe {
        std::arch::asm!(
            cfg_select! { target_arch = "x86_64" => "jmp 2f", _ => "b 2f" },
            ".p2align 6",
            ".skip {gap}",
            "2:",
            gap = const 16 * PLACEMENT,
            options(nomem, nostack, preserves_flags),
        );
    }
}
