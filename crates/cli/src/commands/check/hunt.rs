//! Prints the right hunt on a failing grid, with the program's own log beside it.

use std::ops::Range;

use sharklab_core::{Grid, Meal};
use sharklab_judge::FailingCase;
use sharklab_reader::printable;
use sharklab_variants::Variant;

use super::blocks::Block;
use crate::words::*;

/// The meals that get a line each. They are the last ones, since shrinking leaves a grid whose
/// hunt ends soon after it goes wrong.
const MOST_ROWS: usize = 6;
/// The cells of up to this many earlier meals are listed before them.
const MOST_LISTED: usize = 48;
const MOST_LOG_LINES: usize = MOST_ROWS + 2;
const WIDEST_LOG_LINE: usize = 60;

/// Its debug lines, and then what it wrote to standard error.
pub(super) fn log(FailingCase { run, .. }: &FailingCase) -> Vec<&str> {
    let answer = run.got().map(|answer| answer.to_string());
    let mut lines: Vec<&str> = run.debug_lines().trim_end().lines().collect();
    lines.pop_if(|last| Some(last.trim()) == answer.as_deref());
    lines.extend(run.stderr().lines());
    lines.retain(|line| !line.trim().is_empty());
    lines
}

pub(super) fn blocks(failure: &FailingCase, log: &[&str]) -> Vec<Block> {
    let meals: Vec<Meal> = Variant::FASTEST.meals(&failure.grid).collect();
    let mut first_meal = meals.len().saturating_sub(MOST_ROWS);
    let mut first_line = log.len().saturating_sub(MOST_LOG_LINES);
    // A log with about a line for each meal stays in step with the meals, up to where it stops.
    if !log.is_empty() && log.len() <= meals.len() + 1 {
        first_meal = first_meal.min(log.len() - 1);
        first_line = first_meal;
    }
    let shown = first_meal..meals.len().min(first_meal + MOST_ROWS);

    let hunt = hunt_column(&failure.grid, &meals, shown.clone());
    let others = [0..shown.start, shown.end..meals.len()].map(|range| listed(&meals, range));
    let columns = Block::SideBySide([hunt, log_column(log, first_line)]);
    [columns].into_iter().chain(others.into_iter().flatten()).collect()
}

fn hunt_column(grid: &Grid, meals: &[Meal], shown: Range<usize>) -> Vec<String> {
    let lang = lang();
    let mut lines = vec![lang.the_right_hunt().to_owned()];
    if meals.is_empty() {
        lines.push(lang.no_edible_fish().into());
    }
    if shown.start > 0 {
        lines.push("…".into());
    }
    for index in shown.clone() {
        let Meal { pos, clock, size, .. } = meals[index];
        lines.push(lang.meal_in_short(index + 1, grid[pos], pos, clock, size));
    }
    if shown.end < meals.len() {
        lines.push("…".into());
    }
    lines.iter().map(|line| format!(" {line}")).collect()
}

fn log_column(log: &[&str], first: usize) -> Vec<String> {
    if log.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![lang().its_own_log(log.len())];
    if first > 0 {
        lines.push("…".into());
    }
    for line in log[first..].iter().take(MOST_LOG_LINES) {
        lines.push(printable(&line.chars().take(WIDEST_LOG_LINE).collect::<String>()));
    }
    lines
}

fn listed(meals: &[Meal], range: Range<usize>) -> Option<Block> {
    let lang = lang();
    let cells = match range.len() {
        0 => return None,
        1..=MOST_LISTED => {
            let cell = |meal: &Meal| format!("({},{})", meal.pos.row, meal.pos.col);
            meals[range.clone()].iter().map(cell).collect::<Vec<_>>().join(" ")
        }
        _ => lang.see_the_trace().to_owned(),
    };
    Some(Block::Text(lang.other_meals(range.start + 1, range.end, cells)))
}
