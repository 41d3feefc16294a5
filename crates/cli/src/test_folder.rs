//! A folder of tests, each a `NAME.in` and a `NAME.out`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use sharklab_core::Grid;

use crate::files::{self, Existing};

/// Where failing grids are saved by default.
pub(crate) const FAILURES: &str = "sharklab-failures";

pub(crate) struct TestFolder {
    path: PathBuf,
    existing: Existing,
}

impl TestFolder {
    pub(crate) fn create(path: &Path, force: bool) -> Result<Self> {
        files::make_folder(path)?;
        let existing = if force { Existing::Replace } else { Existing::Keep };
        Ok(Self { path: path.to_owned(), existing })
    }

    fn paths(&self, name: &str) -> [PathBuf; 2] {
        ["in", "out"].map(|extension| self.path.join(format!("{name}.{extension}")))
    }

    /// Refuses before anything is written. It asks about the files that are there, since the names
    /// to be written may be billions.
    pub(crate) fn check_free(&self, is_to_be_written: impl Fn(&str) -> bool) -> Result<()> {
        if self.existing == Existing::Replace {
            return Ok(());
        }
        let paths = files::entries(&self.path)?;
        let stems = paths.iter().filter_map(|path| path.file_stem()?.to_str());
        files::check_free(
            stems.filter(|stem| is_to_be_written(stem)).flat_map(|stem| self.paths(stem)),
        )
    }

    pub(crate) fn add(&self, name: &str, grid: &Grid, answer: u64) -> Result<()> {
        let [input, output] = self.paths(name);
        files::write(&input, self.existing, |file| write!(file, "{grid}"))?;
        files::write(&output, self.existing, |file| writeln!(file, "{answer}"))
    }

    /// Adds the test as `STEM-1`, `STEM-2` or the like, and gives the path of its input. It takes the
    /// first name that is free, or that already holds this very test.
    pub(crate) fn add_numbered(&self, stem: &str, grid: &Grid, answer: u64) -> Result<PathBuf> {
        let holds = |path: &Path, text: &str| fs::read_to_string(path).is_ok_and(|old| old == text);
        let (grid_text, answer_text) = (grid.to_string(), format!("{answer}\n"));
        for number in 1_u64.. {
            let name = format!("{stem}-{number}");
            let [input, output] = self.paths(&name);
            if input.symlink_metadata().is_err() && output.symlink_metadata().is_err() {
                self.add(&name, grid, answer)?;
                return Ok(input);
            }
            if holds(&input, &grid_text) && holds(&output, &answer_text) {
                return Ok(input);
            }
        }
        unreachable!("a folder cannot hold every name")
    }
}
