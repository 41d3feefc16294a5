//! The sentences under the tables.

use std::mem::discriminant;

use sharklab_compare::{Doubt, FEWEST_GRIDS_OF_A_SAMPLE, GridId, Row, Speed, Stop};
use sharklab_core::{JUDGE_SIDES, Target};
use sharklab_variants::Failure;
use sharklab_words::number;

use super::{distinct_names, figures};
use crate::commands::compare::results::{Results, is_program};
use crate::finding;
use crate::values::distinct;
use crate::words::*;

pub(super) fn on(all: &[Results]) -> Vec<String> {
    let mut remarks = Vec::new();
    if let [only] = all {
        remarks.extend(only.rows().iter().filter_map(|row| wrong_answers(only, row)));
    }
    remarks.extend(warnings(all));
    remarks.extend((0..all[0].rows().len()).filter_map(|index| batches(all, index)));
    remarks.extend(doubts(all));
    if let [only] = all {
        remarks.extend(method(only));
    }
    distinct(remarks.into_iter())
}

/// Why figures are missing, or say less than they seem to. These are also shown beside JSON and CSV.
pub(super) fn warnings(all: &[Results]) -> Vec<String> {
    let mut warnings = Vec::new();
    for (index, Row { name, .. }) in all[0].rows().iter().enumerate() {
        warnings.extend(left_out(all, index));
        let stop_in = |results| Some((results, Results::rows(results)[index].stop.as_ref()?));
        let mut stops: Vec<_> = all.iter().filter_map(stop_in).collect();
        // In a sweep, one stop of each kind is enough.
        stops.dedup_by_key(|(_, stop)| discriminant(&stop.failure));
        for (results, stop) in stops {
            warnings.push(match is_program(&results.rows()[index]) {
                true => program_stopped(results, name, stop),
                false => finding::describe(name, &stop.failure, lang()),
            });
        }
    }
    let is_untimed = |results: &Results| results.rows().iter().all(|row| row.timing.is_none());
    if all.iter().any(|results| !results.baseline().is_whole() && is_untimed(results)) {
        warnings.push(lang().no_baseline().into());
    }
    if all.iter().any(Results::has_too_few_drawn_grids) {
        warnings.push(lang().too_few_to_speak_for_a_preset(FEWEST_GRIDS_OF_A_SAMPLE));
    }
    distinct(warnings.into_iter())
}

/// How full the batches were, if the variant of this row needs them.
fn batches(all: &[Results], index: usize) -> Option<String> {
    let shares = || all.iter().filter_map(|results| results.rows()[index].occupancy);
    let ends = [shares().reduce(f64::min)?, shares().reduce(f64::max)?];
    let percents = distinct(ends.into_iter().map(|share| format!("{:.1}%", 100.0 * share)));
    Some(lang().timed_in_batches(&all[0].rows()[index].name, percents.join("–")))
}

/// Why the variant of this row did not get every grid.
fn left_out(all: &[Results], index: usize) -> Vec<String> {
    let (lang, name) = (lang(), &all[0].rows()[index].name);
    let rows = || all.iter().map(|results| &results.rows()[index]);
    let mut reasons = Vec::new();
    let too_large = rows().filter_map(|row| row.too_large);
    if let Some((grids, side)) = too_large.reduce(|sum, more| (sum.0 + more.0, sum.1)) {
        reasons.push(match rows().any(|row| row.max_side == Some(side)) {
            true => lang.left_out_above_max_side(name, side, lang.grids(grids)),
            false => lang.left_out_above(name, side, lang.grids(grids)),
        });
    }
    if rows().any(|row| row.is_cut_short) {
        let grids = all.iter().map(|results| results.comparison.grids).sum();
        let ran = number(rows().map(|row| row.grids).sum());
        reasons.push(lang.cut_short(name, ran, lang.grids(grids)));
    }
    reasons
}

fn program_stopped(results: &Results, name: &str, Stop { failure, at }: &Stop) -> String {
    let lang = lang();
    let what = match failure {
        Failure::DoesNotCompile => {
            return with_next_step(lang.program_does_not_compile(name), name, None);
        }
        Failure::CannotRun(cause) => return lang.program_cannot_run(name, cause),
        Failure::TimedOutBefore { side } => return lang.left_out_after_time_out(name, side),
        &Failure::Miscounted { lines, grids } => {
            let advice = if lines < grids { lang.use_program() } else { lang.print_only_answers() };
            let (lines, grids) = (lang.lines(lines as u64), lang.grids(grids as u64));
            return lang.miscounted_answers(name, lines, grids, advice);
        }
        Failure::Hang { .. } => lang.ran_out_of_time(),
        Failure::OutOfMemory => lang.ran_out_of_memory(),
        Failure::TooMuchOutput => lang.printed_without_end(),
        _ => lang.program_crashed(),
    };
    let sentence = match at {
        Some(grid) => {
            lang.failed_on_grid(name, what, results.setting.name_of_grid(grid.index, lang))
        }
        None => lang.failed_while_timed(name, what),
    };
    with_next_step(sentence, name, *at)
}

