//! `--fail-if-slower`: who is surely slower than the limit allows, and for whom it cannot be told.

use sharklab_compare::{Row, Speed};

use super::{closing, distinct_names, figures, remarks};
use crate::Status;
use crate::commands::compare::results::Results;
use crate::words::*;

/// `limit` is a share of the baseline's time.
pub(super) fn check(all: &[Results], limit: f64) -> (Status, Vec<String>) {
    let (lang, percent, baseline) = (lang(), figures::percent(limit), &all[0].baseline().name);
    let is_above = |row: &Row| {
        row.timing.is_some_and(|timing| timing.speed == Speed::Slower)
            && row.ratio().is_some_and(|ratio| ratio.low > 1.0 + limit)
    };
    let is_within = |row: &Row| row.ratio().is_some_and(|ratio| ratio.high <= 1.0 + limit);
    let is_undecided = |row: &Row| row.ratio().is_some() && !is_above(row) && !is_within(row);

    let (mut status, mut lines) = (Status::Done, Vec::new());
    let names = distinct_names(&all[0]).into_iter().enumerate();
    for (index, name) in names.filter(|(index, _)| *index != all[0].comparison.baseline) {
        let who = |holds: &dyn Fn(&Row) -> bool| {
            let places = closing::settings_where(all, |results| holds(&results.rows()[index]))?;
            Some(closing::with_places(&name, &places))
        };
        if let Some(who) = who(&is_above) {
            status = Status::Finding;
            lines.push(lang.surely_slower(who, &percent, baseline));
        }
        let flags = remarks::flags_for_more(all, true);
        lines.extend(
            who(&is_undecided).map(|who| lang.perhaps_slower(who, &percent, baseline, flags)),
        );
        lines.extend(who(&|row| row.ratio().is_none()).map(|who| lang.limit_needs_a_time(who)));
    }
    if lines.is_empty() {
        lines.push(lang.none_is_slower(percent, baseline));
    }
    (status, lines)
}
