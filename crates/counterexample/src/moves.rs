//! The ways to make a grid smaller. Each gives only valid grids, of side 2 or more.

use std::cmp::{Ordering, Reverse};
use std::ops::Range;

use sharklab_core::{Grid, LARGEST_FISH, Pos, WATER};
use sharklab_generator::Dice;
use sharklab_variants::Variant;

use crate::paint;

/// Windows up to this side are tried everywhere, with the shark in each of their cells.
const LARGEST_WINDOW: usize = 4;
/// Moves that look at the whole of a grid wait until it is this small.
const LARGEST_NEIGHBOURHOOD: usize = 32;

/// The cells where these rows and columns cross, with the shark on the one that was at `shark`.
fn select(grid: &Grid, rows: &[usize], cols: &[usize], shark: Pos) -> Option<Grid> {
    let shark =
        Pos::new(rows.binary_search(&shark.row).ok()?, cols.binary_search(&shark.col).ok()?);
    let row_cells = |&row: &usize| cols.iter().map(move |&col| grid[Pos::new(row, col)]);
    let mut cells: Vec<u8> = rows.iter().flat_map(row_cells).collect();
    cells[shark.index(rows.len())] = WATER;
    Grid::new(rows.len(), cells, shark).ok().filter(|grid| grid.side() >= 2)
}

fn window(grid: &Grid, corner: Pos, side: usize, shark: Pos) -> Option<Grid> {
    let from = |first: usize| (first..first + side).collect::<Vec<_>>();
    select(grid, &from(corner.row), &from(corner.col), shark)
}

/// A square with the shark 0, 1 or 2 halves of the way down and across it, as far as that fits.
fn crop(grid: &Grid, side: usize, halves: Pos) -> Option<Grid> {
    let start = |at: usize, halves: usize| {
        at.saturating_sub((side - 1) * halves / 2).min(grid.side() - side)
    };
    let shark = grid.shark();
    window(grid, Pos::new(start(shark.row, halves.row), start(shark.col, halves.col)), side, shark)
}

/// Squares round the shark, smallest first, with the shark at their centre, an edge or a corner.
pub(crate) fn crops(grid: Grid) -> impl Iterator<Item = Grid> {
    let full = grid.side();
    let sides = std::iter::successors(Some(2), |side| Some(side * 3 / 2));
    let placings = sides
        .take_while(move |&side| side < full)
        .flat_map(|side| Pos::all(3).map(move |halves| (side, halves)));
    placings.filter_map(move |(side, halves)| crop(&grid, side, halves))
}

/// As much of the grid as is worth searching for windows.
pub(crate) fn neighbourhood(grid: &Grid) -> Option<Grid> {
    crop(grid, grid.side().min(LARGEST_NEIGHBOURHOOD), Pos::new(1, 1))
}

/// Each fish alone, as a 1: first with the shark where the hunt swims to it from, and then with the
/// shark where it starts. A bug in a single swim needs none of the meals that lead up to it.
pub(crate) fn lone_fish(grid: &Grid) -> Vec<Grid> {
    const MOST_OF_EACH: usize = 48;
    if !(LARGEST_WINDOW + 1..=LARGEST_NEIGHBOURHOOD).contains(&grid.side()) {
        return Vec::new();
    }
    let meals = || Variant::FASTEST.meals(grid).map(|meal| meal.pos);
    let mut swims: Vec<(Pos, Pos)> =
        std::iter::once(grid.shark()).chain(meals()).zip(meals()).collect();
    swims.sort_by_key(|&(from, to)| Reverse(from.manhattan(to)));
    let fish = Pos::all(grid.side()).filter(|&pos| grid[pos] != WATER);
    let from_the_start = fish.map(|fish| (grid.shark(), fish)).take(MOST_OF_EACH);
    let alone = |(shark, fish)| paint::lone_fish(grid.side(), shark, fish, 1);
    swims.into_iter().take(MOST_OF_EACH).chain(from_the_start).map(alone).collect()
}

