//! Exhaustive search, which is what makes "smallest" a proof.
//!
//! Smallest means the smallest side, then the fewest fish. A *class* is every grid with one side
//! and one number of fish: each cell for the shark, each set of cells for the fish, each size.

use std::ops::RangeInclusive;

use rayon::prelude::*;
use sharklab_core::Grid;
use sharklab_generator::Layout;

use crate::Listener;

/// The sides at which a search can get anywhere.
pub const SIDES: RangeInclusive<usize> = 2..=6;

/// The search gives up at the first class that has more grids than this.
const LARGEST_CLASS: u64 = 6_000_000;

/// What one class held.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    listener: &dyn Listener<Class>,
) -> Vec<Class> {
    let mut classes = Vec::new();
    for side in sides {
        for fish in 0..side * side {
            let grids = Layout::grids_in_all(side, fish);
            if grids > LARGEST_CLASS {
                return classes;
            }
            let mut class = Class { side, fish, grids, wrong: 0, example: None };
            listener.stage_began(class.clone());
            try_class(&mut class, &is_wrong, listener);
            let is_the_smallest = class.wrong > 0;
            classes.push(class);
            if is_the_smallest {
                return classes;
            }
        }
    }
    classes
}

fn try_class(
    class: &mut Class,
    is_wrong: &(dyn Fn(&Grid) -> bool + Sync),
    listener: &dyn Listener<Class>,
) {
    let (layouts, grids) = (Layout::all(class.side, class.fish), class.grids);
    let try_layout = |layout: &Layout| {
        let (mut wrong, mut example) = (0, None);
        for grid in layout.grids().filter(is_wrong) {
            wrong += 1;
            example = simpler(example, Some(grid));
        }
        listener.tried(grids / layouts.len() as u64);
        (wrong, example)
    };
    for (wrong, example) in layouts.par_iter().map(try_layout).collect::<Vec<_>>() {
        class.wrong += wrong;
        class.example = simpler(class.example.take(), example);
    }
}

/// By the shark's cell, and then by the total size of the fish. The first wins a tie.
fn simpler(first: Option<Grid>, second: Option<Grid>) -> Option<Grid> {
    let total_size = |grid: &Grid| grid.cells().iter().map(|&cell| u32::from(cell)).sum::<u32>();
    first.into_iter().chain(second).min_by_key(|grid| (grid.shark(), total_size(grid)))
}
