//! All that judging, shrinking and diagnosing need of a program: that it answers grids.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use sharklab_core::Grid;

use crate::process::{Exit, Request};
use crate::source::Source;
use crate::{JudgeError, Limits, Run};

pub(crate) trait Answerer: Sync {
    fn respond(&self, request: Request) -> Result<Exit, JudgeError>;

    fn profile(&self) -> Profile<'_>;

    /// The program that an edited copy of its source gives. `None` if that does not compile.
    fn rebuilt(&self, _edited: &Source) -> Result<Option<Box<dyn Answerer>>, JudgeError> {
        Ok(None)
    }

    /// Makes a [rebuilt](Self::rebuilt) program run this source from now on, and says whether it
    /// compiled. Its runners and its compiler stay warm.
    fn take_edit(&self, _edited: &Source) -> Result<bool, JudgeError> {
        Ok(false)
    }

    /// Ends whatever earlier runs have left behind. It is called only while nothing is running.
    fn clean_up(&self) {}
}

/// What is known of an [`Answerer`] without running it.
pub(crate) struct Profile<'a> {
    pub(crate) limits: Limits,
    /// How many runs may go on at once.
    pub(crate) jobs: usize,
    pub(crate) has_a_runner: bool,
    pub(crate) starts_quickly: bool,
    pub(crate) source: Option<&'a Source>,
    pub(crate) time_for_edits: Option<Duration>,
}

pub(crate) fn run(answerer: &dyn Answerer, grid: &Grid, limits: Limits) -> Result<Run, JudgeError> {
    let exit = answerer.respond(Request::new(&grid.to_string(), limits))?;
    Ok(Run::new(grid, exit))
}

/// Runs the grids on all cores, and gives the runs in order, up to the first that `is_last`.
/// Whatever the number of cores, those are the same runs.
pub(crate) fn run_in_order(
    answerer: &dyn Answerer,
    grids: &[(&Grid, Limits)],
    is_last: impl Fn(&Run) -> bool + Sync,
) -> Result<Vec<Run>, JudgeError> {
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(grids.len()));
    let work = || {
        let mut runs = Vec::new();
        loop {
            let index = next.fetch_add(1, Relaxed);
            let is_unwanted = || index >= end.load(Relaxed);
            if is_unwanted() {
                return runs;
            }
            let (grid, limits) = grids[index];
            let request = Request { input: &grid.to_string(), limits, is_cancelled: &is_unwanted };
            let run = answerer.respond(request).map(|exit| Run::new(grid, exit));
            if run.as_ref().map_or(true, &is_last) {
                end.fetch_min(index + 1, Relaxed);
            }
            runs.push((index, run));
        }
    };
    let mut runs: Vec<_> = thread::scope(|scope| {
        let count = answerer.profile().jobs.min(grids.len());
        let workers: Vec<_> = (0..count).map(|_| scope.spawn(work)).collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().expect("workers do not panic"))
            .collect()
    });
    answerer.clean_up();
    runs.sort_by_key(|&(index, _)| index);
    runs.into_iter().take(end.into_inner()).map(|(_, run)| run).collect()
}
