//! The flags of `check`. One program is a `single` check, which `watch` repeats, and several are a
//! `class`. Each result is `judged`, and becomes a `report` of `blocks`, or `data` in JSON.

mod blocks;
mod causes;
mod class;
mod data;
mod explanation;
mod grids;
mod habits;
mod hunt;
mod judged;
mod own_tests;
mod report;
mod single;
mod suggestion;
mod watch;

use std::ffi::OsString;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use sharklab_judge::{
    JudgeError, Options, Program, TestCase, can_confine, older_toolchain, test_cases,
    undecoded_code,
};

use super::program::{self, Bar, LimitFlags};
use crate::picture::Picture;
use crate::values::{self, DEFAULT_SEED};
use crate::words::*;
use crate::{Status, messages, test_folder, usage};
use judged::Judged;

const TIME_FOR_EDITS: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
#[command(about = lang().about_check(), after_help = usage::details_and_examples(lang().more_on_check(), &[
    "sharklab check main.py",
    "sharklab check main.py --suggest",
    "sharklab check main.py --watch",
    "sharklab check Main.java -o why.html",
    "sharklab check submissions/ --report graded",
    "sharklab check -- ./solution --fast",
]))]
pub(crate) struct Check {
    #[arg(value_name = "SOURCE", required_unless_present = "command", conflicts_with = "command")]
    #[arg(help = lang().help_check_sources(languages()))]
    sources: Vec<PathBuf>,
    #[arg(last = true, help = lang().help_check_command())]
    command: Vec<OsString>,
    #[arg(long, default_value_t = 100, value_parser = values::count(0))]
    #[arg(help = lang().help_check_count())]
    count: u64,
    #[arg(long, default_value_t = DEFAULT_SEED, value_parser = values::seed())]
    #[arg(help = lang().help_check_seed())]
    seed: u64,
    #[arg(long, value_name = "PATH", help = lang().help_check_tests())]
    tests: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitFlags,
    #[arg(long, value_name = "N", value_parser = values::jobs(), help = lang().help_check_jobs())]
    jobs: Option<usize>,
    #[arg(long, value_name = "DIR", default_value = test_folder::FAILURES)]
    #[arg(help = lang().help_check_save())]
    save: PathBuf,
    #[arg(long, conflicts_with = "save", help = lang().help_check_no_save())]
    no_save: bool,
    #[arg(short, long, value_name = "PICTURE", value_parser = Picture::parser())]
    #[arg(help = lang().help_picture())]
    output: Option<Picture>,
    #[arg(long, conflicts_with = "command", help = lang().help_check_suggest())]
    suggest: bool,
    #[arg(long, conflicts_with = "command", help = lang().help_check_watch())]
    watch: bool,
    #[arg(long, value_name = "DIR", conflicts_with_all = ["command", "output", "watch"])]
    #[arg(help = lang().help_check_report())]
    report: Option<PathBuf>,
    #[arg(long, requires = "report", help = lang().help_force())]
    force: bool,
    #[arg(long, conflicts_with = "command", help = lang().help_check_confine())]
    confine: bool,
    #[arg(long, conflicts_with = "confine", help = lang().help_check_no_confine())]
    no_confine: bool,
    #[arg(long, help = lang().help_check_json())]
    json: bool,
}

fn languages() -> String {
    sharklab_judge::language_names().collect::<Vec<_>>().join(", ")
}

fn name_of(source: Option<&Path>) -> String {
    source.map_or_else(|| lang().the_command().into(), |path| path.display().to_string())
}

impl Check {
    pub(crate) fn run(mut self) -> Result<Status> {
        ensure!(!self.confine || can_confine(), lang().cannot_confine());
        self.check_that_no_input_is_replaced()?;
        let own_cases = self.tests.as_deref().map(own_tests::read).transpose()?.unwrap_or_default();
        if self.is_for_a_class() {
            ensure!(self.output.is_none(), lang().one_picture_only());
            ensure!(!self.watch, lang().one_source_to_watch());
            ensure!(
                !self.suggest || self.json || self.report.is_some(),
                lang().one_source_to_edit()
            );
            self.confine = self.confines_a_class()?;
            return class::run(&self, &own_cases);
        }

        let source = self.sources.first().map(PathBuf::as_path);
        if self.watch
            && let Some(source) = source
        {
            return watch::run(&self, source, &own_cases);
        }
        let judged = self.judge(source, &own_cases, None)?;
        self.show(source, &judged, &own_cases)?;
        Ok(judged.status())
    }

    fn check_that_no_input_is_replaced(&self) -> Result<()> {
        let Some(picture) = &self.output else { return Ok(()) };
        let mut inputs =
            self.tests.as_deref().map(own_tests::files).transpose()?.unwrap_or_default();
        inputs.extend(self.sources.iter().cloned().chain(self.command.iter().map(PathBuf::from)));
        inputs.iter().try_for_each(|input| picture.check_is_not(input))
    }

    fn is_for_a_class(&self) -> bool {
        self.report.is_some()
            || self.sources.len() > 1
            || self.sources.iter().any(|path| path.is_dir())
    }

    /// A class is other people's code, which gets the user's rights only if the user says so.
    fn confines_a_class(&self) -> Result<bool> {
        if self.no_confine || can_confine() {
            return Ok(!self.no_confine);
        }
        let danger = lang().would_run_unconfined(lang().cannot_confine());
        messages::confirm(&danger, lang().run_them_anyway(), lang().nothing_was_run())?;
        Ok(false)
    }

    fn options(&self) -> Result<Options> {
        let mut options = self.limits.options()?;
        if self.json {
            options.lang = json_lang();
        }
        options.jobs = self.jobs.and_then(NonZero::new);
        options.time_for_edits = self.suggest.then_some(TIME_FOR_EDITS);
        options.confine = self.confine;
        options.hidden =
            self.sources.iter().chain(&self.report).chain(&self.tests).cloned().collect();
        Ok(options)
    }

    fn cases(&self, own_cases: &[TestCase]) -> impl Iterator<Item = TestCase> {
        test_cases(own_cases.to_vec(), self.count, self.seed)
    }

    /// Also gives the program, if it compiles.
    fn judge_with(
        &self,
        source: Option<&Path>,
        cases: impl Iterator<Item = TestCase>,
        options: &Options,
        bar: ProgressBar,
    ) -> Result<(Judged, Option<Program>)> {
        let built = match source {
            Some(path) => Program::build(path, options),
            None => Program::command(&self.command, options),
        };
        let (outcome, program) = match built {
            Err(JudgeError::Compile(message)) => (Err(message), None),
            built => {
                let program = built.map_err(|error| program::not_built(error, &name_of(source)))?;
                bar.set_message(lang().judging());
                (Ok((program.check(cases, &Bar(bar))?, program.limits())), Some(program))
            }
        };
        let notes = program.iter().flat_map(Program::build_notes).cloned().collect();
        let ran_under_cpython = program.as_ref().is_some_and(Program::runs_under_cpython);
        let mut judged = Judged { outcome, seed: self.seed, notes, ran_under_cpython };
        if judged.status() != Status::Done {
            judged.notes.extend(source.and_then(|source| undecoded_code(source, options)));
        }
        if judged.may_lack_a_feature() {
            judged.notes.extend(source.and_then(|source| older_toolchain(source, options)));
        }
        Ok((judged, program))
    }
}
