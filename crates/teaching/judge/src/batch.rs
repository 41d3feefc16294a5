use std::time::Duration;

use crate::process::Exit;
use crate::run::plain_number;
use crate::{Run, Verdict};

/// One run of a program on any number of grids. Its answers are not judged here.
#[derive(Clone, Debug)]
pub struct Batch {
    /// Each line that it printed, if that is one plain number.
    pub answers: Vec<Option<i64>>,
    /// `None` if it ended well. A flood of output is [`Verdict::WrongAnswer`].
    pub failure: Option<Verdict>,
    /// CPU time on Linux and macOS, and otherwise the wall clock.
    pub time: Duration,
    /// Resident bytes, where the platform tells.
    pub peak_memory: Option<u64>,
}

impl Batch {
    pub(crate) fn new(exit: Exit) -> Self {
        let answers = exit.stdout.trim_end().lines().map(plain_number).collect();
        // Windows counts CPU time in ticks of 15.6 ms, which is longer than most runs.
        let time = if cfg!(windows) { exit.wall_clock } else { exit.usage.time };
        let peak_memory = exit.usage.memory;
        // The verdict on a run that did not end well does not depend on the expected answer.
        let run = Run { exit, expected: 0 };
        let failure = (!run.ended_well()).then(|| run.verdict());
        Self { answers, failure, time, peak_memory }
    }
}
