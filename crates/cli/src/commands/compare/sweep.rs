//! Turns the flags into a list of settings, and refuses a list that would take hours.

use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::{Result, ensure};
use sharklab_compare::FEWEST_GRIDS_OF_A_SAMPLE;
use sharklab_core::MAX_SIDE;
use sharklab_generator::Preset;
use sharklab_words::number;

use super::lineup::{Lineup, Mode};
use super::setting::{Random, Setting};
use crate::values::{self, DEFAULT_SEED, distinct};
use crate::words::*;

/// By default a setting has no more cells than this, over all its grids.
const DEFAULT_CELLS: u64 = 400_000;
/// Up to this side it has enough grids for a sample all the same.
const LARGEST_SAMPLED_SIDE: usize = 500;
const FIRST_GROWING_SIDE: usize = 8;

const MOST_SETTINGS: usize = 500;
const MOST_CELLS: u64 = 200_000_000;
const MOST_TIMING: Duration = Duration::from_secs(3600);
const MOST_PROGRAM_STARTS: u64 = 20_000;

#[derive(clap::Args)]
pub(super) struct GridFlags {
    #[arg(long, value_parser = values::count(1), help = lang().help_compare_count())]
    count: Option<u64>,
    #[arg(long, value_name = "N", value_delimiter = ',', value_parser = values::sides)]
    #[arg(help = lang().help_compare_size())]
    size: Vec<RangeInclusive<usize>>,
    #[arg(long, value_delimiter = ',', value_parser = values::presets())]
    #[arg(help = lang().help_compare_preset())]
    preset: Vec<&'static [Preset]>,
    #[arg(long, value_delimiter = ',', value_parser = values::density)]
    #[arg(help = lang().help_compare_density())]
    density: Vec<f64>,
    #[arg(long, value_parser = values::seed(), help = lang().help_compare_seed())]
    seed: Option<u64>,
}

impl GridFlags {
    pub(super) fn settings(&self, lineup: &Lineup) -> Result<Vec<Setting>> {
        let sides = choices(self.size.iter().cloned().flatten());
        let all = self.combinations(&sides, Preset::Mixed);
        ensure!(
            all.len() <= MOST_SETTINGS,
            lang().too_many_combinations(lang().combinations(all.len() as u64), MOST_SETTINGS)
        );
        let is_plain = self.count.is_none() && self.preset.is_empty();
        let setting = |random: Random| {
            let count = self.count.unwrap_or_else(|| default_count(random.side, lineup));
            let has_known_grids = is_plain && random.side.is_none() && random.density.is_none();
            Setting::Random(Random { count, has_known_grids, ..random })
        };
        Ok(all.into_iter().map(setting).collect())
    }

    /// For `--growth`, each preset and density. The default is `feast`, since each grid of `mixed`
    /// is of another kind.
    pub(super) fn kinds(&self) -> Vec<Random> {
        self.combinations(&[None], Preset::Feast)
    }

    /// The density changes fastest. The count is 0 if none was given.
    fn combinations(&self, sides: &[Option<usize>], default_preset: Preset) -> Vec<Random> {
        let (count, seed) = (self.count.unwrap_or(0), self.seed.unwrap_or(DEFAULT_SEED));
        let mut all = Vec::new();
        for preset in choices(self.preset.concat().into_iter()) {
            let preset = preset.unwrap_or(default_preset);
            for &side in sides {
                for density in choices(self.density.iter().copied()) {
                    all.push(Random { side, preset, density, count, seed, has_known_grids: false });
                }
            }
        }
        all
    }

    /// For `--growth`: from the least side that was given, to the greatest if there are several.
    pub(super) fn growing_sides(&self) -> RangeInclusive<usize> {
        let given = || self.size.iter().cloned().flatten();
        let first = given().min().unwrap_or(FIRST_GROWING_SIDE);
        first..=given().max().filter(|&last| last > first).unwrap_or(MAX_SIDE)
    }
}

/// The values without repeats, or else one `None` for the default.
fn choices<T: PartialEq>(given: impl Iterator<Item = T>) -> Vec<Option<T>> {
    let choices = distinct(given.map(Some));
    if choices.is_empty() { vec![None] } else { choices }
}

fn default_count(side: Option<usize>, lineup: &Lineup) -> u64 {
    let most = match (lineup.count(Mode::PerGrid), lineup.count(Mode::Batch)) {
        (0, 0) => 3000,
        (0, _) => 500,
        // Starting a hundred JVMs would take longer than the timing does.
        _ if lineup.has_java() => 24,
        _ => 100,
    };
    match side {
        None => most,
        Some(side @ ..=LARGEST_SAMPLED_SIDE) => {
            (DEFAULT_CELLS / side.pow(2) as u64).clamp(FEWEST_GRIDS_OF_A_SAMPLE, most)
        }
        Some(_) => 1,
    }
}

/// Refuses, before anything runs, a job that would take hours.
pub(super) fn check_work(settings: &[Setting], lineup: &Lineup, budget: Duration) -> Result<()> {
    let random = || settings.iter().filter_map(Setting::random);
    let starts =
        lineup.count(Mode::PerGrid) as u64 * random().map(|grids| grids.count).sum::<u64>();
    ensure!(
        starts <= MOST_PROGRAM_STARTS,
        lang().too_many_starts(number(starts), number(MOST_PROGRAM_STARTS))
    );
    if settings.len() == 1 {
        return Ok(());
    }
    let cells = random().map(|grids| grids.count * grids.sides().end().pow(2) as u64);
    let cells = cells.fold(0, u64::saturating_add);
    ensure!(cells <= MOST_CELLS, lang().too_many_cells(lang().cells(cells), number(MOST_CELLS)));
    check_timing(budget, settings.len())
}

pub(super) fn check_timing(budget: Duration, settings: usize) -> Result<()> {
    let timing = budget * settings as u32;
    ensure!(
        timing <= MOST_TIMING,
        lang().too_much_timing(number(timing.as_secs()), number(MOST_TIMING.as_secs()))
    );
    Ok(())
}