/// `check` would not show a failure that needs a larger grid than the judge's.
fn with_next_step(sentence: String, name: &str, failing: Option<GridId>) -> String {
    let next_step = match failing {
        Some(grid) if grid.side > *JUDGE_SIDES.end() => lang().beyond_the_judge(grid.side),
        _ if name.contains(' ') => lang().see_check(format_args!("\"{name}\"")),
        _ => lang().see_check(name),
    };
    format!("{sentence} {next_step}")
}

fn wrong_answers(results: &Results, row: &Row) -> Option<String> {
    let (lang, name, wrong) = (lang(), &row.name, number(row.wrong_answers));
    let case = |grid: GridId| results.setting.name_of_grid(grid.index, lang);
    let Some(is_right) = row.is_right else {
        let first = case(row.first_wrong_answer?);
        let sentence = lang.program_is_wrong(name, wrong, lang.grids(row.grids), first);
        return Some(with_next_step(sentence, name, row.first_wrong_answer));
    };
    let (grid, meal) = row.first_wrong_meal?;
    let subject =
        if is_right { lang.should_be_right(name) } else { lang.documented_wrong_answer(name) };
    let counts = lang.wrong_meals_and_totals(subject, lang.grids(row.wrong_hunts?), wrong);
    let cell =
        |target: Option<Target>| target.map_or(lang.no_meal().to_owned(), |it| it.pos.to_string());
    let (number, got, expected) = (meal.meal, cell(meal.got), cell(meal.expected));
    let first = match results.comparison.grids {
        1 => lang.first_wrong_meal(number, got, expected),
        _ => lang.first_wrong_meal_of(case(grid), number, got, expected),
    };
    Some(format!("{counts}\n{first}"))
}

/// For each reason that the timer could not tell: for whom, and what would help.
fn doubts(all: &[Results]) -> Vec<String> {
    let (lang, names) = (lang(), distinct_names(&all[0]));
    let mut timings = all.iter().flat_map(Results::rows).filter_map(|row| row.timing);
    let mut remarks = Vec::new();
    if timings.any(|timing| timing.ratio.is_none()) {
        remarks.push(lang.baseline_is_lost(&all[0].baseline().name));
    }
    for (doubt, advice) in [
        (Doubt::TooClose, lang.too_close().to_owned()),
        (Doubt::TooNoisy, lang.too_noisy(flags_for_more(all, true))),
        (Doubt::LostInStartUp, lang.lost_in_start_up(flags_for_more(all, false))),
    ] {
        let has_doubt = |row: &Row| {
            row.timing.is_some_and(|it| it.ratio.is_some() && it.speed == Speed::CannotTell(doubt))
        };
        let doubted =
            (0..names.len()).filter(|&index| all.iter().any(|it| has_doubt(&it.rows()[index])));
        match doubted.map(|index| &*names[index]).collect::<Vec<_>>().join(", ") {
            none if none.is_empty() => {}
            names if all.len() == 1 => remarks.push(lang.cannot_tell_for(names, advice)),
            names => remarks.push(lang.cannot_tell_where_marked(names, advice)),
        }
    }
    remarks
}

/// Flags that about halve an interval: four times the time that was spent, which can be more than
/// the budget, and for drawn grids four times the count.
pub(super) fn flags_for_more(all: &[Results], with_grids: bool) -> String {
    let spent = all.iter().flat_map(Results::rows).filter_map(|row| Some(row.timing?.spent));
    let most = spent.chain(all.iter().map(|it| it.comparison.budget)).max().unwrap_or_default();
    let time = format!("--time {}", (4.0 * most.as_secs_f64()).round().clamp(1.0, 3600.0));
    let samples = all.iter().filter(|it| with_grids && it.comparison.covers_the_draw);
    match samples.filter_map(|it| Some(it.setting.random()?.count)).min() {
        Some(count)
            if all.iter().all(|it| it.setting.random().is_some_and(|it| it.count == count)) =>
        {
            format!("{time} --count {}", 4 * count)
        }
        _ => time,
    }
}

fn method(results: &Results) -> Vec<String> {
    let (lang, comparison) = (lang(), &results.comparison);
    let mut lines = Vec::new();
    if let Some(seconds) = results.baseline().seconds_per_grid {
        lines.push(lang.time_is_relative(&results.baseline().name, figures::seconds(seconds)));
    }
    if comparison.timed_grids < comparison.grids {
        lines.push(lang.only_the_first_were_timed(lang.grids(comparison.timed_grids)));
    }
    if results.rows().iter().any(|row| row.overhead_seconds.is_some()) {
        lines.push(lang.how_programs_are_measured().to_owned());
    }
    lines
}