/// The grid without one row and one column. Those at the edges come first, since without them the
/// rest keeps its shape.
pub(crate) fn deletions(grid: Grid) -> impl Iterator<Item = Grid> {
    let last = grid.side() - 1;
    let corners = [(last, last), (last, 0), (0, last), (0, 0)].map(|(row, col)| Pos::new(row, col));
    corners.into_iter().chain(Pos::all(grid.side())).filter_map(move |gone| {
        let without = |gone| (0..grid.side()).filter(|&line| line != gone).collect::<Vec<_>>();
        select(&grid, &without(gone.row), &without(gone.col), grid.shark())
    })
}

/// Every small window of at most side `largest`, with the shark in each of its cells.
pub(crate) fn windows(grid: Grid, largest: usize) -> impl Iterator<Item = Grid> {
    let full = grid.side();
    let corners = move |side| Pos::all(full + 1 - side).map(move |corner| (side, corner));
    let placings = |(side, corner): (usize, Pos)| {
        Pos::all(side)
            .map(move |at| (side, corner, Pos::new(corner.row + at.row, corner.col + at.col)))
    };
    let all = (2..=largest.min(LARGEST_WINDOW)).flat_map(corners).flat_map(placings);
    all.filter_map(move |(side, corner, shark)| window(&grid, corner, side, shark))
}

/// The grid itself, and then as a grown shark sees it: what that shark eats is 1, what it passes is
/// 2, and its walls are 3. A new shark meets the same choices there that the grown one did.
pub(crate) fn views(grid: &Grid) -> impl Iterator<Item = Grid> {
    let view = |size: u8| {
        let seen = |&cell: &u8| match cell.cmp(&size) {
            Ordering::Less => cell.min(1),
            Ordering::Equal => 2,
            Ordering::Greater => 3,
        };
        Grid::new(grid.side(), grid.cells().iter().map(seen).collect(), grid.shark()).ok()
    };
    std::iter::once(grid.clone()).chain((3..=LARGEST_FISH + 1).filter_map(view))
}

/// A few of the fish, scattered anew over the largest window. Fish that tie far apart must all move
/// at once to stay tied, which no other move does.
pub(crate) fn rearrangements(grid: &Grid) -> Vec<Grid> {
    const CELLS: usize = LARGEST_WINDOW * LARGEST_WINDOW;
    const TRIES: u64 = 2000;
    const MOST_FISH: usize = 5;
    if (grid.side(), grid.fish_count()) <= (LARGEST_WINDOW, MOST_FISH) {
        return Vec::new();
    }
    let fish: Vec<u8> = grid.cells().iter().copied().filter(|&cell| cell != WATER).collect();
    let rearrange = |stream| {
        let mut dice = Dice::new(0, stream);
        let (mut cells, mut free) = (vec![WATER; CELLS], (0..CELLS).collect::<Vec<_>>());
        let mut left = fish.clone();
        for _ in 0..fish.len().min(MOST_FISH) {
            let size = left.swap_remove(dice.below(left.len()));
            cells[free.swap_remove(dice.below(free.len()))] = size;
        }
        Grid::new(LARGEST_WINDOW, cells, Pos::from_index(dice.pick(&free), LARGEST_WINDOW)).ok()
    };
    (0..TRIES).filter_map(rearrange).collect()
}

/// The grid with a run of cells turned to water, if any held a fish.
pub(crate) fn cleared(grid: &Grid, run: Range<usize>) -> Option<Grid> {
    let has_fish = grid.cells()[run.clone()].iter().any(|&cell| cell != WATER);
    has_fish.then(|| filled(grid, run, WATER))?
}

/// The grid with one fish at each smaller size.
pub(crate) fn lowered(grid: &Grid, index: usize) -> Vec<Grid> {
    (1..grid.cells()[index]).filter_map(|size| filled(grid, index..index + 1, size)).collect()
}

fn filled(grid: &Grid, run: Range<usize>, cell: u8) -> Option<Grid> {
    let mut cells = grid.cells().to_vec();
    cells[run].fill(cell);
    Grid::new(grid.side(), cells, grid.shark()).ok()
}
