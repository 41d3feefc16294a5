//! A program as a contestant in one setting: its answers are counted, and then it is timed.

use std::cell::RefCell;
use std::time::Duration;

use sharklab_core::Grid;
use sharklab_judge::Verdict;
use sharklab_timer::{Contestant, Lap};

use super::setting::Case;
use super::solution::{Mode, Solution, Stop};

/// A program's time on this grid is taken for its start-up.
const TRIVIAL_GRID: &str = "91/00";

/// A batch doubles only if it ended this many times within the limit, since later grids may be harder.
const BATCH_MARGIN: u32 = 16;

/// How a program did in one setting.
#[derive(Clone, Default)]
pub(super) struct Score {
    pub(super) grids: u64,
    pub(super) last_answer: Option<i64>,
    pub(super) wrong_answers: u64,
    pub(super) first_wrong: Option<String>,
    pub(super) peak_memory: Option<u64>,
    /// The least of those measured.
    pub(super) start_up: Option<Duration>,
    pub(super) stop: Option<Stop>,
    /// The side of the first grid on which it failed, or the largest in that batch.
    pub(super) failed_at_side: Option<usize>,
}

impl Score {
    /// `None` if it could not be judged.
    pub(super) fn verdict(&self) -> Option<Verdict> {
        Some(match &self.stop {
            None if self.wrong_answers == 0 => Verdict::Accepted,
            None | Some(Stop::MiscountedAnswers { .. }) => Verdict::WrongAnswer,
            Some(Stop::DoesNotCompile) => Verdict::CompileError,
            Some(Stop::Failed { verdict, .. } | Stop::FailedWhileTimed(verdict)) => *verdict,
            Some(Stop::TimedOutAt(_)) => Verdict::TimeLimit,
            Some(Stop::CannotRun(_)) => return None,
        })
    }
}

/// A program at work in one setting.
pub(super) struct Attempt<'a> {
    solution: &'a Solution,
    /// It grows while batches end well within the time limit.
    batch_size: usize,
    /// The timer holds only shared references, and a lap can still fail.
    score: RefCell<Score>,
}

impl<'a> Attempt<'a> {
    pub(super) fn new(solution: &'a Solution, side: Option<usize>) -> Self {
        let timed_out_at =
            solution.timed_out_at.get().filter(|&at| side.is_none_or(|side| side >= at));
        let score = Score { stop: timed_out_at.map(Stop::TimedOutAt), ..Score::default() };
        Self { solution, batch_size: 1, score: RefCell::new(score) }
    }

    pub(super) fn score(&self) -> Score {
        self.score.borrow().clone()
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.score.borrow().stop.is_some()
    }

    pub(super) fn check(&mut self, mut cases: &[Case]) {
        while !cases.is_empty() && !self.is_stopped() {
            let batch;
            (batch, cases) = cases.split_at(self.batch_size.min(cases.len()));
            self.score.get_mut().stop = self.judge(batch).err();
        }
    }

    fn judge(&mut self, cases: &[Case]) -> Result<(), Stop> {
        let batch = self.solution.run(&cases.iter().map(|case| &case.grid).collect::<Vec<_>>())?;
        let score = self.score.get_mut();
        score.peak_memory = score.peak_memory.max(batch.peak_memory);
        if let Some(verdict) = batch.failure {
            let side = cases.iter().map(|case| case.grid.side()).max();
            score.failed_at_side = score.failed_at_side.or(side);
            if verdict == Verdict::TimeLimit {
                self.solution.timed_out_at.set(side);
            }
            let (first, last) = (cases[0].name.clone(), cases[cases.len() - 1].name.clone());
            return Err(Stop::Failed { verdict, first, last });
        }
        let answers = match (batch.answers.len(), cases.len()) {
            (lines, grids) if lines == grids => batch.answers,
            (_, 1) => vec![None],
            (lines, grids) => return Err(Stop::MiscountedAnswers { lines, grids }),
        };
        for (case, answer) in cases.iter().zip(answers) {
            score.grids += 1;
            score.last_answer = answer;
            if answer != Some(case.expected as i64) {
                score.wrong_answers += 1;
                score.first_wrong.get_or_insert_with(|| case.name.clone());
                score.failed_at_side.get_or_insert(case.grid.side());
            }
        }

        let limit = self.solution.program.as_ref().map_err(Stop::clone)?.limits().time;
        if self.solution.mode == Mode::Batch && batch.time < limit / BATCH_MARGIN {
            self.batch_size = self.batch_size.max(2 * cases.len());
        }
        Ok(())
    }

    /// One process on these grids, and one that only starts up.
    fn timed_pair(&self, grids: &[&Grid]) -> Result<[Duration; 2], Stop> {
        let time = |grids: &[&Grid]| {
            let batch = self.solution.run(grids)?;
            batch.failure.map_or(Ok(batch.time), |verdict| Err(Stop::FailedWhileTimed(verdict)))
        };
        let trivial: Grid = TRIVIAL_GRID.parse().expect("this grid is valid");
        let (whole, start_up) = (time(grids)?, time(&[&trivial])?);
        let least = &mut self.score.borrow_mut().start_up;
        *least = Some(least.map_or(start_up, |least| least.min(start_up)));
        Ok([whole, start_up])
    }
}

impl Contestant<Grid> for Attempt<'_> {
    fn lap(&self, grids: &[&Grid]) -> Option<Lap> {
        let grids_in_a_process = if self.solution.mode == Mode::Batch { grids.len() } else { 1 };
        let (mut whole, mut start_up) = (Duration::ZERO, Duration::ZERO);
        for grids in grids.chunks(grids_in_a_process) {
            if self.is_stopped() {
                return None;
            }
            match self.timed_pair(grids) {
                Ok([on_the_grids, on_a_trivial_grid]) => {
                    whole += on_the_grids;
                    start_up += on_a_trivial_grid;
                }
                Err(stop) => {
                    self.score.borrow_mut().stop = Some(stop);
                    return None;
                }
            }
        }
        Some(Lap::new(whole).with_start_up(start_up))
    }

    /// A batch is long enough for its solving to outweigh its start-up.
    fn shortest_lap(&self) -> Duration {
        match self.solution.mode {
            Mode::Batch => 8 * self.score.borrow().start_up.unwrap_or_default(),
            Mode::PerGrid => Duration::ZERO,
        }
    }
}
