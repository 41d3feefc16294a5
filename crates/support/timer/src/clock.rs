use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// How long `work` takes. On Unix, that is without the time in which this thread waits for a core.
///
/// The wall clock is the finer one. The thread's clock reads less only if the thread did wait.
pub fn time_of(work: impl FnOnce()) -> Duration {
    static EMPTY_READING: LazyLock<Duration> =
        LazyLock::new(|| (0..100).map(|_| Instant::now().elapsed()).min().unwrap_or_default());
    let (thread_before, started) = (thread_clock(), Instant::now());
    work();
    let (wall, thread_after) = (started.elapsed(), thread_clock());
    let thread = thread_after.zip(thread_before).map(|(after, before)| after - before);
    thread.map_or(wall, |thread| thread.min(wall)).saturating_sub(*EMPTY_READING)
}

#[cfg(unix)]
fn thread_clock() -> Option<Duration> {
    nix::time::ClockId::CLOCK_THREAD_CPUTIME_ID.now().ok().map(Duration::from)
}

/// Windows counts a thread's time in steps of 16 ms, which is longer than a lap.
#[cfg(not(unix))]
fn thread_clock() -> Option<Duration> {
    None
}
