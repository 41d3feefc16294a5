//! Many grids at once: `bit-sliced`, and the choice between it and `bitboard`.

use sharklab_bit_sliced::BitSliced;
use sharklab_bitboard::Bitboard;
use sharklab_core::Grid;

/// Above this side, [`fastest_answers`] gains nothing from more grids at once.
pub const LARGEST_BATCHED_SIDE: usize = 20;

/// The right answer to each grid, from `bit-sliced` where that is faster, and else from `bitboard`.
pub fn fastest_answers(grids: &[Grid]) -> Vec<u64> {
    // Where it breaks even on its worst preset. Up to side 8, `bitboard` needs only one word.
    let fewest_grids = |side| match side {
        ..=8 => 224,
        9..=12 => 80,
        13..=16 => 144,
        17..=LARGEST_BATCHED_SIDE if BitSliced::has_avx2() => 224,
        _ => usize::MAX,
    };
    let solver = BitSliced { fewest_grids, ..BitSliced::ALWAYS };
    let totals = solver.answers(&Vec::from_iter(grids)).totals;
    let or_alone =
        |(grid, total): (&Grid, Option<u64>)| total.unwrap_or_else(|| Bitboard::new(grid).answer());
    grids.iter().zip(totals).map(or_alone).collect()
}

pub(crate) fn bit_sliced<const AVX2: bool>(grids: &[&Grid]) -> Vec<u64> {
    let totals = BitSliced { may_use_avx2: AVX2, ..BitSliced::ALWAYS }.answers(grids).totals;
    totals.into_iter().map(|total| total.expect("the variant checks the side")).collect()
}

pub(crate) fn occupancy(grids: &[&Grid]) -> f64 {
    BitSliced::ALWAYS.answers(grids).occupancy()
}
