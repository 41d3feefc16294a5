//! Exhaustive search, which is what makes "smallest" a proof.
//!
//! Smallest means the smallest side, then the fewest fish. A *class* is every grid with one side
//! and one number of fish: each cell for the shark, each set of cells for the fish, each size.

use std::ops::RangeInclusive;

use rayon::prelude::*;
use sharklab_core::{Grid, LARGEST_FISH, Pos, WATER};

/// The sides at which a search can get anywhere.
pub const SIDES: RangeInclusive<usize> = 2..=6;

/// The search gives up at the first class that has more grids than this.
const LARGEST_CLASS: u64 = 6_000_000;

/// What one class held.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Class {
    /// The side of its grids.
    pub side: usize,
    /// The number of fish on each.
    pub fish: usize,
    /// How many grids were tried.
    pub grids: u64,
    /// How many of them were wrong.
    pub wrong: u64,
    /// One of them: the first by the shark's cell, and then by the total size of the fish.
    pub example: Option<Grid>,
}

/// Hears how a search is going. `()` ignores it.
pub trait Progress: Sync {
    /// A class of this many grids is next.
    fn begin(&self, _side: usize, _fish: usize, _grids: u64) {}
    /// This many more have been tried.
    fn advance(&self, _grids: u64) {}
}

impl Progress for () {}

/// Tries the classes in order, on all cores, and returns those it finished. The last one has an
/// [`Class::example`], unless the search ran out of `sides`, which lie within [`SIDES`], or gave up
/// at a class of more than 6 million grids.
///
/// ```
/// use sharklab_counterexample::enumerate::smallest;
///
/// let classes = smallest(2..=3, |grid| grid.fish_count() == 2, &());
/// assert_eq!(classes.iter().map(|class| class.grids).collect::<Vec<_>>(), [4, 72, 432]);
/// ```
pub fn smallest(
    sides: RangeInclusive<usize>,
    is_wrong: impl Fn(&Grid) -> bool + Sync,
    progress: &impl Progress,
) -> Vec<Class> {
    let mut classes = Vec::new();
    for (side, fish) in sides.flat_map(|side| (0..side * side).map(move |fish| (side, fish))) {
        let size = class_size(side, fish);
        if size > LARGEST_CLASS || classes.last().is_some_and(|class: &Class| class.wrong > 0) {
            break;
        }
        progress.begin(side, fish, size);
        classes.push(try_class(side, fish, &is_wrong, progress));
    }
    classes
}

fn class_size(side: usize, fish: usize) -> u64 {
    let cells = (side * side) as u64;
    (1..=fish as u64).fold(cells, |size, nth| size * (cells - nth) * u64::from(LARGEST_FISH) / nth)
}

fn try_class(
    side: usize,
    fish: usize,
    is_wrong: &(impl Fn(&Grid) -> bool + Sync),
    progress: &impl Progress,
) -> Class {
    let layouts = layouts(side * side, fish);
    let sizings = u64::from(LARGEST_FISH).pow(fish as u32);
    let weight =
        |grid: &Grid| (grid.shark(), grid.cells().iter().map(|&cell| u32::from(cell)).sum::<u32>());
    let per_layout: Vec<(u64, Option<Grid>)> = layouts
        .par_iter()
        .map(|layout| {
            let mut count = 0;
            let wrong = (0..sizings).map(|sizing| build(side, layout, sizing)).filter(is_wrong);
            let lightest = wrong.inspect(|_| count += 1).min_by_key(weight);
            progress.advance(sizings);
            (count, lightest)
        })
        .collect();
    let wrong = per_layout.iter().map(|(count, _)| count).sum();
    let example = per_layout.into_iter().filter_map(|(_, grid)| grid).min_by_key(weight);
    Class { side, fish, grids: layouts.len() as u64 * sizings, wrong, example }
}

/// Each layout is the shark's cell, and then the fish's cells in rising order.
fn layouts(cells: usize, fish: usize) -> Vec<Vec<usize>> {
    let mut layouts: Vec<Vec<usize>> = (0..cells).map(|shark| vec![shark]).collect();
    for _ in 0..fish {
        let extend = |layout: Vec<usize>| {
            let (shark, first_free) = (layout[0], layout[1..].last().map_or(0, |last| last + 1));
            let free = (first_free..cells).filter(move |&cell| cell != shark);
            free.map(move |cell| [&layout[..], &[cell]].concat())
        };
        layouts = layouts.into_iter().flat_map(extend).collect();
    }
    layouts
}

/// The digits of `sizing`, in base 6, are the sizes of the fish.
fn build(side: usize, layout: &[usize], mut sizing: u64) -> Grid {
    let mut cells = vec![WATER; side * side];
    for &index in &layout[1..] {
        cells[index] = (sizing % u64::from(LARGEST_FISH)) as u8 + 1;
        sizing /= u64::from(LARGEST_FISH);
    }
    Grid::new(side, cells, Pos::from_index(layout[0], side)).expect("no fish is on the shark")
}
