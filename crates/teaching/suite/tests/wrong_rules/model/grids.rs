//! Seeded grids that are rich in ties.

use std::ops::RangeInclusive;

use sharklab_core::{Direction, Grid, LARGEST_FISH, Pos, WATER};
use sharklab_generator::Dice;
use sharklab_variants::Variant;

/// What the fish of one grid are drawn from.
const STOCKS: [&[u8]; 5] =
    [&[1], &[1], &[1, 1, 2], &[1, 1, 1, 2, 2, 3, 3, 4], &[1, 1, 2, 2, 3, 3, 4, 4, 5, 5]];

/// Grids that tell wrong members from right ones. Few are large, because those are slow.
pub(crate) fn probes() -> impl Iterator<Item = Grid> {
    let mut dice = Dice::new(1, 0);
    (0..).map(move |index| tie_rich(if index % 8 == 0 { 12..=20 } else { 4..=11 }, &mut dice))
}

/// Walls and fish at random, and a tie where their hunt ends.
fn tie_rich(sides: RangeInclusive<usize>, dice: &mut Dice) -> Grid {
    let side = *sides.start() + dice.below(sides.count());
    let shark = Pos::from_index(dice.below(side * side), side);
    let percent_walls = dice.pick(&[0, 10, 20, 25, 30, 35]);
    let percent_fish = dice.pick(&[0, 0, 0, 2, 5, 10, 20, 50]);
    let stock = dice.pick(&STOCKS);
    let cell = |_| match dice.below(100) {
        roll if roll < percent_walls => LARGEST_FISH,
        roll if roll < percent_walls + percent_fish => dice.pick(stock),
        _ => WATER,
    };
    let mut cells: Vec<u8> = (0..side * side).map(cell).collect();
    cells[shark.index(side)] = WATER;
    with_a_last_tie(&Grid::new(side, cells, shark).expect("the shark is on water"), dice)
}

/// Adds fish at one distance from the last meal. They are as large as the shark can eat there,
/// so that it is unlikely to eat them sooner.
fn with_a_last_tie(grid: &Grid, dice: &mut Dice) -> Grid {
    let last_meal = Variant::FASTEST.meals(grid).last();
    let (from, size) = last_meal.map_or((grid.shark(), 2), |meal| (meal.pos, meal.size));
    let mut levels = levels(grid, from, size, dice);
    for level in &mut levels {
        level.retain(|&pos| grid[pos] == WATER && pos != grid.shark());
    }
    levels.retain(|level| level.len() > 1);
    if levels.is_empty() {
        return grid.clone();
    }

    let crossed = crossed_pairs(&levels);
    let (level, mut tied) = if !crossed.is_empty() && dice.below(3) > 0 {
        let (level, pair) = dice.pick(&crossed);
        (level, pair.to_vec())
    } else {
        let level = &levels[dice.below(levels.len())][..];
        (level, vec![dice.pick(level), dice.pick(level)])
    };
    let top = tied[0].row.min(tied[1].row);
    let percent_more = dice.pick(&[0, 0, 20, 50, 100]);
    tied.extend(level.iter().filter(|pos| pos.row >= top && dice.below(100) < percent_more));

    let mut cells = grid.cells().to_vec();
    for pos in tied {
        cells[pos.index(grid.side())] = (size - 1).min(LARGEST_FISH.into()) as u8;
    }
    Grid::new(grid.side(), cells, grid.shark()).expect("no fish is on the shark")
}

/// Pairs in one row whose right cell is met first, each with its level. In some direction orders
/// only two paths round opposite ends of a wall make one, which chance alone seldom tries.
fn crossed_pairs(levels: &[Vec<Pos>]) -> Vec<(&[Pos], [Pos; 2])> {
    let mut pairs = Vec::new();
    for level in levels {
        for (index, &later) in level.iter().enumerate() {
            let crosses = |first: &&Pos| first.row == later.row && first.col > later.col;
            let firsts = level[..index].iter().filter(crosses);
            pairs.extend(firsts.map(|&first| (&level[..], [first, later])));
        }
    }
    pairs
}

/// The cells at each distance, as a queue meets them in a random direction order.
fn levels(grid: &Grid, from: Pos, size: u32, dice: &mut Dice) -> Vec<Vec<Pos>> {
    let mut directions = Direction::ALL;
    for last in 1..directions.len() {
        directions.swap(last, dice.below(last + 1));
    }
    let mut is_open: Vec<bool> = grid.cells().iter().map(|&cell| u32::from(cell) <= size).collect();
    is_open[from.index(grid.side())] = false;
    let next_level = |level: &Vec<Pos>| {
        let around = |pos: Pos| directions.map(|way| pos.step(way, grid.side()));
        let neighbours = level.iter().copied().flat_map(around).flatten();
        let next: Vec<Pos> =
            neighbours.filter(|pos| std::mem::take(&mut is_open[pos.index(grid.side())])).collect();
        (!next.is_empty()).then_some(next)
    };
    std::iter::successors(Some(vec![from]), next_level).collect()
}
