//! From a search to a [`Variant`](crate::Variant).

use sharklab_core::{Grid, Observer, Pos, Search, Shark, Target};

/// Makes a [`Variant`](crate::Variant) from a name, a summary in one line, and the path of a
/// function `fn(&Grid) -> impl Search`.
///
/// ```
/// use sharklab_level_order::LevelOrder;
/// use sharklab_variants::{Variant, variant};
///
/// const MINE: Variant = variant!("mine", "The same as level-order", LevelOrder::new);
/// assert_eq!(MINE.answer(&"902/300/101".parse()?), 8);
/// # Ok::<(), sharklab_core::GridError>(())
/// ```
#[macro_export]
macro_rules! variant {
    ($name:expr, $summary:expr, $search:path $(,)?) => {
        $crate::row!($name, $crate::for_macros::Text::new($summary, $summary), |grid| {
            $crate::for_macros::Finite::new(grid, $search(grid))
        })
    };
}

/// Makes a variant from a name, a summary in each language, and an expression that builds the search.
#[doc(hidden)]
#[macro_export]
macro_rules! row {
    ($name:expr, $summary:expr, |$grid:ident| $search:expr) => {
        $crate::row!($name, $summary, |$grid, _order| $search)
    };
    ($name:expr, $summary:expr, |$grid:ident, $order:ident| $search:expr) => {{
        use $crate::for_macros::{Grid, Hunt, Meal, Observed, Runs, Shark};
        use $crate::{Order, Work};

        // Closures would be compiled anew in each crate that reads the table, and not always alike.
        // Functions are compiled here, so that the commands and the benchmarks time the same code.
        fn answer($grid: &Grid, $order: Order) -> u64 {
            Hunt::new($grid, $search).answer()
        }
        fn meals($grid: &Grid, $order: Order, shark: Shark) -> Box<dyn Iterator<Item = Meal> + '_> {
            Box::new(Hunt::with_shark(shark, $search))
        }
        fn work($grid: &Grid, $order: Order) -> Work {
            Work::of(Hunt::new($grid, $search))
        }
        fn observed($grid: &Grid, $order: Order) -> Vec<Observed> {
            Observed::hunt(Hunt::new($grid, $search))
        }
        $crate::Variant::new($name, $summary, Runs { answer, meals, work, observed })
    }};
}

/// A search that has not been tested yet. If it eats for ever, that is a panic and not a hang.
#[derive(Debug)]
pub struct Finite<S> {
    search: S,
    cells_left: usize,
}

impl<S> Finite<S> {
    /// For one hunt on `grid`.
    #[inline(always)]
    pub fn new(grid: &Grid, search: S) -> Self {
        Self { search, cells_left: grid.cells().len() }
    }
}

impl<S: Search> Search for Finite<S> {
    #[inline(always)]
    fn next_fish(&mut self, shark: &Shark, observer: &mut impl Observer) -> Option<Target> {
        self.search.next_fish(shark, observer)
    }

    #[inline(always)]
    fn remove_fish(&mut self, pos: Pos) {
        assert!(self.cells_left > 0, "it eats more fish than the grid has cells; see remove_fish");
        self.cells_left -= 1;
        self.search.remove_fish(pos);
    }
}
