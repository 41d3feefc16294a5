use std::time::Duration;

use sharklab_core::Grid;
use sharklab_variants::Variant;

use crate::language::Language;
use crate::process::{Crash, Ending, Exit};

/// How a judge rates a program. `Display` gives the usual abbreviation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    /// AC.
    #[default]
    Accepted,
    /// WA. A flood of output is one too.
    WrongAnswer,
    /// TLE.
    TimeLimit,
    /// MLE.
    MemoryLimit,
    /// RE.
    RuntimeError,
    /// CE, which stands for [`crate::JudgeError::Compile`].
    CompileError,
}

/// What a program did on one grid, whether or not that was right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Behaviour {
    /// It printed one plain number.
    Answered(i64),
    /// It printed this, which is not one plain number.
    Printed(String),
    /// It ended without any output.
    PrintedNothing,
    /// It was stopped after 1 MiB of output.
    PrintedTooMuch,
    /// It failed by itself.
    Crashed(Crash),
    /// It passed the limit, or its runtime said that it had no memory left.
    OutOfMemory,
    /// It passed the limit on CPU time.
    OutOfTime,
    /// It was stopped after it had slept, or waited for something, for longer than the limit.
    Waited,
}

/// One run of a program on one grid.
#[derive(Clone, Debug)]
pub struct Run {
    pub(crate) exit: Exit,
    /// The right answer.
    pub expected: u64,
}

impl Run {
    pub(crate) fn new(grid: &Grid, exit: Exit) -> Self {
        Self { exit, expected: Variant::FASTEST.answer(grid) }
    }

    /// What the program did. Trailing white space is ignored.
    pub fn what_it_did(&self) -> Behaviour {
        let output = self.exit.stdout.trim_ascii_end();
        let ran_out =
            || Language::any_sign_in(&self.exit.stderr, |language| language.out_of_memory);
        match self.exit.ending {
            Ending::Finished if output.is_empty() => Behaviour::PrintedNothing,
            Ending::Finished => self
                .got()
                .map_or_else(|| Behaviour::Printed(output.to_owned()), Behaviour::Answered),
            Ending::Crashed(_) if ran_out() => Behaviour::OutOfMemory,
            Ending::Crashed(crash) => Behaviour::Crashed(crash),
            Ending::OutputLimit => Behaviour::PrintedTooMuch,
            Ending::MemoryLimit => Behaviour::OutOfMemory,
            Ending::CpuLimit | Ending::Cancelled => Behaviour::OutOfTime,
            Ending::Waited => Behaviour::Waited,
        }
    }

    /// The verdict on this run alone.
    pub fn verdict(&self) -> Verdict {
        match self.what_it_did() {
            Behaviour::Answered(answer) if answer == self.expected as i64 => Verdict::Accepted,
            Behaviour::Crashed(_) => Verdict::RuntimeError,
            Behaviour::OutOfMemory => Verdict::MemoryLimit,
            Behaviour::OutOfTime | Behaviour::Waited => Verdict::TimeLimit,
            _ => Verdict::WrongAnswer,
        }
    }

    /// The program's answer, if it ended well and printed one plain number.
    pub fn got(&self) -> Option<i64> {
        plain_number(&self.exit.stdout).filter(|_| self.ended_well())
    }

    /// What it wrote to standard error.
    pub fn stderr(&self) -> &str {
        &self.exit.stderr
    }

    /// All that it printed, in a run whose answer had to be picked out of other output.
    pub fn debug_lines(&self) -> &str {
        &self.exit.debug_lines
    }

    pub(crate) fn ended_well(&self) -> bool {
        self.exit.ending == Ending::Finished
    }

    pub(crate) fn is_accepted(&self) -> bool {
        self.verdict() == Verdict::Accepted
    }

    /// Whether two runs on one grid came to the same end.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let is_same = (self.verdict(), self.got()) == (other.verdict(), other.got());
        is_same || (self.did_not_end() && other.did_not_end())
    }

    /// A loop that never ends often fills the memory before the time is up.
    pub(crate) fn did_not_end(&self) -> bool {
        matches!(self.verdict(), Verdict::TimeLimit | Verdict::MemoryLimit)
    }

    /// CPU time, or the wall clock for a run that the backstop ended.
    pub(crate) fn time(&self) -> Duration {
        if self.exit.ending == Ending::Waited { self.exit.wall_clock } else { self.exit.usage.time }
    }
}

/// A number as a judge accepts it: no sign, zeros or spaces in front, but any white space after.
pub(crate) fn plain_number(text: &str) -> Option<i64> {
    let text = text.trim_ascii_end();
    text.parse().ok().filter(|number: &i64| number.to_string() == text)
}
