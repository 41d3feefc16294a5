//! How a variant's time and work grow, as the side doubles.
//!
//! A *pass* goes through the sides once. The first finds out how many sides the budget holds. The
//! others have other grids and other placements, and the spread between them gives the intervals.

use std::iter;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use sharklab_core::Grid;
use sharklab_generator::Recipe;
use sharklab_timer::{Contestant, Exponent};
use sharklab_variants::{Allowance, Failure, Panic, Role, Variant};

use crate::contestants::Timed;
use crate::host::first_failure;
use crate::{Finding, Host, Test, gauged};

const PASSES: usize = 4;
/// By default a side has this many cells over all passes, so that a small one is not one lucky grid.
const CELLS_AT_A_SIDE: usize = 4096;
/// What a variant that needs batches gets in each pass.
const GRIDS_OF_A_BATCH: u64 = 256;
/// A pass holds the grids of one side at once.
const MOST_CELLS: usize = 100_000_000;
/// Smaller sides, from this one on, are run to forecast the cost of the first that is wanted.
const SMALLEST_SIDE: usize = 3;
/// While a grid takes less than this, cold code would show, so the next side gets a grid to warm up on.
const QUICK_SECONDS: f64 = 1e-4;
/// A smaller change in the exponent is no trend, since a logarithm or a cache can be worth that much.
const LEAST_TREND: f64 = 0.3;

/// The grids on which growth is measured.
#[derive(Clone, Debug)]
pub struct Doubling {
    /// Their kind. Its own sides are not used.
    pub recipe: Recipe,
    /// The side starts at the first of these, and doubles while it is among them.
    pub sides: RangeInclusive<usize>,
    /// How many grids each side has, if not 4,096 cells' worth.
    pub count: Option<u64>,
    /// Their seed.
    pub seed: u64,
}

/// The result of [`growth`].
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Curve {
    /// The variant's.
    pub name: String,
    /// One for each side that the budget held.
    pub points: Vec<Point>,
    /// Over the last two doublings, or over the last one if there is a trend.
    pub time_exponent: Option<Exponent>,
    /// Likewise.
    pub work_exponent: Option<Exponent>,
    /// It takes three sides.
    pub time_trend: Option<Trend>,
    /// The failure that ended the curve.
    pub finding: Option<Finding>,
}

/// The means for one grid.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct Point {
    /// Its side.
    pub side: usize,
    /// Its time.
    pub seconds: f64,
    /// `None` for a variant that reports none.
    pub work: Option<f64>,
}

/// How the exponent of the last doubling compares with that of the two before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names are plain")]
pub enum Trend {
    Steady,
    Rising,
    Falling,
}

/// One side, with a value for each pass.
struct Samples {
    side: usize,
    seconds: Vec<f64>,
    work: Vec<f64>,
}

/// Doubles the side for as long as `budget` allows, by the wall clock.
pub fn growth(variant: &Variant, grids: &Doubling, budget: Duration, host: &impl Host) -> Curve {
    let variant = &gauged(*variant, host);
    let grids = &grids.within(variant.max_side());
    let first = *grids.sides.start();
    let halves = (1..).map(|halvings| first >> halvings).take_while(|&side| side >= SMALLEST_SIDE);
    let doubles = iter::successors(Some(first), |side| Some(2 * side));
    let mut sides = Vec::from_iter(halves);
    sides.reverse();
    sides.extend(doubles.take_while(|side| grids.sides.contains(side)));
    let mut all = Vec::from_iter(sides.into_iter().map(|side| Samples {
        side,
        seconds: vec![],
        work: vec![],
    }));

    let mut failing = None;
    for pass in 0..PASSES {
        host.progress(pass as f64 / PASSES as f64, None);
        // A wrong answer at one side leaves the smaller ones to be measured.
        let budget = (pass == 0).then_some(budget / PASSES as u32);
        failing = run_pass(variant, grids, pass, &mut all, budget, host).err().or(failing);
        all.retain(|samples| samples.seconds.len() > pass);
    }
    all.retain(|samples| samples.side >= first);
    let (time_exponent, time_trend) = fit(&all, |samples| &samples.seconds);
    Curve {
        name: variant.name().to_owned(),
        points: all.iter().map(Samples::means).collect(),
        time_exponent,
        work_exponent: fit(&all, |samples| &samples.work).0,
        time_trend,
        finding: failing.map(|it| Finding::new(Test::Rightness, variant, &it.0, it.1, host)),
    }
}

/// Ends early at a failure, or before a side that would pass the budget.
fn run_pass(
    variant: &Variant,
    doubling: &Doubling,
    pass: usize,
    all: &mut [Samples],
    budget: Option<Duration>,
    host: &dyn Host,
) -> Result<(), Box<(Grid, Failure)>> {
    let started = Instant::now();
    // What the last grid cost in all, and by which factor that has grown. It grows at least as the cells do.
    let (mut cost, mut factor, mut seconds) = (0.0, 4.0, 0.0);
    for samples in all {
        let count = match doubling.count {
            // Fewer grids at each larger side would pass for growth.
            None if variant.needs_batches() => GRIDS_OF_A_BATCH,
            _ => doubling.count_in_a_pass(samples.side),
        };
        let forecast = started.elapsed().as_secs_f64() + cost * factor * count as f64;
        if budget.is_some_and(|budget| forecast > budget.as_secs_f64()) || host.is_interrupted() {
            break;
        }
        let side_started = Instant::now();
        let (first, warm_up) = (pass as u64 * count, u64::from(seconds < QUICK_SECONDS));
        let grids = doubling.grids(samples.side, first..first + count + warm_up);
        samples.add(variant, &grids, count as usize, pass, host)?;
        cost = side_started.elapsed().as_secs_f64() / count as f64;
        // The laps give the factor, since a stall in the wall clock would multiply it.
        let earlier = std::mem::replace(&mut seconds, samples.seconds[pass]);
        factor = if earlier > 0.0 { (seconds / earlier).clamp(4.0, 64.0) } else { factor };
    }
    Ok(())
}

