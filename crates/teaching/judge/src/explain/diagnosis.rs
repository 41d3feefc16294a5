//! Names a mistake only if it predicts every output, on grids chosen to prove it wrong.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use sharklab_core::Grid;
use sharklab_generator::{Preset, Recipe};
use sharklab_mistakes::{Mistake, Order, Outcome, Parameter, Rules, one_swim};

use super::Trials;
use super::hypothesis::Hypothesis;
use crate::answerer::{self, run_in_order};
use crate::evidence::Evidence;
use crate::{JudgeError, Limits};

/// Up to this side a time-out is taken for a hang. Above it, the program may only be slow.
const DECISIVE_SIDE: usize = 7;
/// Each hang costs a time-out, so after this many no grid is run on which one is predicted.
const ENOUGH_HANGS: usize = 8;
/// An unexpected time-out may be a stall of the machine, so it gets this many times the time.
const SECOND_CHANCE: u32 = 4;
const BATCH: usize = 12;
const GRIDS_TO_CONFIRM: usize = 3 * BATCH;
const GRIDS_TO_TELL_APART: usize = 4 * BATCH;
/// Of these, only the few that are wanted are run.
const RANDOM_GRIDS: u64 = 600;

/// The mistakes that fit.
#[derive(Clone, Debug)]
pub struct Diagnosis {
    /// One, or a pair.
    pub mistakes: Vec<&'static Mistake>,
    /// The direction orders that fit. Empty unless a mistake has that parameter.
    pub orders: Vec<Order>,
    /// The values of K that fit, if a mistake has that parameter.
    pub caps: Option<RangeInclusive<usize>>,
    /// The rules that reproduce the program's outputs.
    pub rules: Rules,
    /// On how many grids they did.
    pub grids_tried: usize,
}

struct Diagnoser<'a> {
    trials: Trials<'a>,
    full: Limits,
    evidence: Evidence,
    live: Vec<Hypothesis>,
    /// Tried only once no single mistake fits.
    pairs: Option<Vec<Hypothesis>>,
    /// The side at which the program was too slow to answer, if it has been.
    too_large: usize,
    /// How many more unexpected time-outs may turn out to be real before they are believed at once.
    second_chances: usize,
}

pub(super) fn diagnose(
    trials: Trials,
    evidence: Evidence,
) -> Result<Option<Diagnosis>, JudgeError> {
    if !evidence.has_a_failure() {
        return Ok(None);
    }
    let mut diagnoser = Diagnoser {
        trials,
        full: Limits { time: trials.answerer.profile().limits.time, ..trials.brief },
        evidence,
        live: Hypothesis::singles(),
        pairs: Some(Hypothesis::pairs()),
        too_large: usize::MAX,
        second_chances: 1,
    };
    diagnoser.refute(0);
    let suite = sharklab_suite::cases().into_iter().map(|case| case.grid);
    diagnoser.ask(suite, usize::MAX, |_, _| true)?;

    // Another bug can give the same outputs on the suite, so try grids on which the suspects fail.
    let suspects_fail = |grid: &Grid, predicted: &HashSet<Outcome>| {
        !predicted.contains(&Rules::RIGHT.outcome(grid))
    };
    diagnoser.ask(random_grids(1), GRIDS_TO_CONFIRM, suspects_fail)?;
    while let Some(swim) = diagnoser.swim_between_caps() {
        diagnoser.ask([swim].into_iter(), 1, |_, _| true)?;
    }
    diagnoser.ask(random_grids(2), GRIDS_TO_TELL_APART, |_, predicted| predicted.len() > 1)?;
    Ok(diagnoser.conclusion())
}

fn random_grids(seed: u64) -> impl Iterator<Item = Grid> {
    let recipe = Recipe::with_sides(Preset::Mixed, 3..=10).expect("these sides are valid");
    (0..RANDOM_GRIDS).map(move |index| recipe.grid(seed, index))
}

