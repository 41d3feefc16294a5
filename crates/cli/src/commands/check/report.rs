//! Puts the result of one check into words.

use std::path::Path;

use sharklab_judge::{FailingCase, HabitKind, Limits, Report, Verdict};
use sharklab_reader::printable;

use super::blocks::Block;
use super::judged::{Judged, bug_behind_habits};
use super::{explanation, habits};
use crate::words::*;

/// The most lines of a compiler's message that are shown.
const MOST_LINES: usize = 20;

pub(super) fn blocks(judged: &Judged, saved: Option<&Path>) -> Vec<Block> {
    let (lang, verdict) = (lang(), judged.verdict());
    let name = verdict.describe(lang);
    let (report, limits) = match &judged.outcome {
        Err(message) => {
            let message = Block::quote(message.lines().take(MOST_LINES));
            return vec![Block::Verdict(verdict, lang.not_compiled(name)), Block::Gap, message];
        }
        Ok(ran) => ran,
    };
    let mut blocks = Vec::new();
    match &report.failure {
        Some(failure) if report.habits.iter().any(|habit| habit.kind != HabitKind::Pause) => {
            blocks.extend(failure_by_habit(report, failure, saved));
        }
        Some(failure) => {
            if verdict != failure.run.verdict() {
                blocks.push(Block::Verdict(verdict, lang.fails_sooner(name)));
            }
            blocks.extend(explained(failure, saved).chain(habits_of(report)));
        }
        None => {
            let cases = lang.cases(report.cases as u64);
            blocks.push(Block::Verdict(verdict, lang.right_on_all(name, cases, judged.seed)));
            blocks.extend(habits_of(report));
        }
    }
    if !matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        blocks.extend(time_and_memory(report, limits).map(Block::Text));
    }
    blocks
}

/// A name that a shell would not read as it stands is left for the user to fill in.
pub(super) fn pypy_hint(judged: &Judged, source: &Path) -> Option<Block> {
    let failure = judged.report()?.failure.as_ref()?;
    let is_slow = failure.cause.may_be_slowness();
    let is_plain = |name: &&str| {
        !name.starts_with('-') && name.chars().all(|c| c.is_alphanumeric() || "._-/".contains(c))
    };
    let name = source.to_str().filter(is_plain).unwrap_or("FILE");
    (is_slow && judged.ran_under_cpython).then(|| Block::Text(lang().try_pypy(name)))
}

fn time_and_memory(report: &Report, limits: &Limits) -> [String; 2] {
    let lang = lang();
    let slowest = report.slowest.as_ref().map_or(0.0, |(_, time)| time.as_secs_f64());
    let time = lang.seconds_taken(format_args!("{slowest:.3}"));
    let memory = match report.peak_memory {
        Some(bytes) => format!("{} MB", bytes.div_ceil(1 << 20)),
        None => lang.not_measured().into(),
    };
    [
        lang.slowest_case(time, limits.time.as_secs_f64()),
        lang.peak_memory_is(memory, limits.memory >> 20),
    ]
}

fn habits_of(report: &Report) -> impl Iterator<Item = Block> {
    report.habits.iter().flat_map(habits::described)
}

fn explained(failure: &FailingCase, saved: Option<&Path>) -> impl Iterator<Item = Block> + use<> {
    [headline(failure, saved)].into_iter().chain(explanation::blocks(failure))
}

fn failure_by_habit(report: &Report, failure: &FailingCase, saved: Option<&Path>) -> Vec<Block> {
    let lang = lang();
    // The grid that was saved is that of the bug behind the habits, if there is one.
    let bug = bug_behind_habits(report);
    let mut blocks = vec![headline(failure, saved.filter(|_| bug.is_none()))];
    blocks.extend(habits_of(report));
    if let Some(mended) = &report.without_habits {
        let cases = mended.cases as u64;
        let rest = match bug {
            Some(_) => lang.apart_from_that_a_bug().into(),
            None if mended.failure.is_none() => lang.apart_from_that_right(lang.cases(cases)),
            None => lang.apart_from_that_slow(lang.cases(cases - 1)),
        };
        blocks.extend([Block::Gap, Block::Text(rest)]);
        blocks.extend(bug.into_iter().flat_map(|bug| explained(bug, saved)));
    }
    blocks
}

fn headline(FailingCase { grid, run, .. }: &FailingCase, saved: Option<&Path>) -> Block {
    let (lang, verdict) = (lang(), run.verdict());
    let saved = saved.map_or(String::new(), |path| printable(&lang.saved_as(path.display())));
    let behaviour = printable(&run.what_it_did().describe(lang));
    let sentence =
        lang.failed_on(verdict.describe(lang), grid.side(), saved, run.expected, behaviour);
    Block::Verdict(verdict, sentence)
}
