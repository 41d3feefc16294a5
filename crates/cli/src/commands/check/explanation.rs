//! Explains the cause of a failure, in words or in a picture.

use anyhow::Result;
use sharklab_core::Grid;
use sharklab_judge::{Breach, Cause, Diagnosis, FailingCase, Verdict};
use sharklab_render::Show;
use sharklab_suite::ladder::Rule;
use sharklab_variants::Variant;

use super::blocks::Block;
use super::{causes, grids, habits, hunt, suggestion};
use crate::words::*;

/// The most lines of a traceback that are shown.
const MOST_LINES: usize = 8;

/// All that follows the headline, most useful first.
pub(super) fn blocks(failure: &FailingCase) -> Vec<Block> {
    let lang = lang();
    let mut blocks = Vec::from_iter(failure.cause.diagnosis().map(named_mistakes));
    blocks.extend(failure.broken_rule().map(statement).map(Block::Text));
    if let Some(line) = &failure.crashed_at {
        blocks
            .extend([Block::text(lang.it_crashed_here()), Block::quote([habits::numbered(line)])]);
    }
    let stderr = failure.run.stderr();
    if failure.run.verdict() == Verdict::RuntimeError && !stderr.is_empty() {
        blocks.extend([Block::text(lang.its_standard_error()), both_ends(stderr)]);
    }
    if is_unfinished(failure) {
        blocks.push(Block::text(lang.it_is_a_draft()));
    } else if failure.is_a_crash() {
        blocks.push(Block::text(lang.it_crashes()));
    }
    blocks.extend(failure.suggestion.iter().flat_map(suggestion::blocks));
    let (grids, details) = (grids::blocks(failure), details(failure));
    for part in [grids, details].into_iter().filter(|part| !part.is_empty()) {
        blocks.push(Block::Gap);
        blocks.extend(part);
    }
    blocks
}

/// It ends without an answer on every grid. A hang or a crash is reported as such.
pub(super) fn is_unfinished(failure: &FailingCase) -> bool {
    failure.is_a_draft && failure.run.verdict() != Verdict::TimeLimit && !failure.is_a_crash()
}

fn statement(breach: Breach) -> String {
    if breach.is_clear {
        breach.rule.describe_breach(lang())
    } else {
        breach.rule.describe_need(lang())
    }
}

fn named_mistakes(diagnosis: &Diagnosis) -> Block {
    let lang = lang();
    let quoted: Vec<String> = names(diagnosis).iter().map(|name| format!("`{name}`")).collect();
    let mut mistakes = quoted.join(lang.together_with());
    let parameters = parameters(diagnosis);
    if !parameters.is_empty() {
        mistakes = lang.with_parameters(mistakes, parameters.join(", "));
    }
    let mut lines = vec![lang.answers_match(mistakes, lang.grids(diagnosis.grids_tried as u64))];
    for mistake in &diagnosis.mistakes {
        lines.push(lang.cause_and_fix(mistake.cause(lang), mistake.fix(lang)));
    }
    Block::Text(lines.join("\n"))
}

/// What follows the grid.
fn details(failure: &FailingCase) -> Vec<Block> {
    let lang = lang();
    let mut blocks = Vec::new();
    // A named mistake says where to look, and the rule's general hints could only lead away from it.
    match failure.cause.diagnosis() {
        Some(diagnosis) => blocks.extend(difference(diagnosis, &failure.grid)),
        None => blocks.extend(failure.broken_rule().into_iter().flat_map(hints)),
    }
    blocks.extend(causes::advice(&failure.cause, lang).map(Block::Text));
    let is_wrong = failure.broken_rule().is_some() && failure.run.verdict() == Verdict::WrongAnswer;
    let log = if is_wrong { hunt::log(failure) } else { Vec::new() };
    if !log.is_empty() || (is_wrong && matches!(failure.cause, Cause::Unknown)) {
        blocks.push(Block::Gap);
        blocks.extend(hunt::blocks(failure, &log));
    }
    blocks
}

