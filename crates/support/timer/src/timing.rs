//! From laps to a ratio, its interval and a verdict.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Lap;
use crate::statistics::Estimate;

/// No smaller difference is called one. An edit that costs nothing can be worth this much, because
/// the compiler arranges the loops anew.
pub const FLOOR: f64 = 0.02;
const CONFIDENCE: f64 = 0.999;
/// Code that placements share, such as the allocator, can bias a whole run by about this share.
const SHARED_CODE_MARGIN: f64 = 0.01;
/// How far one unlucky placement can be from the mean of many.
const ONE_PLACEMENT_MARGIN: f64 = 0.1;

/// Placements are alike if their mean has a smaller standard error than this share.
const ALIKE: f64 = 0.025;

/// How a challenger compares with the baseline.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct Timing {
    /// `None` if the baseline's solving is [lost in its start-up](Doubt::LostInStartUp).
    pub ratio: Option<Ratio>,
    /// The verdict on the challenger.
    pub speed: Speed,
    /// The baseline's mean seconds for one task, without its overhead.
    pub baseline_seconds: f64,
    /// How many rounds were run.
    pub rounds: usize,
    /// What the laps of all contestants cost.
    pub spent: Duration,
}

/// The challenger's time as a multiple of the baseline's, with a 99.9% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct Ratio {
    /// The estimate.
    pub value: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

/// A verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Speed {
    /// The whole interval is more than [`FLOOR`] below 1.
    Faster,
    /// The whole interval is more than [`FLOOR`] above 1.
    Slower,
    /// Neither, for this reason.
    CannotTell(Doubt),
}

/// Why there is no verdict, which also says what would help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Doubt {
    /// The difference is within what the code's placement is worth. No more measuring would help.
    TooClose,
    /// The interval is wide from noise, or from the draw. Four times the budget and four times the
    /// tasks about halve that part.
    TooNoisy,
    /// A contestant's solving cannot be told from its overhead.
    LostInStartUp,
}

impl Ratio {
    /// The baseline against itself, by definition.
    pub const ONE: Self = Self { value: 1.0, low: 1.0, high: 1.0 };

    /// Whether the interval reaches 0, so that only its upper end says anything.
    pub fn is_only_a_bound(self) -> bool {
        self.low == 0.0
    }

    /// A challenger with an overhead is measured by a difference, whose error is no factor.
    fn around(value: f64, margin: f64, has_overhead: bool) -> Self {
        if has_overhead {
            let value = value.max(0.0);
            return Self { value, low: (value - margin).max(0.0), high: value + margin };
        }
        let factor = (margin / value).exp().min(1e6);
        Self { value, low: value / factor, high: value * factor }
    }

    fn verdict(self) -> Option<Speed> {
        if self.high < 1.0 / (1.0 + FLOOR) {
            Some(Speed::Faster)
        } else {
            (self.low > 1.0 + FLOOR).then_some(Speed::Slower)
        }
    }
}

/// The laps of the baseline and of one challenger in one round.
#[derive(Clone, Copy)]
pub(crate) struct Pair {
    pub(crate) slice: usize,
    pub(crate) placement: usize,
    pub(crate) tasks: usize,
    pub(crate) baseline: Lap,
    pub(crate) own: Lap,
}

/// A lap of over twice the median of its slice has met a stall, and counts as that median.
pub(crate) fn replace_stalls(pairs: &mut [Pair]) {
    let parts: [fn(&mut Pair) -> &mut Duration; 4] = [
        |pair| &mut pair.own.time,
        |pair| &mut pair.own.overhead,
        |pair| &mut pair.baseline.time,
        |pair| &mut pair.baseline.overhead,
    ];
    pairs.sort_by_key(|pair| pair.slice);
    for slice in pairs.chunk_by_mut(|one, other| one.slice == other.slice) {
        for part in parts {
            let mut times: Vec<&mut Duration> = slice.iter_mut().map(part).collect();
            times.sort();
            let median = *times[(times.len() - 1) / 2];
            times.into_iter().filter(|time| **time > 2 * median).for_each(|time| *time = median);
        }
    }
}

/// All that is known of one challenger.
pub(crate) struct Laps<'a> {
    pub(crate) pairs: &'a [Pair],
    /// How many of the two have only one placement.
    pub(crate) unplaced: usize,
    pub(crate) is_sample: bool,
    /// Each slice is a whole sample, drawn with replacement.
    pub(crate) is_resampled: bool,
}

