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
    for side in sides {
        for fish in 0..side * side {
            let size = class_size(side, fish);
            if size > LARGEST_CLASS {
                return classes;
            }
            progress.begin(side, fish, size);
            let class = try_class(side, fish, &is_wrong, progress);
            let is_the_smallest = class.wrong > 0;
            classes.push(class);
            if is_the_smallest {
                return classes;
            }
        }
    }
    classes
}

/// The shark's cells, times the ways to choose the fish's, times the sizes of each fish.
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
    let try_layout = |layout: &Vec<usize>| {
        let (mut wrong, mut example) = (0, None);
        for sizing in 0..sizings {
            let grid = build(side, layout, sizing);
            if is_wrong(&grid) {
                wrong += 1;
                example = simpler(example, Some(grid));
            }
        }
        progress.advance(sizings);
        (wrong, example)
    };
    let grids = layouts.len() as u64 * sizings;
    let mut class = Class { side, fish, grids, wrong: 0, example: None };
    for (wrong, example) in layouts.par_iter().map(try_layout).collect::<Vec<_>>() {
        class.wrong += wrong;
        class.example = simpler(class.example, example);
    }
    class
}

/// By the shark's cell, and then by the total size of the fish. The first wins a tie.
fn simpler(first: Option<Grid>, second: Option<Grid>) -> Option<Grid> {
    let total_size = |grid: &Grid| grid.cells().iter().map(|&cell| u32::from(cell)).sum::<u32>();
    first.into_iter().chain(second).min_by_key(|grid| (grid.shark(), total_size(grid)))
}

/// Each layout is the shark's cell, and then the fish's cells in rising order.
fn layouts(cells: usize, fish: usize) -> Vec<Vec<usize>> {
    let mut layouts: Vec<Vec<usize>> = (0..cells).map(|shark| vec![shark]).collect();
    for _ in 0..fish {
        let mut longer = Vec::new();
        for layout in layouts {
            let (shark, placed_fish) = (layout[0], &layout[1..]);
            let first_free = placed_fish.last().map_or(0, |last| last + 1);
            for cell in (first_free..cells).filter(|&cell| cell != shark) {
                longer.push([&layout[..], &[cell]].concat());
            }
        }
        layouts = longer;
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
