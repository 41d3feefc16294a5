//! The search for one grid: the best of many, improved by small changes, and then shrunk.

use std::ops::RangeInclusive;

use rayon::prelude::*;
use sharklab_core::{Direction, Grid, LARGEST_FISH, Pos, WATER};
use sharklab_counterexample::{Trial, shrink};
use sharklab_generator::Dice;

use crate::model::grids::{tie_rich, with_a_last_tie};
use crate::model::rule::Member;
use crate::model::verdict::{Verdict, verdicts};
use crate::tally::{Entry, Tally};

/// A grid is scored on about this many of the members that no case catches.
const MISSED_SAMPLE: usize = 50;
/// And on about this many of those that one does.
const CAUGHT_SAMPLE: usize = 3;
const SENTINELS: usize = 6;
const STARTS: usize = 100;
const STEPS: usize = 100;
const CHANGES_PER_STEP: usize = 40;
const SHRINKING_TRIES: u64 = 100;

pub(crate) fn best_grid(tally: &Tally, sides: RangeInclusive<usize>, dice: &mut Dice) -> Grid {
    let missed = tally.wrong_and_caught(0);
    let pools = [(missed.len(), MISSED_SAMPLE), (tally.wrong_and_caught(1).len(), CAUGHT_SAMPLE)];
    let is_drawn = |entry: &&Entry| {
        let (pool, wanted) = pools[entry.catches];
        (entry.catches > 0 || entry.witness.is_some()) && dice.below(pool) < wanted
    };
    let sample: Vec<&Entry> = tally.entries.iter().filter(is_drawn).collect();
    let members: Vec<Member> = sample.iter().map(|entry| entry.member).collect();
    let score = |grid: &Grid| -> usize {
        let judged = sample.iter().zip(verdicts(grid, &members));
        judged.map(|(entry, verdict)| worth(entry, verdict)).sum()
    };

    let witnesses =
        sample.iter().filter(|entry| entry.catches == 0).flat_map(|entry| &entry.witness);
    let fitting = witnesses.filter(|grid| grid.side() <= *sides.end()).cloned();
    let starts: Vec<Grid> =
        fitting.chain((0..STARTS).map(|_| tie_rich(sides.clone(), dice))).collect();
    let scored = starts.into_par_iter().map(|grid| (score(&grid), grid));
    let (mut best_score, mut best) =
        scored.max_by_key(|&(score, _)| score).expect("there are starts");
    for _ in 0..STEPS {
        // Most changes spoil the whole hunt, which a few members show far sooner than all.
        let sentinels = sentinels_of(&best, &sample);
        let is_promising = |grid: &Grid| {
            let is_lost = |member: &&Member| verdicts(grid, &[**member]) == [Verdict::Right];
            sentinels.iter().filter(is_lost).nth(1).is_none()
        };
        let changes: Vec<Grid> =
            (0..CHANGES_PER_STEP).filter_map(|_| changed(&best, dice)).collect();
        let scored = changes.into_par_iter().filter(is_promising).map(|grid| (score(&grid), grid));
        if let Some((score, grid)) = scored.max_by_key(|&(score, _)| score)
            && score >= best_score
        {
            (best_score, best) = (score, grid);
        }
    }
    shrink(&best, SHRINKING_TRIES, |grid| Trial::from(score(grid) >= best_score)).grid
}

/// A few of the missed members that the grid catches.
fn sentinels_of<'a>(grid: &Grid, sample: &[&Entry<'a>]) -> Vec<Member<'a>> {
    let missed = sample.iter().filter(|entry| entry.catches == 0);
    let missed: Vec<Member> = missed.map(|entry| entry.member).collect();
    let judged = missed.iter().zip(verdicts(grid, &missed));
    let caught: Vec<Member> = judged
        .filter(|&(_, verdict)| verdict == Verdict::Caught)
        .map(|(&member, _)| member)
        .collect();
    caught.iter().copied().step_by(1 + caught.len() / SENTINELS).collect()
}

/// A first catch is worth far more than a second. A lucky member is one small change from a catch.
fn worth(entry: &Entry, verdict: Verdict) -> usize {
    match (verdict, entry.catches) {
        (Verdict::Caught, 0) => 16,
        (Verdict::Lucky, 0) => 8,
        (Verdict::Caught, _) => 1,
        _ => 0,
    }
}

/// `None` if a fish landed on the shark.
fn changed(grid: &Grid, dice: &mut Dice) -> Option<Grid> {
    if dice.below(6) == 0 {
        return Some(with_a_last_tie(grid, dice));
    }
    let (side, mut cells) = (grid.side(), grid.cells().to_vec());
    for _ in 0..=dice.below(3) {
        let index = dice.below(cells.len());
        let neighbour = Pos::from_index(index, side).step(dice.pick(&Direction::ALL), side);
        match neighbour {
            Some(other) if dice.below(3) == 0 => cells.swap(index, other.index(side)),
            _ => {
                let any_fish = 1 + dice.below(LARGEST_FISH.into()) as u8;
                cells[index] = dice.pick(&[WATER, WATER, 1, LARGEST_FISH, any_fish]);
            }
        }
    }
    Grid::new(side, cells, grid.shark()).ok()
}
