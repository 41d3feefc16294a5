//! The rule for "too slow": a variant is too slow for a job that would take it more than ten times as
//! long as the reference, and longer than the job allows.
//!
//! An added variant's time is forecast from small grids. A variant of the table carries a fixed side
//! instead, so that its results repeat.

use std::sync::LazyLock;
use std::time::Duration;

use sharklab_core::{Grid, JUDGE_SIDES, MAX_SIDE};
use sharklab_generator::{Preset, Recipe};

use crate::{Role, Solver, Variant};

const SLOW_RATIO: f64 = 10.0;
/// What a job of one grid allows.
const SECONDS_FOR_ONE_GRID: f64 = 0.25;

/// Each side is about twice the one that is three places before it.
const GAUGED_SIDES: [usize; 18] =
    [5, 6, 8, 10, 12, 16, 20, 25, 32, 40, 50, 63, 80, 100, 125, 160, 200, 250];
const STEPS_TO_DOUBLE: usize = 3;
/// Nothing larger is measured after a grid that took this long.
const ENOUGH_SECONDS: f64 = 0.02;
/// Within this ratio on the largest grid measured, a variant is taken to grow as the reference does.
const NEAR_RATIO: f64 = 4.0;

/// Some grids count as a hang after this, plus [`SLOW_RATIO`] times their forecast.
const LEAST_TIMEOUT: Duration = Duration::from_secs(1);

/// How a variant's time depends on the grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gauge {
    /// A multiple of the reference's time.
    Proportional(f64),
    /// `seconds` on a hunt of this [`size`], and a power of the size beyond it.
    PowerLaw { size: f64, seconds: f64, exponent: f64 },
}

/// Cells times searches, which is about what a slow search costs.
fn size(grid: &Grid) -> f64 {
    grid.cells().len() as f64 * (Variant::FASTEST.meals(grid).count() + 1) as f64
}

fn feast(side: usize) -> Grid {
    Recipe::new(Preset::Feast, side).expect("the sides are valid").grid(1, 0)
}

/// The lesser of two times, since noise only adds to them.
fn least_seconds(mut run: impl FnMut() -> Option<Duration>) -> Option<f64> {
    Some(run()?.min(run()?).as_secs_f64())
}

/// About what the reference takes on a grid full of fish, which is its slow case.
fn reference_seconds(cells: usize) -> f64 {
    static FOR_A_CELL: LazyLock<f64> = LazyLock::new(|| {
        let grid = feast(100);
        let seconds = least_seconds(|| Some(Variant::REFERENCE.solve(&[&grid]).time));
        seconds.unwrap_or_default() / grid.cells().len() as f64
    });
    *FOR_A_CELL * cells as f64
}

fn is_too_slow(seconds: f64, reference_seconds: f64, allowed_seconds: f64) -> bool {
    seconds > allowed_seconds && seconds > SLOW_RATIO * reference_seconds
}

impl Gauge {
    /// `costs` has the size and the seconds of a hunt at each of the first [`GAUGED_SIDES`].
    fn fitted(costs: &[(f64, f64)], reference_seconds: impl Fn(usize) -> f64) -> Self {
        let [.., (earlier_size, earlier_seconds), _, _, (size, seconds)] = *costs else {
            return Self::Proportional(1.0);
        };
        let ratio = seconds / reference_seconds(GAUGED_SIDES[costs.len() - 1].pow(2));
        if ratio < NEAR_RATIO {
            return Self::Proportional(ratio);
        }
        let exponent = (seconds / earlier_seconds).log(size / earlier_size);
        Self::PowerLaw { size, seconds, exponent }
    }

    fn seconds(self, reference_seconds: f64, size_of_hunt: impl FnOnce() -> f64) -> f64 {
        match self {
            Self::Proportional(ratio) => ratio * reference_seconds,
            Self::PowerLaw { size, seconds, exponent } => {
                seconds * (size_of_hunt() / size).powf(exponent)
            }
        }
    }

    /// For one grid full of fish. The judge's sides are never too slow.
    fn largest_side(self, reference_seconds: impl Fn(usize) -> f64) -> Option<usize> {
        (*JUDGE_SIDES.end()..MAX_SIDE).find(|side| {
            let cells = (side + 1).pow(2);
            let reference = reference_seconds(cells);
            let seconds = self.seconds(reference, || (cells as f64).powi(2));
            is_too_slow(seconds, reference, SECONDS_FOR_ONE_GRID)
        })
    }
}

impl Variant {
    /// Measures an added variant on ever larger grids, and sets [`Self::largest_side`] from that.
    pub fn gauged(self) -> Self {
        self.gauged_by(|grid| {
            let solved = self.solve(&[grid]);
            solved.failure.is_none().then_some(solved.time)
        })
    }

