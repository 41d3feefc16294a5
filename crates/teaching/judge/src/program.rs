use std::ffi::OsString;
use std::io::ErrorKind;
use std::num::NonZero;
use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::{fs, thread};

use sharklab_core::Grid;
use sharklab_counterexample::Shrunk;
use sharklab_variants::Solved;

use crate::answerer::{self, Answerer, Profile};
use crate::explain::Trials;
use crate::explain::reduce::{Bounds, reduce};
use crate::language::Language;
use crate::language::builder::{COMPILER_LIMITS, Recipe};
use crate::process::{Ending, Exit, Launcher, Request, Startable};
use crate::renames::Renames;
use crate::source::Source;
use crate::source::judges_machine::as_judged;
use crate::{
    BuildNote, JudgeError, Limits, Listener, Options, Report, Run, Score, Stage, TestCase, Verdict,
    building, check, score, solver,
};

/// A program that is ready to run. Dropping it removes its files and its stray processes.
#[derive(Debug)]
pub struct Program {
    /// These two come before the launcher, so that their runners end before it removes their folders.
    pub(crate) command: Startable,
    pub(crate) recipe: Recipe,
    pub(crate) launcher: Launcher,
    /// With the tool that built it. `None` for a command.
    pub(crate) source: Option<(Source, &'static str)>,
    pub(crate) renames: Renames,
    pub(crate) options: Options,
    pub(crate) limits: Limits,
    pub(crate) notes: Vec<BuildNote>,
}

impl Program {
    /// Builds a copy of a source file, optimised, in a temporary folder.
    pub fn build(path: &Path, options: &Options) -> Result<Self, JudgeError> {
        let mut notes = Vec::new();
        let source = Source::read(path, options.encoding, &mut notes)?;
        let mut program = match (building::build(&source, options), source.language.superset()) {
            (Err(refusal @ JudgeError::Compile(_)), Some(language)) => {
                notes.push(BuildNote::OtherLanguage(language.name));
                building::build(&Source { language, ..source }, options).or(Err(refusal))?
            }
            (built, _) => built?,
        };
        program.notes.splice(0..0, notes);
        Ok(program)
    }

    /// Runs a command as it is typed: without a shell, in the current folder.
    pub fn command(words: &[OsString], options: &Options) -> Result<Self, JudgeError> {
        if options.confine {
            return Err(JudgeError::CannotConfine);
        }
        let name = words
            .first()
            .ok_or_else(|| JudgeError::Spawn("\"\"".into(), ErrorKind::InvalidInput.into()))?;
        let usual_limits = Language::limits_of_runtime(name).unwrap_or(Limits::JUDGES);
        Ok(Self {
            command: Startable::new(words.to_vec(), None),
            recipe: Recipe::default(),
            launcher: Launcher::here(options),
            source: None,
            renames: Renames::default(),
            options: options.clone(),
            limits: Limits::new(options, usual_limits),
            notes: Vec::new(),
        })
    }

    /// The limits that it runs under, with its language's allowance.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// Whether it is a Python source that runs under the usual interpreter, and not under PyPy.
    pub fn runs_under_cpython(&self) -> bool {
        self.source.as_ref().is_some_and(|(_, tool)| ["py", "python", "python3"].contains(tool))
    }

    /// What had to be mended or assumed to build it.
    pub fn build_notes(&self) -> &[BuildNote] {
        &self.notes
    }

    /// Runs it once.
    pub fn run(&self, grid: &Grid) -> Result<Run, JudgeError> {
        answerer::run(self, grid, self.limits)
    }

    /// Runs it once on all of these grids, one after another in its input. Several grids get twice
    /// the time limit of one.
    pub fn run_batch(&self, grids: &[&Grid]) -> Result<Solved, JudgeError> {
        let input: String = grids.iter().map(ToString::to_string).collect();
        let time = if grids.len() > 1 { 2 * self.limits.time } else { self.limits.time };
        let exit = self.respond(Request::new(&input, Limits { time, ..self.limits }))?;
        let (solved, verdict) = solver::solved(exit, grids.len());
        verdict.map_or(Ok(()), |verdict| self.rule_out_the_machine(verdict))?;
        Ok(solved)
    }