impl Diagnoser<'_> {
    fn refute(&mut self, from: usize) {
        self.evidence.refute(&mut self.live, from);
        if let Some(pairs) = self.pairs.take_if(|_| self.live.is_empty()) {
            self.live = pairs;
            self.evidence.refute(&mut self.live, 0);
        }
    }

    /// Runs the program on up to `most` of the grids that are wanted, given their predictions.
    fn ask(
        &mut self,
        mut grids: impl Iterator<Item = Grid>,
        mut most: usize,
        is_wanted: impl Fn(&Grid, &HashSet<Outcome>) -> bool,
    ) -> Result<(), JudgeError> {
        while !self.live.is_empty() {
            let plan = |grid: Grid| self.limits_for(&grid, &is_wanted).map(|limits| (grid, limits));
            let batch: Vec<(Grid, Limits)> =
                grids.by_ref().filter_map(plan).take(BATCH.min(most)).collect();
            if batch.is_empty() {
                break;
            }
            most -= batch.len();
            self.run_batch(batch)?;
        }
        Ok(())
    }

    /// The limits to run this grid under, or `None` if it is not worth a run.
    fn limits_for(
        &self,
        grid: &Grid,
        is_wanted: impl Fn(&Grid, &HashSet<Outcome>) -> bool,
    ) -> Option<Limits> {
        if grid.side() >= self.too_large || self.evidence.has(grid) {
            return None;
        }
        let predictions = self.live.iter().flat_map(|hypothesis| hypothesis.predictions(grid));
        let predicted: HashSet<Outcome> = predictions.map(|(_, outcome)| outcome).collect();
        let surely_hangs = predicted == HashSet::from([Outcome::Hang]);
        let is_worth_it =
            is_wanted(grid, &predicted) && !(surely_hangs && self.evidence.hangs() >= ENOUGH_HANGS);
        let is_brief = surely_hangs || grid.side() <= DECISIVE_SIDE;
        is_worth_it.then_some(if is_brief { self.trials.brief } else { self.full })
    }

    fn run_batch(&mut self, batch: Vec<(Grid, Limits)>) -> Result<(), JudgeError> {
        let grids: Vec<(&Grid, Limits)> =
            batch.iter().map(|(grid, limits)| (grid, *limits)).collect();
        let full_time = self.full.time;
        let runs = run_in_order(self.trials.answerer, &grids, |run| {
            run.did_not_end() && run.time() >= full_time
        })?;
        let known = self.evidence.len();
        for ((grid, mut limits), mut run) in batch.into_iter().zip(runs) {
            self.trials.listener.tried(1);
            let is_unexpected = run.did_not_end() && !self.could_hang_on(&grid);
            if is_unexpected && limits != self.full && self.second_chances > 0 {
                self.second_chances -= 1;
                limits.time = (SECOND_CHANCE * limits.time).min(self.full.time);
                run = answerer::run(self.trials.answerer, &grid, limits)?;
                self.second_chances += usize::from(!run.did_not_end());
            }
            let may_be_only_slow = limits == self.full && grid.side() > DECISIVE_SIDE;
            if is_unexpected && run.did_not_end() && may_be_only_slow {
                self.too_large = self.too_large.min(grid.side());
            } else {
                self.evidence.add_probe(grid, &run);
            }
        }
        self.refute(known);
        Ok(())
    }

    fn could_hang_on(&self, grid: &Grid) -> bool {
        let mut predictions = self.live.iter().flat_map(|hypothesis| hypothesis.predictions(grid));
        predictions.any(|(_, outcome)| outcome == Outcome::Hang)
    }

    /// A corridor that halves the range of K, if there is a new one that the program can manage.
    fn swim_between_caps(&self) -> Option<Grid> {
        let caps = &self.live.iter().find(|hypothesis| hypothesis.caps.len() > 1)?.caps;
        let length = caps[caps.len() / 2].min(sharklab_mistakes::LONGEST_PLAIN_SWIM);
        one_swim(length).filter(|swim| self.limits_for(swim, |_, _| true).is_some())
    }

    /// Nothing is named while different mistakes still fit.
    fn conclusion(self) -> Option<Diagnosis> {
        let first = self.live.first()?;
        if self.live.iter().any(|other| other.names() != first.names()) {
            return None;
        }
        let with_order = self.live.iter().filter(|hypothesis| hypothesis.has(Parameter::Order));
        Some(Diagnosis {
            mistakes: first.mistakes.clone(),
            orders: with_order.map(|hypothesis| hypothesis.order).collect(),
            caps: first
                .has(Parameter::Cap)
                .then(|| first.caps[0]..=first.caps[first.caps.len() - 1]),
            rules: first.rules(first.caps[0]),
            grids_tried: self.evidence.len(),
        })
    }
}
