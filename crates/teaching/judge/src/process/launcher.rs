//! Starts the processes of one program, and sees that none of them outlives it.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Instant;

use sharklab_reader::Encoding;
use tempfile::TempDir;

use super::confinement::{Confinement, can_confine, use_minimal_environment};
use super::platform::Group;
use super::streams::{Streams, read_text};
use super::watchdog::{Outcome, Watchdog, wait_for};
use super::{Ending, Exit, Request};
use crate::{JudgeError, Limits, Options};

/// A program that was edited to open these finds its input in one, and may answer in the other.
pub(crate) const INPUT_FILE: &str = "sharklab-input";
pub(crate) const OUTPUT_FILE: &str = "sharklab-output";

/// In the environment of all that a launcher starts, so that it can find what is left.
const TAG_VARIABLE: &str = "SHARKLAB_PROGRAM";

/// How long a process is meant to live.
#[derive(Clone, Copy, Debug)]
pub(super) enum Life {
    OneRun,
    ManyRuns,
}

/// Dropping it kills the processes that are left, and removes its folder.
#[derive(Debug)]
pub(crate) struct Launcher {
    folder: Option<TempDir>,
    /// Whether runs get [`INPUT_FILE`] and [`OUTPUT_FILE`].
    pub(crate) has_named_streams: bool,
    confinement: Option<Confinement>,
    id: String,
    /// That of the output.
    encoding: Encoding,
    interrupt: Arc<AtomicBool>,
}

impl Launcher {
    /// Its processes run in the current folder.
    pub(crate) fn here(options: &Options) -> Self {
        static LAUNCHERS: AtomicU64 = AtomicU64::new(0);
        Self {
            folder: None,
            has_named_streams: false,
            confinement: None,
            id: format!("{}-{}", std::process::id(), LAUNCHERS.fetch_add(1, Ordering::Relaxed)),
            encoding: options.encoding,
            interrupt: Arc::clone(&options.interrupt),
        }
    }

    pub(crate) fn in_a_new_folder(options: &Options) -> Result<Self, JudgeError> {
        let folder = tempfile::Builder::new().prefix("sharklab-").tempdir();
        let mut launcher = Self::here(options);
        // The copy of a source is UTF-8, and so is the text that it prints or a compiler quotes.
        launcher.encoding = Encoding::default();
        let folder = launcher.folder.insert(folder.map_err(JudgeError::Scratch)?);
        if options.confine {
            if !can_confine() {
                return Err(JudgeError::CannotConfine);
            }
            launcher.confinement = Some(Confinement::new(folder.path(), &options.hidden));
        }
        Ok(launcher)
    }

    pub(crate) fn folder(&self) -> Option<&Path> {
        self.folder.as_ref().map(TempDir::path)
    }

    /// Runs a build tool in the launcher's folder.
    pub(crate) fn run_tool(&self, words: &[OsString], limits: Limits) -> Result<Exit, JudgeError> {
        const ROOM_FOR_A_BUILD: usize = 8 << 20;
        let exit = self.run(self.folder(), words, Request::new("", limits))?;
        if exit.ending != Ending::Finished {
            ensure_room(ROOM_FOR_A_BUILD)?;
        }
        Ok(exit)
    }

    /// Runs the program in a new folder inside the launcher's, so that no run sees another's files.
    pub(crate) fn run_program(
        &self,
        words: &[OsString],
        request: Request,
    ) -> Result<Exit, JudgeError> {
        const ROOM_FOR_A_RUN: usize = 64 << 10;
        let exit = match self.new_subfolder()? {
            None => self.run(None, words, request)?,
            Some(folder) => self.with_named_streams(folder.path(), request.input, || {
                self.run(Some(folder.path()), words, request)
            })?,
        };
        // Its folder is gone by now, so a program that filled the disk itself is still to blame.
        if exit.stdout.is_empty() {
            ensure_room(ROOM_FOR_A_RUN)?;
        }
        Ok(exit)
    }

    pub(super) fn new_subfolder(&self) -> Result<Option<TempDir>, JudgeError> {
        let create = |parent| tempfile::Builder::new().prefix("run-").tempdir_in(parent);
        self.folder().map(create).transpose().map_err(JudgeError::Scratch)
    }

