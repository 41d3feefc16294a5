//! The grids that every search meets: all the smallest, and random ones.

use sharklab_core::{Grid, Pos, WATER};
use sharklab_generator::{Dice, Layout, Preset, Recipe};

use super::Family;

/// Every grid up to 3×3 with four fish, and random ones up to side 12.
pub fn small_grids() -> Vec<Family> {
    let every_grid = || {
        let classes = (1..=3).flat_map(|side| (0..=4).map(move |fish| (side, fish)));
        let layouts = classes.flat_map(|(side, fish)| Layout::all(side, fish));
        layouts.map(|layout| layout.grids().collect())
    };
    let few_sizes = || (3..=12).map(|side| (0..60).map(|index| half_full(side, index)).collect());
    vec![Family::new("every-small-grid", every_grid), Family::new("half-full", few_sizes)]
}

/// The largest fish has any size from 1 to 6, so that some grids have no walls.
fn half_full(side: usize, index: u64) -> Grid {
    let mut dice = Dice::new(side as u64, index);
    let (largest, shark) = (1 + dice.below(6), dice.below(side * side));
    let cell = |index| match dice.below(2) {
        1 if index != shark => 1 + dice.below(largest) as u8,
        _ => WATER,
    };
    let cells = (0..side * side).map(cell).collect();
    Grid::new(side, cells, Pos::from_index(shark, side)).expect("no fish is on the shark")
}

/// Each preset at every side up to 26, and then at the sides round those of words, tiles and strips.
pub fn presets() -> Vec<Family> {
    const LARGER_SIDES: [usize; 16] =
        [31, 32, 33, 39, 40, 41, 63, 64, 65, 96, 97, 127, 128, 129, 161, 260];
    let family = |&preset: &Preset| {
        let has_walls =
            matches!(preset, Preset::CutOff | Preset::Maze | Preset::Corridor | Preset::Uniform);
        let grids_at = move |side| match side {
            ..=26 => 4,
            27..=161 if has_walls => 6,
            _ => 1,
        };
        let sides = move || (2..=26).chain(LARGER_SIDES);
        let batches = move || {
            sides().flat_map(move |side| {
                let recipe = Recipe::new(preset, side).expect("the sides are valid");
                (0..grids_at(side)).map(move |index| vec![recipe.grid(side as u64, index)])
            })
        };
        Family::new(preset.name(), batches)
    };
    // `mixed` only draws on the others, and its small grids say nothing about the cost of the next.
    Preset::ALL.iter().filter(|&&preset| preset != Preset::Mixed).map(family).collect()
}

#[test]
fn the_smallest_grids_are_all_there() {
    let grids: usize = small_grids()[0].batches().map(|batch| batch.len()).sum();
    assert_eq!(grids, 1 + 4 * 7 * 7 * 7 + (9 + 432 + 9_072 + 108_864 + 816_480));
}
