//! Grids that overflow whatever a tuned search narrows.
//!
//! | Family | What it takes past a limit |
//! |---|---|
//! | `far-corners` | Indices and queue positions past 16 bits |
//! | `every-side` | Nothing: a mask or a stride may be wrong at just one side |
//! | `large-sides` | Rows and columns past 10, 11 and 12 bits, and indices past 24 |
//! | `many-ties` | Tied fish past 10 bits |
//! | `wide-levels` | The cells of one level past 16N, and past 16 bits |
//! | `long-swim` | One distance past 16 bits |
//! | `large-shark` | The shark's size past 8 bits |
//! | `many-searches` | The number of the search past 16 bits |
//! | `hardest` | Levels, ties and swims as far as they go at a small `MAX_SIDE` |

use sharklab_core::{Grid, LARGEST_FISH, Pos, WATER};

use super::Family;
use super::edges::grid;
use super::ordinary::{grown_sharks, random_grids, random_round};
use super::shapes::{
    h_tree, hill_climbed, levels, open_water, staircase, widest_level, with_pairs_of_fish,
    with_the_farthest_fish, with_the_most_ties,
};

/// Hill climbing gains little above this side.
const LARGEST_CLIMBED_SIDE: usize = 100;

/// Each family first comes at smaller sides, from which a slow variant's cost is known.
fn up_to(largest: usize) -> impl Iterator<Item = usize> {
    (0..=4).rev().map(move |halvings| largest >> halvings)
}

/// Those that take about a second in all.
pub fn large_grids() -> Vec<Family> {
    vec![
        Family::by_side("wide-levels", up_to(1023), |side| with_pairs_of_fish(&h_tree(side))),
        Family::by_side("large-sides", (5..=12).map(|bits| (1 << bits) + 4), round_the_edge),
        random_round("more-random", 1, 0),
        grown_sharks(&[20, 27, 33, 46, 65]),
    ]
}

/// Those that are quick enough for every run of the tests.
pub fn overflows() -> Vec<Family> {
    let searches = [(24, 248), (40, 1016), (72, 4088), (140, 16_376), (200, 32_760), (272, 65_528)];
    let many_searches = move || searches.into_iter().map(|(side, fish)| vec![sweep(side, fish)]);
    let many_ties =
        |side| [open_water(side), h_tree(side)].map(|it| with_the_most_ties(&it)).into();
    vec![
        Family::by_side("far-corners", up_to(304), far_corners),
        Family::by_side("every-side", 5..=260, round_the_edge),
        Family::by_side("many-ties", up_to(135), many_ties),
        Family::by_side("long-swim", up_to(320), |side| {
            vec![with_the_farthest_fish(&staircase(side))]
        }),
        Family::by_side("large-shark", up_to(192), |side| vec![full_of_fish(side)]),
        Family::new("many-searches", many_searches),
        Family::for_variant("hardest", |variant| {
            let side = variant.max_side().filter(|&side| side <= LARGEST_CLIMBED_SIDE);
            side.into_iter().map(hardest)
        })
        .with_more_time(),
    ]
}

/// The large grids are out of such a variant's reach, so their time goes into its largest side.
fn hardest(side: usize) -> Vec<Grid> {
    let longest = hill_climbed(staircase(side), |walls| levels(walls).len());
    let mut grids = vec![with_the_farthest_fish(&longest)];
    for start in [open_water(side), h_tree(side)] {
        let widest = hill_climbed(start, |walls| widest_level(walls).len());
        grids.push(with_the_most_ties(&widest));
        grids.extend(with_pairs_of_fish(&widest));
    }
    grids.extend(random_grids(side, 400_000, 1, 1));
    grids
}

/// Only the edges and the last five rows are water, so a hunt costs little at any side.
///
/// ```text
///   3 . . . . . . . . 3     The first meal is a tie between two columns, and the second between
///   .                 .     two rows. At side 2ᵏ + 4, each pair lies on both sides of 2ᵏ.
///   . . . . . 1 . . . .
///   . . . . . . . . . .     The shark then swims to the middle of a row, where the end of that row
///   . . . . . 1 . S . 1     ties with the start of the next. A key such as 1000 × row + column
///   . . . . 1 . . . . 3     picks the wrong one.
///   3 . . . . 1 . . . .
/// ```
fn round_the_edge(side: usize) -> Vec<Grid> {
    let Some(near) = side.checked_sub(5) else { return Vec::new() };
    let (last, middle) = (side - 1, (side - 1) / 2);
    let mut cells = vec![WATER; side * side];
    (1..near).for_each(|row| cells[row * side..][1..last].fill(LARGEST_FISH));
    let ones = [(near, near), (last - 2, near), (last - 2, last), (last - 1, middle), (last, near)];
    let threes = [(0, 0), (0, last), (last - 1, last), (last, 2 * middle + 1 - last)];
    ones.into_iter().for_each(|(row, col)| cells[row * side + col] = 1);
    threes.into_iter().for_each(|(row, col)| cells[row * side + col] = 3);
    vec![grid(side, cells, Pos::new(last - 2, last - 2))]
}

/// The shark in each corner, and two fish that tie beside the opposite one.
fn far_corners(side: usize) -> Vec<Grid> {
    let last = side - 1;
    let from = |(row, col): (usize, usize)| {
        let mut cells = vec![WATER; side * side];
        for (down, across) in [(last, last - 1), (last - 1, last)] {
            cells[Pos::new(row.abs_diff(down), col.abs_diff(across)).index(side)] = 1;
        }
        grid(side, cells, Pos::new(row, col))
    };
    [(0, 0), (0, last), (last, 0), (last, last)].map(from).into()
}

/// The shark has size 256 after 32,639 meals. The last fish are large, so a size that has wrapped
/// round to a small one cannot eat them.
fn full_of_fish(side: usize) -> Grid {
    let cell = |index: usize| if index < 21 { index.min(1) as u8 } else { LARGEST_FISH };
    grid(side, (0..side * side).map(cell).collect(), Pos::new(0, 0))
}

/// Catches a search that marks cells with its own number, and lets that number wrap round.
///
/// ```text
///   1 1 2 2 2 2     The first search floods the whole grid, to reach the 1s.
///   2 2 2 2 2 2     The shark then eats `fish` fish, row by row, and looks only next door.
///   2 2 2 . . .
///   . . . . . .     Its number wraps on the trail that follows, where the cells still have the
///   . . 2 . . .     mark of the first search.
///   . . . . . S
/// ```
fn sweep(side: usize, fish: usize) -> Grid {
    let nth_eaten = |nth: usize| match Pos::from_index(nth, side) {
        Pos { row, col } if row % 2 == 1 => Pos::new(row, side - 1 - col),
        pos => pos,
    };
    let mut cells = vec![WATER; side * side];
    for nth in 0..fish {
        cells[nth_eaten(nth).index(side)] = if nth < 2 { 1 } else { 2 };
    }
    // The trail runs down, and then along a row, with water between its fish.
    let end = nth_eaten(fish - 1);
    let leftwards = end.col > side / 2;
    for step in 1..=12_usize {
        let (down, along) = (2 * step.min(6), 2 * step.saturating_sub(6));
        let col = if leftwards { end.col - along } else { end.col + along };
        cells[Pos::new(end.row + down, col).index(side)] = 2;
    }
    grid(side, cells, Pos::new(side - 1, side - 1))
}