    /// Runs the cases until one fails, and then shrinks and explains that failure.
    pub fn check(
        &self,
        cases: impl Iterator<Item = TestCase>,
        listener: &impl Listener<Stage>,
    ) -> Result<Report, JudgeError> {
        let report = check::check(self, cases, listener)?;
        if report.cases == 1 && report.without_habits.is_none() {
            self.rule_out_the_machine(report.verdict)?;
        }
        Ok(report)
    }

    /// A crash is no verdict if even an empty program crashes here.
    fn rule_out_the_machine(&self, verdict: Verdict) -> Result<(), JudgeError> {
        match (&self.source, verdict) {
            (Some((source, tool)), Verdict::RuntimeError | Verdict::MemoryLimit) => {
                building::try_tool(tool, source, &self.options)
            }
            _ => Ok(()),
        }
    }

    /// Counts the cases that it passes. `report` is that of a check on the same cases.
    pub fn score(&self, cases: &[TestCase], report: &Report) -> Result<Score, JudgeError> {
        score::score(self, cases, report)
    }

    /// Shrinks a grid on which `run` failed, keeping its verdict, and gives the run on the result.
    /// An interrupt is no error here: it ends the shrinking with the best grid so far. So do too
    /// many time-outs.
    pub fn shrink(
        &self,
        grid: &Grid,
        run: Run,
        budget: u64,
        listener: &impl Listener<Stage>,
    ) -> Result<(Shrunk, Run), JudgeError> {
        let brief = self.limits.brief(run.ended_well().then_some(run.exit.wall_clock));
        // A runner saves most of each try, and is trusted if the program fails in it just the same.
        let fails_in_a_runner = || {
            let again = answerer::run(self, grid, brief.in_a_runner(true));
            again.is_ok_and(|again| again.what_it_did() == run.what_it_did())
        };
        let trusts_runner = self.profile().has_a_runner && run.ended_well() && fails_in_a_runner();
        let bounds = Bounds { tries: budget, last_rule: None };
        let brief = brief.in_a_runner(trusts_runner);
        reduce(Trials { answerer: self, brief, listener }, grid, run, bounds)
    }
}

impl Answerer for Program {
    fn respond(&self, request: Request) -> Result<Exit, JudgeError> {
        let exit = self.command.run(&self.launcher, request)?;
        Ok(Exit { stderr: self.renames.undo(&exit.stderr), ..exit })
    }

    fn profile(&self) -> Profile<'_> {
        let source = self.source.as_ref().map(|(source, _)| source);
        let jobs = self.options.jobs.or_else(|| thread::available_parallelism().ok());
        Profile {
            limits: self.limits,
            jobs: jobs.map_or(1, NonZero::get),
            has_a_runner: self.command.has_a_runner(),
            starts_quickly: source.is_some_and(|source| source.language.starts_quickly),
            source,
            time_for_edits: self.options.time_for_edits,
        }
    }

    fn rebuilt(&self, edited: &Source) -> Result<Option<Box<dyn Answerer>>, JudgeError> {
        let mut program = match building::build(edited, &self.options) {
            Err(JudgeError::Compile(_)) => return Ok(None),
            built => built?,
        };
        if let Some((source, _)) = &self.source {
            program.renames.add_lines(edited, source);
        }
        Ok(Some(Box::new(program)))
    }

    fn take_edit(&self, edited: &Source) -> Result<bool, JudgeError> {
        if let Some(command) = &self.recipe.preparation
            && !self.recipe.is_prepared.swap(true, Relaxed)
        {
            self.launcher.run_program(command, Request::new("", COMPILER_LIMITS))?;
        }
        let copy = self.launcher.folder().expect("a build has a folder").join(&self.recipe.copy);
        fs::write(copy, as_judged(edited, cfg!(windows)).source.text)
            .map_err(JudgeError::Scratch)?;
        let Some(compiler) = &self.recipe.compiler else { return Ok(true) };
        let exit =
            compiler.run(&self.launcher, Request::new("", COMPILER_LIMITS.in_a_runner(true)))?;
        Ok(exit.ending == Ending::Finished)
    }

    fn clean_up(&self) {
        self.launcher.kill_strays();
    }
}
