//! 256 hunts at once, by bit slicing: a cell is a vector, and each grid owns one bit of it, its *lane*.
//!
//! ```text
//!   grid A   grid B      the floods: each cell has A's bit, and then B's
//!   9 0 1    0 0 0       10 00 00      00 10 00      00 00 11     A has eaten, so its flood
//!   0 0 0    0 0 0       00 00 00  →   10 00 01  →   00 01 00     has shrunk to the fish.
//!   1 0 0    1 3 9       00 00 01      00 00 00      00 00 01     B's goes on.
//! ```
//!
//! A *flood* is the set of cells where the shark could be by now. One pass over the cells is one
//! second of every hunt, in ANDs and ORs alone: a cell joins the flood if it is open and a neighbour
//! was in it. The pass goes in reading order, so the first fish that it meets wins the tie.
//!
//! The cost is the same for one grid as for 256. So this has the highest throughput of all the
//! variants on small grids, and the worst latency. `board` has the pass, and `batch` keeps the lanes full.
//!
//! ```
//! use sharklab_bit_sliced::BitSliced;
//!
//! let (first, second) = ("902/300/101".parse()?, "10/09".parse()?);
//! assert_eq!(BitSliced::ALWAYS.answers(&[&first, &second]).totals, [Some(8), Some(2)]);
//! # Ok::<(), sharklab_core::GridError>(())
//! ```

mod batch;
mod board;
mod lanes;

use sharklab_core::Grid;

use batch::Batch;

/// How many hunts run at once.
pub const LANES: usize = 256;
/// The largest side. A second costs a pass over the whole grid, so a hunt takes time in N⁴.
pub const MAX_SIDE: usize = 32;

/// The solver. It gives totals, and no meals.
#[derive(Clone, Copy, Debug)]
pub struct BitSliced {
    /// Whether AVX2 is used if the processor has it. Otherwise the same source runs as SSE2 or NEON.
    pub may_use_avx2: bool,
    /// For each side, the fewest grids that are worth a batch. Its last few hunts are given up too.
    pub fewest_grids: fn(usize) -> usize,
}

/// The result of [`BitSliced::answers`].
#[derive(Clone, Debug, Default)]
pub struct Answers {
    /// One for each grid. `None` if it is above [`MAX_SIDE`], or was one of too few.
    pub totals: Vec<Option<u64>>,
    busy_lanes: usize,
    all_lanes: usize,
}

impl Answers {
    /// The mean share of the lanes that held a hunt.
    pub fn occupancy(&self) -> f64 {
        self.busy_lanes as f64 / self.all_lanes.max(1) as f64
    }
}

impl BitSliced {
    /// It answers every grid up to [`MAX_SIDE`], however few there are.
    pub const ALWAYS: Self = Self { may_use_avx2: true, fewest_grids: |_| 1 };

    /// Whether this processor has AVX2, which doubles the speed.
    pub fn has_avx2() -> bool {
        cfg_select! { target_arch = "x86_64" => is_x86_feature_detected!("avx2"), _ => false }
    }

    /// Solves the grids of each side together.
    pub fn answers(self, grids: &[&Grid]) -> Answers {
        let mut counts = [0; MAX_SIDE + 1];
        for grid in grids.iter().filter(|grid| grid.side() <= MAX_SIDE) {
            counts[grid.side()] += 1;
        }
        let mut answers = Answers { totals: vec![None; grids.len()], ..Answers::default() };
        for (side, count) in counts.into_iter().enumerate() {
            let fewest = (self.fewest_grids)(side).max(1);
            if count >= fewest {
                let indices =
                    Vec::from_iter((0..grids.len()).filter(|&at| grids[at].side() == side));
                // Whoever takes a hunt over must start it again, so it is given up only late.
                let fewest = fewest.div_ceil(5);
                self.vectorised(
                    #[inline(always)]
                    || Batch::new(side).run(grids, &indices, fewest, &mut answers),
                );
            }
        }
        answers
    }

    /// AVX2 reaches only as far as `work` and what it calls are `#[inline(always)]`.
    #[allow(unsafe_code, reason = "the vector instructions are chosen at run time")]
    fn vectorised(self, work: impl FnOnce()) {
        #[cfg(target_arch = "x86_64")]
        if self.may_use_avx2 && Self::has_avx2() {
            #[target_feature(enable = "avx2")]
            fn with_avx2(work: impl FnOnce()) {
                work();
            }
            // SAFETY: the processor has these instructions.
            return unsafe { with_avx2(work) };
        }
        work();
    }
}
