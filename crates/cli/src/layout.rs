//! Lays text out for a terminal: tables, columns and indented grids.

use comfy_table::{CellAlignment, Table, presets};
use sharklab_core::Grid;
use sharklab_words::markdown;
use unicode_width::UnicodeWidthStr;

use crate::words::*;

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

pub(crate) fn markdown_table(
    columns: &[Column],
    rows: impl IntoIterator<Item = Vec<String>>,
) -> String {
    let headings: Vec<String> = columns.iter().map(|column| markdown::escaped(&column.0)).collect();
    let is_figure = columns.iter().map(|column| column.1 == CellAlignment::Right);
    let columns: Vec<(&str, bool)> = headings.iter().map(String::as_str).zip(is_figure).collect();
    let escaped = |row: Vec<String>| row.iter().map(|cell| markdown::escaped(cell)).collect();
    markdown::table(&columns, &rows.into_iter().map(escaped).collect::<Vec<_>>())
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
