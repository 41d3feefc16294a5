//! The shrinker's promises.

use std::collections::HashSet;

use rayon::prelude::*;
use sharklab_core::Grid;
use sharklab_counterexample::{Trial, shrink};
use sharklab_generator::{Preset, Recipe};
use sharklab_variants::Variant;

fn naive_is_wrong(grid: &Grid) -> bool {
    Variant::NAIVE.answer(grid) != Variant::REFERENCE.answer(grid)
}

fn failing_grids(preset: Preset) -> impl Iterator<Item = Grid> {
    let recipe = Recipe::new(preset, 20).unwrap();
    (0..).map(move |index| recipe.grid(4, index)).filter(naive_is_wrong)
}

#[test]
fn large_failures_of_naive_become_tiny() {
    for preset in [Preset::Mixed, Preset::Uniform, Preset::Sparse] {
        let shrunk = |grid| shrink(&grid, 100_000, |grid| naive_is_wrong(grid).into()).grid;
        let grids: Vec<Grid> = failing_grids(preset).take(100).par_bridge().map(shrunk).collect();
        for grid in &grids {
            assert!(naive_is_wrong(grid) && grid.side() <= 4, "{}: {grid}", preset.name());
        }
        let few_fish = grids.iter().filter(|grid| grid.fish_count() <= 5).count();
        assert!(few_fish > 50, "{}: {few_fish}", preset.name());
    }
}

#[test]
fn it_is_deterministic_and_never_repeats_a_grid() {
    let start = failing_grids(Preset::Feast).next().unwrap();
    let mut seen = HashSet::new();
    let first = shrink(&start, 100_000, |grid| {
        assert!(seen.insert(grid.clone()));
        naive_is_wrong(grid).into()
    });
    assert!(first.finished && first.tries == seen.len() as u64);
    assert_eq!(first, shrink(&start, 100_000, |grid| naive_is_wrong(grid).into()));
}

#[test]
fn it_returns_its_best_grid_when_the_budget_ends_or_it_is_stopped() {
    let start = failing_grids(Preset::Feast).next().unwrap();
    let out_of_budget = shrink(&start, 60, |grid| naive_is_wrong(grid).into());
    assert!(!out_of_budget.finished && out_of_budget.tries == 60);
    assert!(naive_is_wrong(&out_of_budget.grid) && out_of_budget.grid != start);

    let mut answers = [Trial::Fails, Trial::Stop].into_iter();
    let stopped = shrink(&start, 100, |_| answers.next().unwrap());
    assert_eq!((stopped.finished, stopped.grid.side()), (false, 2));
}

#[test]
fn it_stops_at_the_judges_smallest_side() {
    let grid = shrink(&"911/111/111".parse().unwrap(), 1000, |_| Trial::Fails).grid;
    assert_eq!(grid.compact(), "90/00");
}

#[test]
fn it_says_at_once_that_a_grid_does_not_fail() {
    for side in [1, 2, 20] {
        let grid = Recipe::new(Preset::Feast, side).unwrap().grid(4, 0);
        let shrunk = shrink(&grid, 100_000, |_| Trial::Passes);
        assert!(!shrunk.fails && !shrunk.finished && shrunk.tries <= 2, "{shrunk:?}");
        assert_eq!(shrunk.grid, grid);
    }
}

#[test]
fn a_grid_that_is_the_only_one_to_fail_is_kept() {
    let only: Grid = "902/300/101".parse().unwrap();
    let shrunk = shrink(&only, 100_000, |grid| (*grid == only).into());
    assert!(shrunk.fails && shrunk.finished && shrunk.grid == only);
}
