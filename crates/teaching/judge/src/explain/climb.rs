//! Runs the program on each rule's grids in turn, until it fails one.

use sharklab_core::{Grid, JUDGE_SIDES};
use sharklab_mistakes::Mistake;
use sharklab_suite::ladder::Rule;

use super::Trials;
use super::reduce::TINY_SIDE;
use crate::answerer::{self, run_in_order};
use crate::evidence::Evidence;
use crate::{Cause, JudgeError, Run};

/// The rule of the named mistake, or else the first of the ladder on whose grids a program fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breach {
    /// The rule.
    pub rule: Rule,
    /// On how many grids of the earlier rules the program was right.
    pub grids_passed: usize,
    /// Whether it fails a grid that was made for this rule. If it fails only others, the fault may
    /// as well lie in a rare case of an earlier rule.
    pub is_clear: bool,
}

/// The failure with the earliest rule, before it is shrunk.
pub(super) struct Climb {
    pub(super) grid: Grid,
    pub(super) run: Run,
    /// The rule of each grid that was passed.
    passed: Vec<Rule>,
    /// The rule that failed on one of its own grids.
    clearly_broken: Option<Rule>,
}

/// The rule that a failure counts against. A grid beyond the problem's limits has none.
pub(super) fn blame(grid: &Grid, run: &Run) -> Option<Rule> {
    JUDGE_SIDES.contains(&grid.side()).then(|| Rule::blamed_for(grid, run.got()))
}

/// The first rule on whose grids the mistake shows.
fn rule_of(mistake: &Mistake) -> Option<Rule> {
    // This one shows only once the shark has grown, although growth is not what it gets wrong.
    if mistake.name == "forgets-cut-off" {
        return Some(Rule::CutOff);
    }
    let rules = mistake.rules();
    Rule::ALL.iter().copied().find(|rule| rule.grids().iter().any(|grid| rules.is_wrong_on(grid)))
}

/// Looks for a failure that needs no more rules than the one that is known.
pub(super) fn climb(
    trials: Trials,
    grid: &Grid,
    run: Run,
    evidence: &mut Evidence,
) -> Result<Climb, JudgeError> {
    let known_rule = blame(grid, &run);
    let mut climb = Climb { grid: grid.clone(), run, passed: Vec::new(), clearly_broken: None };
    let suite: Vec<(Rule, Grid)> = sharklab_suite::cases()
        .into_iter()
        .map(|case| (Rule::last_needed_on(&case.grid), case.grid))
        .collect();

    for &rule in Rule::ALL.iter().filter(|&&rule| known_rule.is_none_or(|known| rule <= known)) {
        let is_known = known_rule == Some(rule);
        let from_the_suite = suite.iter().filter(|(needed, _)| *needed == rule && !is_known);
        let more = from_the_suite.map(|(_, grid)| grid).filter(|grid| !rule.grids().contains(grid));
        let grids: Vec<&Grid> = rule.grids().iter().chain(more).collect();
        if let Some((grid, run)) = climb.first_failure(trials, rule, &grids, evidence)? {
            climb.clearly_broken = rule.grids().contains(grid).then_some(rule);
            let size = |grid: &Grid| (grid.side(), grid.fish_count());
            if !is_known || size(grid) < size(&climb.grid) {
                (climb.grid, climb.run) = (grid.clone(), run);
            }
            break;
        }
    }
    Ok(climb)
}

impl Climb {
    /// The rule that the shrunk failure breaks, which may be an earlier one. A named mistake overrides it.
    pub(super) fn breach(&self, grid: &Grid, run: &Run, cause: &Cause) -> Option<Breach> {
        let blamed = blame(grid, run).filter(|_| !matches!(cause, Cause::SlowOrStuck))?;
        let named = cause
            .diagnosis()
            .and_then(|it| it.mistakes.iter().filter_map(|mistake| rule_of(mistake)).min());
        let rule = named.unwrap_or(blamed);
        let grids_passed = self.passed.iter().filter(|&&passed| passed < rule).count();
        let is_clear = named.is_some() || self.clearly_broken == Some(rule) || rule == Rule::NoFood;
        Some(Breach { rule, grids_passed, is_clear })
    }

    fn first_failure<'g>(
        &mut self,
        trials: Trials,
        rule: Rule,
        grids: &[&'g Grid],
        evidence: &mut Evidence,
    ) -> Result<Option<(&'g Grid, Run)>, JudgeError> {
        let (known, mut waiting): (Vec<&Grid>, Vec<&Grid>) =
            grids.iter().partition(|grid| evidence.has_passed(grid));
        self.passed.extend(known.iter().map(|_| rule));
        while !waiting.is_empty() {
            let batch: Vec<_> = waiting.iter().map(|&grid| (grid, trials.brief)).collect();
            for run in run_in_order(trials.answerer, &batch, |run| !run.is_accepted())? {
                trials.listener.tried(1);
                let grid = waiting.remove(0);
                if run.did_not_end() && grid.side() > TINY_SIDE {
                    if self.run.did_not_end() && blame(&self.grid, &self.run) == Some(rule) {
                        self.clearly_broken = Some(rule);
                        return Ok(None);
                    }
                    // It may only be slow, which breaks no rule.
                    waiting.retain(|other| other.side() < grid.side());
                    continue;
                }
                let run = confirmed(trials, grid, run)?;
                evidence.add_probe(grid.clone(), &run);
                if run.is_accepted() {
                    self.passed.push(rule);
                } else if blame(grid, &run) == Some(rule) {
                    return Ok(Some((grid, run)));
                }
            }
        }
        Ok(None)
    }
}

/// A failure counts only in a plain run, with more time than a stall of the machine takes.
fn confirmed(trials: Trials, grid: &Grid, run: Run) -> Result<Run, JudgeError> {
    if run.is_accepted() {
        return Ok(run);
    }
    let full = trials.answerer.profile().limits;
    let limits = if run.did_not_end() { full.brief(Some(trials.brief.time / 2)) } else { full };
    answerer::run(trials.answerer, grid, limits)
}
