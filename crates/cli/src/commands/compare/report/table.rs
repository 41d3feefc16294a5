//! The tables for one setting. A column that is empty in every row is left out.

use anyhow::Result;
use sharklab_compare::{Ratio, Row, Speed};
use sharklab_variants::{Failure, Work};
use sharklab_words::number;

use super::figures::{self, or_none};
use super::style::Style;
use super::{distinct_names, heading};
use crate::commands::compare::results::{Results, verdict};
use crate::layout::{Column, left, right};
use crate::words::*;

/// Gives the lines that say what the columns are.
pub(super) fn print(results: &Results, style: Style) -> Result<Vec<String>> {
    let (lang, is_one_grid) = (lang(), results.comparison.grids == 1);
    let cells = |cell: &dyn Fn(&Row) -> Option<String>| results.rows().iter().map(cell).collect();
    let mean = |row: &Row, total: u64| match is_one_grid {
        true => number(total),
        false => figures::digits(total as f64 / row.grids as f64),
    };
    let work = |count: fn(&Work) -> u64| {
        cells(&|row| {
            Some(count(&row.work?)).filter(|&total| total > 0).map(|total| mean(row, total))
        })
    };
    let outcome_heading = if is_one_grid { lang.answer_column() } else { lang.wrong_column() };
    let names = (left(lang.variant()), distinct_names(results).into_iter().map(Some).collect());
    let columns: [(Column, Vec<Option<String>>); _] = [
        names.clone(),
        (right(outcome_heading), cells(&|row| Some(outcome(row, is_one_grid)))),
        (right(lang.time_column()), cells(&|row| results.ratio(row).map(time))),
        (
            right(lang.interval_column()),
            cells(&|row| row.ratio().map(|it| figures::interval(it.low, it.high))),
        ),
        (left(lang.speed_column()), cells(&|row| speed(results, row).map(str::to_owned))),
        (right(lang.overhead_column()), cells(&|row| row.overhead_seconds.map(figures::seconds))),
        (right(lang.memory_column()), cells(&|row| row.peak_bytes.map(figures::bytes))),
        (right(lang.allocations_column()), cells(&|row| Some(mean(row, row.allocations?)))),
        (right(lang.cells_column()), work(|work| work.cells_visited)),
        (right(lang.heap_column()), work(|work| work.heap_operations)),
        (right(lang.words_column()), work(|work| work.words_scanned)),
        (right(lang.other_steps_column()), work(|work| work.other_steps)),
    ];
    style.say_paragraph(&heading(results))?;
    say_filled_columns(style, None, &columns)?;

    if let Some(grids) = results.counted_grids {
        let counted = counted_columns().map(|(heading, cell)| (right(heading), cells(&cell)));
        let title = lang.counted_by_valgrind(lang.grids(grids));
        say_filled_columns(style, Some(&title), &[&[names][..], &counted].concat())?;
    }
    let meanings = [
        lang.memory_means(),
        lang.allocations_mean(),
        lang.cells_mean(),
        lang.heap_operations_mean(),
        lang.words_mean(),
        lang.other_steps_mean(),
    ];
    let last_columns = columns[columns.len() - meanings.len()..].iter().zip(meanings);
    let used = last_columns.filter(|((_, cells), _)| cells.iter().any(Option::is_some));
    let used: Vec<&str> = used.map(|(_, meaning)| meaning).collect();
    let lines: Vec<String> = used.chunks(2).map(|pair| pair.join("; ")).collect();
    Ok(Vec::from_iter((!used.is_empty()).then(|| lang.for_one_grid(lines.join(";\n")))))
}

type Cell = fn(&Row) -> Option<String>;

pub(super) fn counted_columns() -> [(&'static str, Cell); 3] {
    [
        (lang().instructions_column(), |row| Some(figures::digits(row.simulated?.instructions))),
        (lang().branch_misses_column(), |row| Some(figures::digits(row.simulated?.branch_misses))),
        (lang().cache_misses_column(), |row| Some(figures::digits(row.simulated?.cache_misses))),
    ]
}

fn say_filled_columns(
    style: Style,
    title: Option<&str>,
    columns: &[(Column, Vec<Option<String>>)],
) -> Result<()> {
    let used = || columns.iter().filter(|(_, cells)| cells.iter().any(Option::is_some));
    let header: Vec<Column> = used().map(|(column, _)| column.clone()).collect();
    let row = |index: usize| used().map(|(_, cells)| or_none(cells[index].clone())).collect();
    style.say_table(title, &header, (0..columns[0].1.len()).map(row))
}

/// The answer on a single grid, or else the number of wrong ones.
fn outcome(row: &Row, is_one_grid: bool) -> String {
    match (stop_label(row), row.last_answer) {
        (Some(label), _) => label,
        (None, _) if !is_one_grid => number(row.wrong_answers),
        (None, Some(answer)) => answer.to_string(),
        (None, None) => lang().wrong_answer().to_owned(),
    }
}

/// What stands in place of the figures of a row that did not run to the end.
pub(super) fn stop_label(row: &Row) -> Option<String> {
    let label = match row.stop.as_ref().map(|stop| (verdict(row), &stop.failure)) {
        Some((Some(verdict), _)) => verdict.describe(lang()),
        Some((None, Failure::Hang { .. })) => lang().hang_label(),
        Some((None, Failure::Panic(_) | Failure::Crash { .. })) => lang().panic_label(),
        _ if row.grids == 0 => lang().left_out(),
        _ => return None,
    };
    Some(label.to_owned())
}

fn time(ratio: Ratio) -> String {
    if ratio.is_only_a_bound() {
        lang().under(figures::ratio(ratio.high))
    } else {
        figures::ratio(ratio.value)
    }
}

fn speed(results: &Results, row: &Row) -> Option<&'static str> {
    if results.is_baseline(row) {
        return Some(lang().baseline());
    }
    Some(match row.timing?.speed {
        Speed::Faster => lang().faster(),
        Speed::Slower => lang().slower(),
        Speed::CannotTell(_) => lang().cannot_tell(),
    })
}
