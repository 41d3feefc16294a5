//! Results, which go to standard output.

use std::fmt;
use std::io::{self, BufWriter, Stdout, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use comfy_table::{CellAlignment, Table, presets};
use serde_json::{Value, json};
use sharklab_core::Grid;
use unicode_width::UnicodeWidthStr;

use crate::language::lang;

/// One buffer for the process. It is flushed before each read of input and each message, so no
/// answer is late or out of order, and a stream of answers is not one system call each.
static STDOUT: LazyLock<Mutex<BufWriter<Stdout>>> =
    LazyLock::new(|| Mutex::new(BufWriter::new(io::stdout())));

static OUTLIVES_A_CLOSED_PIPE: AtomicBool = AtomicBool::new(false);
static HAS_NO_READER: AtomicBool = AtomicBool::new(false);

#[derive(Debug, thiserror::Error)]
#[error("{}", lang().cannot_print(lang().io_error(.0)))]
pub(crate) struct OutputError(io::Error);

fn stdout() -> MutexGuard<'static, BufWriter<Stdout>> {
    STDOUT.lock().unwrap_or_else(PoisonError::into_inner)
}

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
    checked(stdout().write_fmt(text))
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
    checked(stdout().flush())
}

pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().is_some_and(|OutputError(error)| error.kind() == io::ErrorKind::BrokenPipe)
}

/// A table's column, with its heading.
#[derive(Clone)]
pub(crate) struct Column(String, CellAlignment);

pub(crate) fn left(heading: impl Into<String>) -> Column {
    Column(heading.into(), CellAlignment::Left)
}

pub(crate) fn right(heading: impl Into<String>) -> Column {
    Column(heading.into(), CellAlignment::Right)
}

pub(crate) fn table(columns: &[Column], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(columns.iter().map(|column| &column.0));
    for (column, Column(_, alignment)) in table.add_rows(rows).column_iter_mut().zip(columns) {
        column.set_padding((0, 2)).set_cell_alignment(*alignment);
    }
    table.trim_fmt()
}

/// Two columns of lines, indented.
pub(crate) fn side_by_side(left: &[String], right: &[String]) -> String {
    let width = left.iter().map(|line| line.width()).max().unwrap_or(0) + 4;
    let row = |index: usize| {
        let [left, right] = [left, right].map(|lines| lines.get(index).map_or("", String::as_str));
        let padding = " ".repeat(width - left.width());
        format!("   {left}{padding}{right}").trim_end().to_owned() + "\n"
    };
    (0..left.len().max(right.len())).map(row).collect()
}

/// As in "3×3 with 4 fish".
pub(crate) fn size_of_grid(grid: &Grid) -> String {
    lang().grid_with_fish(grid.side(), grid.fish_count())
}

/// The grid in the judge's format, indented to stand out from sentences.
pub(crate) fn indented(grid: &Grid) -> String {
    grid.to_string().lines().map(|line| format!("    {line}\n")).collect()
}

pub(crate) fn grid_json(grid: &Grid) -> Value {
    grid.rows().collect()
}

/// Prints an object with `grid` as the value of its "grid" key. A large grid is never held as JSON,
/// which would take over a hundred bytes a cell.
pub(crate) fn say_with_grid(object: &Value, grid: &Grid) -> Result<(), OutputError> {
    let mut opener = '{';
    for (key, value) in object.as_object().into_iter().flatten() {
        write(format_args!("{}{}:", std::mem::replace(&mut opener, ','), json!(key)))?;
        if key == "grid" { write_rows(grid.rows())? } else { write(format_args!("{value}"))? }
    }
    write(format_args!("}}\n"))
}

/// As a JSON list of lists, one row at a time.
pub(crate) fn write_rows(rows: impl Iterator<Item = impl AsRef<[u8]>>) -> Result<(), OutputError> {
    let mut opener = '[';
    for row in rows {
        let cells: String =
            row.as_ref().iter().flat_map(|digit| [',', char::from(b'0' + digit)]).skip(1).collect();
        write(format_args!("{}[{cells}]", std::mem::replace(&mut opener, ',')))?;
    }
    write(format_args!("]"))
}

/// The keys that `counterexample`, `shrink` and `check` share, followed by those of `more`.
pub(crate) fn failure_json(failure: Option<(&Grid, u64, Option<i64>)>, more: Value) -> Value {
    let mut object = json!({
        "grid": failure.map(|(grid, ..)| grid_json(grid)),
        "expected": failure.map(|(_, expected, _)| expected),
        "got": failure.and_then(|(.., got)| got),
    });
    for (key, value) in more.as_object().into_iter().flatten() {
        object[key] = value.clone();
    }
    object
}
