//! Results, which go to standard output.

use std::fmt;
use std::io::{self, BufWriter, Stdout, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, Mutex};

use serde::Serialize;

use crate::relay::lock;
use crate::words::*;

/// One buffer for the process. It is flushed before each read of input and each message, so no
/// answer is late or out of order, and a stream of answers is not one system call each.
static STDOUT: LazyLock<Mutex<BufWriter<Stdout>>> =
    LazyLock::new(|| Mutex::new(BufWriter::new(io::stdout())));

static OUTLIVES_A_CLOSED_PIPE: AtomicBool = AtomicBool::new(false);
static HAS_NO_READER: AtomicBool = AtomicBool::new(false);

#[derive(Debug, thiserror::Error)]
#[error("{}", lang().cannot_print(lang().io_error(.0)))]
pub(crate) struct OutputError(io::Error);

/// For a command whose exit code is its result. It goes on to the end when nobody is reading.
pub(crate) fn outlive_a_closed_pipe() {
    OUTLIVES_A_CLOSED_PIPE.store(true, Ordering::Relaxed);
}

pub(crate) fn has_no_reader() -> bool {
    HAS_NO_READER.load(Ordering::Relaxed)
}

fn checked(result: io::Result<()>) -> Result<(), OutputError> {
    let Err(error) = result else { return Ok(()) };
    if error.kind() == io::ErrorKind::BrokenPipe && OUTLIVES_A_CLOSED_PIPE.load(Ordering::Relaxed) {
        HAS_NO_READER.store(true, Ordering::Relaxed);
        return Ok(());
    }
    Err(OutputError(error))
}

pub(crate) fn write(text: fmt::Arguments) -> Result<(), OutputError> {
    checked(lock(&STDOUT).write_fmt(text))
}

/// Prints one line of JSON, without holding it in memory.
pub(crate) fn say_json(value: &impl Serialize) -> Result<(), OutputError> {
    checked(serde_json::to_writer(&mut *lock(&STDOUT), value).map_err(io::Error::from))?;
    write(format_args!("\n"))
}

pub(crate) fn write_now(text: &str) -> Result<(), OutputError> {
    write(format_args!("{text}"))?;
    flush()
}

/// Like `println!`, but a closed pipe or a full disk is returned, and is no panic.
macro_rules! say {
    () => { $crate::output::write(format_args!("\n"))? };
    ($($text:tt)+) => { $crate::output::write(format_args!("{}\n", format_args!($($text)+)))? };
}
pub(crate) use say;

/// Writes text whose colours are kept only on a terminal, and only without `NO_COLOR`.
pub(crate) fn write_styled(text: &str) -> Result<(), OutputError> {
    flush()?;
    checked(anstream::stdout().write_all(text.as_bytes()))
}

pub(crate) fn flush() -> Result<(), OutputError> {
    checked(lock(&STDOUT).flush())
}

pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().is_some_and(|OutputError(error)| error.kind() == io::ErrorKind::BrokenPipe)
}
