//! Checks one program: its report is printed in full, and its failing grid is saved and drawn.

use std::path::{Path, PathBuf};

use anyhow::Result;
use sharklab_judge::{FailingCase, TestCase};
use sharklab_reader::printable;

use super::blocks::Block;
use super::judged::Judged;
use super::{Check, data, explanation, name_of, report};
use crate::output::{self, say};
use crate::test_folder::TestFolder;
use crate::words::*;
use crate::{messages, progress};

impl Check {
    /// Judges a source, or else the command.
    pub(super) fn judge(
        &self,
        source: Option<&Path>,
        own_cases: &[TestCase],
        first_case: Option<TestCase>,
    ) -> Result<Judged> {
        let cases = first_case.into_iter().chain(self.cases(own_cases));
        let case_count = cases.size_hint().0 as u64;
        let bar = progress::bar(Some(case_count), lang().building(name_of(source)));
        bar.tick();
        let (judged, _) = self.judge_with(source, cases, &self.options()?, bar)?;
        judged.print_notes(&name_of(source));
        Ok(judged)
    }

    pub(super) fn show(
        &self,
        source: Option<&Path>,
        judged: &Judged,
        own_cases: &[TestCase],
    ) -> Result<()> {
        let saved = judged.failure().filter(|_| !self.no_save).and_then(|failure| {
            // If saving the grid fails, still print the verdict.
            self.save(source, failure)
                .inspect_err(|error| messages::warning(messages::describe(error)))
                .ok()
        });
        if self.json {
            say!("{}", data::json(judged, source, saved.as_deref()));
        } else {
            let mut blocks = report::blocks(judged, saved.as_deref());
            blocks.extend(source.and_then(|source| report::pypy_hint(judged, source)));
            output::write_styled(&blocks.iter().map(Block::for_a_terminal).collect::<String>())?;
            if let Some(failure) = judged.failure() {
                self.print_hints(failure, own_cases)?;
            }
        }
        match (&self.output, judged.failure()) {
            (Some(picture), Some(failure)) => {
                let name = source.and_then(Path::file_name).map(|name| name.to_string_lossy());
                let name = name.as_deref().unwrap_or(lang().the_command());
                picture.save(explanation::show(name, failure)?)?
            }
            (Some(_), None) => messages::note(lang().no_failure_to_draw()),
            (None, _) => {}
        }
        Ok(())
    }

    fn print_hints(&self, failure: &FailingCase, own_cases: &[TestCase]) -> Result<()> {
        // The names of the suite's cases are left out, since they read like a diagnosis.
        if own_cases.iter().any(|case| case.name == failure.name) {
            say!("{}", lang().first_to_fail(printable(&failure.name)));
        }
        match (self.suggest, failure.breach) {
            (false, Some(_)) if self.command.is_empty() && !failure.is_a_draft => {
                say!("\n{}", lang().try_suggest())
            }
            (true, None) => messages::note(lang().no_edit_sought()),
            _ => {}
        }
        Ok(())
    }

    fn save(&self, source: Option<&Path>, failure: &FailingCase) -> Result<PathBuf> {
        let stem = source.and_then(Path::file_stem).unwrap_or("command".as_ref());
        let folder = TestFolder::create(&self.save, false)?;
        folder.add_numbered(&stem.to_string_lossy(), &failure.grid, failure.run.expected)
    }
}
