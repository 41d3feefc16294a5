//! `gen`: the grids of a seed as they come, or those that are wanted for a `purpose`. Either kind
//! goes out as a `series`.

mod purpose;
mod series;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::{Arc, mpsc};

use anyhow::Result;
use sharklab_generator::{Preset, Recipe};
use sharklab_words::number;

use crate::relay::Relay;
use crate::values::distinct;
use crate::words::*;
use crate::{Status, messages, usage, values};
use purpose::Purpose;
use series::{Outlet, Series};

/// About a millisecond of work.
const CELLS_PER_TASK: usize = 50_000;
/// Repeats are looked for among so many grids, so that a long stream takes no more memory.
const MOST_COMPARED: u64 = 100_000;

#[derive(clap::Args)]
#[command(about = lang().about_gen(), after_help = usage::details_and_examples(lang().more_on_gen(), &[
    "sharklab gen --size 6 --seed 1",
    "sharklab gen --preset ties --count 50 --out tests",
    "sharklab gen --size 1000 --preset sparse --density 2% > large.in",
    "sharklab gen --size 4 --breaks naive --where \"fish<=4\" --count 5",
    "sharklab gen --size 2 --all --where \"meals=3\"",
    "sharklab gen --maximize work:heap | sharklab compare -",
]))]
pub(crate) struct Generate {
    #[arg(long, value_name = "N", default_value = "20", value_delimiter = ',')]
    #[arg(value_parser = values::sides, help = lang().help_gen_size())]
    size: Vec<RangeInclusive<usize>>,
    #[arg(long, value_delimiter = ',', value_parser = values::presets(), conflicts_with = "all")]
    #[arg(help = lang().help_gen_preset())]
    preset: Vec<&'static [Preset]>,
    #[arg(long, value_parser = values::density, conflicts_with = "all")]
    #[arg(help = lang().help_gen_density())]
    density: Option<f64>,
    #[arg(long, value_parser = values::seed(), conflicts_with = "all", help = lang().help_gen_seed())]
    seed: Option<u64>,
    #[arg(long, default_value_t = 1, value_parser = values::count(1), conflicts_with = "all")]
    #[arg(help = lang().help_gen_count())]
    count: u64,
    #[command(flatten)]
    purpose: Purpose,
    #[arg(long, value_name = "DIR", help = lang().help_gen_out())]
    out: Option<PathBuf>,
    #[arg(long, requires = "out", help = lang().help_force())]
    force: bool,
    #[arg(long, value_name = "N", value_parser = values::jobs(), help = lang().help_jobs())]
    jobs: Option<usize>,
    #[arg(long, help = lang().help_json_for_each_grid())]
    json: bool,
}

/// One combination of the lists.
struct Kind {
    side: usize,
    /// Only a search for a maximum starts from several.
    presets: Vec<Preset>,
    density: Option<f64>,
    seed: u64,
    series: Series,
}

impl Generate {
    pub(crate) fn run(mut self) -> Result<Status> {
        self.purpose.take_parameters()?;
        // Nine digits are few enough to retype.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
        let kinds = self.kinds(seed);
        self.purpose.check(&kinds, self.count)?;
        if !self.purpose.all {
            messages::note(lang().seed_is(seed));
        }

        let most = if self.purpose.all { u64::MAX } else { self.count };
        let is_to_be_written = |name: &str| kinds.iter().any(|kind| kind.series.has(name, most));
        let folder = self.out.as_deref().map(|path| (path, self.force));
        let outlet =
            Arc::new(Outlet::new(folder, is_to_be_written, self.json, self.purpose.facts())?);
        let outcome = if self.purpose.is_given() {
            if let Some(jobs) = self.jobs {
                rayon::ThreadPoolBuilder::new().num_threads(jobs).build_global()?;
            }
            self.purpose.make(&kinds, self.count, &outlet)
        } else {
            outlet.expect(self.count * kinds.len() as u64);
            let mut relay = Relay::new(self.jobs);
            kinds.into_iter().try_for_each(|kind| self.draw(kind, &outlet, &mut relay))
        };
        outlet.finish();
        outcome.map(|()| Status::Done)
    }

    fn kinds(&self, seed: u64) -> Vec<Kind> {
        let presets = distinct(self.preset.concat().into_iter());
        let groups: Vec<Vec<Preset>> = match (self.purpose.maximize, presets.is_empty()) {
            (Some(_), true) => vec![Preset::ALL.to_vec()],
            (Some(_), false) => vec![presets],
            (None, true) => vec![vec![Preset::Mixed]],
            (None, false) => presets.into_iter().map(|preset| vec![preset]).collect(),
        };
        let sides = distinct(self.size.iter().cloned().flatten());
        let mut kinds = Vec::new();
        for presets in groups {
            for &side in &sides {
                let series = match self.purpose.maximize {
                    _ if self.purpose.all => Series::new("all", side, None),
                    Some(_) => Series::new("max", side, Some(seed)),
                    None => Series::new(presets[0].name(), side, Some(seed)),
                };
                kinds.push(Kind {
                    side,
                    presets: presets.clone(),
                    density: self.density,
                    seed,
                    series,
                });
            }
        }
        kinds
    }

    fn draw(&self, kind: Kind, outlet: &Arc<Outlet>, relay: &mut Relay) -> Result<()> {
        let mut recipe = Recipe::new(kind.presets[0], kind.side)?;
        if let Some(density) = kind.density {
            recipe = recipe.with_density(density)?;
        }
        let cells = kind.side * kind.side;
        let grids_per_task = CELLS_PER_TASK.div_ceil(cells);
        let (hasher, (sender, hashes)) = (RandomState::new(), mpsc::channel());
        for first in (0..self.count).step_by(grids_per_task) {
            let end = self.count.min(first + grids_per_task as u64);
            let (recipe, series, outlet) =
                (recipe.clone(), kind.series.clone(), Arc::clone(outlet));
            let (hasher, sender) = (hasher.clone(), sender.clone());
            let task = move || {
                let draw = |index| {
                    let grid = recipe.grid(kind.seed, index);
                    if index < MOST_COMPARED {
                        _ = sender.send(hasher.hash_one(&grid));
                    }
                    (index, grid)
                };
                outlet.delivery_of(series, (first..end).map(draw))
            };
            if end == self.count {
                relay.finish_with(task);
            } else {
                relay.start(grids_per_task * cells, task);
            }
            relay.check()?;
        }
        let different = hashes.try_iter().collect::<HashSet<u64>>().len() as u64;
        let compared = self.count.min(MOST_COMPARED);
        if different < compared {
            let preset = kind.presets[0].name();
            let (compared, different) = (number(compared), number(different));
            messages::note(lang().grids_repeat(preset, kind.side, compared, different));
        }
        Ok(())
    }
}
