//! What the commands that run someone's program share.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow};
use indicatif::ProgressBar;
use sharklab_core::{Grid, JUDGE_SIDES};
use sharklab_judge::{BuildNote, JudgeError, Listener, Options, Program, Stage, undecoded_code};

use crate::encoding::encoding;
use crate::words::*;
use crate::{interrupt, messages, progress, values};

#[derive(clap::Args)]
pub(super) struct LimitFlags {
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    #[arg(help = lang().help_time_limit())]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = values::within(16..=1 << 20))]
    #[arg(help = lang().help_memory_limit())]
    memory_limit: Option<usize>,
}

impl LimitFlags {
    pub(super) fn is_given(&self) -> bool {
        self.time_limit.is_some() || self.memory_limit.is_some()
    }

    pub(super) fn options(&self) -> Result<Options> {
        Ok(Options {
            time_limit: self.time_limit,
            memory_limit: self.memory_limit.map(|megabytes| (megabytes as u64) << 20),
            lang: lang(),
            encoding: encoding(),
            interrupt: interrupt::catch()?,
            ..Options::default()
        })
    }
}

pub(super) struct Bar(pub(super) ProgressBar);

impl Listener<Stage> for Bar {
    fn tried(&self, grids: u64) {
        self.0.inc(grids);
    }

    fn stage_began(&self, stage: Stage) {
        self.0.set_style(progress::counter_style());
        self.0.set_position(0);
        self.0.set_message(format!("{}:", stage.describe(lang())));
    }
}

pub(super) fn describe_note(note: &BuildNote) -> String {
    match note {
        BuildNote::Undecoded { .. } => lang().name_the_encoding(note.describe(lang())),
        _ => note.describe(lang()),
    }
}

/// Builds a source, and says what had to be mended or assumed.
pub(super) fn build_with_notes(path: &Path, options: &Options) -> Result<Program, JudgeError> {
    let built = Program::build(path, options);
    let undecoded = undecoded_code(path, options);
    for note in built.iter().flat_map(Program::build_notes).chain(&undecoded) {
        messages::note(format_args!("{}: {}", path.display(), describe_note(note)));
    }
    built
}

pub(super) fn note_if_beyond_the_problem(name: &str, grid: &Grid) {
    if !JUDGE_SIDES.contains(&grid.side()) {
        messages::note(lang().beyond_the_problem(name, grid.side()));
    }
}

/// For a command that also takes a program after `--`.
pub(super) fn not_built(error: JudgeError, name: &str) -> anyhow::Error {
    let error = match error {
        JudgeError::UnknownLanguage => anyhow!(lang().give_the_command(error.describe(lang()))),
        error => error.into(),
    };
    error.context(name.to_owned())
}
