//! The grids of one *setting*: the user's files, or one combination of side, preset and density.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use rayon::prelude::*;
use sharklab_core::{Grid, JUDGE_SIDES};
use sharklab_counterexample::{samples, teaching_grids};
use sharklab_generator::{Preset, Recipe};
use sharklab_reader::printable;
use sharklab_variants::Variant;
use sharklab_words::Lang;

use crate::input::{self, Input};
use crate::words::*;

/// Enough to share among the cores, and few enough for the progress bar to move.
const BATCH_CELLS: usize = 8000;

#[derive(Clone)]
pub(super) enum Setting {
    Files(Vec<PathBuf>),
    Random(Random),
}

#[derive(Clone, Copy)]
pub(super) struct Random {
    /// `None` for each of the judge's sides in turn.
    pub(super) side: Option<usize>,
    pub(super) preset: Preset,
    pub(super) density: Option<f64>,
    pub(super) count: u64,
    pub(super) seed: u64,
    /// The samples and the counterexamples come first.
    pub(super) has_known_grids: bool,
}

pub(super) struct Case {
    pub(super) name: String,
    pub(super) grid: Grid,
    pub(super) expected: u64,
    /// How long the reference took to find that.
    pub(super) reference_time: Duration,
}

impl Setting {
    pub(super) fn random(&self) -> Option<&Random> {
        match self {
            Self::Files(_) => None,
            Self::Random(random) => Some(random),
        }
    }

    /// The grids are made as they are needed, so any number fit in memory.
    pub(super) fn for_each_batch(
        &self,
        names_in: Lang,
        mut visit: impl FnMut(Vec<Case>) -> Result<()>,
    ) -> Result<()> {
        let (mut batch, mut cells) = (Vec::new(), 0);
        self.for_each_grid(names_in, |name, grid| {
            cells += grid.cells().len();
            batch.push((name.to_owned(), grid));
            if cells < BATCH_CELLS {
                return Ok(());
            }
            cells = 0;
            visit(with_answers(std::mem::take(&mut batch)))
        })?;
        visit(with_answers(batch))
    }

    fn for_each_grid(
        &self,
        names_in: Lang,
        mut visit: impl FnMut(&str, Grid) -> Result<()>,
    ) -> Result<()> {
        match self {
            Self::Files(paths) => {
                for path in paths {
                    let input = Input::open(path)?;
                    let file = printable(&input::name_of(path, names_in));
                    for (number, grid) in (1_u64..).zip(input.grids()) {
                        let name = match number {
                            1 => file.clone(),
                            _ => format!("{file}, {}", names_in.grid_number(number)),
                        };
                        visit(&name, grid?)?;
                    }
                }
            }
            Self::Random(random) => {
                if random.has_known_grids {
                    for (number, grid) in (1..).zip(samples()) {
                        visit(&names_in.sample_number(number), grid)?;
                    }
                    for grid in teaching_grids() {
                        visit(&grid.compact(), grid)?;
                    }
                }
                let recipe = random.recipe()?;
                for index in 0..random.count {
                    visit(&names_in.grid_number(index + 1), recipe.grid(random.seed, index))?;
                }
            }
        }
        Ok(())
    }
}

fn with_answers(grids: Vec<(String, Grid)>) -> Vec<Case> {
    let case = |(name, grid)| {
        let started = Instant::now();
        let expected = Variant::REFERENCE.answer(&grid);
        Case { name, grid, expected, reference_time: started.elapsed() }
    };
    grids.into_par_iter().map(case).collect()
}

impl Random {
    pub(super) fn sides(&self) -> RangeInclusive<usize> {
        self.side.map_or(JUDGE_SIDES, |side| side..=side)
    }

    pub(super) fn recipe(&self) -> Result<Recipe> {
        let recipe = Recipe::with_sides(self.preset, self.sides())?;
        Ok(match self.density {
            Some(density) => recipe.with_density(density)?,
            None => recipe,
        })
    }
}
