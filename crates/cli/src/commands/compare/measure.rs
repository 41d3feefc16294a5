//! Runs one setting: first every answer is checked, and then the contestants are timed.

use std::time::Duration;

use anyhow::Result;
use sharklab_core::Grid;
use sharklab_timer::{Contestant, Duel, Timing, race};
use sharklab_variants::Variant;
use sharklab_words::Lang;

use super::attempt::Attempt;
use super::disagreement::Disagreement;
use super::instructions::{self, Valgrind};
use super::lineup::{Entrant, Lineup};
use super::results::{Answers, Results, Row};
use super::setting::{Case, Setting};
use super::trial::Trial;
use crate::interrupt;

/// The timer keeps its grids in memory, so it gets only the first ones, up to this many cells.
const MOST_TIMED_CELLS: usize = 4_000_000;

/// Above this side a lap takes milliseconds, and the usual time holds too few of them.
const LARGE_SIDE: usize = 300;

/// How long one setting is timed.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub(super) on_small_grids: Duration,
    on_large_grids: Duration,
}

impl Budget {
    pub(super) fn new(given: Option<Duration>, settings: usize, programs: usize) -> Self {
        let for_variants = Duration::from_millis(if settings > 1 { 500 } else { 1500 });
        let for_programs = Duration::from_secs(3) * programs as u32;
        Self {
            on_small_grids: given.unwrap_or(for_variants + for_programs),
            on_large_grids: given.unwrap_or(4 * for_variants + for_programs),
        }
    }
}

enum Runner<'a> {
    Variant(Box<Trial>),
    Program(Attempt<'a>),
}

/// `show_progress` hears what share of the setting is done.
pub(super) fn measure(
    setting: &Setting,
    names_in: Lang,
    lineup: &Lineup,
    budget: Budget,
    valgrind: Option<&Valgrind>,
    show_progress: &dyn Fn(f64),
) -> Result<Results> {
    let side = setting.random().and_then(|random| random.side);
    let mut runners: Vec<Runner> =
        lineup.entrants.iter().map(|entrant| Runner::new(entrant, side)).collect();

    let (mut grids, mut timed, mut timed_cells) = (0, Vec::new(), 0);
    let expected_grids = setting.random().map_or(f64::INFINITY, |random| random.count as f64);
    setting.for_each_batch(names_in, |cases| {
        show_progress((grids as f64 / expected_grids).min(1.0) / 2.0);
        for runner in &mut runners {
            runner.check(&cases);
        }
        grids += cases.len() as u64;
        for Case { grid, .. } in cases {
            if timed_cells < MOST_TIMED_CELLS {
                timed_cells += grid.cells().len();
                timed.push(grid);
            }
        }
        interrupt::check()
    })?;
    let has_large_grid = timed.iter().any(|grid| grid.side() > LARGE_SIDE);
    let budget = if has_large_grid { budget.on_large_grids } else { budget.on_small_grids };
    let timings = time(&runners, lineup.baseline, &timed, budget, |share| {
        show_progress(0.5 + share / 2.0);
        !interrupt::happened()
    });

    let counted = instructions::first_of(&timed);
    let counts = match valgrind {
        Some(valgrind) => {
            let variants: Vec<_> = runners.iter().map(|it| it.variant_for(counted)).collect();
            valgrind.count_each(&variants, lineup.order, counted)?
        }
        None => vec![None; runners.len()],
    };

    let row = |(index, runner): (usize, Runner)| Row {
        name: lineup.entrants[index].name(),
        answers: runner.into_answers(),
        is_baseline: index == lineup.baseline,
        timing: timings[index],
        counts: counts[index],
    };
    let rows: Vec<Row> = runners.into_iter().enumerate().map(row).collect();
    let disagreements = rows.iter().filter_map(Row::trial).filter_map(Disagreement::of).collect();
    Ok(Results {
        setting: setting.clone(),
        grids,
        timed_grids: timed.len() as u64,
        counted_grids: valgrind.map(|_| counted.len() as u64),
        rows,
        baseline: lineup.baseline,
        disagreements,
    })
}

/// Each runner's duel with the baseline, on the grids that both can run.
fn time(
    runners: &[Runner],
    baseline_index: usize,
    grids: &[Grid],
    budget: Duration,
    goes_on: impl FnMut(f64) -> bool,
) -> Vec<Option<Timing>> {
    let baseline = &runners[baseline_index];
    let mut duels = Vec::new();
    for challenger in runners[..baseline_index].iter().chain(&runners[baseline_index + 1..]) {
        let shared = grids.iter().filter(|grid| baseline.can_run(grid) && challenger.can_run(grid));
        duels.push(Duel::new(baseline.contestant(), challenger.contestant(), shared));
    }
    race(&mut duels, budget, goes_on);
    let mut timings: Vec<Option<Timing>> = duels.iter().map(Duel::timing).collect();
    timings.insert(baseline_index, None);
    timings
}

impl<'a> Runner<'a> {
    fn new(entrant: &'a Entrant, side: Option<usize>) -> Self {
        match entrant {
            Entrant::Variant(variant) => Self::Variant(Box::new(Trial::new(*variant))),
            Entrant::Solution(solution) => Self::Program(Attempt::new(solution, side)),
        }
    }

    fn can_run(&self, grid: &Grid) -> bool {
        match self {
            Self::Variant(trial) => trial.can_run(grid),
            Self::Program(attempt) => !attempt.is_stopped(),
        }
    }

    /// The variant, if it is one and can run all of these.
    fn variant_for(&self, grids: &[Grid]) -> Option<Variant> {
        let Self::Variant(trial) = self else { return None };
        grids.iter().all(|grid| trial.can_run(grid)).then_some(trial.tally.variant)
    }

    fn check(&mut self, cases: &[Case]) {
        match self {
            Self::Variant(trial) => trial.check(cases),
            Self::Program(attempt) => attempt.check(cases),
        }
    }

    fn contestant(&self) -> &dyn Contestant<Grid> {
        match self {
            Self::Variant(trial) => &**trial,
            Self::Program(attempt) => attempt,
        }
    }

    fn into_answers(self) -> Answers {
        match self {
            Self::Variant(trial) => Answers::Variant(trial),
            Self::Program(attempt) => Answers::Program(attempt.score()),
        }
    }
}
