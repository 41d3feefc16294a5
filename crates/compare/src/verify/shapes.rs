//! Walls that make a search as wide or as long as a side allows, and fish to put among them.

use sharklab_core::{Grid, LARGEST_FISH, Pos, Shark, WATER};
use sharklab_generator::Dice;

use super::edges::grid;

/// [`hill_climbed`] tries as many grids as have this many cells.
const CELLS_TO_TRY: usize = 10_000_000;

/// The cells that a new shark can reach at each distance, from 0 on.
pub(super) fn levels(walls: &Grid) -> Vec<Vec<Pos>> {
    let (side, shark) = (walls.side(), Shark::new(walls.shark()));
    let mut is_seen = vec![false; side * side];
    is_seen[shark.pos.index(side)] = true;
    let next_level = |level: &Vec<Pos>| {
        let mut next: Vec<Pos> = level.iter().flat_map(|&pos| pos.neighbours(side)).collect();
        next.retain(|&pos| {
            shark.can_enter(walls[pos]) && !std::mem::replace(&mut is_seen[pos.index(side)], true)
        });
        (!next.is_empty()).then_some(next)
    };
    std::iter::successors(Some(vec![shark.pos]), next_level).collect()
}

pub(super) fn widest_level(walls: &Grid) -> Vec<Pos> {
    levels(walls).into_iter().max_by_key(Vec::len).expect("the shark's cell is a level")
}

/// Its widest level has about 2N cells.
pub(super) fn open_water(side: usize) -> Grid {
    grid(side, vec![WATER; side * side], Pos::new(side / 2, side / 2))
}

/// Each end of an H is the middle of an H of half its size. All the tips are equally far from the
/// shark, so one level has about N²/10 cells.
///
/// ```text
///   ├─┬─┤   ├─┬─┤
///     ├───S───┤
///   ├─┴─┤   ├─┴─┤
/// ```
pub(super) fn h_tree(side: usize) -> Grid {
    let mut cells = vec![LARGEST_FISH; side * side];
    let shark = Pos::new(side / 2, side / 2);
    let (mut ends, mut arm) = (vec![shark], (1 << (side + 1).ilog2()) / 4);
    while arm >= 2 {
        for Pos { row, col } in std::mem::take(&mut ends) {
            cells[row * side..][col - arm..=col + arm].fill(WATER);
            for col in [col - arm, col + arm] {
                (row - arm..=row + arm).for_each(|row| cells[row * side + col] = WATER);
                ends.extend([Pos::new(row - arm, col), Pos::new(row + arm, col)]);
            }
        }
        arm /= 2;
    }
    // Each end branches once more, wherever that opens no shortcut.
    for tip in ends.into_iter().flat_map(|end| end.neighbours(side)) {
        if tip.neighbours(side).filter(|pos| cells[pos.index(side)] == WATER).count() == 1 {
            cells[tip.index(side)] = WATER;
        }
    }
    grid(side, cells, shark)
}

/// Every third diagonal is a wall with a gap at one end, so one passage takes two thirds of the cells.
pub(super) fn staircase(side: usize) -> Grid {
    let cell = |Pos { row, col }| {
        let is_gap = match (row + col) / 3 % 2 {
            0 => col == 0 || row == side - 1,
            _ => row == 0 || col == side - 1,
        };
        if (row + col) % 3 == 2 && !is_gap { LARGEST_FISH } else { WATER }
    };
    grid(side, Pos::all(side).map(cell).collect(), Pos::new(0, 0))
}

/// It adds or removes one wall at a time, unless that lowers the score.
pub(super) fn hill_climbed(mut walls: Grid, score: fn(&Grid) -> usize) -> Grid {
    let (side, mut best, mut dice) = (walls.side(), score(&walls), Dice::new(1, 0));
    for _ in 0..(CELLS_TO_TRY / side.pow(2)).min(50 * side.pow(2)) {
        let mut cells = walls.cells().to_vec();
        cells[dice.below(side * side)] ^= LARGEST_FISH;
        let changed = grid(side, cells, walls.shark());
        let changed_score = score(&changed);
        if changed_score >= best {
            (walls, best) = (changed, changed_score);
        }
    }
    walls
}

fn with_fish(walls: &Grid, fish: &[Pos]) -> Grid {
    let mut cells = walls.cells().to_vec();
    fish.iter().for_each(|pos| cells[pos.index(walls.side())] = 1);
    grid(walls.side(), cells, walls.shark())
}

pub(super) fn with_the_farthest_fish(walls: &Grid) -> Grid {
    with_fish(walls, &levels(walls).pop().expect("the shark's cell is a level"))
}

pub(super) fn with_the_most_ties(walls: &Grid) -> Grid {
    with_fish(walls, &widest_level(walls))
}

/// Two fish in the widest level. A queue that is too short loses only some cells, so there are several
/// such grids.
pub(super) fn with_pairs_of_fish(walls: &Grid) -> Vec<Grid> {
    let (level, mut dice) = (widest_level(walls), Dice::new(1, 0));
    let count = (50_000 / walls.cells().len()).clamp(6, 100);
    (0..count).map(|_| with_fish(walls, &[dice.pick(&level), dice.pick(&level)])).collect()
}

#[test]
fn the_shapes_are_as_wide_and_as_long_as_they_claim() {
    assert!(widest_level(&h_tree(255)).len() > 16 * 255);
    assert!(levels(&staircase(20)).len() > 240);
}
