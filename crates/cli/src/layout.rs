//! Lays text out for a terminal: tables, columns and indented grids.

use comfy_table::{CellAlignment, Table, presets};
use sharklab_core::Grid;

use crate::words::*;

/// A table's column, with its heading.
#[derive(Clone)]
pub(crate) struct Column(pub(crate) String, pub(crate) CellAlignment);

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
pub(crate) fn side_by_side(columns: &[Vec<String>; 2]) -> String {
    let [left, right] = columns.each_ref().map(|lines| lines.join("\n"));
    let mut table = Table::new();
    table.load_style(presets::NOTHING).add_row([left, right]);
    for column in table.column_iter_mut() {
        column.set_padding((3, 1));
    }
    table.trim_fmt() + "\n"
}

/// As in "3×3 with 4 fish".
pub(crate) fn size_of_grid(grid: &Grid) -> String {
    lang().grid_with_fish(grid.side(), grid.fish_count())
}

/// The grid in the judge's format, indented to stand out from sentences.
pub(crate) fn indented(grid: &Grid) -> String {
    grid.to_string().lines().map(|line| format!("    {line}\n")).collect()
}
