//! The grids that the benchmarks run on.

use std::cell::LazyCell;
use std::env;
use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use sharklab_compare::FEWEST_GRIDS_OF_A_SAMPLE;
use sharklab_core::Grid;
use sharklab_generator::{Preset, Recipe};
use sharklab_reader::Reader;
use sharklab_variants::Variant;

/// The variable that names files of grids, separated as in `PATH`.
pub const OWN_GRIDS: &str = "SHARKLAB_GRIDS";
/// Those of the group `reader`.
pub const READER_BENCHMARKS: [&str; 2] = ["10000-grids-of-side-20", "one-grid-of-side-2000"];

const SEED: u64 = 16236;
/// Each side, and the number of grids in its batch: too many meals for a branch predictor to learn.
const BATCHES: [(usize, u64); 6] =
    [(6, 2048), (20, 256), (63, 32), (316, 4), (1000, 1), (HUGE_SIDE, 1)];
const HUGE_SIDE: usize = 3000;
const SCALING: &str = "scaling";
const SCALING_BATCHES: [(usize, u64); 4] = [(8, 1024), (16, 256), (32, 64), (64, 32)];

/// A batch of grids.
pub struct Workload {
    /// The name of its group in criterion.
    pub name: String,
    /// That of the largest grid.
    pub side: usize,
    /// Where its grids come from.
    pub source: Source,
    /// Lazy, so that a filtered run pays only for what it measures.
    grids: LazyCell<Vec<Grid>, Box<dyn FnOnce() -> Vec<Grid>>>,
}

/// Where a workload's grids come from.
pub enum Source {
    /// They are drawn.
    Preset(Preset),
    /// A file of the user's.
    File(PathBuf),
}

impl Workload {
    /// Each preset at each side, and then the group for criterion's line chart.
    pub fn built_in() -> Vec<Self> {
        let mut workloads = Vec::new();
        for &preset in Preset::ALL {
            let name = |side| format!("{}-{side}", preset.name());
            workloads.extend(BATCHES.map(|batch| Self::seeded(name(batch.0), preset, batch)));
        }
        workloads.extend(
            SCALING_BATCHES.map(|batch| Self::seeded(SCALING.into(), Preset::Feast, batch)),
        );
        workloads
    }

    fn seeded(name: String, preset: Preset, (side, count): (usize, u64)) -> Self {
        let recipe = Recipe::new(preset, side).expect("the sides are valid");
        // Each grid of `mixed` is of another kind, so one of them would not be what the name says.
        let count =
            if preset == Preset::Mixed { count.max(FEWEST_GRIDS_OF_A_SAMPLE) } else { count };
        let make = move || {
            // One grid on which the shark cannot move would say nothing about its preset.
            let has_a_hunt = |grid: &Grid| {
                count > 4 || Variant::REFERENCE.work(grid).cells_visited > side as u64
            };
            let grids = (0..).map(|index| recipe.grid(SEED, index)).filter(has_a_hunt);
            grids.take(count as usize).collect()
        };
        Self { name, side, source: Source::Preset(preset), grids: LazyCell::new(Box::new(make)) }
    }

    /// One for each file that [`OWN_GRIDS`] names, if it is set.
    pub fn own() -> Result<Option<Vec<Self>>> {
        let Some(paths) = env::var_os(OWN_GRIDS) else { return Ok(None) };
        let mut workloads: Vec<Self> = Vec::new();
        for path in env::split_paths(&paths) {
            // Cargo runs benchmarks in their package's folder, which is not where the user is.
            let path = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("").join(path);
            let workload = Self::from_file(&path)
                .with_context(|| format!("{OWN_GRIDS}: {}", path.display()))?;
            let is_new = workloads.iter().all(|other| other.name != workload.name);
            ensure!(is_new, "{OWN_GRIDS}: two files are named {}", workload.name);
            workloads.push(workload);
        }
        Ok(Some(workloads))
    }

    fn from_file(path: &Path) -> Result<Self> {
        let grids: Vec<Grid> = Reader::new(File::open(path)?).collect::<Result<_, _>>()?;
        ensure!(!grids.is_empty(), "it holds no grid");
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let side = grids.iter().map(Grid::side).max().unwrap_or(1);
        Ok(Self {
            name,
            side,
            source: Source::File(path.to_owned()),
            grids: LazyCell::new(Box::new(|| grids)),
        })
    }

    /// There is at least one.
    pub fn grids(&self) -> &[Grid] {
        &self.grids
    }

    /// The mean.
    pub fn cells_in_a_grid(&self) -> u64 {
        let cells = || self.grids.iter().map(|grid| grid.cells().len()).sum::<usize>();
        // A preset's grids are not made just to be listed.
        (if self.is_drawn() { self.side.pow(2) } else { cells() / self.grids.len() }) as u64
    }

    fn is_drawn(&self) -> bool {
        matches!(self.source, Source::Preset(_))
    }

    /// Whether it takes too long for a run that has not asked for it.
    pub fn is_huge(&self) -> bool {
        self.is_drawn() && self.side >= HUGE_SIDE
    }

    /// Whether it is one side of criterion's line chart.
    pub fn is_for_scaling(&self) -> bool {
        self.is_drawn() && self.name == SCALING
    }

    /// The name that criterion's filter sees.
    pub fn benchmark(&self, variant: &Variant) -> String {
        let name = format!("{}/{}", self.name, variant.name());
        if self.is_for_scaling() { format!("{name}/{}", self.side) } else { name }
    }
}
