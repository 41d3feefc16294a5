//! Three searches, each with edits that cost nothing and with one whose cost is known.

#[allow(unreachable_pub)]
#[path = "../../variants/flat.rs"]
mod flat;

use std::cell::{Cell, RefCell};
use std::hint::black_box;

use sharklab_core::{Grid, Observer, Pos, Search, Shark, Target};
use sharklab_heap::Heap;
use sharklab_level_order::LevelOrder;
use sharklab_variants::{Variant, variant};

const STORES_IN_THE_SET_UP: u8 = 0;
const A_STORE_FOR_EACH_SEARCH: u8 = 1;
const AN_ASSERTION: u8 = 2;
const AN_UNUSED_FIELD: u8 = 3;

pub(crate) struct Copies {
    pub(crate) original: Variant,
    pub(crate) edited: [Variant; 4],
    /// By as much as [`slow_down_by`] has last said.
    pub(crate) slower: Variant,
}

struct Edited<S, const EDIT: u8, const UNUSED: usize> {
    search: S,
    _unused: [u64; UNUSED],
}

impl<S: Search, const EDIT: u8, const UNUSED: usize> Search for Edited<S, EDIT, UNUSED> {
    #[inline(always)]
    fn next_fish(&mut self, shark: &Shark, observer: &mut impl Observer) -> Option<Target> {
        match EDIT {
            A_STORE_FOR_EACH_SEARCH => _ = black_box(7_u32),
            AN_ASSERTION => assert!(shark.size > 1),
            _ => {}
        }
        self.search.next_fish(shark, observer)
    }

    #[inline(always)]
    fn remove_fish(&mut self, pos: Pos) {
        self.search.remove_fish(pos);
    }
}

thread_local! {
    /// Before one hunt in so many, the slower variant hunts on one of these grids too.
    static EXTRA: RefCell<(usize, Vec<Grid>)> = const { RefCell::new((1, Vec::new())) };
    static HUNTS: Cell<usize> = const { Cell::new(0) };
}

/// The extra hunts are on the timed grids, so they cost this share on average.
pub(crate) fn slow_down_by(percent: usize, grids: &[Grid]) {
    EXTRA.set((100 / percent, grids.to_vec()));
}

fn sometimes_hunt_again(variant: &Variant) {
    let hunts = HUNTS.replace(HUNTS.get() + 1);
    EXTRA.with_borrow(|(period, grids)| {
        if hunts.is_multiple_of(*period) && !grids.is_empty() {
            black_box(variant.answer(&grids[hunts / period % grids.len()]));
        }
    });
}

macro_rules! copies {
    ($search:path) => {{
        #[inline(always)]
        fn edited<const EDIT: u8, const UNUSED: usize>(grid: &Grid) -> impl Search {
            if EDIT == STORES_IN_THE_SET_UP {
                black_box([grid.side(); 5]);
            }
            Edited::<_, EDIT, UNUSED> { search: $search(grid), _unused: black_box([0; UNUSED]) }
        }
        #[inline(always)]
        fn slower(grid: &Grid) -> impl Search {
            sometimes_hunt_again(&ORIGINAL);
            $search(grid)
        }
        const ORIGINAL: Variant = variant!("original", "", $search, copied);
        let edited = [
            variant!("set-up", "", edited::<STORES_IN_THE_SET_UP, 0>, copied),
            variant!("store", "", edited::<A_STORE_FOR_EACH_SEARCH, 0>, copied),
            variant!("assertion", "", edited::<AN_ASSERTION, 0>, copied),
            variant!("field", "", edited::<AN_UNUSED_FIELD, 3>, copied),
        ];
        Copies { original: ORIGINAL, edited, slower: variant!("slower", "", slower, copied) }
    }};
}

pub(crate) const SEARCHES: [Copies; 3] =
    [copies!(LevelOrder::new), copies!(Heap::new), copies!(flat::search)];
