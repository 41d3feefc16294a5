use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use serde_json::json;
use sharklab_core::Grid;
use sharklab_counterexample::{Shrunk, Trial, shrink};
use sharklab_judge::{Program, Verdict};
use sharklab_mistakes::Mistake;
use sharklab_variants::Variant;

use super::check::LimitFlags;
use crate::input::Input;
use crate::output::{self, counted, say};
use crate::subject::{Parameters, Subject};
use crate::{Status, interrupt, messages, values};

pub(super) const DEFAULT_BUDGET: u64 = 100_000;
const DEFAULT_PROGRAM_BUDGET: u64 = 2000;
/// The simulator of mistakes takes N⁴ steps.
const LARGEST_SIDE_FOR_MISTAKES: usize = 100;

/// Make a failing grid small, and print it
///
/// When the budget ends, or on Ctrl-C, it prints the smallest failing grid so far.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("who").required(true), after_help = "\
Examples:
  sharklab shrink large.in --variant naive > small.in
  sharklab shrink large.in --mistake column-first
  sharklab shrink large.in --program main.py
  sharklab shrink large.in -- ./solution")]
pub(crate) struct Shrink {
    /// A file of one grid, or - for standard input
    file: PathBuf,
    /// The variant that is wrong on it
    #[arg(long, group = "who", value_parser = values::variant())]
    variant: Option<Variant>,
    /// The mistake that is wrong on it, from `sharklab list`
    #[arg(long, group = "who", value_parser = values::mistake(), hide_possible_values = true)]
    mistake: Option<&'static Mistake>,
    /// The source of the program that fails on it
    #[arg(long, group = "who", value_name = "SOURCE")]
    program: Option<PathBuf>,
    /// The command that fails on it
    #[arg(last = true, group = "who")]
    command: Vec<OsString>,
    #[command(flatten)]
    parameters: Parameters,
    #[command(flatten)]
    limits: LimitFlags,
    /// The most grids to try [default: 100000, or 2000 for a program]
    #[arg(long, value_name = "TRIES", value_parser = values::count(0))]
    budget: Option<u64>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// The small grid, the number printed on it if any, and what happens there in words.
type Found = (Shrunk, Option<i64>, String);

impl Shrink {
    pub(crate) fn run(self) -> Result<Status> {
        let mut subjects =
            Vec::from_iter(self.variant.map(Subject::from).or(self.mistake.map(Subject::from)));
        self.parameters.apply(&mut subjects)?;
        let grid = Input::open(&self.file)?.only_grid()?;
        let (shrunk, got, behaviour) = match subjects.first() {
            Some(subject) => self.with_subject(subject, &grid)?,
            None => self.with_program(&grid)?,
        };

        let expected = Variant::FASTEST.answer(&shrunk.grid);
        if self.json {
            let more = json!({ "tries": shrunk.tries, "finished": shrunk.finished });
            say!("{}", output::failure_json(Some((&shrunk.grid, expected, got)), more));
        } else {
            output::write(format_args!("{}", shrunk.grid))?;
        }
        let [before, after] = [&grid, &shrunk.grid]
            .map(|grid| format!("{} with {} fish", output::dimensions(grid), grid.fish_count()));
        messages::note(format_args!(
            "from {before} to {after}, after {}: expected {expected}, {behaviour}",
            counted(shrunk.tries, "grid")
        ));
        if !shrunk.finished {
            let reason = if interrupt::happened() { "interrupted" } else { "the budget ran out" };
            messages::note(format_args!(
                "{reason}; shrinking this result again may make it smaller"
            ));
        }
        Ok(Status::Done)
    }

    fn with_subject(&self, subject: &Subject, grid: &Grid) -> Result<Found> {
        let name = subject.name();
        ensure!(!self.limits.is_given(), "--time-limit and --memory-limit apply only to a program");
        ensure!(
            subject.mistake().is_none() || grid.side() <= LARGEST_SIDE_FOR_MISTAKES,
            "--mistake is limited to side {LARGEST_SIDE_FOR_MISTAKES}, and this grid has side {}",
            grid.side()
        );
        if !subject.is_wrong_on(grid) {
            bail!(
                "{name} does not fail on this grid: its answer, {}, is right, so there is nothing to shrink",
                subject.outcome(grid)
            );
        }
        interrupt::catch()?;
        let bar = messages::progress_bar(None, "grids tried:");
        let shrunk = shrink(grid, self.budget.unwrap_or(DEFAULT_BUDGET), |grid| {
            bar.inc(1);
            if interrupt::happened() { Trial::Stop } else { subject.is_wrong_on(grid).into() }
        });
        let outcome = subject.outcome(&shrunk.grid);
        Ok((shrunk, outcome.answer(), format!("and {name} {}", output::outcome_phrase(outcome))))
    }

    fn with_program(&self, grid: &Grid) -> Result<Found> {
        let options = self.limits.options()?;
        let program = match &self.program {
            Some(path) => {
                Program::build(path, &options).with_context(|| path.display().to_string())?
            }
            None => Program::command(&self.command, &options)?,
        };
        program.notes().iter().for_each(messages::note);
        let run = program.run(grid)?;
        if run.verdict() == Verdict::Accepted {
            bail!(
                "the program does not fail on this grid: its answer, {}, is right, so there is nothing to shrink",
                run.expected()
            );
        }
        let bar = messages::progress_bar(None, "grids tried:");
        let (shrunk, run) = program.shrink(
            grid,
            run,
            self.budget.unwrap_or(DEFAULT_PROGRAM_BUDGET),
            &super::check::Bar(bar),
        )?;
        Ok((shrunk, run.got(), run.behaviour()))
    }
}
