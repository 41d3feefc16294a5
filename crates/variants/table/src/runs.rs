//! From a search to the code that a [`Variant`](crate::Variant) runs.

use sharklab_core::{Grid, Hunt, Meal, Observer, Pos, Search, Shark, Target};
use sharklab_trace::Observed;

use crate::{Work, placement};

/// Makes a [`Variant`](crate::Variant) from a name, a summary in one line, and the path of a
/// function `fn(&Grid) -> impl Search`.
///
/// ```
/// use sharklab_level_order::LevelOrder;
/// use sharklab_variants::{Variant, variant};
///
/// const MINE: Variant = variant!("mine", "The same as level-order", LevelOrder::new);
/// assert_eq!(MINE.answer(&"902/300/101".parse()?), 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// The search is then timed at one address, which makes its intervals wide. In a crate that is built
/// with `codegen-units = 1`, add the argument `copied` to have it timed at several.
///
/// With `answer = FUNCTION` in place of the search, the variant gives only totals. Either form can
/// have a largest side, and a search can have [an `answer` beside it](crate::Variant::with_answer).
///
/// ```
/// # use sharklab_variants::{Variant, variant};
/// # fn whole_hunt(grid: &sharklab_core::Grid) -> u64 { Variant::FASTEST.answer(grid) }
/// const MINE: Variant = variant!("mine", "Fixed arrays", answer = whole_hunt).with_max_side(32);
/// assert!(MINE.takes(32) && !MINE.takes(33) && !MINE.has_meals());
/// ```
#[macro_export]
macro_rules! variant {
    ($name:expr, $summary:expr, answer = $answer:expr $(,)?) => {
        $crate::Variant::totals_only($name, $crate::for_macros::Text::new($summary, $summary), $answer)
    };
    ($name:expr, $summary:expr, $search:path $(,)?) => {
        $crate::variant!(@ $name, $summary, $search, false)
    };
    ($name:expr, $summary:expr, $search:path, copied $(,)?) => {
        $crate::variant!(@ $name, $summary, $search, true)
    };
    (@ $name:expr, $summary:expr, $search:path, $is_copied:literal) => {
        $crate::Variant::new(
            $name,
            $crate::for_macros::Text::new($summary, $summary),
            $crate::runs!($is_copied, |grid| $crate::for_macros::Finite::new(grid, $search(grid))),
        )
    };
}

/// Compiles the hunts of the search that an expression makes.
#[doc(hidden)]
#[macro_export]
macro_rules! runs {
    ($is_copied:literal, |$grid:ident| $search:expr) => {{
        struct Maker;

        impl $crate::for_macros::MakeSearch for Maker {
            // Nobody times a debug build.
            const IS_COPIED: bool = $is_copied && !cfg!(debug_assertions);

            #[inline(always)]
            fn search<'a>(
                &'static self,
                $grid: &'a $crate::for_macros::Grid,
            ) -> impl $crate::for_macros::Search + 'a {
                $search
            }
        }
        // A constant would be compiled anew in each crate that uses it, and not always alike.
        static RUNS: &dyn $crate::for_macros::Runs = &Maker;
        &RUNS
    }};
}

/// Makes a search for each grid.
pub trait MakeSearch: Sync + 'static {
    /// Whether the hunt is compiled at several placements.
    const IS_COPIED: bool;

    /// A search for one hunt.
    fn search<'a>(&'static self, grid: &'a Grid) -> impl Search + 'a;
}

/// The hunt loop, compiled once for each use, so that no dynamic call falls inside a hunt.
#[expect(missing_docs, reason = "each is behind the variant's method of the same name")]
pub trait Runs: Sync {
    fn has_one_placement(&self) -> bool;
    fn answer_at(&'static self, placement: usize, grid: &Grid) -> u64;
    fn meals_of<'a>(&'static self, shark: Shark, grid: &'a Grid) -> Meals<'a>;
    fn work(&'static self, grid: &Grid) -> Work;
    fn trace(&'static self, grid: &Grid) -> Vec<Observed>;
}

type Meals<'a> = Box<dyn Iterator<Item = Meal> + 'a>;

impl<M: MakeSearch> Runs for M {
    fn has_one_placement(&self) -> bool {
        !placement::is_copied::<M>()
    }

    fn answer_at(&'static self, placement: usize, grid: &Grid) -> u64 {
        placement::answer_at(placement, self, grid)
    }

    fn meals_of<'a>(&'static self, shark: Shark, grid: &'a Grid) -> Meals<'a> {
        let meals = Hunt::with_shark(shark, self.search(grid));
        Box::new(meals.inspect(|meal| assert_is_inside(meal.pos, grid.side())))
    }

    fn work(&'static self, grid: &Grid) -> Work {
        Work::of(Hunt::new(grid, self.search(grid)))
    }

    fn trace(&'static self, grid: &Grid) -> Vec<Observed> {
        Observed::hunt(Hunt::new(grid, self.search(grid)))
    }
}

#[inline(always)]
fn is_watching<O: Observer>(_: &O) -> bool {
    O::WATCHING
}

#[inline]
fn assert_is_inside(pos: Pos, side: usize) {
    assert!(pos.row < side && pos.col < side, "{pos} is outside the grid");
}

/// A search that has not been tested yet. If it eats for ever, that is a panic and not a hang.
#[derive(Debug)]
pub struct Finite<S> {
    search: S,
    side: usize,
    cells_left: usize,
}

impl<S> Finite<S> {
    /// For one hunt on `grid`.
    #[inline(always)]
    pub fn new(grid: &Grid, search: S) -> Self {
        Self { search, side: grid.side(), cells_left: grid.cells().len() }
    }
}

impl<S: Search> Search for Finite<S> {
    #[inline(always)]
    fn next_fish(&mut self, shark: &Shark, observer: &mut impl Observer) -> Option<Target> {
        let target = self.search.next_fish(shark, observer)?;
        // A hunt that is timed must not pay for this.
        if is_watching(observer) {
            assert_is_inside(target.pos, self.side);
        }
        Some(target)
    }

    #[inline(always)]
    fn remove_fish(&mut self, pos: Pos) {
        assert!(self.cells_left > 0, "it eats more fish than the grid has cells; see remove_fish");
        self.cells_left -= 1;
        self.search.remove_fish(pos);
    }
}
