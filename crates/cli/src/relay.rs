//! Work on all cores, with the results delivered in the order that the work was handed in.
//!
//! ```text
//!   handed in    1    2    3    4
//!   core A       1────────────▶ 4──▶          2 and 3 wait for 1. The core that finishes 1
//!   core B            2──▶ 3──▶               then delivers all three.
//! ```
//!
//! No thread is started until there is enough work to pay for it.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use anyhow::Result;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// Work on fewer cells than this takes about as long as waking a thread.
const FEWEST_CELLS: usize = 10_000;
/// The most cells in all the work that is under way. Work too large for its share is done alone.
const MOST_CELLS: usize = 1 << 28;
/// Enough that a thread seldom finds nothing to do.
const TASKS_PER_THREAD: usize = 4;

/// Prints or saves the result of one task.
pub(crate) type Delivery = Box<dyn FnOnce() -> Result<()> + Send>;

pub(crate) struct Relay {
    /// `None` is one for each core.
    jobs: Option<usize>,
    pool: Option<ThreadPool>,
    handed_in: usize,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    progress: Mutex<Progress>,
    has_moved_on: Condvar,
}

#[derive(Default)]
struct Progress {
    delivered: usize,
    /// The tasks that finished before their turn, by number.
    early: BTreeMap<usize, Delivery>,
    /// Once a delivery has failed, no other is made.
    has_failed: bool,
    unreported: Option<anyhow::Error>,
}

impl Relay {
    pub(crate) fn new(jobs: Option<usize>) -> Self {
        Self { jobs, pool: None, handed_in: 0, shared: Arc::default() }
    }

    /// Starts a task on grids of so many `cells`, after waiting for room if need be.
    pub(crate) fn start(&mut self, cells: usize, task: impl FnOnce() -> Delivery + Send + 'static) {
        let is_idle = lock(&self.shared.progress).delivered == self.handed_in;
        if is_idle && cells < FEWEST_CELLS {
            return self.finish_with(task);
        }
        let threads = self.threads();
        let most_tasks = (TASKS_PER_THREAD * threads).min(MOST_CELLS / cells.max(1));
        let Some(pool) = self.pool.as_ref().filter(|_| most_tasks > 1) else {
            self.wait_until_at_most(0);
            return self.finish_with(task);
        };
        self.wait_until_at_most(most_tasks - 1);
        let (shared, number) = (Arc::clone(&self.shared), self.handed_in);
        pool.spawn_fifo(move || shared.deliver_in_turn(number, task()));
        self.handed_in += 1;
    }

    /// Does one more task on this thread, and waits until all have been delivered.
    pub(crate) fn finish_with(&mut self, task: impl FnOnce() -> Delivery) {
        self.shared.deliver_in_turn(self.handed_in, task());
        self.handed_in += 1;
        self.wait_until_at_most(0);
    }

    /// The error of a delivery that has failed, once.
    pub(crate) fn check(&self) -> Result<()> {
        lock(&self.shared.progress).unreported.take().map_or(Ok(()), Err)
    }

    /// Starts the threads on first use. If the system refuses them, the caller's thread is the one.
    fn threads(&mut self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        let jobs = self.jobs.get_or_insert_with(cores);
        if *jobs > 1 && self.pool.is_none() {
            match ThreadPoolBuilder::new().num_threads(*jobs).build() {
                Ok(pool) => self.pool = Some(pool),
                Err(_) => *jobs = 1,
            }
        }
        *jobs
    }

    fn wait_until_at_most(&self, tasks: usize) {
        let is_busy = |progress: &mut Progress| self.handed_in - progress.delivered > tasks;
        drop(self.shared.has_moved_on.wait_while(lock(&self.shared.progress), is_busy));
    }
}

/// No data under a lock of this crate is left half changed by a panic.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Shared {
    fn deliver_in_turn(&self, number: usize, delivery: Delivery) {
        let progress = &mut *lock(&self.progress);
        progress.early.insert(number, delivery);
        while let Some(deliver) = progress.early.remove(&progress.delivered) {
            if !progress.has_failed {
                progress.unreported = deliver().err();
                progress.has_failed = progress.unreported.is_some();
            }
            progress.delivered += 1;
        }
        self.has_moved_on.notify_one();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use anyhow::ensure;

    use super::*;

    fn nothing() -> Delivery {
        Box::new(|| Ok(()))
    }

    #[test]
    fn a_task_that_finishes_early_waits_for_its_turn() {
        let (mut relay, (log, logged)) = (Relay::new(Some(2)), mpsc::channel());
        let entry = |name: &'static str| -> Delivery {
            let log = log.clone();
            Box::new(move || Ok(log.send(name)?))
        };
        let (release, released) = mpsc::channel();
        let [first, second, third] = ["first", "second", "third"].map(entry);
        relay.start(FEWEST_CELLS, move || released.recv().map(|()| first).unwrap());
        relay.start(FEWEST_CELLS, move || second);
        // The one free thread comes to this only after it has finished the second.
        relay.start(FEWEST_CELLS, move || release.send(()).map(|()| third).unwrap());
        relay.finish_with(nothing);
        assert_eq!(logged.try_iter().collect::<Vec<_>>(), ["first", "second", "third"]);
    }

    #[test]
    fn the_work_under_way_is_bounded_in_tasks_and_in_cells() {
        for (cells, most) in [(FEWEST_CELLS, 8), (MOST_CELLS / 3, 3), (MOST_CELLS, 0)] {
            let mut relay = Relay::new(Some(2));
            for _ in 0..30 {
                relay.start(cells, || {
                    thread::sleep(std::time::Duration::from_millis(1));
                    nothing()
                });
                assert!(relay.handed_in - lock(&relay.shared.progress).delivered <= most);
            }
        }
    }

    #[test]
    fn small_work_and_a_single_job_start_no_thread() {
        for (jobs, cells, has_threads) in
            [(4, FEWEST_CELLS - 1, false), (1, FEWEST_CELLS, false), (2, FEWEST_CELLS, true)]
        {
            let mut relay = Relay::new(Some(jobs));
            relay.start(cells, nothing);
            assert_eq!(relay.pool.is_some(), has_threads);
        }
    }

    #[test]
    fn nothing_is_delivered_after_a_failure() {
        let (mut relay, (log, logged)) = (Relay::new(Some(2)), mpsc::channel());
        for number in 0..20 {
            let log = log.clone();
            let deliver = move || {
                ensure!(number != 2, "full");
                Ok(log.send(number)?)
            };
            relay.start(FEWEST_CELLS, || Box::new(deliver));
        }
        relay.finish_with(nothing);
        assert_eq!(relay.check().unwrap_err().to_string(), "full");
        assert_eq!(logged.try_iter().collect::<Vec<_>>(), [0, 1]);
    }
}
