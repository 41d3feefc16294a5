//! JSON, and CSV with the same names.

use anyhow::Result;
use serde_json::{Value, json};
use sharklab_compare::{Doubt, Finding, GridId, Ratio, Row, Speed};
use sharklab_core::Target;
use sharklab_judge::Verdict;
use sharklab_variants::Variant;
use sharklab_words::Lang;

use crate::commands::compare::results::{Results, verdict};
use crate::{finding, json, spreadsheet};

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
        "doubt": speed.and_then(doubt),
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

fn doubt(speed: Speed) -> Option<Doubt> {
    if let Speed::CannotTell(doubt) = speed { Some(doubt) } else { None }
}

pub(super) fn disagreement_json(name: &str, found: &Option<Finding>) -> Option<Value> {
    let Finding { grid, failure, got } = found.as_ref()?;
    let shared = (grid, Variant::FASTEST.answer(grid), got.map(|total| total as i64));
    Some(json::failure(Some(shared), json!({ "variant": name, "failure": finding::kind(failure) })))
}

const CSV_HEADER: &str = "preset,side,density,seed,baseline,name,verdict,grids,wrong_answers,\
    wrong_rate,wrong_rate_low,wrong_rate_high,wrong_hunts,relative_time,time_low,time_high,speed,\
    doubt,seconds_per_grid,start_up_seconds,peak_bytes,cells_visited,heap_operations,words_scanned,\
    other_steps,allocations,instructions,branch_misses,cache_misses,overhead_seconds,file";

/// A column has the JSON value of its name, from the row or else from the setting.
pub(crate) fn csv(results: &Results, with_header: bool) -> Result<String> {
    let setting = json(results);
    let line = |row: &Value| {
        let value = |column| match column {
            "wrong_rate_low" => &row["wrong_rate_interval"][0],
            "wrong_rate_high" => &row["wrong_rate_interval"][1],
            "time_low" => &row["time_interval"][0],
            "time_high" => &row["time_interval"][1],
            _ => row.get(column).unwrap_or(&setting[column]),
        };
        CSV_HEADER.split(',').map(value).cloned().collect()
    };
    let rows = setting["variants"].as_array().into_iter().flatten();
    write_csv(with_header.then_some(CSV_HEADER), rows.map(line))
}

/// Each line is a JSON array.
pub(super) fn write_csv(
    header: Option<&str>,
    lines: impl Iterator<Item = Value>,
) -> Result<String> {
    let field = |value: &Value| match value {
        Value::Null => String::new(),
        Value::String(text) => spreadsheet::as_text(text),
        number => number.to_string(),
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    header.map_or(Ok(()), |header| writer.write_record(header.split(',')))?;
    for line in lines {
        writer.write_record(line.as_array().into_iter().flatten().map(field))?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}
