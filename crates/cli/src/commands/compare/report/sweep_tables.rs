//! The tables for a sweep: one for each measure, with a line for each preset and side, or each file.

use anyhow::Result;
use sharklab_compare::{Ratio, Row, Speed};
use sharklab_words::number;

use super::dimension::Dimension;
use super::figures::{self, or_none};
use super::style::Style;
use super::table::{counted_columns, stop_label};
use super::{distinct_names, with_density_and_seed};
use crate::commands::compare::results::Results;
use crate::layout::{Column, left, right};
use crate::values::distinct;
use crate::words::*;

type Table = (Vec<Column>, Vec<Vec<String>>);

pub(super) fn print(all: &[Results], style: Style) -> Result<()> {
    let first = &all[0];
    let contestants = || 0..first.rows().len();
    let has_failed = |row: &Row| row.wrong_answers > 0 || row.stop.is_some();
    let is_ever_wrong =
        |&index: &usize| all.iter().any(|results| has_failed(&results.rows()[index]));
    let wrong: Vec<usize> = contestants().filter(is_ever_wrong).collect();
    let challengers: Vec<usize> =
        contestants().filter(|&index| index != first.comparison.baseline).collect();

    let lang = lang();
    let only_density = if let [only] = densities(all)[..] { only } else { None };
    let combinations = lang.combinations(all.len() as u64);
    style.say_paragraph(&match first.setting.random() {
        Some(random) => with_density_and_seed(combinations, only_density, random.seed),
        None => lang.grids(all.iter().map(|results| results.comparison.grids).sum()),
    })?;
    let say_table =
        |title: &str, (header, lines): Table| style.say_table(Some(title), &header, lines);
    if wrong.is_empty() {
        style.say_paragraph(lang.no_answer_is_wrong())?;
    } else if first.setting.random().is_none() {
        // A file is no sample, so its count has no interval.
        let count = |row: &Row| stop_label(row).or_else(|| Some(number(row.wrong_answers)));
        say_table(lang.wrong_answers(), table(all, &wrong, count))?;
    } else {
        say_table(lang.wrong_answers_table(), table(all, &wrong, wrong_cell))?;
    }
    if !challengers.is_empty() {
        let title = lang.time_table(&first.baseline().name);
        say_table(&title, table(all, &challengers, time_cell))?;
    }
    let everyone: Vec<usize> = contestants().collect();
    if first.setting.random().is_none() {
        say_table(lang.work_table(), table(all, &everyone, work_cell))?;
    }
    if all.iter().any(differ_in_memory) {
        say_table(lang.memory_table(), memory_table(all))?;
    }
    if first.counted_grids.is_some() {
        for (heading, cell) in counted_columns() {
            say_table(&lang.for_each_grid(heading), table(all, &everyone, cell))?;
        }
    }
    Ok(())
}

/// Whether, in some setting, one contestant needs half as much again as another.
fn differ_in_memory(results: &Results) -> bool {
    let peaks = || results.rows().iter().filter_map(|row| row.peak_bytes);
    peaks().min().zip(peaks().max()).is_some_and(|(least, most)| most - least > least / 2)
}

fn work_cell(row: &Row) -> Option<String> {
    let total = Some(row.work?.total()).filter(|&total| total > 0)?;
    Some(number(total.checked_div(row.grids)?))
}

fn wrong_cell(row: &Row) -> Option<String> {
    stop_label(row).or_else(|| row.wrong_share().map(figures::share))
}

fn time_cell(row: &Row) -> Option<String> {
    let Some(timing) = row.timing else { return stop_label(row) };
    let Some(ratio @ Ratio { low, value, high }) = timing.ratio else { return Some("?".into()) };
    if ratio.is_only_a_bound() {
        return Some(lang().under(figures::ratio(high)));
    }
    let is_different = !matches!(timing.speed, Speed::CannotTell(_));
    Some(figures::ratio_with_margin([low, value, high], is_different))
}

/// The columns are the densities if there are several, and otherwise the contestants.
fn table(all: &[Results], contestants: &[usize], cell: fn(&Row) -> Option<String>) -> Table {
    let densities = densities(all);
    let text = |results: &Results, index: usize| cell(&results.rows()[index]);
    if densities.len() == 1 {
        return by_contestant(all, contestants, |chunk, index| text(&chunk[0], index));
    }
    let names = distinct_names(&all[0]);
    let mut header = [vec![left(lang().variant())], label_headings(all)].concat();
    let first_line = &all[..densities.len()];
    header.extend(
        first_line.iter().filter_map(|it| Dimension::Density.describe(&it.setting)).map(right),
    );
    let mut lines = Vec::new();
    for &index in contestants {
        for chunk in all.chunks(densities.len()) {
            let mut line = [vec![names[index].clone()], labels(&chunk[0])].concat();
            line.extend(chunk.iter().map(|results| or_none(text(results, index))));
            line.resize(header.len(), or_none(None));
            lines.push(line);
        }
    }
    (header, lines)
}

/// The most at any density.
fn memory_table(all: &[Results]) -> Table {
    by_contestant(all, &Vec::from_iter(0..all[0].rows().len()), |chunk, index| {
        let peaks = chunk.iter().filter_map(|results| results.rows()[index].peak_bytes);
        peaks.max().map(figures::bytes)
    })
}

/// `cell` gets the results for one preset and side, and a contestant's index.
fn by_contestant(
    all: &[Results],
    contestants: &[usize],
    cell: impl Fn(&[Results], usize) -> Option<String>,
) -> Table {
    let names = distinct_names(&all[0]);
    let mut header = label_headings(all);
    header.extend(contestants.iter().map(|&index| right(&names[index])));
    let line = |chunk: &[Results]| {
        let mut line = labels(&chunk[0]);
        line.extend(contestants.iter().map(|&index| or_none(cell(chunk, index))));
        line
    };
    (header, all.chunks(densities(all).len()).map(line).collect())
}

/// The density changes fastest in a sweep, so this many results in a row share a preset and a side.
fn densities(all: &[Results]) -> Vec<Option<f64>> {
    distinct(all.iter().map(|results| results.setting.random().and_then(|random| random.density)))
}

fn label_headings(all: &[Results]) -> Vec<Column> {
    match all[0].setting.random() {
        Some(_) => vec![left(lang().preset()), right(lang().side()), right(lang().grids_column())],
        None => vec![left(lang().file()), right(lang().grids_column())],
    }
}

fn labels(results: &Results) -> Vec<String> {
    let grids = number(results.comparison.grids);
    match results.setting.random() {
        Some(random) => vec![random.preset.name().to_owned(), figures::side(random.side), grids],
        None => vec![results.setting.only_file(lang()).unwrap_or_default(), grids],
    }
}
