use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use sharklab_reader::Encoding;
use sharklab_words::Lang;

/// How to run a program.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// CPU time for one case. By default 2 s, or what Baekjoon allows the language.
    pub time_limit: Option<Duration>,
    /// Resident bytes. By default 512 MiB, or what Baekjoon allows the language.
    pub memory_limit: Option<u64>,
    /// Cases run at once. By default one for each core.
    pub jobs: Option<NonZero<usize>>,
    /// How long to look for one small edit that mends a failing source. By default none is sought.
    pub time_for_edits: Option<Duration>,
    /// Let a source and its compiler write only in their own folder, read only the system and the
    /// toolchains besides, open no socket, and see a minimal environment. Where that
    /// [cannot be done](crate::can_confine), nothing is run. A command cannot be confined.
    pub confine: bool,
    /// What a confined program may not read even if it lies in a system folder.
    pub hidden: Vec<PathBuf>,
    /// Let C and C++ include files from beside the source, which a judge would not.
    pub includes_neighbours: bool,
    /// For the few messages that stand in for a compiler's, in [`crate::JudgeError::Compile`].
    pub lang: Lang,
    /// That of a source, and of what a command prints.
    pub encoding: Encoding,
    /// Setting this, as on Ctrl-C, kills what is running and ends the call.
    pub interrupt: Arc<AtomicBool>,
}

/// The limits for one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
    /// Bytes of standard output.
    pub(crate) output: u64,
    /// Whether the run may share an interpreter with earlier ones, and so skip its start-up.
    pub(crate) may_use_a_runner: bool,
}

impl Limits {
    /// The problem's own, for languages that get no allowance.
    pub(crate) const JUDGES: Self = Self::of(2, 512);

    pub(crate) const fn of(seconds: u64, megabytes: u64) -> Self {
        let time = Duration::from_secs(seconds);
        Self { time, memory: megabytes << 20, output: 1 << 20, may_use_a_runner: false }
    }

    pub(crate) fn new(options: &Options, usual: Self) -> Self {
        Self {
            time: options.time_limit.unwrap_or(usual.time),
            memory: options.memory_limit.unwrap_or(usual.memory),
            ..usual
        }
    }

    pub(crate) fn in_a_runner(self, may_use_a_runner: bool) -> Self {
        Self { may_use_a_runner, ..self }
    }

    pub(crate) fn with_room_for_debug_lines(self) -> Self {
        Self { output: 128 << 20, ..self }
    }

    /// Limits for runs that are expected to hang. `typical` is the time of one that does not.
    pub(crate) fn brief(self, typical: Option<Duration>) -> Self {
        const SHORTEST: Duration = Duration::from_millis(250);
        /// Room for a larger grid and a busier machine.
        const TIMES_TYPICAL: u32 = 6;
        const SHARE_IF_UNKNOWN: u32 = 8;
        let time = typical.map_or(self.time / SHARE_IF_UNKNOWN, |typical| TIMES_TYPICAL * typical);
        Self { time: time.max(SHORTEST).min(self.time), ..self }
    }

    /// The backstop on CPU time and sleep together.
    pub(crate) fn wall_clock(self) -> Duration {
        // Windows does not tell waiting for a core from sleep, so a short limit needs room for that.
        let least = Duration::from_secs(if cfg!(windows) { 3 } else { 0 });
        (2 * self.time + self.time.min(Duration::from_secs(1))).max(least)
    }
}
