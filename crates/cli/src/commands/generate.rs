use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use anyhow::Result;
use serde_json::json;
use sharklab_generator::{Preset, Recipe};
use sharklab_variants::Variant;

use crate::files::TestFolder;
use crate::output::{self, counted, say};
use crate::{Status, messages, values};

/// Make random grids, in the judge's format
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sharklab gen --size 6 --seed 1
  sharklab gen --preset ties --count 50 --out tests
  sharklab gen --size 1000 --preset sparse --density 2% > large.in")]
pub(crate) struct Generate {
    /// The side of each grid
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = values::side())]
    size: usize,
    /// What the grids exercise; `sharklab list` describes each
    #[arg(long, default_value = Preset::Mixed.name(), value_parser = values::preset())]
    preset: Preset,
    /// The share of free cells that hold a fish, as 0.3 or 30% [default: the preset's own]
    #[arg(long, value_parser = values::density)]
    density: Option<f64>,
    /// The same seed always gives the same grids [default: a new one]
    #[arg(long)]
    seed: Option<u64>,
    /// How many grids
    #[arg(long, default_value_t = 1, value_parser = values::count(1))]
    count: u64,
    /// Write NAME.in and NAME.out for each grid into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long, requires = "out")]
    force: bool,
    /// Print one JSON object for each grid
    #[arg(long)]
    json: bool,
}

impl Generate {
    pub(crate) fn run(self) -> Result<Status> {
        let mut recipe = Recipe::new(self.preset, self.size)?;
        if let Some(density) = self.density {
            recipe = recipe.with_density(density)?;
        }
        // Nine digits are few enough to retype.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
        messages::note(format_args!("seed {seed}"));

        let name =
            |index: u64| format!("{}-{}-{seed}-{:04}", self.preset.name(), self.size, index + 1);
        let folder =
            self.out.as_deref().map(|path| TestFolder::create(path, self.force)).transpose()?;
        let bar = folder.as_ref().map(|_| messages::progress_bar(Some(self.count), "writing"));
        folder.iter().try_for_each(|folder| folder.check_free((0..self.count).map(name)))?;
        for index in 0..self.count {
            let grid = recipe.grid(seed, index);
            let answer = || Variant::FASTEST.answer(&grid);
            if let Some((folder, bar)) = folder.as_ref().zip(bar.as_ref()) {
                folder.add(&name(index), &grid, answer())?;
                bar.inc(1);
            }
            if self.json {
                let grid = output::grid_json(&grid);
                say!(
                    "{}",
                    json!({ "name": name(index), "seed": seed, "grid": grid, "expected": answer() })
                );
            } else if folder.is_none() {
                output::write(format_args!("{grid}"))?;
            }
        }
        drop(bar);
        if let Some(path) = &self.out {
            messages::note(format_args!(
                "wrote {} to {}",
                counted(self.count, "test"),
                path.display()
            ));
        }
        Ok(Status::Done)
    }
}
