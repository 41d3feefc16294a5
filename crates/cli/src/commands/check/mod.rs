mod class;
mod explanation;
mod findings;
mod grids;
mod habits;
mod hunt;
mod own_tests;
mod report;
mod suggestion;
mod watch;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use sharklab_core::text::printable;
use sharklab_judge::{Failure, JudgeError, Options, Program, TestCase, can_confine, test_cases};

use super::program::{self, Bar, LimitFlags};
use crate::files::TestFolder;
use crate::language::{json_lang, lang};
use crate::output::{self, say};
use crate::picture::Picture;
use crate::usage;
use crate::values::{self, DEFAULT_SEED};
use crate::{Status, messages};
use report::Judged;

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
    #[arg(long, value_parser = values::jobs(), help = lang().help_check_jobs())]
    jobs: Option<usize>,
    #[arg(long, value_name = "DIR", default_value = "sharklab-failures")]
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
    pub(crate) fn run(self) -> Result<Status> {
        self.say_if_unconfined()?;
        let own_cases = self.tests.as_deref().map(own_tests::read).transpose()?.unwrap_or_default();
        if self.report.is_some()
            || self.sources.len() > 1
            || self.sources.iter().any(|path| path.is_dir())
        {
            ensure!(self.output.is_none(), lang().one_picture_only());
            ensure!(!self.watch, lang().one_source_to_watch());
            ensure!(
                !self.suggest || self.json || self.report.is_some(),
                lang().one_source_to_edit()
            );
            return class::run(&self, &own_cases);
        }

        let source = self.sources.first().map(PathBuf::as_path);
        if let Some(source) = source.filter(|_| self.watch) {
            return watch::run(&self, source, &own_cases);
        }
        let judged = self.judge(source, &own_cases, None)?;
        self.show(source, &judged, &own_cases)?;
        Ok(judged.status())
    }

    fn show(&self, source: Option<&Path>, judged: &Judged, own_cases: &[TestCase]) -> Result<()> {
        let saved = judged.failure().filter(|_| !self.no_save).and_then(|failure| {
            // If saving the grid fails, still print the verdict.
            self.save(source, failure)
                .inspect_err(|error| messages::warning(messages::describe(error)))
                .ok()
        });
        if self.json {
            say!("{}", judged.json(source, saved.as_deref()));
        } else {
            output::write_styled(&judged.text(saved.as_deref()))?;
            if let Some(failure) = judged.failure() {
                self.print_hints(failure, own_cases)?;
            }
        }
        match (&self.output, judged.failure()) {
            (Some(picture), Some(failure)) => {
                let name = source.and_then(Path::file_name).map(|name| name.to_string_lossy());
                picture.save(explanation::show(
                    name.as_deref().unwrap_or(lang().the_command()),
                    failure,
                )?)?
            }
            (Some(_), None) => messages::note(lang().no_failure_to_draw()),
            (None, _) => {}
        }
        Ok(())
    }

    fn print_hints(&self, failure: &Failure, own_cases: &[TestCase]) -> Result<()> {
        // The names of the suite's cases are left out, since they read like a diagnosis.
        if own_cases.iter().any(|case| case.name == failure.case) {
            say!("{}", lang().first_to_fail(printable(&failure.case)));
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

    /// A report goes on without confinement, since most teachers' systems have none to offer.
    fn say_if_unconfined(&self) -> Result<()> {
        if !(self.confine || self.report.is_some()) || can_confine() {
            return Ok(());
        }
        ensure!(!self.confine, lang().cannot_confine());
        messages::warning(lang().runs_unconfined(lang().cannot_confine()));
        if io::stdin().is_terminal() {
            messages::note(lang().press_enter());
            io::stdin().read_line(&mut String::new())?;
        }
        Ok(())
    }

    fn options(&self) -> Result<Options> {
        let mut options = self.limits.options()?;
        if self.json {
            options.lang = json_lang();
        }
        options.jobs = self.jobs.and_then(NonZero::new);
        options.time_for_edits = self.suggest.then_some(TIME_FOR_EDITS);
        options.confine = self.confine || (self.report.is_some() && can_confine());
        options.hidden =
            self.sources.iter().chain(&self.report).chain(&self.tests).cloned().collect();
        Ok(options)
    }

    fn cases(&self, own_cases: &[TestCase]) -> impl Iterator<Item = TestCase> {
        test_cases(own_cases.to_vec(), self.count, self.seed)
    }

    /// Judges a source, or else the command.
    fn judge(
        &self,
        source: Option<&Path>,
        own_cases: &[TestCase],
        first_case: Option<TestCase>,
    ) -> Result<Judged> {
        let cases = first_case.into_iter().chain(self.cases(own_cases));
        let bar = messages::progress_bar(
            Some(cases.size_hint().0 as u64),
            lang().building(name_of(source)),
        );
        bar.tick();
        let (judged, _) = self.judge_with(source, cases, &self.options()?, bar)?;
        judged
            .notes()
            .iter()
            .for_each(|note| messages::note(format_args!("{}: {note}", name_of(source))));
        Ok(judged)
    }

    /// Also gives the program, if it compiles.
    fn judge_with(
        &self,
        source: Option<&Path>,
        cases: impl Iterator<Item = TestCase>,
        options: &Options,
        bar: ProgressBar,
    ) -> Result<(Judged, Option<Program>)> {
        let built = source.map_or_else(
            || Program::command(&self.command, options),
            |path| Program::build(path, options),
        );
        let program = match built {
            Err(JudgeError::Compile(message)) => {
                return Ok((Judged::NotCompiled { message, seed: self.seed }, None));
            }
            built => built.map_err(|error| program::not_built(error, &name_of(source)))?,
        };
        bar.set_message(lang().judging());
        let report = Box::new(program.check(cases, &Bar(bar))?);
        let notes = program.build_notes().iter().map(|note| note.describe(lang())).collect();
        Ok((
            Judged::Ran { report, limits: program.limits(), notes, seed: self.seed },
            Some(program),
        ))
    }

    /// Takes the first free name, or one that already holds this very test.
    fn save(&self, source: Option<&Path>, failure: &Failure) -> Result<PathBuf> {
        let folder = TestFolder::create(&self.save, false)?;
        let stem = source
            .and_then(Path::file_stem)
            .map_or("command".into(), |stem| stem.to_string_lossy());
        let contents = [failure.grid.to_string(), format!("{}\n", failure.run.expected())];
        let holds_it = |name: &str| {
            folder
                .paths(name)
                .iter()
                .zip(&contents)
                .all(|(path, text)| std::fs::read_to_string(path).is_ok_and(|old| old == *text))
        };
        let mut names = (1_u32..).map(|number| format!("{stem}-{number}"));
        let name = names
            .find(|name| folder.taken(name).is_none() || holds_it(name))
            .context(lang().no_free_name())?;
        if folder.taken(&name).is_none() {
            folder.add(&name, &failure.grid, failure.run.expected())?;
        }
        let [input, _] = folder.paths(&name);
        Ok(input)
    }
}
