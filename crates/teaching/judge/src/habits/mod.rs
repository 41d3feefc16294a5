//! Causes that lie outside the algorithm: where the input comes from, and what else is printed.
//! Most can be worked round, so that the hunt behind them is judged too.

mod files;
mod output;

use sharklab_core::Grid;
use sharklab_counterexample::samples;

use crate::answerer::{Answerer, run_in_order};
use crate::process::{Ending, Request};
use crate::source::Source;
use crate::source::judges_machine::pauses;
use crate::{Cause, Crash, FailingCase, JudgeError, Limits, Run, SourceLine};

/// Something that suits a learner's own machine, but not a judge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Habit {
    /// What it is.
    pub kind: HabitKind,
    /// Where to look. It is empty for a command, and if that cannot be told.
    pub lines: Vec<SourceLine>,
}

/// The habits that are recognised.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HabitKind {
    /// It opens a file, named here if known, in place of standard input or output.
    OpensFile(Option<String>),
    /// It prints lines of its own besides the answer.
    DebugLines,
    /// It prints the same text round every answer, such as a prompt.
    Label,
    /// It calls `system("pause")`.
    Pause,
    /// It prints zeros before the answer.
    Padding,
}

pub(crate) enum Observation<'a> {
    Nothing,
    /// A cause that leaves no hunt to judge, or no way to see it.
    Cause(Cause),
    /// `mended` is the program with the habit worked round, if that could be done.
    Habit {
        cause: Cause,
        habit: Habit,
        mended: Option<Box<dyn Answerer + 'a>>,
    },
    /// The line that opens a file uses an undefined name, so the file is not to blame. This is the
    /// program with the file provided, whose runs show the real error.
    BrokenLine(Box<dyn Answerer>),
}

/// The runs on the failing grid and on the six samples, which have six different answers.
struct Probes<'a> {
    answerer: &'a dyn Answerer,
    grids: Vec<Grid>,
    limits: Limits,
    runs: Vec<Run>,
}

pub(crate) fn look<'a>(
    answerer: &'a dyn Answerer,
    failed: &FailingCase,
    known: &[Habit],
) -> Result<Observation<'a>, JudgeError> {
    let run = &failed.run;
    let answer_is_picked_out =
        known.iter().any(|habit| !matches!(habit.kind, HabitKind::OpensFile(_)));
    let has_other_output = output::has_extra_output(run) && !answer_is_picked_out;
    let is_suspect =
        has_other_output || files::may_be_to_blame(answerer, run) || only_exits_badly(run);
    if !is_suspect {
        return Ok(Observation::Nothing);
    }

    let probes = Probes::new(answerer, failed)?;
    if known.is_empty()
        && let Some(observation) = files::look(&probes)?
    {
        return Ok(observation);
    }
    Ok(if probes.ignores_input()? {
        Observation::Cause(Cause::IgnoresInput)
    } else if has_other_output {
        output::look(&probes)?
    } else if probes.runs.iter().all(|run| run.is_accepted() || only_exits_badly(run))
        && only_exits_badly(run)
    {
        Observation::Cause(Cause::ExitCode)
    } else {
        Observation::Nothing
    })
}

/// On the judge's Linux it fails harmlessly, so only the source shows it.
pub(crate) fn pause(source: &Source) -> Option<Habit> {
    let lines: Vec<_> =
        pauses(&source.tokens()).filter_map(|token| source.line(token.line)).collect();
    (!lines.is_empty()).then_some(Habit { kind: HabitKind::Pause, lines })
}

impl<'a> Probes<'a> {
    fn new(answerer: &'a dyn Answerer, failed: &FailingCase) -> Result<Self, JudgeError> {
        let grids = [vec![failed.grid.clone()], samples().to_vec()].concat();
        let limits = answerer.profile().limits.with_room_for_debug_lines();
        let mut probes = Self { answerer, grids, limits, runs: vec![failed.run.clone()] };
        // One that did not end would take the whole limit again on each sample.
        if !failed.run.did_not_end() {
            probes.runs = probes.run_with(answerer)?;
        }
        Ok(probes)
    }

    fn run_with(&self, answerer: &dyn Answerer) -> Result<Vec<Run>, JudgeError> {
        let limits =
            self.limits.brief(self.runs[0].ended_well().then_some(self.runs[0].exit.wall_clock));
        let limits = Limits { time: limits.time.max(self.limits.brief(None).time), ..limits };
        let grids: Vec<(&Grid, Limits)> = self.grids.iter().map(|grid| (grid, limits)).collect();
        run_in_order(answerer, &grids, Run::did_not_end)
    }

    fn never_reads(&self) -> bool {
        self.runs.iter().all(|run| files::left_its_input_unread(self.answerer, run))
    }

    fn ignores_input(&self) -> Result<bool, JudgeError> {
        let output = &self.runs[0].exit.stdout;
        let is_the_same = |run: &Run| run.ended_well() && run.exit.stdout == *output;
        if !self.never_reads() || !self.runs.iter().all(is_the_same) {
            return Ok(false);
        }
        let exit = self.answerer.respond(Request::new("", self.limits.brief(None)))?;
        Ok(is_the_same(&Run { exit, expected: 0 }))
    }
}

fn only_exits_badly(run: &Run) -> bool {
    matches!(run.exit.ending, Ending::Crashed(Crash::Code(_)))
        && run.exit.stdout.trim_end() == run.expected.to_string()
}
