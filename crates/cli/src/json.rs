//! The pieces of JSON that several commands share.

use serde_json::{Value, json};
use sharklab_core::Grid;

use crate::output::{OutputError, write};

pub(crate) fn grid(grid: &Grid) -> Value {
    grid.rows().collect()
}

/// The keys that `counterexample`, `shrink` and `check` share, followed by those of `more`.
pub(crate) fn failure(failure: Option<(&Grid, u64, Option<i64>)>, more: Value) -> Value {
    let mut object = json!({
        "grid": failure.map(|(failing, ..)| grid(failing)),
        "expected": failure.map(|(_, expected, _)| expected),
        "got": failure.and_then(|(.., got)| got),
    });
    for (key, value) in more.as_object().into_iter().flatten() {
        object[key] = value.clone();
    }
    object
}

/// Prints an object with `grid` as the value of its "grid" key. A large grid is never held as JSON,
/// which would take over a hundred bytes a cell.
pub(crate) fn say_with_grid(object: &Value, grid: &Grid) -> Result<(), OutputError> {
    let mut opener = '{';
    for (key, value) in object.as_object().into_iter().flatten() {
        write(format_args!("{opener}{}:", json!(key)))?;
        if key == "grid" {
            write_rows(grid.rows())?;
        } else {
            write(format_args!("{value}"))?;
        }
        opener = ',';
    }
    write(format_args!("}}\n"))
}

/// As a list of lists, one row at a time.
pub(crate) fn write_rows(rows: impl Iterator<Item = impl AsRef<[u8]>>) -> Result<(), OutputError> {
    let mut opener = '[';
    for row in rows {
        let mut cells = String::new();
        for digit in row.as_ref() {
            cells.extend([char::from(b'0' + digit), ',']);
        }
        write(format_args!("{opener}[{}]", cells.trim_end_matches(',')))?;
        opener = ',';
    }
    write(format_args!("]"))
}
