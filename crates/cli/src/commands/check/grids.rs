//! Prints a failing grid, with its twin beside it.

use sharklab_core::{Grid, Pos, SHARK};
use sharklab_judge::{FailingCase, Twin};
use sharklab_render::page::escaped;

use super::blocks::Block;
use crate::words::*;

const LARGEST_PRINTED_SIDE: usize = 20;
/// Two larger grids would not fit in 80 columns.
const LARGEST_SIDE_IN_A_PAIR: usize = 16;

pub(super) fn blocks(FailingCase { grid, twin, .. }: &FailingCase) -> Vec<Block> {
    let lang = lang();
    let alone =
        (grid.side() <= LARGEST_PRINTED_SIDE).then(|| Block::quote(grid.to_string().lines()));
    match twin {
        None => Vec::from_iter(alone),
        Some(twin) if grid.side() > LARGEST_SIDE_IN_A_PAIR => {
            let changes = lang.right_with_changes(changes(twin), twin.expected);
            alone.into_iter().chain([Block::Gap, Block::Text(changes)]).collect()
        }
        Some(Twin { grid: twin, expected, changed }) => {
            let passes = lang.it_is_right_here(expected);
            let both = [(lang.it_fails_here(), grid), (&passes, twin)];
            let text = both.map(|(heading, grid)| as_text(heading, grid, changed));
            let html = both.map(|(heading, grid)| as_html(heading, grid, changed)).concat();
            vec![Block::Grids(text, html), Block::text(lang.only_the_marks_differ())]
        }
    }
}

/// As in "(0, 1) = 0, (0, 2) = 1".
fn changes(twin: &Twin) -> String {
    let change = |&pos: &Pos| format!("{pos} = {}", digit(&twin.grid, pos));
    twin.changed.iter().map(change).collect::<Vec<_>>().join(", ")
}

fn digit(grid: &Grid, pos: Pos) -> u8 {
    if pos == grid.shark() { SHARK } else { grid[pos] }
}

/// The brackets take the place of spaces, so the columns stay in line.
fn as_text(heading: &str, grid: &Grid, changed: &[Pos]) -> Vec<String> {
    let rows = rows(grid, changed, ["[", "]"]).into_iter();
    let tight = |row| format!(" {row} ").replace("] [", " ").replace(" [", "[").replace("] ", "]");
    [format!(" {heading}"), format!(" {}", grid.side())]
        .into_iter()
        .chain(rows.map(tight))
        .collect()
}

/// The marks are not text, so the grid can be copied into a program.
fn as_html(heading: &str, grid: &Grid, changed: &[Pos]) -> String {
    let rows = rows(grid, changed, ["<mark>", "</mark>"]).join("\n");
    format!("<div><p>{}</p><pre>{}\n{rows}</pre></div>", escaped(heading), grid.side())
}

fn rows(grid: &Grid, changed: &[Pos], [open, close]: [&str; 2]) -> Vec<String> {
    let cell = |index| match Pos::from_index(index, grid.side()) {
        pos if changed.contains(&pos) => format!("{open}{}{close}", digit(grid, pos)),
        pos => digit(grid, pos).to_string(),
    };
    let cells: Vec<String> = (0..grid.cells().len()).map(cell).collect();
    cells.chunks(grid.side()).map(|row| row.join(" ")).collect()
}
