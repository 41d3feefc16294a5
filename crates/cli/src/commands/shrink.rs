use std::ffi::OsString;
use std::mem::discriminant;
use std::ops::ControlFlow::{Break, Continue};
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use serde_json::{Value, json};
use sharklab_compare::MOST_TRIES;
use sharklab_core::Grid;
use sharklab_counterexample::wanted::LARGEST_SIDE_FOR_MISTAKES;
use sharklab_counterexample::{Shrunk, Subject, shrink_failure};
use sharklab_judge::{Program, Verdict};
use sharklab_mistakes::Mistake;
use sharklab_variants::{Failure, Solver, Variant};

use super::program::{self, Bar, LimitFlags};
use crate::input::{self, Input};
use crate::output;
use crate::subject::{Parameters, outcome_phrase};
use crate::usage;
use crate::words::*;
use crate::{Status, finding, interrupt, json, layout, messages, progress, roster, values};

const DEFAULT_PROGRAM_BUDGET: u64 = 2000;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("who").required(true))]
#[command(about = lang().about_shrink(), after_help = usage::details_and_examples(lang().more_on_shrink(), &[
    "sharklab shrink large.in --variant naive > small.in",
    "sharklab shrink large.in --mistake column-first",
    "sharklab shrink large.in --program main.py",
    "sharklab shrink large.in -- ./solution",
]))]
pub(crate) struct Shrink {
    #[arg(help = lang().help_shrink_file())]
    file: PathBuf,
    #[arg(long, group = "who", value_parser = values::variant())]
    #[arg(help = lang().help_shrink_variant())]
    variant: Option<Variant>,
    #[arg(long, group = "who", value_parser = values::mistake(), hide_possible_values = true)]
    #[arg(help = lang().help_shrink_mistake())]
    mistake: Option<&'static Mistake>,
    #[arg(long, group = "who", value_name = "SOURCE", help = lang().help_shrink_program())]
    program: Option<PathBuf>,
    #[arg(last = true, group = "who", help = lang().help_shrink_command())]
    command: Vec<OsString>,
    #[command(flatten)]
    parameters: Parameters,
    #[command(flatten)]
    limits: LimitFlags,
    #[arg(long, value_name = "TRIES", value_parser = values::count(0))]
    #[arg(help = lang().help_shrink_budget())]
    budget: Option<u64>,
    #[arg(long, help = lang().help_json())]
    json: bool,
}

struct Found {
    shrunk: Shrunk,
    /// The number that is printed on the small grid, if any.
    got: Option<i64>,
    /// What happens there, in words.
    behaviour: String,
    panic: Option<Value>,
}

impl Shrink {
    pub(crate) fn run(self) -> Result<Status> {
        let mut subjects =
            Vec::from_iter(self.variant.map(Subject::from).or(self.mistake.map(Subject::from)));
        self.parameters.apply(&mut subjects)?;
        let grid = Input::open(&self.file)?.only_grid()?;
        let Found { shrunk, got, behaviour, panic } = match subjects.first() {
            Some(subject) => self.with_subject(subject, &grid)?,
            None => self.with_program(&grid)?,
        };

        let expected = Variant::FASTEST.answer(&shrunk.grid);
        if self.json {
            let object = json!({
                "grid": null,
                "expected": expected,
                "got": got,
                "tries": shrunk.tries,
                "finished": shrunk.finished,
                "panic": panic,
            });
            json::say_with_grid(&object, &shrunk.grid)?;
        } else {
            output::write(format_args!("{}", shrunk.grid))?;
        }
        let lang = lang();
        let [before, after] = [&grid, &shrunk.grid].map(layout::size_of_grid);
        messages::note(lang.shrunk(before, after, lang.grids(shrunk.tries), expected, behaviour));
        if !shrunk.finished {
            let reason = if interrupt::happened() {
                lang.interrupted()
            } else if shrunk.tries < self.budget() {
                lang.too_many_time_outs()
            } else {
                lang.budget_ran_out()
            };
            messages::note(lang.shrink_again(reason));
        }
        Ok(if panic.is_some() { Status::Finding } else { Status::Done })
    }

    fn budget(&self) -> u64 {
        let is_a_program = self.variant.is_none() && self.mistake.is_none();
        self.budget.unwrap_or(if is_a_program { DEFAULT_PROGRAM_BUDGET } else { MOST_TRIES })
    }

    fn with_subject(&self, subject: &Subject, grid: &Grid) -> Result<Found> {
        let name = subject.name;
        ensure!(!self.limits.is_given(), lang().limits_are_unused());
        ensure!(
            subject.mistake.is_none() || grid.side() <= LARGEST_SIDE_FOR_MISTAKES,
            lang().too_large_for_a_mistake(LARGEST_SIDE_FOR_MISTAKES, grid.side())
        );
        self.variant.map_or(Ok(()), |variant| roster::check_side(variant, grid))?;
        if self.variant.is_some_and(|variant| roster::is_too_slow_on(variant, grid)) {
            messages::warning(lang().slow_to_shrink(name, grid.side()));
        }
        let failure_on = |grid: &Grid| {
            let (solved, expected) = (subject.solve(&[grid]), Variant::FASTEST.answer(grid));
            let Some(&got) = solved.answers.first() else { return solved.failure };
            (got != Some(expected as i64)).then_some(Failure::WrongTotal { expected, got })
        };
        let Some(failure) = failure_on(grid) else {
            bail!(lang().nothing_to_shrink(name, subject.outcome(grid)));
        };
        interrupt::catch()?;
        let bar = progress::bar(None, lang().grids_tried());
        let (shrunk, failure) = shrink_failure(
            (grid, failure),
            discriminant,
            self.budget(),
            |_| vec![],
            |grid| {
                bar.inc(1);
                if interrupt::happened() { Break(()) } else { Continue(failure_on(grid)) }
            },
        );
        let (got, behaviour) = match failure {
            Failure::WrongTotal { got, .. } => (got, outcome_phrase(name, got)),
            _ => (None, lang().and_then(finding::describe(name, &failure, lang()))),
        };
        Ok(Found { shrunk, got, behaviour, panic: finding::panic_json(&failure) })
    }

    fn with_program(&self, grid: &Grid) -> Result<Found> {
        program::note_if_beyond_the_problem(&input::name_of(&self.file, lang()), grid);
        let options = self.limits.options()?;
        let program = match &self.program {
            Some(path) => program::build_with_notes(path, &options)
                .map_err(|error| program::not_built(error, &path.display().to_string()))?,
            None => Program::command(&self.command, &options)?,
        };
        let run = program.run(grid)?;
        if run.verdict() == Verdict::Accepted {
            bail!(lang().nothing_to_shrink(lang().the_program(), run.expected));
        }
        let bar = progress::bar(None, lang().grids_tried());
        let (shrunk, run) = program.shrink(grid, run, self.budget(), &Bar(bar))?;
        Ok(Found {
            shrunk,
            got: run.got(),
            behaviour: run.what_it_did().describe(lang()),
            panic: None,
        })
    }
}
