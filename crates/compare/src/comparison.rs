//! One comparison: first every answer is checked, and then the solvers are timed.

use std::time::Duration;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use sharklab_core::Grid;
use sharklab_generator::Dice;
use sharklab_timer::{Contestant, Race};
use sharklab_variants::{Allowance, Role, Solver};

use crate::check::{Case, Check};
use crate::contestants::{Timed, variation};
use crate::host::first_failure;
use crate::{Host, Row, Test};

/// Fewer drawn grids than this say nothing about another draw.
pub const FEWEST_GRIDS_OF_A_SAMPLE: u64 = 8;
/// Enough to share among the cores, and few enough for a progress bar to move.
const BATCH_CELLS: usize = 8000;
/// The timer keeps its grids in memory, so it gets only the first ones, up to this many cells.
const MOST_TIMED_CELLS: usize = 8_000_000;
/// The grids for warming up have this many cells, which is more than a branch predictor can learn.
const WARM_UP_CELLS: usize = 50_000;
/// Above this side a lap takes milliseconds, and the usual time holds too few of them.
const LARGE_SIDE: usize = 300;

/// How [`compare`] runs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// The index of the solver whose time the others' are divided by.
    pub baseline: usize,
    /// How long the solvers are timed.
    pub budget: Budget,
    /// The grids were drawn at random, so the intervals are to cover another draw.
    pub are_drawn: bool,
}

impl Options {
    /// The default, with this much processor time for timing.
    pub fn within(time: Duration) -> Self {
        Self { budget: Budget::Exactly(time), ..Self::default() }
    }
}

/// Processor time for timing.
#[derive(Clone, Copy, Debug, Default)]
pub enum Budget {
    /// 1.5 s, or 6 s on large grids, and 3 s more for each program.
    #[default]
    Usual,
    /// For one comparison of many: the variants get a third of that.
    Brief,
    /// This much in all.
    Exactly(Duration),
}

impl Budget {
    /// What it comes to.
    pub fn time(self, has_large_grid: bool, programs: usize) -> Duration {
        let for_variants = match self {
            Self::Exactly(time) => return time,
            Self::Usual => Duration::from_millis(1500),
            Self::Brief => Duration::from_millis(500),
        };
        for_variants * if has_large_grid { 4 } else { 1 } + Duration::from_secs(3) * programs as u32
    }
}

/// The result of [`compare`].
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Comparison {
    /// How many there were.
    pub grids: u64,
    /// How many of them, from the first on, the timer had.
    pub timed_grids: u64,
    /// Whether the intervals cover another draw. Otherwise they hold for these grids only.
    pub covers_the_draw: bool,
    /// The processor time that the timer was given.
    pub budget: Duration,
    /// An index into `rows`.
    pub baseline: usize,
    /// One for each solver.
    pub rows: Vec<Row>,
}

/// Checks every solver on every grid, and times each against the baseline. The grids are taken as
/// they are needed, so any number fit in memory.
pub fn compare(
    solvers: &[&dyn Solver],
    grids: impl IntoIterator<Item = Grid>,
    options: Options,
    host: &impl Host,
) -> Comparison {
    let Options { baseline, budget, are_drawn } = options;
    let time_allowed = (budget.time(false, 0) / 2).max(Duration::from_millis(250));
    let mut checks: Vec<Check> =
        solvers.iter().map(|&solver| Check::new(solver, time_allowed, host)).collect();
    let (grids, timed) = check_all(&mut checks, grids.into_iter(), host);

    let programs = checks.iter().filter(|check| check.variant.is_none()).count();
    let budget = budget.time(timed.iter().any(|grid| grid.side() > LARGE_SIDE), programs);
    let timed_grids = timed.len() as u64;
    let covers_the_draw = are_drawn && timed_grids >= FEWEST_GRIDS_OF_A_SAMPLE;
    time_all(&mut checks, baseline, &timed, Race { budget, is_sample: covers_the_draw }, host);

    for Check { variant, row, .. } in checks.iter_mut().filter(|check| check.row.is_whole()) {
        row.occupancy = variant.as_ref().and_then(|it| it.0.occupancy(&Vec::from_iter(&timed)));
    }
    let rows = checks.into_iter().map(|check| check.into_row(host)).collect();
    Comparison { grids, timed_grids, covers_the_draw, budget, baseline, rows }
}

/// Gives the number of grids, and those that are kept for the timer.
fn check_all(
    checks: &mut [Check],
    mut grids: impl Iterator<Item = Grid>,
    host: &dyn Host,
) -> (u64, Vec<Grid>) {
    let expected = grids.size_hint().1.map_or(f64::INFINITY, |count| count as f64);
    let (mut count, mut timed, mut timed_cells) = (0, Vec::new(), 0);
    while !host.is_interrupted() {
        host.progress(count as f64 / expected.max(1.0) / 2.0, None);
        let (mut batch, mut cells) = (Vec::new(), 0);
        while cells < BATCH_CELLS
            && let Some(grid) = grids.next()
        {
            cells += grid.cells().len();
            batch.push((count, grid));
            count += 1;
        }
        let cases: Vec<Case> =
            batch.into_par_iter().map(|(index, grid)| Case::new(index, grid)).collect();
        checks.iter_mut().for_each(|check| check.add(&cases, host));
        for Case { grid, .. } in cases {
            if timed_cells < MOST_TIMED_CELLS {
                timed_cells += grid.cells().len();
                timed.push(grid);
            }
        }
        if cells < BATCH_CELLS {
            break;
        }
    }
    (count, timed)
}

