//! Someone's own program, built once for all the settings.

use std::cell::Cell;
use std::path::Path;

use anyhow::{Context, Result};
use sharklab_core::Grid;
use sharklab_judge::{Batch, JudgeError, Options, Program, Verdict};

use crate::language::lang;
use crate::messages;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mode {
    /// A new process for each grid, as on a judge.
    PerGrid,
    Batch,
}

/// Why a program's row is incomplete.
#[derive(Clone, PartialEq)]
pub(super) enum Stop {
    DoesNotCompile,
    /// The machine's fault, and not the program's.
    CannotRun(String),
    /// On one of the grids from `first` to `last`.
    Failed {
        verdict: Verdict,
        first: String,
        last: String,
    },
    FailedWhileTimed(Verdict),
    MiscountedAnswers {
        lines: usize,
        grids: usize,
    },
    /// It was left out, having run out of time at this side in an earlier setting.
    TimedOutAt(usize),
}

pub(super) struct Solution {
    pub(super) name: String,
    pub(super) mode: Mode,
    pub(super) program: Result<Program, Stop>,
    /// So that a sweep does not wait for the same hang in every setting.
    pub(super) timed_out_at: Cell<Option<usize>>,
}

impl Solution {
    /// A source that cannot be read is an error. One that cannot be built spoils only its own row.
    pub(super) fn build(path: &Path, mode: Mode, mut options: Options) -> Result<Self> {
        options.includes_neighbours = true;
        let name = path.display().to_string();
        let program = match Program::build(path, &options) {
            Err(JudgeError::Compile(_)) => Err(Stop::DoesNotCompile),
            Err(
                error @ (JudgeError::MissingToolchain { .. } | JudgeError::BrokenToolchain { .. }),
            ) => Err(Stop::from(error)),
            built => Ok(built.with_context(|| name.clone())?),
        };
        for note in program.iter().flat_map(Program::build_notes) {
            messages::note(format_args!("{name}: {}", note.describe(lang())));
        }
        Ok(Self { name, mode, program, timed_out_at: Cell::new(None) })
    }

    pub(super) fn run(&self, grids: &[&Grid]) -> Result<Batch, Stop> {
        Ok(self.program.as_ref().map_err(Stop::clone)?.run_batch(grids)?)
    }
}

impl From<JudgeError> for Stop {
    fn from(error: JudgeError) -> Self {
        Self::CannotRun(error.describe(lang()))
    }
}
