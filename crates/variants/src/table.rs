//! One row for each variant.

use sharklab_bitboard::Bitboard;
use sharklab_distance_map::DistanceMap;
use sharklab_heap::{Heap, HeapFrontier};
use sharklab_level_order::LevelOrder;
use sharklab_naive::Naive;

use crate::variant::{Variant, variant};

impl Variant {
    /// Every variant.
    pub const ALL: &[Self] = &[
        Self::REFERENCE,
        variant!(
            "heap",
            "Collects the fish it meets in a heap keyed (distance, row, col)",
            |grid| { Heap::new(grid) }
        ),
        variant!("heap-frontier", "Uses that heap as the frontier itself", |grid| {
            HeapFrontier::new(grid)
        }),
        variant!("distance-map", "Floods everything for each meal, then picks", |grid| {
            DistanceMap::new(grid)
        })
        .too_slow_above(50),
        Self::NAIVE,
        Self::FASTEST,
    ];

    /// `level-order`, which the others are compared with.
    pub const REFERENCE: Self = variant!(
        "level-order",
        "Finishes the first level that holds food, and takes its least (row, col)",
        |grid| LevelOrder::new(grid)
    );

    /// `naive`, the documented wrong answer.
    pub const NAIVE: Self =
        variant!("naive", "Eats the first fish it meets, in a direction order", |grid, order| {
            Naive::new(grid, order)
        })
        .wrong();

    /// `bitboard`.
    pub const FASTEST: Self =
        variant!("bitboard", "Rows of bits, and no path search after the 14th meal", |grid| {
            Bitboard::new(grid)
        })
        .answering_with(|grid, _| Bitboard::new(grid).answer());
}
