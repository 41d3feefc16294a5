//! Looks for one small edit that makes a failing source pass every case.
//!
//! The candidates are tried from the likeliest on. Each is first run on the few grids that have
//! refuted others, and only a survivor is built properly and given all the cases.

mod candidate;
mod nine;
mod ranking;
mod relevance;
mod swaps;
mod variables;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use sharklab_core::Grid;
use sharklab_counterexample::samples;
use sharklab_suite::ladder::Rule;

use crate::answerer::{self, Answerer, run_in_order};
use crate::explain::reduce::TINY_SIDE;
use crate::source::Source;
use crate::{FailingCase, JudgeError, Limits, Listener, Stage, TestCase};
use candidate::Candidate;
pub use candidate::Edit;

/// How the search for an edit ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    /// The most natural edit with which the program passed.
    pub edit: Option<Edit>,
    /// How many edits were tried. If none passed and this is below `candidates`, the time ran out.
    pub tried: usize,
    /// How many there were to try.
    pub candidates: usize,
}

struct Search<'a> {
    answerer: &'a dyn Answerer,
    source: &'a Source,
    candidates: Vec<Candidate>,
    /// The grids of the broken rule, and then the check's own cases.
    grids: Vec<&'a Grid>,
    listener: &'a dyn Listener<Stage>,
    deadline: Instant,
    /// The grids to try first. One that refutes an edit moves up.
    screen: Mutex<Vec<Grid>>,
    /// Held while a survivor gets all the cases, and with them all the cores.
    judging: Mutex<()>,
    next: AtomicUsize,
    tried: AtomicUsize,
    /// The index of the likeliest candidate that has passed.
    best: AtomicUsize,
}

pub(crate) fn search(
    answerer: &dyn Answerer,
    failure: &FailingCase,
    cases: &[TestCase],
    listener: &dyn Listener<Stage>,
) -> Result<Option<Suggestion>, JudgeError> {
    let profile = answerer.profile();
    let (Some(time), Some(source), Some(breach)) =
        (profile.time_for_edits, profile.source, failure.breach)
    else {
        return Ok(None);
    };
    listener.stage_began(Stage::TryingEdits);
    let crashed_at = failure.crashed_at.as_ref().map(|line| line.number);
    let search = Search {
        answerer,
        source,
        candidates: ranking::ranked(source, breach.rule, failure.cause.diagnosis(), crashed_at),
        grids: breach.rule.grids().iter().chain(cases.iter().map(|case| &case.grid)).collect(),
        listener,
        deadline: Instant::now() + time,
        screen: Mutex::new(first_screen(failure, breach.rule)),
        judging: Mutex::new(()),
        next: AtomicUsize::new(0),
        tried: AtomicUsize::new(0),
        best: AtomicUsize::new(usize::MAX),
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..profile.jobs).map(|_| scope.spawn(|| search.work())).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("workers do not panic"))
    })?;
    let best = search.candidates.get(search.best.into_inner());
    Ok(Some(Suggestion {
        edit: best.map(|candidate| candidate.as_edit(source)),
        tried: search.tried.into_inner(),
        candidates: search.candidates.len(),
    }))
}

/// The failing grid, the samples, and a few more of the broken rule.
fn first_screen(failure: &FailingCase, rule: Rule) -> Vec<Grid> {
    let of_the_rule = rule.grids().iter().step_by(rule.grids().len().div_ceil(4));
    let grids = [&failure.grid].into_iter().chain(of_the_rule).cloned();
    grids.chain(samples().into_iter().rev()).collect()
}

impl Search<'_> {
    fn work(&self) -> Result<(), JudgeError> {
        let Some(copy) = self.answerer.rebuilt(self.source)? else { return Ok(()) };
        let tiny = limits_on_tiny_grids(&*copy)?;
        loop {
            // Wait while a survivor is using all the cores.
            drop(self.judging.lock());
            let index = self.next.fetch_add(1, Relaxed);
            let is_over = index > self.best.load(Relaxed) || Instant::now() > self.deadline;
            let Some(candidate) = self.candidates.get(index).filter(|_| !is_over) else {
                return Ok(());
            };
            let edited = self.source.with(vec![candidate.replacement.clone()]);
            if copy.take_edit(&edited)? && self.passes_the_screen(&*copy, tiny)? {
                let _judging = self.judging.lock();
                if self.passes_every_case(&edited, index)? {
                    self.best.fetch_min(index, Relaxed);
                }
            }
            self.tried.fetch_add(1, Relaxed);
            self.listener.tried(1);
        }
    }

    fn screen(&self) -> MutexGuard<'_, Vec<Grid>> {
        self.screen.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn passes_the_screen(&self, copy: &dyn Answerer, tiny: Limits) -> Result<bool, JudgeError> {
        let brief = copy.profile().limits.brief(None).in_a_runner(true);
        let grids = self.screen().clone();
        for grid in grids {
            let limits = if grid.side() <= 2 * TINY_SIDE { tiny } else { brief };
            if !answerer::run(copy, &grid, limits)?.is_accepted() {
                self.move_up(&grid);
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The failing grid stays first, since it refutes most edits.
    fn move_up(&self, grid: &Grid) {
        let mut screen = self.screen();
        if screen[0] != *grid {
            screen.retain(|other| other != grid);
            screen.insert(1, grid.clone());
        }
    }

    fn passes_every_case(&self, edited: &Source, index: usize) -> Result<bool, JudgeError> {
        /// A survivor that is found just in time may still be judged.
        const GRACE: Duration = Duration::from_secs(8);
        const BATCH: usize = 24;
        let is_unwanted =
            || index > self.best.load(Relaxed) || Instant::now() > self.deadline + GRACE;
        let program = if is_unwanted() { None } else { self.answerer.rebuilt(edited)? };
        let Some(program) = program else { return Ok(false) };
        let full = program.profile().limits;
        // An edit that only just passes is not one to suggest.
        let half_limit = Limits { time: full.time / 2, ..full.in_a_runner(true) };
        for batch in self.grids.chunks(BATCH) {
            if is_unwanted() {
                return Ok(false);
            }
            let limits = |grid: &Grid| {
                if grid.side() <= TINY_SIDE { half_limit.brief(None) } else { half_limit }
            };
            let grids: Vec<_> = batch.iter().map(|&grid| (grid, limits(grid))).collect();
            let runs = run_in_order(&*program, &grids, |run| !run.is_accepted())?;
            if let Some(failed) = runs.iter().position(|run| !run.is_accepted()) {
                self.move_up(batch[failed]);
                return Ok(false);
            }
        }
        // Confirm the edit in a plain run, since a runner can behave differently.
        let failing = self.screen()[0].clone();
        Ok(answerer::run(&*program, &failing, full)?.is_accepted())
    }
}

/// Many edits hang, so they get only a few times as long as the program takes to start.
fn limits_on_tiny_grids(copy: &dyn Answerer) -> Result<Limits, JudgeError> {
    const LEAST: Duration = Duration::from_millis(40);
    const TIMES_THE_START_UP: u32 = 3;
    /// The start-up is taken to be this share of the brief limit if the program hangs even without a fish.
    const SHARE_IF_UNKNOWN: u32 = 16;
    let brief = copy.profile().limits.brief(None).in_a_runner(true);
    let run = answerer::run(copy, &Rule::NoFood.grids()[0], brief)?;
    let start_up = if run.did_not_end() { brief.time / SHARE_IF_UNKNOWN } else { run.time() };
    Ok(Limits { time: (LEAST + TIMES_THE_START_UP * start_up).min(brief.time), ..brief })
}
