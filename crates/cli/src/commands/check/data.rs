//! The result of one check, as JSON.

use std::path::Path;

use serde_json::{Value, json};

use super::explanation::orders;
use super::judged::Judged;
use super::{causes, suggestion};
use crate::json;

pub(super) fn json(judged: &Judged, source: Option<&Path>, saved: Option<&Path>) -> Value {
    let (failure, diagnosis, report) = (judged.failure(), judged.diagnosis(), judged.report());
    let stderr = match &judged.outcome {
        Err(message) => Some(message.as_str()),
        Ok(_) => failure.map(|failure| failure.run.stderr()),
    };
    let caps = diagnosis.and_then(|diagnosis| diagnosis.caps.as_ref());
    let twin = failure.and_then(|failure| failure.twin.as_ref());
    let first_failure = report.and_then(|report| report.failure.as_ref());
    let without_habits = report.and_then(|report| report.without_habits.as_ref());
    let slowest = report.and_then(|report| report.slowest.as_ref());
    let breach = failure.filter(|failure| !failure.is_a_crash()).and_then(|failure| failure.breach);
    let more = json!({
        "verdict": judged.verdict().to_string(),
        "cases": report.map_or(0, |report| report.cases),
        "mistakes": judged.mistakes(),
        "orders": diagnosis.map(orders).unwrap_or_default(),
        "cap": caps.map(|caps| [caps.start(), caps.end()]),
        "finding": first_failure.map(|failure| causes::key(&failure.cause)),
        "rule": breach.map(|breach| breach.rule.name()),
        "twin": twin.map(|twin| json!({ "grid": json::grid(&twin.grid), "expected": twin.expected })),
        "edits": suggestion::json(failure),
        "habits": judged.habit_keys(),
        "verdict_without_habits": without_habits.map(|mended| mended.verdict.to_string()),
        "failed_case": failure.map(|failure| &failure.name),
        "source": source.map(Path::to_string_lossy),
        "saved": saved.map(Path::to_string_lossy),
        "seed": judged.seed,
        "slowest_case": slowest.map(|(case, _)| case),
        "slowest_seconds": slowest.map(|(_, time)| time.as_secs_f64()),
        "peak_memory_bytes": report.and_then(|report| report.peak_memory),
        "stderr": stderr,
    });
    let shared = failure.map(|failure| (&failure.grid, failure.run.expected, failure.run.got()));
    json::failure(shared, more)
}
