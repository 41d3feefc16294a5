//! Asks a child process, and notices when it hangs or dies.

use std::io::{self, BufRead, BufReader, PipeReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result};
use sharklab_variants::Variant;
use sharklab_words::Lang;

use super::protocol::{Ending, Fault, Kind, MARK, Reply, Request};
use crate::messages;
use crate::words::*;

/// For a child to start, on a busy machine or under a virus scanner.
const TIME_TO_START: Duration = Duration::from_secs(60);
/// An abort says why in its last lines.
const LAST_LINES: usize = 3;

/// A child is started when one is needed, and again after it has been lost.
pub(super) struct Supervisor {
    variant: Variant,
    lang: Lang,
    running: Option<Running>,
}

/// How far a family had come when its child was lost.
#[derive(Clone, Copy, Default)]
pub(super) struct Progress {
    pub(super) batch: usize,
    pub(super) grids: u64,
    pub(super) patience: Duration,
}

struct Running {
    child: Child,
    events: Receiver<Event>,
}

enum Event {
    Reply(Reply),
    /// With the last lines that were no reply.
    Closed(Vec<String>),
}

impl Supervisor {
    pub(super) fn new(variant: Variant, lang: Lang) -> Self {
        Self { variant, lang, running: None }
    }

    /// The child has `patience` to reply, and then what it asks for each batch of a family. If it
    /// is lost, that is the ending's fault.
    pub(super) fn ask(
        &mut self,
        request: &Request,
        patience: Duration,
    ) -> Result<(Ending, Progress)> {
        let mut running = match self.running.take() {
            Some(running) => running,
            None => self.start().context(self.lang.cannot_start_child())?,
        };
        running.send(request);
        let (lang, name) = (self.lang, self.variant.name());
        let mut progress = Progress { patience, ..Progress::default() };
        let (kind, story) = loop {
            match running.events.recv_timeout(progress.patience) {
                Ok(Event::Reply(Reply::Began { batch, grids, patience })) => {
                    progress = Progress { batch, grids, patience };
                }
                Ok(Event::Reply(Reply::Ready)) => {}
                Ok(Event::Reply(Reply::Ended(ending))) => {
                    self.running = Some(running);
                    return Ok((ending, progress));
                }
                Ok(Event::Closed(lines)) => {
                    let last_words = messages::quoted(lines.iter().map(String::as_str));
                    let story =
                        format!("{}\n{last_words}", lang.aborted(name, running.child.wait()?));
                    break (Kind::Panic, story.trim_end().to_owned());
                }
                Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => {
                    let seconds = format!("{:.1}", progress.patience.as_secs_f64());
                    break (Kind::Hang, lang.did_not_end(name, seconds));
                }
            }
        };
        let fault = Some(Fault { kind, got: None, story });
        Ok((Ending { grids: progress.grids, fault, ..Ending::default() }, progress))
    }

    fn start(&self) -> Result<Running> {
        let (output, writer) = io::pipe()?;
        let child = Command::new(env::current_exe()?)
            .args(["verify", "--as-child", "--lang", self.lang.code()])
            .arg(format!("--variant={}", self.variant.name()))
            .env("RUST_BACKTRACE", "0")
            .stdin(Stdio::piped())
            .stdout(writer.try_clone()?)
            .stderr(writer)
            .spawn()?;
        let (sender, events) = mpsc::channel();
        thread::spawn(move || listen(output, &sender));
        let running = Running { child, events };
        match running.events.recv_timeout(TIME_TO_START)? {
            Event::Reply(_) => Ok(running),
            Event::Closed(lines) => Err(anyhow::anyhow!(lines.join("\n"))),
        }
    }
}

impl Running {
    /// If the child has died, the next event says so.
    fn send(&mut self, request: &Request) {
        let line = serde_json::to_string(request).expect("a request has only plain fields") + "\n";
        if let Some(input) = &mut self.child.stdin {
            _ = input.write_all(line.as_bytes());
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn listen(output: PipeReader, events: &Sender<Event>) {
    let mut last_lines = Vec::new();
    for line in BufReader::new(output).split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        let reply = line.split_once(MARK).and_then(|(_, json)| serde_json::from_str(json).ok());
        if let Some(reply) = reply {
            last_lines.clear();
            _ = events.send(Event::Reply(reply));
        } else if !line.trim().is_empty() && !line.starts_with("note: run with") {
            last_lines.push(line.into_owned());
            last_lines.drain(..last_lines.len().saturating_sub(LAST_LINES));
        }
    }
    _ = events.send(Event::Closed(last_lines));
}
