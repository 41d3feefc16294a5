//! JSON, and CSV with the same names.

use anyhow::Result;
use serde_json::{Value, json};
use sharklab_compare::{Doubt, Finding, GridId, Ratio, Row, Speed};
use sharklab_core::Target;
use sharklab_judge::Verdict;
use sharklab_variants::Variant;
use sharklab_words::Lang;

use crate::commands::compare::results::{Results, verdict};
use crate::{finding, json};

pub(crate) fn json(results: &Results) -> Value {
    let (random, rows) = (results.setting.random(), results.rows());
    json!({
        "grids": results.comparison.grids,
        "seed": random.map(|random| random.seed),
        "side": random.and_then(|random| random.side),
        "preset": random.map(|random| random.preset.name()),
        "density": random.and_then(|random| random.density),
        "file": results.setting.only_file(Lang::English),
        "baseline": results.baseline().name,
        "covers_the_draw": results.comparison.covers_the_draw,
        "variants": rows.iter().map(|row| row_json(results, row)).collect::<Value>(),
        "disagreement": rows.iter().find_map(|row| disagreement_json(&row.name, &row.finding)),
    })
}

fn row_json(results: &Results, row: &Row) -> Value {
    // Scripts match the names of grids, so they are the same in every language.
    let case = |grid: GridId| results.setting.name_of_grid(grid.index, Lang::English);
    let cell = |target: Option<Target>| target.map(|it| [it.pos.row, it.pos.col]);
    let first_wrong_meal = row.first_wrong_meal.map(|(grid, wrong)| {
        let (expected, got) = (cell(wrong.expected), cell(wrong.got));
        json!({ "case": case(grid), "meal": wrong.meal, "expected": expected, "got": got })
    });
    let (ratio, speed) = (results.ratio(row), row.timing.map(|timing| timing.speed));
    json!({
        "name": row.name,
        "right": row.is_right.unwrap_or(verdict(row) == Some(Verdict::Accepted)),
        "verdict": verdict(row).map(|verdict| verdict.to_string()),
        "grids": row.grids,
        "answer": row.last_answer.filter(|_| results.comparison.grids == 1),
        "wrong_answers": row.wrong_answers,
        "wrong_rate": row.wrong_share().map(|[_, share, _]| share),
        "wrong_rate_interval": row.wrong_share().map(|[low, _, high]| [low, high]),
        "first_wrong_case": row.first_wrong_answer.map(case),
        "wrong_hunts": row.wrong_hunts,
        "first_wrong_meal": first_wrong_meal,
        "panic": row.stop.as_ref().and_then(|stop| finding::panic_json(&stop.failure)),
        "relative_time": ratio.filter(|ratio| !ratio.is_only_a_bound()).map(|ratio| ratio.value),
        "time_interval": ratio.map(|Ratio { low, high, .. }| [low, high]),
        "speed": speed.map(speed_name),
        "doubt": speed.and_then(doubt_name),
        "seconds_per_grid": row.seconds_per_grid,
        "occupancy": row.occupancy,
        "start_up_seconds": row.start_up_seconds,
        "overhead_seconds": row.overhead_seconds,
        "peak_bytes": row.peak_bytes,
        "cells_visited": row.work.map(|work| work.cells_visited),
        "heap_operations": row.work.map(|work| work.heap_operations),
        "words_scanned": row.work.map(|work| work.words_scanned),
        "other_steps": row.work.map(|work| work.other_steps),
        "allocations": row.allocations.map(|all| all as f64 / row.grids as f64),
        "instructions": row.simulated.map(|counts| counts.instructions),
        "branch_misses": row.simulated.map(|counts| counts.branch_misses),
        "cache_misses": row.simulated.map(|counts| counts.cache_misses),
    })
}

fn speed_name(speed: Speed) -> &'static str {
    match speed {
        Speed::Faster => "faster",
        Speed::Slower => "slower",
        Speed::CannotTell(_) => "cannot-tell",
    }
}

fn doubt_name(speed: Speed) -> Option<&'static str> {
    let Speed::CannotTell(doubt) = speed else { return None };
    Some(match doubt {
        Doubt::TooClose => "too-close",
        Doubt::TooNoisy => "too-noisy",
        Doubt::LostInStartUp => "lost-in-start-up",
    })
}

pub(super) fn disagreement_json(name: &str, found: &Option<Finding>) -> Option<Value> {
    let Finding { grid, failure, got } = found.as_ref()?;
    let shared = (grid, Variant::FASTEST.answer(grid), got.map(|total| total as i64));
    Some(json::failure(Some(shared), json!({ "variant": name, "failure": finding::kind(failure) })))
}

const SETTING_COLUMNS: [&str; 5] = ["preset", "side", "density", "seed", "baseline"];
/// Each column's name, and the place of its value in a row's JSON.
const ROW_COLUMNS: [(&str, &str); 25] = [
    ("name", "/name"),
    ("verdict", "/verdict"),
    ("grids", "/grids"),
    ("wrong_answers", "/wrong_answers"),
    ("wrong_rate", "/wrong_rate"),
    ("wrong_rate_low", "/wrong_rate_interval/0"),
    ("wrong_rate_high", "/wrong_rate_interval/1"),
    ("wrong_hunts", "/wrong_hunts"),
    ("relative_time", "/relative_time"),
    ("time_low", "/time_interval/0"),
    ("time_high", "/time_interval/1"),
    ("speed", "/speed"),
    ("doubt", "/doubt"),
    ("seconds_per_grid", "/seconds_per_grid"),
    ("start_up_seconds", "/start_up_seconds"),
    ("peak_bytes", "/peak_bytes"),
    ("cells_visited", "/cells_visited"),
    ("heap_operations", "/heap_operations"),
    ("words_scanned", "/words_scanned"),
    ("other_steps", "/other_steps"),
    ("allocations", "/allocations"),
    ("instructions", "/instructions"),
    ("branch_misses", "/branch_misses"),
    ("cache_misses", "/cache_misses"),
    ("overhead_seconds", "/overhead_seconds"),
];

pub(crate) fn csv(results: &Results, with_header: bool) -> Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    if with_header {
        let names = SETTING_COLUMNS.into_iter().chain(ROW_COLUMNS.map(|(name, _)| name));
        writer.write_record(names.chain(["file"]))?;
    }
    let field = |value: Option<&Value>| match value {
        None | Some(Value::Null) => String::new(),
        Some(Value::String(text)) => crate::spreadsheet::as_text(text),
        Some(number) => number.to_string(),
    };
    let setting = json(results);
    for row in setting["variants"].as_array().into_iter().flatten() {
        let of_setting = SETTING_COLUMNS.map(|name| field(setting.get(name)));
        let of_row = ROW_COLUMNS.map(|(_, place)| field(row.pointer(place)));
        writer.write_record(
            of_setting.into_iter().chain(of_row).chain([field(setting.get("file"))]),
        )?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}
