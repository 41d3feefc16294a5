//! Holds a running process to its limits.
//!
//! Time counts in two ways: CPU time, and time spent asleep. Time spent waiting for a core counts
//! as neither, so a busy machine cannot make a program late.

use std::io;
use std::process::Child;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use wait4::Wait4;

use super::platform::Group;
use super::streams::Streams;
use super::{Ending, IsCancelled, Sample, Usage};
use crate::Limits;

const TICK: Duration = Duration::from_millis(10);
/// A sample takes milliseconds, so it is not taken on every tick.
const BETWEEN_SAMPLES: Duration = Duration::from_millis(40);
/// A longer gap between samples means that the watchdog itself was held up or suspended.
const LONGEST_COUNTED_GAP: Duration = Duration::from_millis(250);

/// How a run ended by itself, and what it used.
pub(super) type Outcome = io::Result<(Ending, Usage)>;

pub(super) struct Watchdog<'a> {
    pub(super) limits: Limits,
    pub(super) streams: &'a Streams,
    pub(super) is_cancelled: IsCancelled<'a>,
}

impl Watchdog<'_> {
    /// Waits for the outcome, or else kills the group and says why. `is_new` is false for a
    /// group whose CPU time includes earlier runs.
    pub(super) fn guard(&self, group: &Group, ended: &Receiver<Outcome>, is_new: bool) -> Outcome {
        let mut meter =
            Meter { earlier_time: is_new.then_some(Duration::ZERO), ..Meter::default() };
        let mut last_sampled = Instant::now();
        loop {
            match ended.recv_timeout(TICK) {
                Ok(outcome) => {
                    let (ending, mut usage) = outcome?;
                    // The job's time includes the children's. Under wine, the process's is even ours.
                    if cfg!(windows) && is_new {
                        usage.time = group.sample().cpu_time;
                    }
                    return Ok(self.conclude((ending, usage), meter.usage));
                }
                Err(RecvTimeoutError::Disconnected) => return Err(io::ErrorKind::BrokenPipe.into()),
                Err(RecvTimeoutError::Timeout) => {}
            }
            if last_sampled.elapsed() >= BETWEEN_SAMPLES {
                meter.add(group.sample(), last_sampled.elapsed());
                last_sampled = Instant::now();
            }
            let has_waited = meter.usage.time + meter.asleep > self.limits.wall_clock();
            if let Some(ending) =
                self.reason_to_kill(meter.usage).or(has_waited.then_some(Ending::Waited))
            {
                group.kill();
                return Ok((ending, meter.usage));
            }
        }
    }

    fn reason_to_kill(&self, usage: Usage) -> Option<Ending> {
        self.streams.drop_a_flood_of_errors();
        if (self.is_cancelled)() { Some(Ending::Cancelled) } else { self.limit_passed(usage) }
    }

    /// A process can pass a limit and end between two samples.
    fn conclude(&self, (ending, last): (Ending, Usage), seen: Usage) -> (Ending, Usage) {
        let usage = Usage { time: last.time.max(seen.time), memory: last.memory.max(seen.memory) };
        (self.limit_passed(usage).unwrap_or(ending), usage)
    }

    fn limit_passed(&self, usage: Usage) -> Option<Ending> {
        if self.streams.output_bytes() > self.limits.output {
            Some(Ending::OutputLimit)
        } else if usage.memory.is_some_and(|memory| memory > self.limits.memory) {
            Some(Ending::MemoryLimit)
        } else {
            (usage.time > self.limits.time).then_some(Ending::CpuLimit)
        }
    }
}

pub(super) fn wait_for(child: Child) -> Outcome {
    let exit = child.wait4()?;
    let time = exit.rusage.utime + exit.rusage.stime;
    Ok((exit.status.into(), Usage { time, memory: Some(exit.rusage.maxrss) }))
}

/// Adds up the samples of one run.
#[derive(Default)]
struct Meter {
    /// The group's CPU time from before this run. If unknown, the first sample stands for it.
    earlier_time: Option<Duration>,
    usage: Usage,
    asleep: Duration,
}

impl Meter {
    fn add(&mut self, sample: Sample, gap: Duration) {
        let earlier_time = *self.earlier_time.get_or_insert(sample.cpu_time);
        let time = sample.cpu_time.saturating_sub(earlier_time);
        if !sample.is_runnable && time <= self.usage.time {
            self.asleep += gap.min(LONGEST_COUNTED_GAP);
        }
        self.usage = Usage {
            time: time.max(self.usage.time),
            memory: self.usage.memory.max(Some(sample.resident_bytes)),
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn asleep_after(samples: &[(u64, bool, u64)]) -> u128 {
        let mut meter = Meter { earlier_time: Some(Duration::ZERO), ..Meter::default() };
        for &(cpu_time, is_runnable, gap) in samples {
            let cpu_time = Duration::from_millis(cpu_time);
            let sample = Sample { cpu_time, is_runnable, resident_bytes: 0 };
            meter.add(sample, Duration::from_millis(gap));
        }
        meter.asleep.as_millis()
    }

    #[test]
    fn only_sleep_counts_as_sleep() {
        assert_eq!(asleep_after(&[(10, false, 40), (10, false, 40), (10, false, 50)]), 90);
        // It is starved of a core.
        assert_eq!(asleep_after(&[(0, true, 40), (0, true, 40)]), 0);
        // It is busy on Windows, where only the CPU time tells.
        assert_eq!(asleep_after(&[(15, false, 40), (30, false, 40)]), 0);
        // The whole check was suspended for an hour.
        assert_eq!(asleep_after(&[(0, false, 3_600_000)]), 250);
    }
}
