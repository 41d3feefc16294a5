//! Grids that overflow whatever a tuned search narrows.
//!
//! | Family | What passes 8 bits | What passes 16 bits |
//! |---|---|---|
//! | `far-corners` | rows, columns and distances | indices and queue positions |
//! | `many-ties` | the cells of one level, and the tied fish | |
//! | `long-swim` | | one distance |
//! | `large-shark` | the shark's size | |
//! | `many-searches` | | the number of the search |

use sharklab_core::{Grid, LARGEST_FISH, Pos, WATER};

use super::Family;
use super::edges::grid;

/// Each family first comes at smaller sides, from which a slow variant's cost is known.
pub fn overflows() -> Vec<Family> {
    let family = |name, largest: usize, grids: fn(usize) -> Vec<Grid>| {
        let sides = move || (0..=4).rev().map(move |halvings| largest >> halvings);
        Family::new(name, move || sides().map(grids))
    };
    let searches = [(24, 248), (40, 1016), (72, 4088), (140, 16_376), (200, 32_760), (272, 65_528)];
    let many_searches = move || searches.into_iter().map(|(side, fish)| vec![sweep(side, fish)]);
    vec![
        family("far-corners", 304, far_corners),
        family("many-ties", 304, |side| vec![ring_of_fish(side)]),
        family("long-swim", 368, |side| vec![winding_passage(side)]),
        family("large-shark", 192, |side| vec![full_of_fish(side)]),
        Family::new("many-searches", many_searches),
    ]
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

/// Every cell at one distance from the middle holds a fish.
fn ring_of_fish(side: usize) -> Grid {
    let shark = Pos::new(side / 2, side / 2);
    let cell = |index| u8::from(Pos::from_index(index, side).manhattan(shark) == side / 3);
    grid(side, (0..side * side).map(cell).collect(), shark)
}

/// One fish, at the end of a passage that winds through half of the cells.
fn winding_passage(side: usize) -> Grid {
    let mut cells = vec![WATER; side * side];
    for row in (1..side - 1).step_by(2) {
        cells[row * side..][..side].fill(LARGEST_FISH);
        cells[row * side + if row % 4 == 1 { side - 1 } else { 0 }] = WATER;
    }
    cells[side * side - 1] = 1;
    grid(side, cells, Pos::new(0, 0))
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
