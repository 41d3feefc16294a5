//! How a report ends: with the failures, or else with what can be concluded.

use sharklab_compare::{Finding, Row, Speed};

use super::dimension::{Dimension, label};
use super::distinct_names;
use crate::commands::compare::results::Results;
use crate::values::distinct;
use crate::words::*;
use crate::{finding, roster};

/// A sentence names no more settings than there are presets.
const MOST_NAMED: usize = 8;

pub(super) fn lines(all: &[Results]) -> Vec<String> {
    let first_failure = |index: usize| {
        let rows = all.iter().map(|results| &results.rows()[index]);
        rows.filter_map(|row| Some(failure(&row.name, row.finding.as_ref()?))).next()
    };
    let failures: Vec<String> = (0..all[0].rows().len()).filter_map(first_failure).collect();
    if failures.is_empty() {
        agreement(all).into_iter().chain(where_it_is_faster(all)).collect()
    } else {
        failures
    }
}

pub(super) fn failure(name: &str, found: &Finding) -> String {
    let explanation = finding::describe(name, &found.failure, lang());
    format!("\n{} {}", lang().it_fails(name), finding::tell(name, found, &explanation))
}

/// It claims only the grids that were run.
fn agreement(all: &[Results]) -> Option<String> {
    let is_right = |index: &usize| all[0].rows()[*index].is_right == Some(true);
    let grids_of = |index: usize| all.iter().map(|results| results.rows()[index].grids).sum();
    let counts = (0..all[0].rows().len()).filter(is_right).map(grids_of);
    let counts: Vec<u64> = counts.filter(|&grids| grids > 0).collect();
    let (lang, command) = (lang(), roster::command());
    let has_only_totals = |row: &Row| row.is_right.is_some() && row.wrong_hunts.is_none();
    match distinct(counts.iter().copied())[..] {
        _ if counts.len() < 2 => None,
        _ if all[0].rows().iter().any(has_only_totals) => {
            Some(lang.right_variants_agree_on_totals(command))
        }
        [grids] => Some(lang.right_variants_agree(lang.grids(grids), command)),
        _ => Some(lang.right_variants_agree_where_run(command)),
    }
}

/// For a sweep of one contestant against the baseline, which is how an edit is judged.
fn where_it_is_faster(all: &[Results]) -> Option<String> {
    let (lang, baseline) = (lang(), all[0].comparison.baseline);
    if all.len() == 1 || all[0].rows().len() != 2 {
        return None;
    }
    let settings_where = |holds: fn(Speed) -> bool| {
        settings_where(all, |it| it.rows()[1 - baseline].timing.is_some_and(|it| holds(it.speed)))
    };
    let names = distinct_names(&all[0]);
    let faster = settings_where(|speed| speed == Speed::Faster);
    let slower = settings_where(|speed| speed == Speed::Slower);
    let unknown = settings_where(|speed| matches!(speed, Speed::CannotTell(_)));
    let parts = [
        faster.map_or(lang.faster_nowhere().into(), |places| lang.faster_on(places)),
        slower.map_or(lang.slower_nowhere().into(), |places| lang.slower_on(places)),
    ];
    let parts: Vec<String> =
        parts.into_iter().chain(unknown.map(|it| lang.cannot_tell_on(it))).collect();
    let is_ever_timed = all.iter().any(|results| results.rows()[1 - baseline].timing.is_some());
    is_ever_timed.then(|| lang.against(&names[1 - baseline], &names[baseline], parts.join("; ")))
}

/// Names each by what sets it apart from the others. `None` if there is none.
pub(super) fn settings_where(all: &[Results], holds: impl Fn(&Results) -> bool) -> Option<String> {
    let swept = Dimension::swept(all);
    let those = all.iter().filter(|results| holds(results));
    let mut labels: Vec<String> = those.map(|results| label(&swept, &results.setting)).collect();
    let more = labels.split_off(labels.len().min(MOST_NAMED)).len();
    match labels.join(", ") {
        named if more > 0 => Some(lang().and_more_settings(named, more)),
        named => (!labels.is_empty()).then_some(named),
    }
}

/// As in "heap (maze, ties)". A run of one setting has no places to name.
pub(super) fn with_places(name: &str, places: &str) -> String {
    if places.is_empty() { name.to_owned() } else { format!("{name} ({places})") }
}
