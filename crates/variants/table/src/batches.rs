//! Many grids at once: `bit-sliced`, `bitboard`, and the choice between them.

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
    let left = grids.iter().zip(&totals).filter(|(_, total)| total.is_none());
    let mut others = Bitboard::answers(left.map(|(grid, _)| Bitboard::new(grid))).into_iter();
    totals
        .iter()
        .map(|total| total.or_else(|| others.next()).expect("one of them has it"))
        .collect()
}

// The table names plain functions. A closure or a generic function would be compiled anew in each
// crate that reads the table, and so be timed at that crate's level of optimisation.

pub(crate) fn bitboard_alone(grid: &Grid) -> u64 {
    Bitboard::new(grid).answer()
}

pub(crate) fn bitboard(grids: &[&Grid]) -> Vec<u64> {
    Bitboard::answers(grids.iter().map(|grid| Bitboard::new(grid)))
}

pub(crate) fn bit_sliced_alone(grid: &Grid) -> u64 {
    bit_sliced(&[grid])[0]
}

pub(crate) fn bit_sliced(grids: &[&Grid]) -> Vec<u64> {
    all_totals(BitSliced::ALWAYS, grids)
}

pub(crate) fn bit_sliced_portable(grids: &[&Grid]) -> Vec<u64> {
    all_totals(BitSliced { may_use_avx2: false, ..BitSliced::ALWAYS }, grids)
}

fn all_totals(solver: BitSliced, grids: &[&Grid]) -> Vec<u64> {
    let totals = solver.answers(grids).totals;
    totals.into_iter().map(|total| total.expect("the variant checks the side")).collect()
}

pub(crate) fn occupancy(grids: &[&Grid]) -> f64 {
    BitSliced::ALWAYS.answers(grids).occupancy()
}
