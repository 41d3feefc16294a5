//! The grids of one *setting*: the user's files, or one combination of side, preset and density.

use std::iter;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::Result;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use sharklab_core::{Grid, JUDGE_SIDES};
use sharklab_counterexample::{samples, teaching_grids};
use sharklab_generator::{Preset, Recipe};
use sharklab_reader::printable;
use sharklab_words::Lang;

use crate::input::{self, Input};
use crate::words::*;

#[derive(Clone, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Setting {
    /// Each file, with the number of grids that have been read from it.
    Files(Vec<(PathBuf, u64)>),
    Random(Random),
}

#[derive(Clone, Copy, Deserialize, Serialize)]
pub(super) struct Random {
    /// `None` for each of the judge's sides in turn.
    pub(super) side: Option<usize>,
    #[serde(serialize_with = "write_preset", deserialize_with = "read_preset")]
    pub(super) preset: Preset,
    pub(super) density: Option<f64>,
    pub(super) count: u64,
    pub(super) seed: u64,
    /// The samples and the counterexamples come first.
    pub(super) has_known_grids: bool,
}

fn write_preset<S: Serializer>(preset: &Preset, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(preset.name())
}

fn read_preset<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Preset, D::Error> {
    let name = String::deserialize(deserializer)?;
    let preset = Preset::ALL.iter().copied().find(|preset| preset.name() == name);
    preset.ok_or_else(|| de::Error::custom(format!("unknown preset `{name}`")))
}

type Grids<'a> = Box<dyn Iterator<Item = Result<Grid>> + 'a>;

impl Setting {
    pub(super) fn random(&self) -> Option<&Random> {
        match self {
            Self::Files(_) => None,
            Self::Random(random) => Some(random),
        }
    }

    pub(super) fn of_files(paths: &[PathBuf]) -> Self {
        Self::Files(paths.iter().map(|path| (path.clone(), 0)).collect())
    }

    /// Its name, if the setting is one file.
    pub(super) fn only_file(&self, lang: Lang) -> Option<String> {
        let Self::Files(files) = self else { return None };
        (files.len() == 1).then(|| printable(&input::name_of(&files[0].0, lang)))
    }

    /// They are read or made as they are needed.
    pub(super) fn grids(&mut self) -> Result<Grids<'_>> {
        Ok(match self {
            Self::Files(files) => Box::new(files.iter_mut().flat_map(|(path, count)| -> Grids {
                match Input::open(path) {
                    Ok(input) => Box::new(input.grids().inspect(move |_| *count += 1)),
                    Err(error) => Box::new(iter::once(Err(error))),
                }
            })),
            &mut Self::Random(random) => {
                let recipe = random.recipe()?;
                let known = random.known_grids(Lang::English).into_iter().map(|(_, grid)| grid);
                let drawn = (0..random.count).map(move |index| recipe.grid(random.seed, index));
                Box::new(known.chain(drawn).map(Ok))
            }
        })
    }

    pub(super) fn name_of_grid(&self, mut index: u64, lang: Lang) -> String {
        match self {
            Self::Files(files) => {
                for (path, count) in files {
                    let file = printable(&input::name_of(path, lang));
                    match index {
                        _ if index >= *count => index -= count,
                        0 => return file,
                        _ => return format!("{file}, {}", lang.grid_number(index + 1)),
                    }
                }
            }
            Self::Random(random) => {
                let mut known = random.known_grids(lang);
                match index.checked_sub(known.len() as u64) {
                    Some(among_the_drawn) => index = among_the_drawn,
                    None => return known.swap_remove(index as usize).0,
                }
            }
        }
        lang.grid_number(index + 1)
    }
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

    fn known_grids(&self, lang: Lang) -> Vec<(String, Grid)> {
        let samples = (1..).zip(samples()).map(|(number, grid)| (lang.sample_number(number), grid));
        let all = samples.chain(teaching_grids().map(|grid| (grid.compact(), grid)));
        all.filter(|_| self.has_known_grids).collect()
    }
}
