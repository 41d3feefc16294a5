//! A program that opens a named file. It is built again to open one that holds its input.

use super::{Habit, HabitKind, Observation, Probes};
use crate::answerer::Answerer;
use crate::language::Language;
use crate::source::Source;
use crate::source::files::{Opening, in_place_of_streams};
use crate::{Behaviour, Cause, JudgeError, Run, SourceLine};

pub(super) fn may_be_to_blame(answerer: &dyn Answerer, run: &Run) -> bool {
    misses_a_file(run)
        || left_its_input_unread(answerer, run)
        || run.what_it_did() == Behaviour::PrintedNothing
}

pub(super) fn left_its_input_unread(answerer: &dyn Answerer, run: &Run) -> bool {
    // Reading through /dev/stdin leaves the file's position at 0, as if nothing had been read.
    let source = answerer.profile().source;
    !run.exit.read_its_input && !source.is_some_and(|source| source.text.contains("dev/stdin"))
}

fn misses_a_file(run: &Run) -> bool {
    !run.ended_well() && Language::any_sign_in(run.stderr(), |language| language.no_such_file)
}

/// A file is blamed only if providing it changes what the program does, or if the runtime says so.
pub(super) fn look(probes: &Probes) -> Result<Option<Observation<'static>>, JudgeError> {
    let failed = &probes.runs[0];
    let Some(source) = probes.answerer.profile().source else {
        let is_to_blame =
            misses_a_file(failed) && probes.never_reads() && failed.stderr().contains(".txt");
        return Ok(is_to_blame.then(|| observation(None, Vec::new(), None)));
    };
    if !may_be_to_blame(probes.answerer, failed) {
        return Ok(None);
    }
    let tokens = source.tokens();
    let openings = in_place_of_streams(source, &tokens);
    let name = openings.iter().find_map(|opening| opening.name(&tokens));
    let mut lines: Vec<_> =
        openings.iter().filter_map(|opening| source.line(opening.line())).collect();
    lines.dedup();

    let edited = source.with(openings.iter().map(Opening::redirection).collect());
    if !openings.is_empty()
        && let Some(mended) = probes.answerer.rebuilt(&edited)?
    {
        let runs = probes.run_with(&*mended)?;
        if !misses_a_file(&runs[0]) && behaves_differently(&probes.runs, &runs) {
            if names_something_unknown(source, &lines, &runs[0]) {
                return Ok(Some(Observation::BrokenLine(mended)));
            }
            return Ok(Some(observation(name, lines, Some(mended))));
        }
    }
    let blamed = Vec::from_iter(source.line_blamed_in(failed.stderr()));
    Ok(misses_a_file(failed).then(|| observation(name, blamed, None)))
}

fn behaves_differently(before: &[Run], after: &[Run]) -> bool {
    before.iter().zip(after).any(|(before, after)| {
        before.what_it_did() != after.what_it_did() || misses_a_file(before) != misses_a_file(after)
    })
}

/// Python opens the file before it looks up a name on the left of the `=`, so the missing file can
/// hide a second fault in the same line.
fn names_something_unknown(source: &Source, openings: &[SourceLine], run: &Run) -> bool {
    !run.ended_well()
        && run.stderr().contains("NameError")
        && source.line_blamed_in(run.stderr()).is_some_and(|line| openings.contains(&line))
}

fn observation(
    name: Option<String>,
    lines: Vec<SourceLine>,
    mended: Option<Box<dyn Answerer>>,
) -> Observation<'static> {
    let habit = Habit { kind: HabitKind::OpensFile(name), lines };
    Observation::Habit { cause: Cause::OpensFile, habit, mended }
}
