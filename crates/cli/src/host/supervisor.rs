//! Asks a child process, and notices when it hangs or dies.

use std::io::{self, BufRead, BufReader, BufWriter, PipeReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{env, thread};

use sharklab_compare::{Examined, Test};
use sharklab_core::Grid;
use sharklab_variants::{Failure, Variant};

use super::child::{REPLY_PREFIX, Request};
use super::guards;

/// For a child to start, on a busy machine or under a virus scanner.
const TIME_TO_START: Duration = Duration::from_secs(60);
/// An abort says why in its last lines.
const LAST_LINES: usize = 3;

/// Dropping it ends the child.
pub(super) struct Supervisor {
    child: Child,
    /// An error has the last lines of a child that has closed its output.
    replies: Receiver<Result<Examined, String>>,
}

impl Supervisor {
    pub(super) fn start() -> Result<Self, Failure> {
        let mut supervisor =
            Self::spawn().map_err(|error| Failure::CannotRun(error.to_string()))?;
        match supervisor.reply(TIME_TO_START) {
            Ok(_) => Ok(supervisor),
            Err(failure) => Err(Failure::CannotRun(format!("{failure:?}"))),
        }
    }

    fn spawn() -> io::Result<Self> {
        let (output, writer) = io::pipe()?;
        let mut command = Command::new(env::current_exe()?);
        command.args(["verify", "--as-child"]).env("RUST_BACKTRACE", "0");
        command.env(guards::VARIABLE.to_string_lossy().as_ref(), "1");
        // Ctrl-C must not reach the child, where it would look like an abort.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(&mut command, 0x200);
        let child =
            command.stdin(Stdio::piped()).stdout(writer.try_clone()?).stderr(writer).spawn()?;
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || listen(output, &sender));
        Ok(Self { child, replies })
    }

    /// After an error the child is of no more use.
    pub(super) fn ask(
        &mut self,
        variant: &Variant,
        grids: &[&Grid],
        test: Test,
        timeout: Duration,
    ) -> Result<Examined, Failure> {
        let shapes = grids.iter().map(|grid| (grid.side(), grid.shark().index(grid.side())));
        let request = Request { variant: variant.name().to_owned(), test, grids: shapes.collect() };
        // If the child has died, its reply says so.
        _ = self.send(&request, grids);
        self.reply(timeout)
    }

    fn send(&mut self, request: &Request, grids: &[&Grid]) -> io::Result<()> {
        let mut input = BufWriter::new(self.child.stdin.as_mut().expect("its input is a pipe"));
        writeln!(input, "{}", serde_json::to_string(request)?)?;
        grids.iter().try_for_each(|grid| input.write_all(grid.cells()))?;
        input.flush()
    }

    fn reply(&mut self, timeout: Duration) -> Result<Examined, Failure> {
        let hang = Failure::Hang { seconds: timeout.as_secs_f64() };
        self.replies.recv_timeout(timeout).or(Err(hang))?.map_err(|output| {
            let status = self.child.wait().map_or_else(|it| it.to_string(), |it| it.to_string());
            Failure::Crash { status, output }
        })
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn listen(output: PipeReader, replies: &Sender<Result<Examined, String>>) {
    let mut last_lines = Vec::new();
    for line in BufReader::new(output).split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        let reply =
            line.split_once(REPLY_PREFIX).and_then(|(_, json)| serde_json::from_str(json).ok());
        if let Some(reply) = reply {
            last_lines.clear();
            _ = replies.send(Ok(reply));
        } else if !line.trim().is_empty() && !line.starts_with("note: run with") {
            last_lines.push(line.into_owned());
            last_lines.drain(..last_lines.len().saturating_sub(LAST_LINES));
        }
    }
    _ = replies.send(Err(last_lines.join("\n")));
}
