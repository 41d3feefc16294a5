//! The grids that every search meets: all the smallest, and random ones.

use sharklab_core::{Grid, LARGEST_FISH, Pos, WATER};
use sharklab_generator::{Dice, Layout, Preset, Recipe};

use super::Family;
use super::edges::grid;
use crate::{Grown, Test};

/// Every grid up to 3×3 with four fish, random ones, and sharks that start grown.
pub fn small_grids() -> Vec<Family> {
    let every_grid = || {
        let classes = (1..=3).flat_map(|side| (0..=4).map(move |fish| (side, fish)));
        let layouts = classes.flat_map(|(side, fish)| Layout::all(side, fish));
        layouts.map(|layout| layout.grids().collect())
    };
    let random = |side| random_grids(side, 4000, 0, 0);
    vec![
        Family::new("every-small-grid", every_grid),
        Family::by_side("random", 2..=22, random),
        grown_sharks(&[3, 5, 8, 12, 16]),
        Family::for_variant("lanes", |variant| {
            let sides: &[usize] = if variant.needs_batches() { &[3, 6, 9, 12, 20] } else { &[] };
            sides.iter().flat_map(|&side| batches_for_lanes(side))
        }),
    ]
}

/// They fill part of 256 lanes, all of them, and all of them several times over.
fn batches_for_lanes(side: usize) -> impl Iterator<Item = Vec<Grid>> {
    let batch = move |count| random_grids(side, count * side * side, 3, count as u64);
    [1, 65, 255, 256, 257, 1000].into_iter().map(batch)
}

/// Each seed has any number of rounds.
pub(super) fn random_round(name: &str, seed: u64, round: u64) -> Family {
    Family::by_side(name, 2..=40, move |side| random_grids(side, 20_000, seed, round))
}

/// As many as have this many cells.
pub(super) fn random_grids(side: usize, cells: usize, seed: u64, round: u64) -> Vec<Grid> {
    let mut dice = Dice::new(seed, round << 16 | side as u64);
    (0..cells.div_ceil(side * side)).map(|_| random_grid(side, &mut dice)).collect()
}

/// Walls and fish each have any density. Most fish are small, so that the shark grows.
fn random_grid(side: usize, dice: &mut Dice) -> Grid {
    let percent_walls = dice.pick(&[0, 0, 10, 25, 35, 45]);
    let percent_fish = dice.pick(&[2, 5, 10, 25, 50, 100]);
    let (wall, largest) = (dice.pick(&[3, 4, 5, LARGEST_FISH, LARGEST_FISH]), 1 + dice.below(6));
    let shark = Pos::from_index(dice.below(side * side), side);
    let cell = |_| match (dice.below(100) < percent_walls, dice.below(100) < percent_fish) {
        (true, _) => wall,
        (false, true) => 1 + dice.below(largest).min(dice.below(largest)) as u8,
        (false, false) => WATER,
    };
    grid(side, (0..side * side).map(cell).collect(), shark)
}

/// Each size at which the rules change or a narrow number wraps, with no meals yet or one to go.
pub(super) fn grown_sharks(sides: &'static [usize]) -> Family {
    let sizes = [4, 3, 5, 6, 7, 9, 255, 256, 65_535, 65_536, 1_000_000];
    let mut sharks = Vec::from_iter(sizes.map(|size| Grown { size, eaten: 0 }));
    sharks.extend([2, 3, 4, 5, 6, 1].map(|size| Grown { size, eaten: size - 1 }));
    let rounds = 0..sharks.len() as u64;
    let batches = move || {
        let rounds = rounds.clone();
        let at_side = move |side| rounds.clone().map(move |it| random_grids(side, 300, 2, it));
        sides.iter().copied().flat_map(at_side)
    };
    Family::new("grown-shark", batches).with_tests(sharks.into_iter().map(Test::Grown).collect())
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
        Family::by_side(preset.name(), (2..=26).chain(LARGER_SIDES), move |side| {
            let recipe = Recipe::new(preset, side).expect("the sides are valid");
            (0..grids_at(side)).map(|index| recipe.grid(side as u64, index)).collect()
        })
    };
    // `mixed` only draws on the others, and its small grids say nothing about the cost of the next.
    Preset::ALL.iter().filter(|&&preset| preset != Preset::Mixed).map(family).collect()
}

#[test]
fn the_smallest_grids_are_all_there() {
    let grids: usize = small_grids()[0].batches().map(|batch| batch.len()).sum();
    assert_eq!(grids, 1 + 4 * 7 * 7 * 7 + (9 + 432 + 9_072 + 108_864 + 816_480));
}
