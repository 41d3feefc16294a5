//! An interpreter that is started once, and then runs the program afresh for each input.
//!
//! It works in a folder that is emptied between runs. For each line on its standard input, it runs
//! the program with [`Streams::beside`] that folder, and then prints the exit code and the CPU
//! time in microseconds. It also prints such a line when it is ready.

use std::ffi::OsString;
use std::fs;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use tempfile::TempDir;

use super::launcher::{Launcher, Life};
use super::platform::Group;
use super::streams::Streams;
use super::watchdog::Outcome;
use super::{Ending, Exit, Request, Usage};
use crate::{JudgeError, Limits};

const TIME_TO_START: Duration = Duration::from_secs(10);

#[derive(Debug)]
pub(crate) struct RunnerCommand {
    pub(crate) words: Vec<OsString>,
    pub(crate) environment: Vec<(&'static str, OsString)>,
    /// After this many a runner is replaced.
    pub(crate) most_runs: usize,
}

/// One runner for each run that goes on at once, started when it is needed.
#[derive(Debug)]
pub(crate) struct Runners {
    command: RunnerCommand,
    idle: Mutex<Vec<Runner>>,
    cannot_start: AtomicBool,
}

impl Runners {
    pub(crate) fn new(command: RunnerCommand) -> Self {
        Self { command, idle: Mutex::default(), cannot_start: AtomicBool::new(false) }
    }

    /// `None` if no runner works here, or if the program ended its runner. A plain run then tells
    /// whether anything else is wrong.
    pub(crate) fn run(&self, launcher: &Launcher, request: Request) -> Option<Exit> {
        let idle = self.idle().pop();
        let mut runner = idle.or_else(|| self.start(launcher, request.limits))?;
        let exit = runner.run(launcher, request).ok()?;
        let was_left_alive = matches!(exit.ending, Ending::Finished | Ending::Crashed(_));
        runner.runs += 1;
        if was_left_alive
            && runner.runs < self.command.most_runs
            && runner.empty_its_folder().is_ok()
        {
            self.idle().push(runner);
        }
        Some(exit)
    }

    fn start(&self, launcher: &Launcher, limits: Limits) -> Option<Runner> {
        if self.cannot_start.load(Relaxed) {
            return None;
        }
        let runner = Runner::start(&self.command, launcher, limits);
        self.cannot_start.fetch_or(runner.is_none(), Relaxed);
        runner
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Runner>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Debug)]
struct Runner {
    group: Group,
    requests: ChildStdin,
    replies: Receiver<Outcome>,
    listener: Option<JoinHandle<()>>,
    streams: Streams,
    folder: TempDir,
    runs: usize,
}

impl Runner {
    fn start(runner: &RunnerCommand, launcher: &Launcher, limits: Limits) -> Option<Self> {
        let folder = launcher.new_subfolder().ok()??;
        let streams = Streams::beside(folder.path()).ok()?;
        let mut command = launcher.command(Some(folder.path()), &runner.words, Life::ManyRuns);
        command.envs(runner.environment.iter().cloned());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let (mut child, group) =
            launcher.start(|| Group::spawn(&mut command, limits.memory)).ok()?;
        let requests = child.stdin.take()?;
        let (sender, replies) = mpsc::channel();
        let listener = Some(thread::spawn(move || listen(child, &sender)));
        let runner = Self { group, requests, replies, listener, streams, folder, runs: 0 };

        let limits = Limits { time: TIME_TO_START, ..limits };
        let greeting = runner.wait(launcher, Request::new("", limits), |_| Ok(())).ok()?;
        (greeting.ending == Ending::Finished).then_some(runner)
    }

    fn run(&self, launcher: &Launcher, request: Request) -> Result<Exit, JudgeError> {
        launcher.with_named_streams(self.folder.path(), request.input, || {
            self.wait(launcher, request, |mut pipe| pipe.write_all(b"\n"))
        })
    }

    /// Waits for the reply to whatever `ask` writes.
    fn wait(
        &self,
        launcher: &Launcher,
        request: Request,
        ask: fn(&ChildStdin) -> io::Result<()>,
    ) -> Result<Exit, JudgeError> {
        launcher.watch(&self.streams, request, |watchdog| {
            ask(&self.requests)?;
            Ok(watchdog.guard(&self.group, &self.replies, false)?)
        })
    }

    fn empty_its_folder(&self) -> io::Result<()> {
        for entry in self.folder.path().read_dir()? {
            // A subfolder is an error here, and so retires the runner with its folder.
            fs::remove_file(entry?.path())?;
        }
        Ok(())
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        // Windows cannot remove the folder until the process is gone.
        if let Some(listener) = self.listener.take_if(|listener| !listener.is_finished()) {
            self.group.kill();
            _ = listener.join();
        }
    }
}

/// Passes on each reply, until the runner ends or says something else.
fn listen(mut child: Child, replies: &Sender<Outcome>) {
    let lines = child.stdout.take().into_iter().flat_map(|pipe| BufReader::new(pipe).lines());
    for reply in lines.map_while(|line| parse_reply(&line.ok()?)) {
        _ = replies.send(Ok(reply));
    }
    _ = replies.send(Err(io::ErrorKind::UnexpectedEof.into()));
    _ = child.wait();
}

fn parse_reply(line: &str) -> Option<(Ending, Usage)> {
    let (code, microseconds) = line.split_once(' ')?;
    let time = Duration::from_micros(microseconds.parse().ok()?);
    Some((Ending::of_exit_code(code.parse().ok()?), Usage { time, memory: None }))
}
