//! What grids are called, and where they go.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use indicatif::ProgressBar;
use serde_json::{Map, Value, json};
use sharklab_core::Grid;
use sharklab_counterexample::wanted::Fact;
use sharklab_variants::Variant;

use crate::relay::Delivery;
use crate::test_folder::TestFolder;
use crate::words::*;
use crate::{interrupt, json, messages, output, progress};

/// Grids that are numbered together.
#[derive(Clone)]
pub(super) struct Series {
    /// What each name has before its number.
    prefix: String,
    seed: Option<u64>,
}

impl Series {
    pub(super) fn new(kind: &str, side: usize, seed: Option<u64>) -> Self {
        let of_seed = seed.map(|seed| format!("-{seed}")).unwrap_or_default();
        Self { prefix: format!("{kind}-{side}{of_seed}"), seed }
    }

    fn name(&self, index: u64) -> String {
        format!("{}-{:04}", self.prefix, index + 1)
    }

    /// Whether one of its first `count` grids has this name.
    pub(super) fn has(&self, name: &str, count: u64) -> bool {
        let index =
            name.rsplit('-').next().and_then(|number| number.parse::<u64>().ok()?.checked_sub(1));
        index.is_some_and(|index| index < count && self.name(index) == name)
    }
}

/// Standard output, a folder of tests, or both.
pub(super) struct Outlet {
    as_json: bool,
    facts: Vec<Fact>,
    folder: Option<(TestFolder, PathBuf, ProgressBar)>,
}

impl Outlet {
    /// `folder` is its path, and whether files in it may be replaced.
    pub(super) fn new(
        folder: Option<(&Path, bool)>,
        is_to_be_written: impl Fn(&str) -> bool,
        as_json: bool,
        facts: Vec<Fact>,
    ) -> Result<Self> {
        let mut outlet = Self { as_json, facts, folder: None };
        if let Some((path, force)) = folder {
            let folder = TestFolder::create(path, force)?;
            folder.check_free(is_to_be_written)?;
            outlet.folder =
                Some((folder, path.to_owned(), progress::bar(Some(0), lang().writing())));
        }
        Ok(outlet)
    }

    pub(super) fn has_a_folder(&self) -> bool {
        self.folder.is_some()
    }

    /// So many more grids are about to come.
    pub(super) fn expect(&self, grids: u64) {
        if let Some((.., bar)) = &self.folder {
            bar.inc_length(grids);
        }
    }

    /// Solves the grids now, if their answers are needed, and writes them when it is called.
    pub(super) fn delivery_of(
        self: Arc<Self>,
        series: Series,
        grids: impl Iterator<Item = (u64, Grid)>,
    ) -> Delivery {
        let solved: Vec<_> = grids.map(|(index, grid)| (index, self.answer(&grid), grid)).collect();
        Box::new(move || {
            solved.iter().try_for_each(|(index, answer, grid)| {
                interrupt::check()?;
                self.put(&series, *index, grid, *answer)
            })
        })
    }

    /// These grids took a search to find, so only a second Ctrl-C stops their writing.
    pub(super) fn put_all(&self, series: &Series, grids: impl Iterator<Item = Grid>) -> Result<()> {
        let mut has_explained = false;
        for (index, grid) in (0..).zip(grids) {
            interrupt::keep_saving()?;
            if interrupt::happened() && !has_explained {
                messages::note(lang().writing_what_was_found());
                has_explained = true;
            }
            self.put(series, index, &grid, self.answer(&grid))?;
        }
        Ok(())
    }

    fn answer(&self, grid: &Grid) -> Option<u64> {
        (self.as_json || self.has_a_folder()).then(|| Variant::FASTEST.answer(grid))
    }

    fn put(&self, series: &Series, index: u64, grid: &Grid, answer: Option<u64>) -> Result<()> {
        let Some(answer) = answer else { return Ok(output::write(format_args!("{grid}"))?) };
        let name = series.name(index);
        if let Some((folder, _, bar)) = &self.folder {
            folder.add(&name, grid, answer)?;
            bar.inc(1);
        }
        if self.as_json {
            let facts: Map<String, Value> =
                self.facts.iter().map(|fact| (fact.to_string(), fact.of(grid).into())).collect();
            let object = json!({
                "name": name,
                "seed": series.seed,
                "grid": null,
                "expected": answer,
                "facts": facts,
            });
            json::say_with_grid(&object, grid)?;
        }
        Ok(())
    }

    pub(super) fn finish(&self) {
        if let Some((_, path, bar)) = self.folder.as_ref().filter(|(.., bar)| bar.position() > 0) {
            let written = bar.position();
            bar.finish_and_clear();
            messages::note(lang().wrote_tests(lang().tests(written), path.display()));
        }
    }
}
