//! Random grids, each picked from many for how much it catches.

use sharklab_core::{Grid, JUDGE_SIDES};
use sharklab_generator::{Preset, Recipe};
use sharklab_mistakes::{Order, Rules};
use sharklab_variants::Variant;

use super::designed::SIDE;
use super::{FIRST_MISTAKES, Named};

pub(super) fn all(seed: u64) -> Vec<Named> {
    [direction_orders(seed), sensitive(seed)].concat()
}

fn candidates(preset: Preset, side: usize, seed: u64) -> impl Iterator<Item = Grid> {
    let recipe = Recipe::new(preset, side).expect("the judge's sides are valid");
    (0..).map(move |index| recipe.grid(seed, index))
}

/// 3×3 grids that between them catch all 24 orders, so that each has a tiny failing case.
fn direction_orders(seed: u64) -> Vec<Named> {
    let is_caught = |order, grid: &Grid| {
        Variant::NAIVE.with_order(order).answer(grid) != Variant::FASTEST.answer(grid)
    };
    let mut left: Vec<Order> = Order::all().collect();
    let mut grids = Vec::new();
    while let Some(&order) = left.last() {
        let catches = |grid: &Grid| left.iter().filter(|&&order| is_caught(order, grid)).count();
        let catching =
            candidates(Preset::Ties, 3, seed).take(200_000).filter(|grid| is_caught(order, grid));
        let Some(grid) = catching.take(20).max_by_key(catches) else { break };
        left.retain(|&order| !is_caught(order, &grid));
        grids.push((format!("direction-order-{}", order.to_string().to_lowercase()), grid));
    }
    grids
}

/// A grid on which many known mistakes show is one on which many rules matter, so unknown mistakes
/// are likely to show on it too.
fn sensitive(seed: u64) -> Vec<Named> {
    use Preset::{Corridor, CutOff, Feast, Maze, Sparse, Ties, Uniform};
    let every_side = JUDGE_SIDES.skip(1).flat_map(|side| {
        [(Feast, side), ([Ties, Uniform][side % 2], side), ([CutOff, Sparse, Maze][side % 3], side)]
    });
    let largest = [Uniform, Sparse, CutOff, Corridor].map(|preset| (preset, SIDE));
    let caught = |grid: &Grid| {
        let right = Rules::RIGHT.outcome(grid);
        FIRST_MISTAKES.iter().filter(|mistake| mistake.rules().outcome(grid) != right).count()
    };
    let best = |(preset, side): (Preset, usize)| {
        let grid =
            candidates(preset, side, seed).take(4 + 2000 / side.pow(2)).max_by_key(caught)?;
        Some((format!("{}-of-side-{side}", preset.name()), grid))
    };
    every_side.chain(largest).filter_map(best).collect()
}