/// Python ends a traceback with the cause and Java starts with it.
fn both_ends(stderr: &str) -> Block {
    let count = stderr.lines().count();
    let is_kept =
        |&(index, _): &(usize, &str)| index < MOST_LINES / 2 || index + MOST_LINES / 2 >= count;
    Block::quote(stderr.lines().enumerate().filter(is_kept).map(|(_, line)| line))
}

fn difference(diagnosis: &Diagnosis, grid: &Grid) -> Option<Block> {
    let lang = lang();
    let (right, wrong) = (Variant::REFERENCE.trace(grid), diagnosis.rules.trace(grid));
    let story = right.describe_difference(&wrong, lang, [lang.the_rule(), lang.the_program()]);
    (!story.is_empty()).then(|| Block::Text(story.join("\n")))
}

fn hints(Breach { rule, grids_passed, .. }: Breach) -> impl Iterator<Item = Block> {
    let lang = lang();
    let kept: Vec<&str> =
        Rule::ALL.iter().filter(|&&kept| kept < rule).map(|kept| kept.name()).collect();
    let kept =
        (grids_passed > 0).then(|| lang.it_keeps(kept.join(", "), lang.grids(grids_passed as u64)));
    kept.into_iter().chain([lang.look_at(rule.places_to_look(lang))]).map(Block::Text)
}

/// For a table.
pub(super) fn in_short(failure: &FailingCase) -> String {
    let lang = lang();
    let rule = failure.broken_rule().map(|breach| breach.rule.name());
    match (&failure.cause, rule) {
        (Cause::Mistakes(diagnosis), _) => {
            let mistakes =
                [vec![names(diagnosis).join(" + ")], parameters(diagnosis)].concat().join(", ");
            rule.map_or(mistakes.clone(), |rule| format!("{rule}: {mistakes}"))
        }
        (Cause::Unknown, Some(rule)) => rule.to_owned(),
        (_, Some(rule)) => format!("{rule} ({})", causes::label(failure, lang)),
        (_, None) => format!("({})", causes::label(failure, lang)),
    }
}

/// The wrong hunt beside the right one, or the right one alone if the wrong one is not known.
pub(super) fn show(source: &str, failure: &FailingCase) -> Result<Show> {
    let lang = lang();
    sharklab_render::check_side(failure.grid.side())?;
    let right = (lang.the_rule(), Variant::REFERENCE.trace(&failure.grid));
    let mut notes = Vec::from_iter(failure.broken_rule().map(statement));
    let mut show = match &failure.cause {
        Cause::Mistakes(diagnosis) => {
            let wrong = (lang.the_program(), diagnosis.rules.trace(&failure.grid));
            let causes: Vec<&str> =
                diagnosis.mistakes.iter().map(|mistake| mistake.cause(lang)).collect();
            let mut show = Show::versus(source, right, wrong)?;
            show.reason = Some(causes.join(" "));
            show
        }
        _ => {
            notes.push(lang.only_the_right_hunt().into());
            Show::hunt(source, right)?
        }
    };
    show.note = (!notes.is_empty()).then(|| notes.join(" ").replace('`', ""));
    if let Some(twin) = &failure.twin {
        show = show.with_twin(&Variant::REFERENCE.trace(&twin.grid));
    }
    let (got, right) = (failure.run.got(), failure.run.expected);
    show.title = Some(
        got.map_or(lang.program_gives_no_answer(right), |got| lang.program_answers(got, right)),
    );
    Ok(show)
}

pub(super) fn names(diagnosis: &Diagnosis) -> Vec<&'static str> {
    diagnosis.mistakes.iter().map(|mistake| mistake.name).collect()
}

pub(super) fn orders(diagnosis: &Diagnosis) -> Vec<String> {
    diagnosis.orders.iter().map(ToString::to_string).collect()
}

fn parameters(diagnosis: &Diagnosis) -> Vec<String> {
    let lang = lang();
    let order =
        (!diagnosis.orders.is_empty()).then(|| lang.order_is(orders(diagnosis).join(lang.or())));
    let cap = diagnosis.caps.as_ref().map(|caps| match (caps.start(), caps.end()) {
        (least, most) if least == most => lang.cap_is(least, least + 1),
        (least, most) => lang.cap_between(least, most),
    });
    order.into_iter().chain(cap).collect()
}
