//! Finds a grid that is nearly the failing one, and that the program gets right.

use std::collections::{HashMap, HashSet};

use sharklab_core::{Grid, LARGEST_FISH, Pos, WATER};
use sharklab_suite::ladder::Rule;
use sharklab_variants::Variant;

use super::Trials;
use crate::JudgeError;
use crate::answerer::run_in_order;

/// How many candidates are run of each kind: with a fish less, more, resized or moved.
const MOST_OF_A_KIND: usize = 9;
const BATCH: usize = 4;
/// Each costs a whole brief limit.
const MOST_TIME_OUTS: usize = 8;
/// On a larger grid, new fish in the water would be too many to rank.
const LARGEST_SIDE_FOR_NEW_FISH: usize = 8;

/// A grid that differs from the failing one in a cell or two, on which the program is right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Twin {
    /// The grid.
    pub grid: Grid,
    /// Its answer.
    pub expected: u64,
    /// The cells that differ.
    pub changed: Vec<Pos>,
}

pub(super) fn find(trials: Trials, failing: &Grid, rule: Rule) -> Result<Option<Twin>, JudgeError> {
    let mut candidates = ranked(failing, rule).into_iter();
    let mut time_outs = 0;
    while time_outs < MOST_TIME_OUTS {
        let mut batch: Vec<Twin> = candidates.by_ref().take(BATCH).collect();
        let grids: Vec<_> = batch.iter().map(|twin| (&twin.grid, trials.brief)).collect();
        let runs = run_in_order(trials.answerer, &grids, |run| run.is_accepted())?;
        match runs.last() {
            None => break,
            Some(run) if run.is_accepted() => return Ok(Some(batch.swap_remove(runs.len() - 1))),
            Some(_) => time_outs += runs.iter().filter(|run| run.did_not_end()).count(),
        }
    }
    Ok(None)
}

/// The best twin has a meal, does without the broken rule, and otherwise has much the same hunt.
fn ranked(failing: &Grid, rule: Rule) -> Vec<Twin> {
    let meals = |grid: &Grid| Variant::FASTEST.meals(grid).map(|meal| meal.pos).collect::<Vec<_>>();
    let failing_meals = meals(failing);
    let mut twins = neighbours(failing);
    twins.sort_by_cached_key(|twin| {
        let meals = meals(&twin.grid);
        let shared = meals.iter().filter(|meal| failing_meals.contains(meal)).count();
        let in_step =
            meals.iter().zip(&failing_meals).filter(|(meal, other)| meal == other).count();
        let unlike = 2 * meals.len().max(failing_meals.len()) - shared - in_step;
        (meals.is_empty(), Rule::last_needed_on(&twin.grid).cmp(&rule), unlike + twin.changed.len())
    });
    // The kinds take turns, since one that fails often fails again.
    let mut counts = HashMap::new();
    let with_its_turn = |twin: Twin| {
        let count = counts.entry((twin.grid.fish_count(), twin.changed.len())).or_insert(0);
        *count += 1;
        (*count, twin)
    };
    let mut turns: Vec<(usize, Twin)> = twins.into_iter().map(with_its_turn).collect();
    turns.retain(|&(turn, _)| turn <= MOST_OF_A_KIND);
    turns.sort_by_key(|&(turn, _)| turn);
    turns.into_iter().map(|(_, twin)| twin).collect()
}

/// Each grid with one cell changed, or with a fish or the shark moved by one step.
fn neighbours(grid: &Grid) -> Vec<Twin> {
    let side = grid.side();
    let is_free = |pos: Pos| grid[pos] == WATER && pos != grid.shark();

    let mut twins = Vec::new();
    for pos in Pos::all(side) {
        let digit = grid[pos];
        if pos != grid.shark() && (digit != WATER || side <= LARGEST_SIDE_FOR_NEW_FISH) {
            for new in [WATER, digit.saturating_sub(1), digit + 1, 1, LARGEST_FISH] {
                if new != digit && new <= LARGEST_FISH {
                    twins.extend(edited(grid, &[(pos, new)], grid.shark()));
                }
            }
        }
        if !is_free(pos) {
            for next in pos.neighbours(side).filter(|&next| is_free(next)) {
                let shark = if pos == grid.shark() { next } else { grid.shark() };
                twins.extend(edited(grid, &[(pos, WATER), (next, digit)], shark));
            }
        }
    }
    let mut seen = HashSet::new();
    twins.retain(|twin| seen.insert(twin.grid.clone()));
    twins
}

fn edited(grid: &Grid, changes: &[(Pos, u8)], shark: Pos) -> Option<Twin> {
    let mut cells = grid.cells().to_vec();
    for &(pos, digit) in changes {
        cells[pos.index(grid.side())] = digit;
    }
    let grid = Grid::new(grid.side(), cells, shark).ok()?;
    let changed = changes.iter().map(|&(pos, _)| pos).collect();
    Some(Twin { expected: Variant::FASTEST.answer(&grid), grid, changed })
}