impl Doubling {
    /// Under a variant's largest side, the first side is halved until three sides fit.
    fn within(&self, max_side: Option<usize>) -> Self {
        let (mut first, last) = self.sides.clone().into_inner();
        let Some(max_side) = max_side.filter(|&side| side < last) else { return self.clone() };
        while 4 * first > max_side && first / 2 >= 2 {
            first /= 2;
        }
        Self { sides: first..=max_side, ..self.clone() }
    }

    fn count_in_a_pass(&self, side: usize) -> u64 {
        let usual = (CELLS_AT_A_SIDE / side.pow(2)).min(64) as u64;
        let count = self.count.filter(|_| self.sides.contains(&side)).unwrap_or(usual);
        count.div_ceil(PASSES as u64).min((MOST_CELLS / side.pow(2)) as u64).max(1)
    }

    fn grids(&self, side: usize, indices: std::ops::Range<u64>) -> Vec<Grid> {
        let recipe = self.recipe.clone().at_side(side).expect("the sides are valid");
        indices.map(|index| recipe.grid(self.seed, index)).collect()
    }
}

impl Samples {
    /// The first `count` grids are measured, and any others are the warm-up.
    fn add(
        &mut self,
        variant: &Variant,
        grids: &[Grid],
        count: usize,
        pass: usize,
        host: &dyn Host,
    ) -> Result<(), Box<(Grid, Failure)>> {
        let grids = Vec::from_iter(grids);
        if variant.role() == Role::Added {
            let mut allowance = Allowance::new(*variant, Duration::ZERO);
            if let Some((index, failure)) =
                first_failure(variant, &grids, Test::Rightness, &mut allowance, host)
            {
                return Err((grids[index].clone(), failure).into());
            }
        }
        let (grids, warm_up) = grids.split_at(count);
        let timed = Timed::new(variant, warm_up);
        let Some(lap) = timed.lap(grids, pass) else {
            let (failure, grid) = timed.failure.into_inner().expect("a lap fails only by a panic");
            return Err((grid, failure).into());
        };
        let mut work = 0;
        for &grid in grids {
            let counted = Panic::catch(|| variant.work(grid).total());
            work += counted.map_err(|panic| (grid.clone(), Failure::Panic(panic)))?;
        }
        self.seconds.push(lap.time.as_secs_f64() / grids.len() as f64);
        self.work.push(work as f64 / grids.len() as f64);
        Ok(())
    }

    fn means(&self) -> Point {
        let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
        let work = Some(mean(&self.work)).filter(|&work| work > 0.0);
        Point { side: self.side, seconds: mean(&self.seconds), work }
    }
}

fn fit(all: &[Samples], cost: fn(&Samples) -> &Vec<f64>) -> (Option<Exponent>, Option<Trend>) {
    // `first` and `last` count back from the largest side.
    let between = |first: usize, last: usize| {
        let at = |back: usize| all.get(all.len().saturating_sub(back + 1));
        let [small, large] = [at(first)?, at(last)?].map(|it| (it.side as f64, &cost(it)[..]));
        Exponent::between(small, large)
    };
    let (Some(latest), Some(earlier)) = (between(1, 0), between(3, 1)) else {
        return (between(1, 0), None);
    };
    let margin = |exponent: Exponent| exponent.interval[1] - exponent.value;
    let least = margin(latest).hypot(margin(earlier)).max(LEAST_TREND);
    match latest.value - earlier.value {
        change if change > least => (Some(latest), Some(Trend::Rising)),
        change if change < -least => (Some(latest), Some(Trend::Falling)),
        _ => (between(2, 0), Some(Trend::Steady)),
    }
}

#[test]
fn the_exponent_is_that_of_the_largest_sides() {
    let fitted = |cost: fn(f64) -> f64, sides: &[usize]| {
        let samples =
            |&side| Samples { side, seconds: vec![cost(side as f64); PASSES], work: vec![] };
        let (exponent, trend) = fit(&Vec::from_iter(sides.iter().map(samples)), |it| &it.seconds);
        (exponent.map(|it| (10.0 * it.value).round() / 10.0), trend)
    };
    let sides = [8, 16, 32, 64, 128, 256];
    assert_eq!(fitted(|n| n * n * n.ln(), &sides), (Some(2.2), Some(Trend::Steady)));
    assert_eq!(fitted(|n| n * n + n.powi(4) / 4000.0, &sides), (Some(3.8), Some(Trend::Rising)));
    assert_eq!(fitted(|n| n * n * n.min(128.0), &sides), (Some(2.0), Some(Trend::Falling)));
    assert_eq!(fitted(|n| n * n, &sides[..2]), (Some(2.0), None));
    assert_eq!(fitted(|n| n * n, &sides[..1]), (None, None));
}
