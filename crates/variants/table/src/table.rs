//! One row for each variant.

use std::sync::LazyLock;

use sharklab_bitboard::Bitboard;
use sharklab_core::{Grid, Search};
use sharklab_distance_map::DistanceMap;
use sharklab_heap::{Heap, HeapFrontier};
use sharklab_level_order::LevelOrder;
use sharklab_naive::{Naive, Order};
use sharklab_words::catalogue;

use crate::runs::{MakeSearch, Runs};
use crate::variant::Totals;
use crate::{Role, Variant, batches, runs};

macro_rules! right {
    ($name:literal, $summary:ident, $search:ident) => {
        Variant::new($name, catalogue::$summary, runs!(true, |grid| $search::new(grid)))
            .with_role(Role::Right)
    };
}

impl Variant {
    /// Every variant.
    pub const ALL: &[Self] = &[
        Self::REFERENCE,
        right!("heap", HEAP, Heap),
        right!("heap-frontier", HEAP_FRONTIER, HeapFrontier),
        right!("distance-map", DISTANCE_MAP, DistanceMap).too_slow_above(50),
        Self::NAIVE,
        Self::FASTEST,
        // The lab shows meals, so its WebAssembly leaves this out.
        #[cfg(not(target_family = "wasm"))]
        Self::BIT_SLICED,
    ];

    /// `level-order`, which the others are verified and timed against.
    pub const REFERENCE: Self =
        right!("level-order", LEVEL_ORDER, LevelOrder).with_role(Role::Reference);

    /// `naive`, the documented wrong answer.
    pub const NAIVE: Self =
        Self::new("naive", catalogue::NAIVE, &USUAL_NAIVE).with_role(Role::Naive(Order::ULRD));

    /// `bitboard`, which gives the right answer wherever one is needed.
    pub const FASTEST: Self =
        Self::new("bitboard", catalogue::BITBOARD, runs!(false, |grid| Bitboard::new(grid)))
            .with_role(Role::Right)
            .with_totals(Totals {
                of_one: batches::bitboard_alone,
                of_many: &[batches::bitboard],
                occupancy: None,
            });

    #[cfg_attr(target_family = "wasm", expect(dead_code))]
    const BIT_SLICED: Self = Self::without_code("bit-sliced", catalogue::BIT_SLICED)
        .with_role(Role::Right)
        .with_max_side(sharklab_bit_sliced::MAX_SIDE)
        .with_totals(Totals {
            of_one: batches::bit_sliced_alone,
            of_many: &[batches::bit_sliced, batches::bit_sliced_portable],
            occupancy: Some(batches::occupancy),
        });
}

struct NaiveIn(Order);

impl MakeSearch for NaiveIn {
    const IS_COPIED: bool = true;

    #[inline(always)]
    fn search<'a>(&'static self, grid: &'a Grid) -> impl Search + 'a {
        Naive::new(grid, self.0)
    }
}

static USUAL_NAIVE: &dyn Runs = &NaiveIn(Order::ULRD);

pub(crate) fn naive(order: Order) -> &'static &'static dyn Runs {
    static EACH: LazyLock<Vec<(Order, &dyn Runs)>> = LazyLock::new(|| {
        Order::all().map(|order| (order, &*Box::leak(Box::new(NaiveIn(order))) as _)).collect()
    });
    &EACH.iter().find(|(other, _)| *other == order).expect("every order is listed").1
}
