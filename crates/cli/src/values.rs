//! Parsers for the values of flags, so that every command accepts and refuses the same ones.

use std::ops::RangeInclusive;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use sharklab_core::MAX_SIDE;
use sharklab_generator::Preset;
use sharklab_mistakes::Mistake;
use sharklab_variants::{Order, Variant};
use sharklab_words::{Lang, number};

use crate::roster;
use crate::words::*;

/// The seed of `compare` and `check` when none is given, so that two runs agree.
pub(crate) const DEFAULT_SEED: u64 = sharklab_counterexample::SEED;

pub(crate) fn one_of<T: Clone + Send + Sync + 'static>(
    choices: impl Iterator<Item = (&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let choices: Vec<_> = choices.collect();
    PossibleValuesParser::new(choices.iter().map(|&(name, _)| name)).map(move |given| {
        let choice = choices.iter().find(|(name, _)| *name == given);
        choice.expect("clap has checked the name").1.clone()
    })
}

pub(crate) fn language() -> impl TypedValueParser<Value = Lang> {
    one_of(Lang::ALL.iter().map(|&lang| (lang.code(), lang)))
}

pub(crate) fn variant() -> impl TypedValueParser<Value = Variant> {
    one_of(roster::variants().map(|variant| (variant.name(), variant)))
}

pub(crate) fn mistake() -> impl TypedValueParser<Value = &'static Mistake> {
    one_of(Mistake::ALL.iter().map(|mistake| (mistake.name, mistake)))
}

/// One preset, or `all`.
pub(crate) fn presets() -> impl TypedValueParser<Value = &'static [Preset]> {
    let each = Preset::ALL.iter().map(|preset| (preset.name(), std::slice::from_ref(preset)));
    one_of(each.chain([("all", Preset::ALL)]))
}

pub(crate) fn order(text: &str) -> Result<Order, &'static str> {
    text.parse().map_err(|_| lang().bad_order())
}

fn whole_number(range: RangeInclusive<u64>) -> impl TypedValueParser<Value = u64> {
    move |text: &str| {
        let value = text.parse().ok().filter(|value| range.contains(value));
        value.ok_or_else(|| lang().give_a_number(number(*range.start()), number(*range.end())))
    }
}

pub(crate) fn within(range: RangeInclusive<usize>) -> impl TypedValueParser<Value = usize> {
    whole_number(*range.start() as u64..=*range.end() as u64).map(|value| value as usize)
}

pub(crate) fn jobs() -> impl TypedValueParser<Value = usize> {
    within(1..=256)
}

/// One side, or `A..B` with both ends included.
pub(crate) fn sides(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    range(text).ok().filter(|sides| *sides.end() <= MAX_SIDE).ok_or(lang().give_sides())
}

pub(crate) fn count(least: u64) -> impl TypedValueParser<Value = u64> {
    whole_number(least..=1_000_000_000)
}

pub(crate) fn seed() -> impl TypedValueParser<Value = u64> {
    whole_number(0..=u64::MAX)
}

pub(crate) fn density(text: &str) -> Result<f64, &'static str> {
    let share = match text.strip_suffix('%') {
        Some(percent) => percent.parse().map(|percent: f64| percent / 100.0),
        None => text.parse(),
    };
    share.ok().filter(|share| (0.0..=1.0).contains(share)).ok_or(lang().give_a_share())
}

pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds =
        text.trim_end_matches('s').parse().ok().filter(|seconds| (0.01..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(lang().give_seconds())
}

/// `A..B`, `A..`, `..B` or `A`, from 1, with both ends included.
pub(crate) fn range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let end = |text: &str, default| if text.is_empty() { Some(default) } else { text.parse().ok() };
    match (end(first, 1), end(last.trim_start_matches('='), usize::MAX)) {
        (Some(first @ 1..), Some(last)) if first <= last && !text.is_empty() => Ok(first..=last),
        _ => Err(lang().give_a_range()),
    }
}

/// A list without its repeats, in the order in which they first come.
pub(crate) fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut distinct = Vec::new();
    for item in items {
        if !distinct.contains(&item) {
            distinct.push(item);
        }
    }
    distinct
}
