use crate::{Grid, Observer, Pos, Shark};

/// The fish that a search picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
pub struct Target {
    /// Where the fish is.
    pub pos: Pos,
    /// The length of the shortest path to it.
    pub distance: usize,
}

/// One variant's answer to "which fish next, and how far?". A value serves one hunt on one grid.
pub trait Search {
    /// The nearest edible fish, or `None` if the shark can reach none. The shark may have any size
    /// at the first call, and never shrinks from one call to the next.
    fn next_fish(&mut self, shark: &Shark, observer: &mut impl Observer) -> Option<Target>;

    /// The fish at `pos`, which [`Self::next_fish`] has just picked, has been eaten. The next
    /// search starts from there.
    fn remove_fish(&mut self, pos: Pos);
}

/// One swim, and the fish at the end of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meal {
    /// Where the fish was.
    pub pos: Pos,
    /// The seconds that this swim took.
    pub distance: usize,
    /// The seconds since the hunt began.
    pub clock: u64,
    /// The shark's size after the meal.
    pub size: u32,
}

/// The one hunt loop: an iterator of [`Meal`]s that stores none of them.
///
/// ```
/// use sharklab_core::{Grid, Hunt, Observer, Pos, Search, Shark, Target};
///
/// /// Right only in open water, where every fish is edible.
/// struct Nearest(Vec<Pos>);
///
/// impl Search for Nearest {
///     fn next_fish(&mut self, shark: &Shark, _: &mut impl Observer) -> Option<Target> {
///         let (distance, pos) = self.0.iter().map(|&pos| (shark.pos.manhattan(pos), pos)).min()?;
///         Some(Target { pos, distance })
///     }
///
///     fn remove_fish(&mut self, pos: Pos) {
///         self.0.retain(|&fish| fish != pos);
///     }
/// }
///
/// let grid: Grid = "101/000/090".parse()?;
/// let search = Nearest(vec![Pos::new(0, 0), Pos::new(0, 2)]);
/// let clocks: Vec<u64> = Hunt::new(&grid, search).map(|meal| meal.clock).collect();
/// assert_eq!(clocks, [3, 5]);
/// # Ok::<(), sharklab_core::GridError>(())
/// ```
#[derive(Debug)]
pub struct Hunt<S> {
    search: S,
    shark: Shark,
    clock: u64,
}

impl<S: Search> Hunt<S> {
    /// Starts a hunt on `grid`, with a search that was made for the same grid.
    #[inline]
    pub fn new(grid: &Grid, search: S) -> Self {
        Self::with_shark(Shark::new(grid.shark()), search)
    }

    /// The same, with a shark that may be grown. It must be in the cell where the grid has it.
    #[inline]
    pub fn with_shark(shark: Shark, search: S) -> Self {
        Self { search, shark, clock: 0 }
    }

    /// The next meal, with `observer` watching the search for it.
    #[inline(always)]
    pub fn next_observed(&mut self, observer: &mut impl Observer) -> Option<Meal> {
        next_meal(&mut self.search, &mut self.shark, &mut self.clock, observer)
    }

    /// Runs to the end, and gives the answer to the problem: the total number of seconds.
    #[inline]
    pub fn answer(self) -> u64 {
        self.answer_observed(&mut ())
    }

    /// The same, with `observer` watching every search.
    #[inline(always)]
    pub fn answer_observed(self, observer: &mut impl Observer) -> u64 {
        // Apart from the search, the shark and the clock can stay in registers.
        let Self { mut search, mut shark, mut clock } = self;
        while next_meal(&mut search, &mut shark, &mut clock, observer).is_some() {}
        clock
    }
}

#[inline(always)]
fn next_meal(
    search: &mut impl Search,
    shark: &mut Shark,
    clock: &mut u64,
    observer: &mut impl Observer,
) -> Option<Meal> {
    let Target { pos, distance } = search.next_fish(shark, observer)?;
    search.remove_fish(pos);
    shark.eat_at(pos);
    *clock += distance as u64;
    Some(Meal { pos, distance, clock: *clock, size: shark.size })
}

impl<S: Search> Iterator for Hunt<S> {
    type Item = Meal;

    #[inline(always)]
    fn next(&mut self) -> Option<Meal> {
        self.next_observed(&mut ())
    }
}
