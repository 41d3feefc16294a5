//! What only `bitboard` can get wrong.

use sharklab_bitboard::Bitboard;
use sharklab_compare::verify::families;
use sharklab_core::{Grid, Hunt, LARGEST_FISH, Meal, Pos, Shark, WATER};
use sharklab_generator::{Dice, Preset, Recipe};
use sharklab_variants::Variant;

/// The portable path's meals are in `differential.rs`. Its total comes from other code.
#[test]
fn the_portable_total_is_that_of_the_vector_path() {
    for grid in families().iter().flat_map(|family| family.batches().flatten()) {
        assert_eq!(Bitboard::portable(&grid).answer(), Bitboard::new(&grid).answer(), "{grid:?}");
    }
}

#[test]
fn hunts_that_take_turns_keep_their_own_answers() {
    let recipe = Recipe::with_sides(Preset::Mixed, 1..=35).unwrap();
    let grids: Vec<Grid> = (0..700).map(|index| recipe.grid(6, index)).collect();
    let expected: Vec<u64> = grids.iter().map(|grid| Variant::REFERENCE.answer(grid)).collect();
    assert_eq!(Variant::REFERENCE.answers(&grids), expected);
    // A later start gives the hunts other partners, or none.
    for start in (0..30).chain(670..=700) {
        let (grids, expected) = (&grids[start..], &expected[start..]);
        assert_eq!(Variant::FASTEST.answers(grids), expected);
        assert_eq!(Bitboard::answers(grids.iter().map(Bitboard::portable)), expected);
    }
}

#[test]
fn bitboard_is_right_when_the_shark_starts_out_grown() {
    for side in [2, 3, 8, 9, 20, 32, 33, 70] {
        let grid = Recipe::new(Preset::Uniform, side).unwrap().grid(5, 0);
        for size in (0..=10).chain([256, 257, u32::MAX]) {
            let mut shark = Shark::new(grid.shark());
            shark.size = size;
            let expected = || Variant::REFERENCE.meals_of(shark, &grid);
            for search in [Bitboard::new(&grid), Bitboard::portable(&grid)] {
                assert!(Hunt::with_shark(shark, search).eq(expected()), "side {side}, size {size}");
            }
        }
    }
}

fn assert_right_on_both_paths(grid: &Grid) {
    let expected: Vec<Meal> = Variant::REFERENCE.meals(grid).collect();
    for search in [Bitboard::new(grid), Bitboard::portable(grid)] {
        assert_eq!(Hunt::new(grid, search).collect::<Vec<_>>(), expected, "{}", grid.compact());
    }
}

/// The first search sees only the 32×32 cells round the shark.
#[test]
fn a_fish_just_outside_the_first_block_is_not_missed() {
    const SIDE: usize = 40;
    for shark in [Pos::new(20, 20), Pos::new(17, 23), Pos::new(16, 24)] {
        let ring =
            Vec::from_iter(Pos::all(SIDE).filter(|it| matches!(it.manhattan(shark), 15..=17)));
        let in_line = ring.iter().filter(|pos| pos.row == shark.row || pos.col == shark.col);
        for (first, second) in in_line.flat_map(|first| ring.iter().map(move |it| (first, it))) {
            let mut cells = vec![WATER; SIDE * SIDE];
            (cells[first.index(SIDE)], cells[second.index(SIDE)]) = (1, 1);
            assert_right_on_both_paths(&Grid::new(SIDE, cells, shark).unwrap());
        }
    }
}

/// The shark winds through the top third, and comes out among scattered walls and fish.
fn passage_above_a_field(side: usize, index: u64) -> Grid {
    let mut dice = Dice::new(side as u64, index);
    let (walls, fish) = (dice.below(40), 1 + dice.below(4));
    let mut cells = vec![WATER; side * side];
    for cell in &mut cells[side / 3 * side..] {
        if dice.below(100) < walls {
            *cell = 3 + dice.below(4) as u8;
        } else if dice.below(200) < fish {
            *cell = 1 + dice.below(3) as u8;
        }
    }
    for (turn, row) in (1..side / 3).step_by(2).enumerate() {
        cells[row * side..][..side].fill(LARGEST_FISH);
        cells[row * side + (1 - turn % 2) * (side - 1)] = WATER;
    }
    // The shark can pass this fish at first, and may come back for it.
    cells[1] = 2;
    Grid::new(side, cells, Pos::new(0, 0)).unwrap()
}

#[test]
fn a_search_cell_by_cell_is_right_among_loops_and_ties() {
    for side in [33, 47, 64, 130] {
        for grid in (0..60).map(|index| passage_above_a_field(side, index)) {
            assert_right_on_both_paths(&grid);
        }
    }
}

#[test]
fn a_staircase_is_followed_cell_by_cell() {
    for side in [33, 64, 100] {
        let mut cells = vec![LARGEST_FISH; side * side];
        for step in 0..2 * side - 1 {
            cells[Pos::new(step / 2, step.div_ceil(2)).index(side)] = WATER;
        }
        (cells[0], cells[side * side - 1]) = (2, 1);
        cells[side * side - 1 - side] = 1;
        let grid = Grid::new(side, cells, Pos::new(0, 1)).unwrap();
        assert_right_on_both_paths(&grid);
        assert!(Variant::FASTEST.work(&grid).other_steps > 0, "side {side}");
    }
}

/// The shark crosses the field three times. Cell by cell, each takes up to three steps for a cell.
#[test]
fn words_take_over_again_after_a_passage() {
    const SIDE: usize = 100;
    let mut cells = vec![WATER; SIDE * SIDE];
    for (turn, row) in (1..8).step_by(2).enumerate() {
        cells[row * SIDE..][..SIDE].fill(LARGEST_FISH);
        cells[row * SIDE + (1 - turn % 2) * (SIDE - 1)] = WATER;
    }
    let (near, far) = (9 * SIDE, SIDE * SIDE - 6);
    cells[near..][..3].fill(2);
    cells[far..].copy_from_slice(&[1, 1, 3, 3, 3, 3]);
    let grid = Grid::new(SIDE, cells, Pos::new(0, 0)).unwrap();
    assert_right_on_both_paths(&grid);
    let steps = Variant::FASTEST.work(&grid).other_steps as usize;
    assert!((SIDE * SIDE..4 * SIDE * SIDE).contains(&steps), "{steps}");
}