    pub(super) fn with_named_streams(
        &self,
        folder: &Path,
        input: &str,
        run: impl FnOnce() -> Result<Exit, JudgeError>,
    ) -> Result<Exit, JudgeError> {
        if !self.has_named_streams {
            return run();
        }
        fs::write(folder.join(INPUT_FILE), input).map_err(JudgeError::Scratch)?;
        let mut exit = run()?;
        if let Ok(file) = File::open(folder.join(OUTPUT_FILE)) {
            exit.stdout += &read_text(&file, self.encoding).map_err(JudgeError::Scratch)?;
        }
        Ok(exit)
    }

    fn run(
        &self,
        folder: Option<&Path>,
        words: &[OsString],
        request: Request,
    ) -> Result<Exit, JudgeError> {
        let mut command = self.command(folder, words, Life::OneRun);
        // A confined program can open `/dev/stdin` only if that file is in its folder.
        let streams = Streams::nameless(self.folder()).map_err(JudgeError::Scratch)?;
        streams.attach(&mut command).map_err(JudgeError::Scratch)?;
        self.watch(&streams, request, |watchdog| {
            self.start(|| Group::spawn(&mut command, request.limits.memory))
                .and_then(|started| supervise(started, watchdog))
                .map_err(|error| JudgeError::Spawn(words[0].to_string_lossy().into_owned(), error))
        })
    }

    /// Every process is started through this, so that none escapes the confinement.
    pub(super) fn start<T: Send>(
        &self,
        spawn: impl FnOnce() -> io::Result<T> + Send,
    ) -> io::Result<T> {
        match &self.confinement {
            Some(confinement) => confinement.apply_to(spawn),
            None => spawn(),
        }
    }

    /// Loads the streams, lets `run` use them under a watchdog, and reads them back.
    pub(super) fn watch(
        &self,
        streams: &Streams,
        request: Request,
        run: impl FnOnce(&Watchdog) -> Result<(Ending, super::Usage), JudgeError>,
    ) -> Result<Exit, JudgeError> {
        let is_interrupted = || self.interrupt.load(Ordering::Relaxed);
        let is_cancelled = &|| (request.is_cancelled)() || is_interrupted();
        streams.load(request.input).map_err(JudgeError::Scratch)?;
        let started = Instant::now();
        let outcome = run(&Watchdog { limits: request.limits, streams, is_cancelled });
        if is_interrupted() {
            return Err(JudgeError::Interrupted);
        }
        streams.exit(outcome?, started.elapsed(), self.encoding).map_err(JudgeError::Scratch)
    }

    pub(super) fn command(&self, folder: Option<&Path>, words: &[OsString], life: Life) -> Command {
        let mut command = Command::new(&words[0]);
        if self.confinement.is_some() {
            use_minimal_environment(&mut command);
        }
        command.args(&words[1..]).env(TAG_VARIABLE, self.tag(life));
        if let Some(folder) = folder {
            // A killed compiler's scratch files then go with the folder.
            command.current_dir(folder).env("TMPDIR", folder);
            // Java cannot name a file in Korean under the plain C locale.
            if cfg!(target_os = "linux") {
                command.env("LC_ALL", "C.UTF-8");
            }
        }
        command
    }

    fn tag(&self, life: Life) -> String {
        format!("{}-{life:?}", self.id)
    }

    /// Kills processes that left their group. Call it only while no run is going on.
    pub(crate) fn kill_strays(&self) {
        self.kill_all(Life::OneRun);
    }

    fn kill_all(&self, life: Life) {
        super::platform::kill_tagged(&format!("{TAG_VARIABLE}={}", self.tag(life)));
    }
}

impl Drop for Launcher {
    fn drop(&mut self) {
        self.kill_all(Life::OneRun);
        self.kill_all(Life::ManyRuns);
    }
}

fn supervise((child, group): (Child, Group), watchdog: &Watchdog) -> Outcome {
    let (sender, ended) = mpsc::channel();
    thread::scope(|scope| {
        scope.spawn(move || sender.send(wait_for(child)));
        watchdog.guard(&group, &ended, true)
    })
}

/// A full disk makes a right program look wrong, so it is ruled out before a failure counts.
fn ensure_room(bytes: usize) -> Result<(), JudgeError> {
    let write = || -> io::Result<()> {
        const BLOCK: [u8; 4096] = [b'#'; 4096];
        let mut file = tempfile::tempfile()?;
        (0..bytes / BLOCK.len()).try_for_each(|_| file.write_all(&BLOCK))
    };
    write().map_err(JudgeError::Scratch)
}
