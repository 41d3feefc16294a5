//! Runs a program's processes within limits.
//!
//! The `launcher` starts a process in a `Group` of the platform's, with `streams` on files, and the
//! `watchdog` samples the group until it ends. A `runner` is a process that stays for many runs.

mod confinement;
mod launcher;
mod runner;
mod startable;
mod streams;
#[cfg(unix)]
mod unix;
mod watchdog;
#[cfg(windows)]
mod windows;

use std::process::ExitStatus;
use std::time::Duration;

use crate::Limits;
pub use confinement::can_confine;
pub(crate) use launcher::{INPUT_FILE, Launcher, OUTPUT_FILE};
pub(crate) use runner::RunnerCommand;
pub(crate) use startable::Startable;
#[cfg(unix)]
use unix as platform;
#[cfg(windows)]
use windows as platform;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// With exit code 0.
    Finished,
    Crashed(Crash),
    CpuLimit,
    /// Most of its time went by with no thread of it ready to run.
    Waited,
    MemoryLimit,
    OutputLimit,
    Cancelled,
}

/// How a process failed by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    /// It exited with this code, which is not 0.
    Code(i32),
    /// A signal of this name, such as `SIGSEGV`, ended it.
    Signal(&'static str),
}

impl Ending {
    fn of_exit_code(code: i32) -> Self {
        if code == 0 { Self::Finished } else { Self::Crashed(Crash::Code(code)) }
    }
}

impl From<ExitStatus> for Ending {
    fn from(status: ExitStatus) -> Self {
        #[cfg(unix)]
        if let Some(name) = unix::signal_name(status) {
            return Self::Crashed(Crash::Signal(name));
        }
        Self::of_exit_code(status.code().unwrap_or(-1))
    }
}

/// What a process has used so far.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Usage {
    pub(crate) time: Duration,
    pub(crate) memory: Option<u64>,
}

/// All the processes of a group, at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Sample {
    cpu_time: Duration,
    resident_bytes: u64,
    /// Whether some thread is running or waiting for a core. Windows does not tell.
    is_runnable: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Exit {
    pub(crate) ending: Ending,
    pub(crate) usage: Usage,
    pub(crate) wall_clock: Duration,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
    /// The whole of its output, if `stdout` is only the answer that was picked out of it.
    pub(crate) debug_lines: String,
    /// False also for a program that opens `/dev/stdin` anew, and for every run in a runner.
    pub(crate) read_its_input: bool,
}

/// Asked while a process runs: is its result no longer wanted?
pub(crate) type IsCancelled<'a> = &'a (dyn Fn() -> bool + Sync);

/// One run that is asked of a program.
#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub(crate) input: &'a str,
    pub(crate) limits: Limits,
    pub(crate) is_cancelled: IsCancelled<'a>,
}

impl<'a> Request<'a> {
    pub(crate) fn new(input: &'a str, limits: Limits) -> Self {
        Self { input, limits, is_cancelled: &|| false }
    }
}