/// The variants run in the same rounds. A program, or a variant that is too slow for all the grids,
/// would leave the others few rounds, and so has a race of its own with the baseline. So does a
/// variant that needs batches, whose race is short.
fn time_all(checks: &mut [Check], baseline: usize, grids: &[Grid], race: Race, host: &dyn Host) {
    // Some of the drawn grids are still a sample. A file must be timed whole.
    let timed_grids = |row: &Row| {
        let is_a_sample = race.is_sample && row.grids >= FEWEST_GRIDS_OF_A_SAMPLE;
        let can_be_timed =
            row.is_whole() || (row.stop.is_none() && row.too_large.is_none() && is_a_sample);
        can_be_timed.then_some(grids.len().min(row.grids as usize))
    };
    let needs_batches = |check: &Check| check.variant.as_ref().map(|it| it.0.needs_batches());
    let (together, mut apart): (Vec<usize>, Vec<usize>) = (0..checks.len())
        .filter(|&index| index != baseline && timed_grids(&checks[index].row).is_some())
        .partition(|&index| {
            needs_batches(&checks[index]) == Some(false) && checks[index].row.is_whole()
        });
    // The last race gives the baseline's own time, so one on all the grids comes last.
    apart.sort_by_key(|&index| checks[index].row.is_whole());
    let mut groups: Vec<Vec<usize>> = apart.into_iter().map(|index| vec![index]).collect();
    groups.extend((!together.is_empty()).then_some(together));

    let weight =
        |group: &Vec<usize>| if needs_batches(&checks[group[0]]) == Some(true) { 1 } else { 5 };
    let weights: Vec<u32> = groups.iter().map(weight).collect();
    let warm_up = variations(grids);
    let warm_up = Vec::from_iter(&warm_up);
    for (number, challengers) in groups.iter().enumerate() {
        let race = Race { budget: race.budget * weights[number] / weights.iter().sum(), ..race };
        let group = [&[baseline], &challengers[..]].concat();
        let counts = group.iter().map(|&index| timed_grids(&checks[index].row));
        let Some(count) = counts.min().flatten() else { return };
        run_race(checks, &group, &grids[..count], &warm_up, race, host, |share| {
            host.progress(0.5 + (number as f64 + share) / groups.len() as f64 / 2.0, None);
            !host.is_interrupted()
        });
    }
}

/// `group` has indices into `checks`, with the baseline's first.
fn run_race(
    checks: &mut [Check],
    group: &[usize],
    grids: &[Grid],
    warm_up: &[&Grid],
    race: Race,
    host: &dyn Host,
    keep_going: impl FnMut(f64) -> bool,
) {
    let enter = |&index: &usize| {
        let check = &mut checks[index];
        Timed::new(check.solver, safe_warm_up(check, warm_up, host))
    };
    let timed: Vec<Timed> = group.iter().map(enter).collect();
    let challengers: Vec<_> = timed[1..].iter().map(|it| it as &dyn Contestant<Grid>).collect();
    let timings = race.run(&timed[0], &challengers, grids, keep_going);

    for (&index, timing) in group[1..].iter().zip(timings) {
        let Some(timing) = timing.filter(|_| checks[index].row.stop.is_none()) else { continue };
        checks[index].row.timing = Some(timing);
        let Some(ratio) = timing.ratio else { continue };
        checks[group[0]].row.seconds_per_grid = Some(timing.baseline_seconds);
        checks[index].row.seconds_per_grid =
            (!ratio.is_only_a_bound()).then_some(ratio.value * timing.baseline_seconds);
    }
    for (&index, timed) in group.iter().zip(timed) {
        let check = &mut checks[index];
        if let Some((failure, grid)) = timed.failure.get() {
            check.stop(failure.clone(), None, grid);
        } else if let Some([overhead, start_up]) = timed.overhead_and_start_up() {
            (check.row.overhead_seconds, check.row.start_up_seconds) =
                (Some(overhead), Some(start_up));
        }
    }
}

/// Grids for warming up. A large grid needs none: it has more branches than a predictor can learn.
fn variations(grids: &[Grid]) -> Vec<Grid> {
    let small: Vec<&Grid> =
        grids.iter().filter(|it| it.cells().len() <= WARM_UP_CELLS / 4).collect();
    let (mut dice, mut warm_up, mut cells) = (Dice::new(1, 0), Vec::new(), 0);
    while cells < WARM_UP_CELLS && !small.is_empty() {
        warm_up.push(variation(small[dice.below(small.len())], &mut dice));
        cells += warm_up[warm_up.len() - 1].cells().len();
    }
    warm_up
}

/// These grids are new to an added variant, so the host runs them first. A slow one gets only a few.
fn safe_warm_up<'a>(check: &mut Check, warm_up: &'a [&'a Grid], host: &dyn Host) -> &'a [&'a Grid] {
    let Some((variant, _)) = check.variant else { return &[] };
    if variant.role() != Role::Added {
        return warm_up;
    }
    let mut allowance = Allowance::new(variant, Duration::from_millis(20));
    let warm_up = &warm_up[..allowance.admitted(warm_up)];
    match first_failure(&variant, warm_up, Test::Survival, &mut allowance, host) {
        Some((index, failure)) => {
            check.stop(failure, None, warm_up[index]);
            &[]
        }
        None => warm_up,
    }
}
