//! Puts the tallies into a table, words or JSON.

use anyhow::Result;
use serde_json::{Value, json};
use sharklab_core::{Grid, Meal};
use sharklab_variants::{Tally, Variant};

use crate::output::{self, counted, number, say};

pub(super) fn conclusion(disagreement: Option<&(Variant, Grid)>) -> String {
    let Some((variant, grid)) = disagreement else {
        return "The right variants agree on every meal.".into();
    };
    let name = variant.name();
    format!(
        "{name} should be right, but it parts from {} on this grid, which has been shrunk:\n\n{}\n\
         To see how: echo {} | sharklab replay --against {name}",
        Variant::REFERENCE.name(),
        output::indented(grid),
        grid.compact()
    )
}

pub(super) fn print_table(tallies: &[Tally]) -> Result<()> {
    let total = tallies[0].grids;
    let or_dash = |count: u64| if count == 0 { "-".to_owned() } else { number(count).to_string() };
    let row = |tally: &Tally| {
        let result = match tally.last_answer {
            None => "left out".to_owned(),
            Some(answer) if total == 1 => answer.to_string(),
            Some(_) => number(tally.wrong_answers).to_string(),
        };
        let first_wrong =
            tally.first_wrong.as_ref().map_or("-".to_owned(), |(name, _, meal)| match total {
                1 => {
                    format!("{}: {}, not {}", meal.number, cell(meal.got), cell(meal.expected))
                }
                _ => format!("{name}, meal {}", meal.number),
            });
        let time = tally.relative_time().map_or("-".to_owned(), three_digits);
        let work = [tally.work.cells_visited, tally.work.heap_operations, tally.work.words_scanned];
        [tally.variant.name().to_owned(), result, first_wrong, time]
            .into_iter()
            .chain(work.map(or_dash))
            .collect()
    };
    let result = if total == 1 { ">answer" } else { ">wrong" };
    let header = ["variant", result, "first wrong meal", ">time", ">cells", ">heap ops", ">words"];
    say!("{}\n", output::table(&header, tallies.iter().map(row)));

    for tally in tallies {
        let name = tally.variant.name();
        if let Some(side) = tally.variant.largest_side().filter(|_| tally.grids < total) {
            say!(
                "{name} is too slow above side {side}, and was left out of {}.",
                counted(total - tally.grids, "grid")
            );
        }
        if !tally.variant.is_right() && tally.wrong_hunts > 0 {
            say!(
                "{name} is the documented wrong answer: a wrong meal on {}, a wrong total on {}.",
                counted(tally.wrong_hunts, "grid"),
                number(tally.wrong_answers)
            );
        }
    }
    say!(
        "Time is relative to {}, and rough. Cells visited, heap operations\nand words scanned are exact counts.",
        Variant::REFERENCE.name()
    );
    Ok(())
}

/// The table then keeps its width from run to run.
fn three_digits(ratio: f64) -> String {
    let decimals = usize::from(ratio < 99.95) + usize::from(ratio < 9.995);
    format!("{ratio:.decimals$}×")
}

fn cell(meal: Option<Meal>) -> String {
    meal.map_or("none".to_owned(), |meal| meal.pos.to_string())
}

pub(super) fn tally_json(tally: &Tally, total: u64) -> Value {
    let cell = |meal: Option<Meal>| meal.map(|meal| [meal.pos.row, meal.pos.col]);
    let first_wrong = tally.first_wrong.as_ref().map(|(name, _, meal)| {
        json!({ "case": name, "meal": meal.number, "expected": cell(meal.expected), "got": cell(meal.got) })
    });
    json!({
        "name": tally.variant.name(),
        "right": tally.variant.is_right(),
        "grids": tally.grids,
        "answer": tally.last_answer.filter(|_| total == 1),
        "wrong_answers": tally.wrong_answers,
        "wrong_hunts": tally.wrong_hunts,
        "first_wrong_meal": first_wrong,
        "relative_time": tally.relative_time(),
        "cells_visited": tally.work.cells_visited,
        "heap_operations": tally.work.heap_operations,
        "words_scanned": tally.work.words_scanned,
    })
}
