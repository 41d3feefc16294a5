mod class;
mod findings;
mod report;
mod tests_folder;

use std::ffi::OsString;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use sharklab_judge::{
    Failure, JudgeError, Options, Program, Progress, TestCase, Verdict, test_cases,
};

use crate::files::TestFolder;
use crate::output::say;
use crate::picture::{self, Picture};
use crate::values::{self, DEFAULT_SEED};
use crate::{Status, interrupt, messages};
use report::Judged;

/// Judge a solution, hand back a tiny failing grid, and name the mistake
///
/// This is no sandbox: the program runs with your rights.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sharklab check main.py
  sharklab check Main.java -o why.html
  sharklab check submissions/
  sharklab check -- ./solution --fast")]
pub(crate) struct Check {
    /// A source in Python, C, C++, Java, JavaScript or Rust; several, or a folder, give one row each
    #[arg(value_name = "SOURCE", required_unless_present = "command", conflicts_with = "command")]
    sources: Vec<PathBuf>,
    /// Any other program, run without a shell
    #[arg(last = true)]
    command: Vec<OsString>,
    /// How many random grids follow the suite
    #[arg(long, default_value_t = 100, value_parser = values::count(0))]
    count: u64,
    /// Their seed
    #[arg(long, default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// Also run this folder's NAME.in files, each with its NAME.out or NAME.ans
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitFlags,
    /// How many cases run at once [default: one for each core]
    #[arg(long, value_parser = values::within(1..=256))]
    jobs: Option<usize>,
    /// Where the failing grid is saved
    #[arg(long, value_name = "DIR", default_value = "sharklab-failures")]
    save: PathBuf,
    /// Do not save it
    #[arg(long, conflicts_with = "save")]
    no_save: bool,
    #[arg(short, long, value_name = "PICTURE", help = picture::HELP, value_parser = Picture::parser())]
    output: Option<Picture>,
    /// Print one JSON object for each program
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub(super) struct LimitFlags {
    /// CPU seconds for one grid [default: 2; Java 4; Python and JavaScript 6]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    time_limit: Option<Duration>,
    /// Resident megabytes [default: 512; Java 1024]
    #[arg(long, value_name = "MB", value_parser = values::within(16..=1 << 20))]
    memory_limit: Option<usize>,
}

impl LimitFlags {
    pub(super) fn is_given(&self) -> bool {
        self.time_limit.is_some() || self.memory_limit.is_some()
    }

    pub(super) fn options(&self) -> Result<Options> {
        let mut options = Options::default();
        options.time_limit = self.time_limit;
        options.memory_limit = self.memory_limit.map(|megabytes| (megabytes as u64) << 20);
        options.interrupt = interrupt::catch()?;
        Ok(options)
    }
}

pub(super) struct Bar(pub(super) ProgressBar);

impl Progress for Bar {
    fn case_done(&self) {
        self.0.inc(1);
    }

    fn stage(&self, name: &'static str) {
        self.0.set_style(messages::counter_style());
        self.0.set_position(0);
        self.0.set_message(format!("{name}:"));
    }
}

impl Check {
    pub(crate) fn run(self) -> Result<Status> {
        let own_cases =
            self.tests.as_deref().map(tests_folder::read).transpose()?.unwrap_or_default();
        if self.sources.len() > 1 || self.sources.iter().any(|path| path.is_dir()) {
            ensure!(self.output.is_none(), "-o draws one program's failure; name one source");
            return class::run(&self, &own_cases);
        }

        let source = self.sources.first().map(PathBuf::as_path);
        let judged = self.judge(source, &own_cases)?;
        let saved = judged.failure().filter(|_| !self.no_save).and_then(|failure| {
            // The verdict matters more than the copy.
            self.save(source, failure)
                .inspect_err(|error| messages::warning(format_args!("{error:#}")))
                .ok()
        });
        if self.json {
            say!("{}", judged.json(source, saved.as_deref()));
        } else {
            judged.print(saved.as_deref())?;
        }
        match (&self.output, judged.failure()) {
            (Some(picture), Some(failure)) => picture.save(&report::show(failure)?)?,
            (Some(_), None) => messages::note("there is no failing grid to draw"),
            (None, _) => {}
        }
        Ok(if judged.verdict() == Verdict::Accepted { Status::Done } else { Status::Finding })
    }

    /// Judges a source, or else the command.
    fn judge(&self, source: Option<&Path>, own_cases: &[TestCase]) -> Result<Judged> {
        let mut options = self.limits.options()?;
        options.jobs = self.jobs.and_then(NonZero::new);
        let name = source.map_or_else(|| "the command".into(), |path| path.display().to_string());
        let cases = test_cases(own_cases.to_vec(), self.count, self.seed);
        let bar =
            messages::progress_bar(Some(cases.size_hint().0 as u64), format!("building {name}"));
        bar.tick();
        let built = source.map_or_else(
            || Program::command(&self.command, &options),
            |path| Program::build(path, &options),
        );
        let program = match built {
            Err(JudgeError::Compile(message)) => {
                return Ok(Judged::NotCompiled { message, seed: self.seed });
            }
            built => built.with_context(|| name.clone())?,
        };
        bar.suspend(|| {
            program.notes().iter().for_each(|note| messages::note(format_args!("{name}: {note}")))
        });
        bar.set_message("judging");
        let report = Box::new(program.check(cases, &Bar(bar))?);
        Ok(Judged::Ran { report, limits: program.limits(), seed: self.seed })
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
            .context("no name is free")?;
        if folder.taken(&name).is_none() {
            folder.add(&name, &failure.grid, failure.run.expected())?;
        }
        let [input, _] = folder.paths(&name);
        Ok(input)
    }
}