    /// The same, with `time_on` to run it. `None` is a failure, which only ends the measuring: it
    /// may be on a side that nobody has asked for.
    pub fn gauged_by(self, mut time_on: impl FnMut(&Grid) -> Option<Duration>) -> Self {
        if self.role() != Role::Added || self.gauge.is_some() {
            return self;
        }
        let mut costs = Vec::new();
        for grid in GAUGED_SIDES.into_iter().filter(|&side| self.takes(side)).map(feast) {
            let Some(seconds) = least_seconds(|| time_on(&grid)) else { break };
            costs.push((size(&grid), seconds));
            if seconds > ENOUGH_SECONDS && costs.len() > STEPS_TO_DOUBLE {
                break;
            }
        }
        let gauge = Gauge::fitted(&costs, reference_seconds);
        let mut gauged = self;
        gauged.gauge = Some(gauge);
        gauged.too_slow_above = gauge.largest_side(reference_seconds);
        gauged
    }

    /// The side above which it is too slow for one grid full of fish, or its [`Self::max_side`] if
    /// that is less.
    pub fn largest_side(&self) -> Option<usize> {
        self.too_slow_above.into_iter().chain(self.max_side()).min()
    }

    /// Whether this side is within [`Self::largest_side`].
    pub fn is_practical_at(&self, side: usize) -> bool {
        self.largest_side().is_none_or(|largest| side <= largest)
    }
}

/// Applies the rule to a job whose grids come in batches.
#[derive(Clone, Debug)]
pub struct Allowance {
    variant: Variant,
    allowed_seconds: f64,
    /// For the grids so far: what the variant took, and what the reference would.
    seconds: f64,
    reference_seconds: f64,
}

impl Allowance {
    /// For a variant that has been [gauged](Variant::gauged).
    pub fn new(variant: Variant, allowed: Duration) -> Self {
        let allowed_seconds = allowed.as_secs_f64();
        Self { variant, allowed_seconds, seconds: 0.0, reference_seconds: 0.0 }
    }

    /// How many of these grids, from the first on, the variant is not too slow for.
    pub fn admitted(&self, grids: &[&Grid]) -> usize {
        let (mut seconds, mut reference) = (self.seconds, self.reference_seconds);
        let is_admitted = |grid: &&&Grid| {
            if self.variant.role() != Role::Added {
                return self.variant.is_practical_at(grid.side());
            }
            seconds += self.forecast(grid);
            reference += reference_seconds(grid.cells().len());
            !is_too_slow(seconds, reference, self.allowed_seconds)
        };
        grids.iter().take_while(is_admitted).count()
    }

    /// After how long these grids count as a hang.
    pub fn timeout(&self, grids: &[&Grid]) -> Duration {
        let with_checking =
            |grid: &&Grid| self.forecast(grid) + reference_seconds(grid.cells().len());
        let seconds: f64 = grids.iter().map(with_checking).sum();
        LEAST_TIMEOUT + Duration::from_secs_f64((SLOW_RATIO * seconds).min(1e6))
    }

    /// Notes what some grids took.
    pub fn spend(&mut self, grids: &[&Grid], time: Duration) {
        self.seconds += time.as_secs_f64();
        self.reference_seconds += reference_seconds(grids.iter().map(|it| it.cells().len()).sum());
    }

    /// By the gauge, or by the job's own grids so far if those were slower.
    fn forecast(&self, grid: &Grid) -> f64 {
        let reference = reference_seconds(grid.cells().len());
        let gauge = self.variant.gauge.unwrap_or(Gauge::Proportional(NEAR_RATIO));
        let ratio_so_far = self.seconds / self.reference_seconds.max(1e-4);
        gauge.seconds(reference, || size(grid)).max(ratio_so_far * reference)
    }
}

#[test]
fn only_a_cost_that_outgrows_the_reference_gets_a_largest_side() {
    let limit = |nanoseconds: f64, exponent: i32, measured: usize| {
        let reference = |cells| 60e-9 * cells as f64;
        let cost = |side: f64| (side.powi(4), 1e-9 * nanoseconds * side.powi(exponent));
        let costs = GAUGED_SIDES.map(|side| cost(side as f64));
        Gauge::fitted(&costs[..measured], reference).largest_side(reference)
    };
    assert_eq!([limit(40.0, 2, 18), limit(500.0, 2, 17), limit(9e9, 2, 0)], [None; 3]);
    // These take a quarter of a second at sides 79, 22 and 11.
    let slow = [limit(6.4, 4, 11), limit(2.0, 6, 6), limit(150.0, 6, 4)];
    assert_eq!(slow, [Some(79), Some(22), Some(20)]);
}

#[test]
fn a_job_ends_only_when_it_is_both_long_and_slow() {
    let grid = feast(20);
    let admitted = |ratio: f64, grids_allowed: f64| {
        let mut variant = Variant::REFERENCE.with_role(Role::Added);
        variant.gauge = Some(Gauge::Proportional(ratio));
        let allowed = Duration::from_secs_f64(grids_allowed * ratio * reference_seconds(400));
        Allowance::new(variant, allowed).admitted(&[&grid; 9])
    };
    assert_eq!([admitted(9.0, 3.5), admitted(11.0, 3.5), admitted(11.0, 9.5)], [9, 3, 9]);
}
