//! Each preset does what its name says, and a seed's grids never change.

use std::ops::RangeInclusive;

use sharklab_core::{Grid, Hunt, Meal, Pos, Search, Shark};
use sharklab_generator::{Preset, Recipe, RecipeError};
use sharklab_level_order::LevelOrder;

fn grids(preset: Preset, sides: RangeInclusive<usize>, count: u64) -> impl Iterator<Item = Grid> {
    let recipe = Recipe::with_sides(preset, sides).unwrap();
    (0..count).map(move |index| recipe.grid(5, index))
}

fn meals(grid: &Grid) -> Vec<Meal> {
    Hunt::new(grid, LevelOrder::new(grid)).collect()
}

fn fill(grids: impl Iterator<Item = Grid>) -> f64 {
    let (fish, cells) = grids.fold((0, 0), |(fish, cells), grid| {
        (fish + grid.fish_count(), cells + grid.cells().len() - 1)
    });
    fish as f64 / cells as f64
}

#[test]
fn every_preset_works_at_every_side() {
    for &preset in Preset::ALL {
        let sides: Vec<_> = grids(preset, 1..=70, 210).map(|grid| grid.side()).collect();
        assert_eq!(sides, (1..=70).cycle().take(210).collect::<Vec<_>>());
        assert!(grids(preset, 2..=4, 3000).all(|grid| grid.side() <= 4));
    }
}

#[test]
fn mixed_rarely_has_answer_0() {
    let starved = grids(Preset::Mixed, 20..=20, 2000).filter(|grid| meals(grid).is_empty()).count();
    assert!(starved < 100, "{starved} of 2000");
}

#[test]
fn uniform_draws_each_digit_evenly() {
    let mut counts = [0; 7];
    for grid in grids(Preset::Uniform, 100..=100, 7) {
        grid.cells().iter().for_each(|&cell| counts[usize::from(cell)] += 1);
    }
    assert!(counts.iter().all(|count| (9_600..10_400).contains(count)), "{counts:?}");
}

#[test]
fn feast_is_90_percent_full_and_is_cleared() {
    assert!((fill(grids(Preset::Feast, 2..=30, 290)) - 0.9).abs() < 0.01);
    for grid in grids(Preset::Feast, 2..=30, 290) {
        assert_eq!(meals(&grid).len(), grid.fish_count(), "{grid:?}");
    }
}

#[test]
fn sparse_is_10_percent_full() {
    assert!((fill(grids(Preset::Sparse, 2..=30, 290)) - 0.1).abs() < 0.01);
}

#[test]
fn ties_has_a_tie_at_the_first_meal() {
    for grid in grids(Preset::Ties, 2..=30, 290) {
        let (mut search, shark) = (LevelOrder::new(&grid), Shark::new(grid.shark()));
        let first = search.next_fish(&shark, &mut ()).unwrap();
        search.remove_fish(first.pos);
        assert_eq!(search.next_fish(&shark, &mut ()).unwrap().distance, first.distance, "{grid:?}");
    }
}

#[test]
fn cut_off_ends_with_an_edible_fish_left() {
    for mut grid in grids(Preset::CutOff, 2..=30, 580) {
        let meals = meals(&grid);
        meals.iter().for_each(|meal| grid.remove_fish(meal.pos));
        assert!(grid.cells().contains(&1), "{grid:?}");
    }
}

#[test]
fn maze_paths_are_far_longer_than_straight_lines() {
    let (mut swum, mut straight) = (0, 0);
    for grid in grids(Preset::Maze, 15..=30, 160) {
        let mut from = grid.shark();
        for meal in meals(&grid) {
            swum += meal.distance;
            straight += std::mem::replace(&mut from, meal.pos).manhattan(meal.pos);
        }
    }
    assert!(swum > 2 * straight, "{swum} against {straight}");
}

#[test]
fn corridor_is_one_passage_with_a_very_long_swim() {
    for grid in grids(Preset::Corridor, 2..=40, 390) {
        let side = grid.side();
        let longest = meals(&grid).iter().map(|meal| meal.distance).max().unwrap();
        assert!(longest >= side * side / 3, "{longest} on {grid:?}");
        for pos in Pos::all(side) {
            assert!(
                grid[pos] == 6 || pos.neighbours(side).filter(|&next| grid[next] < 6).count() <= 2
            );
        }
    }
}

#[test]
fn density_sets_the_fill() {
    for density in [0.0, 0.35, 1.0] {
        let recipe = Recipe::new(Preset::Mixed, 20).unwrap().with_density(density).unwrap();
        assert!((fill((0..100).map(|index| recipe.grid(1, index))) - density).abs() < 0.01);
    }
}

#[test]
fn bad_recipes_are_refused() {
    for side in [0, 10_001] {
        assert_eq!(Recipe::new(Preset::Mixed, side).unwrap_err(), RecipeError::Side);
    }
    for density in [-0.1, 1.1, f64::NAN] {
        let recipe = Recipe::new(Preset::Mixed, 2).unwrap();
        assert_eq!(recipe.with_density(density).unwrap_err(), RecipeError::Density);
    }
}

/// A change to this snapshot breaks the promise that a seed keeps giving the same grid.
#[test]
fn output_is_pinned() {
    let mut text = String::new();
    for &preset in Preset::ALL {
        for (side, seed, index) in [(2, 0, 0), (7, 1, 0), (7, 1, 1), (20, u64::MAX, 9)] {
            let grid = Recipe::new(preset, side).unwrap().grid(seed, index);
            text += &format!("{} seed {seed} index {index}: {grid:?}\n", preset.name());
        }
        let dense = Recipe::new(preset, 6).unwrap().with_density(0.3).unwrap().grid(2, 0);
        text += &format!("{} density 0.3: {dense:?}\n", preset.name());
    }
    insta::assert_snapshot!(text);
}
