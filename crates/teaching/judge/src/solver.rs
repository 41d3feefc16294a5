//! A program as a comparison sees it.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use sharklab_core::Grid;
use sharklab_variants::{Failure, Solved, Solver};
use sharklab_words::Lang;

use crate::process::Exit;
use crate::run::plain_number;
use crate::{JudgeError, Program, Run, Verdict};

/// A batch doubles only if it ended this many times within the limit, since later grids may be harder.
const BATCH_MARGIN: u32 = 16;

/// A program with a name. One that could not be built fails on every grid.
#[derive(Debug)]
pub struct ProgramSolver {
    name: String,
    program: Result<Program, Failure>,
    lang: Lang,
    /// `None` for a program that reads one grid.
    batch_size: Option<AtomicUsize>,
    /// The side of a time-out. Later calls skip it, so a sweep does not wait for one hang many times.
    timed_out_at: Mutex<Option<usize>>,
}

impl ProgramSolver {
    /// With `reads_many`, one process gets several grids. A fault of the machine is told in `lang`.
    pub fn new(
        name: String,
        built: Result<Program, JudgeError>,
        reads_many: bool,
        lang: Lang,
    ) -> Self {
        let program = built.map_err(|error| failure_of(&error, lang));
        let batch_size = reads_many.then(|| AtomicUsize::new(1));
        Self { name, program, lang, batch_size, timed_out_at: Mutex::default() }
    }

    fn run_once(&self, grids: &[&Grid]) -> Result<Solved, Failure> {
        let program = self.program.as_ref().map_err(Failure::clone)?;
        let solved = program.run_batch(grids).map_err(|error| failure_of(&error, self.lang))?;
        if let Some(size) = &self.batch_size
            && solved.failure.is_none()
            && solved.time < program.limits().time / BATCH_MARGIN
        {
            size.fetch_max(2 * grids.len(), Relaxed);
        }
        Ok(solved)
    }
}

impl Solver for ProgramSolver {
    fn name(&self) -> &str {
        &self.name
    }

    fn solve(&self, grids: &[&Grid]) -> Solved {
        let timed_out_at = || self.timed_out_at.lock().expect("nothing panics under this lock");
        let too_large = timed_out_at().filter(|&side| grids.iter().all(|grid| grid.side() >= side));
        let failure = too_large.map(|side| Failure::TimedOutBefore { side });
        let mut all = Solved { failure, ..Solved::default() };
        while all.answers.len() < grids.len() && all.failure.is_none() {
            let rest = &grids[all.answers.len()..];
            let size = self.batch_size.as_ref().map_or(1, |size| size.load(Relaxed));
            match self.run_once(&rest[..size.min(rest.len())]) {
                Ok(Solved { answers, failure, time, peak_bytes }) => {
                    all.answers.extend(answers);
                    (all.failure, all.time) = (failure, all.time + time);
                    all.peak_bytes = all.peak_bytes.max(peak_bytes);
                }
                Err(failure) => all.failure = Some(failure),
            }
        }
        if let Some(Failure::Hang { .. }) = all.failure {
            *timed_out_at() = Some(grids[all.answers.len()].side());
        }
        all
    }
}

fn failure_of(error: &JudgeError, lang: Lang) -> Failure {
    match error {
        JudgeError::Compile(_) => Failure::DoesNotCompile,
        _ => Failure::CannotRun(error.describe(lang)),
    }
}

/// What one run on so many grids gave, and its verdict if it did not end well.
pub(crate) fn solved(exit: Exit, grids: usize) -> (Solved, Option<Verdict>) {
    let lines: Vec<_> = exit.stdout.trim_end().lines().map(plain_number).collect();
    // Windows counts CPU time in ticks of 15.6 ms, which is longer than most runs.
    let time = if cfg!(windows) { exit.wall_clock } else { exit.usage.time };
    let peak_bytes = exit.usage.memory;
    // The verdict on a run that did not end well does not depend on the expected answer.
    let run = Run { exit, expected: 0 };
    let verdict = (!run.ended_well()).then(|| run.verdict());
    let answers = match verdict {
        None if lines.len() == grids => Ok(lines),
        None if grids == 1 => Ok(vec![None]),
        None => Err(Failure::Miscounted { lines: lines.len(), grids }),
        Some(Verdict::TimeLimit) => Err(Failure::Hang { seconds: run.time().as_secs_f64() }),
        Some(Verdict::MemoryLimit) => Err(Failure::OutOfMemory),
        Some(Verdict::WrongAnswer) => Err(Failure::TooMuchOutput),
        Some(other) => {
            Err(Failure::Crash { status: other.to_string(), output: run.stderr().to_owned() })
        }
    };
    let failure = answers.as_ref().err().cloned();
    (Solved { answers: answers.unwrap_or_default(), failure, time, peak_bytes }, verdict)
}

impl Verdict {
    /// That of a program which fails in this way. `None` if the fault is the machine's.
    pub fn of_failure(failure: &Failure) -> Option<Self> {
        Some(match failure {
            Failure::CannotRun(_) => return None,
            Failure::DoesNotCompile => Self::CompileError,
            Failure::Hang { .. } | Failure::TimedOutBefore { .. } => Self::TimeLimit,
            Failure::OutOfMemory => Self::MemoryLimit,
            Failure::Panic(_) | Failure::Crash { .. } => Self::RuntimeError,
            _ => Self::WrongAnswer,
        })
    }
}