impl Laps<'_> {
    pub(crate) fn timing(&self, spent: Duration) -> Timing {
        let tasks: usize = self.pairs.iter().map(|pair| pair.tasks).sum();
        let seconds: f64 = self.pairs.iter().map(|pair| pair.baseline.solving_seconds()).sum();
        let (ratio, speed) = match self.ratio_and_speed() {
            Some((ratio, speed)) => (Some(ratio), speed),
            None => (None, Speed::CannotTell(Doubt::LostInStartUp)),
        };
        let (baseline_seconds, rounds) = (seconds / tasks as f64, self.pairs.len());
        Timing { ratio, speed, baseline_seconds, rounds, spent }
    }

    /// Rounds are clustered in two ways, by placement and by slice. The two variances add up, less
    /// that between single rounds, which both include (Cameron, Gelbach and Miller, 2011).
    fn ratio_and_speed(&self) -> Option<(Ratio, Speed)> {
        let placements = self.sums_by(|_, pair| pair.placement);
        if placements.iter().any(|&(_, baseline)| baseline <= 0.0) {
            return None;
        }
        let by_placement = self.mean_of(&placements);
        let by_round = Estimate::ratio_of_sums(&self.sums_by(|round, _| round));
        let (value, spread) = (by_placement.value, by_placement.margin(CONFIDENCE));
        let draw = if self.is_sample { self.margin_of_the_draw(by_round) } else { 0.0 };
        let bias = SHARED_CODE_MARGIN.hypot(ONE_PLACEMENT_MARGIN * (self.unplaced as f64).sqrt());
        // What was trimmed may be no noise, but a task that outweighs the others.
        let trimmed_away = (by_round.value - value).abs();
        let margin = spread.hypot(draw).hypot(bias * value).max(trimmed_away);

        let has_overhead = self.pairs.iter().any(|pair| !pair.own.overhead.is_zero());
        let ratio = Ratio::around(value, margin, has_overhead);
        let noise_share = (by_round.standard_error / by_placement.standard_error).min(1.0);
        let lasting = (spread * (1.0 - noise_share.powi(2)).sqrt()).hypot(bias * value);
        let doubt = if ratio.is_only_a_bound() {
            Doubt::LostInStartUp
        } else if margin > 1.5 * lasting.max(FLOOR * value) || is_clear(value, lasting) {
            Doubt::TooNoisy
        } else {
            Doubt::TooClose
        };
        Some((ratio, ratio.verdict().unwrap_or(Speed::CannotTell(doubt))))
    }

    /// Trimming removes stalls and unlucky placements. Where placements differ much by their tasks, it
    /// would remove the costliest tasks instead.
    fn mean_of(&self, placements: &[(f64, f64)]) -> Estimate {
        let ratios = placements.iter().map(|(own, baseline)| own / baseline);
        let trimmed = Estimate::trimmed_mean(ratios.collect());
        let total = |part: fn(&Lap) -> Duration| {
            self.pairs.iter().map(|it| part(&it.own)).sum::<Duration>()
        };
        let is_mostly_overhead = 2 * total(|lap| lap.overhead) > total(|lap| lap.time);
        let are_alike = trimmed.standard_error < ALIKE * trimmed.value;
        if are_alike || is_mostly_overhead { trimmed } else { Estimate::ratio_of_sums(placements) }
    }

    /// What the spread between slices adds to that between rounds.
    fn margin_of_the_draw(&self, by_round: Estimate) -> f64 {
        let slices = self.sums_by(|_, pair| pair.slice);
        let mut by_slice = Estimate::ratio_of_sums(&slices);
        let variance = by_slice.standard_error.powi(2) - by_round.standard_error.powi(2);
        by_slice.standard_error = match self.is_resampled {
            // Another draw differs as one of these slices does, and not as their mean.
            true => by_slice.standard_error * (slices.len() as f64).sqrt(),
            false => variance.max(0.0).sqrt(),
        };
        if slices.len() > 1 { by_slice.margin(CONFIDENCE) } else { 0.0 }
    }

    /// The challenger's and the baseline's seconds in each cluster of rounds.
    fn sums_by(&self, cluster: impl Fn(usize, &Pair) -> usize) -> Vec<(f64, f64)> {
        let mut sums: BTreeMap<usize, (f64, f64)> = BTreeMap::new();
        for (round, pair) in self.pairs.iter().enumerate() {
            let (own, baseline) = sums.entry(cluster(round, pair)).or_default();
            *own += pair.own.solving_seconds();
            *baseline += pair.baseline.solving_seconds();
        }
        sums.into_values().collect()
    }
}

/// Whether this ratio would get a verdict with room to spare, if only this margin were left.
fn is_clear(value: f64, margin: f64) -> bool {
    Ratio::around(value, 1.5 * margin, false).verdict().is_some()
}

#[test]
fn a_verdict_needs_the_whole_interval_beyond_the_floor() {
    let verdict = |low, high| Ratio { value: (low + high) / 2.0, low, high }.verdict();
    assert_eq!(verdict(0.9, 0.98), Some(Speed::Faster));
    assert_eq!(verdict(1.021, 1.1), Some(Speed::Slower));
    for (low, high) in [(0.9, 1.0 / (1.0 + FLOOR)), (1.0 + FLOOR, 1.1), (0.9, 1.1)] {
        assert_eq!(verdict(low, high), None);
    }
}
