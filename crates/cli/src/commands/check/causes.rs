//! What each cause is called, and what to do about it.

use sharklab_judge::{Cause, FailingCase, Verdict};
use sharklab_reader::printable;
use sharklab_words::Lang;

use super::explanation::is_unfinished;
use crate::words::*;

/// Its name in JSON, which no change of wording may touch, its name in a table, and any fixed advice.
fn texts(cause: &Cause, lang: Lang) -> (&'static str, &'static str, Option<&'static str>) {
    match cause {
        Cause::Mistakes(_) => ("mistake", lang.mistake(), None),
        Cause::OpensFile => ("opens-file", lang.cause_opens_file(), None),
        Cause::IgnoresInput => {
            ("ignores-input", lang.cause_ignores_input(), Some(lang.ignores_input()))
        }
        Cause::ExtraOutput => ("extra-output", lang.cause_extra_output(), None),
        Cause::NotANumber => ("not-a-number", lang.cause_not_a_number(), Some(lang.not_a_number())),
        Cause::ExitCode => ("exit-code", lang.cause_exit_code(), Some(lang.bad_exit_code())),
        Cause::NeverEnds => ("never-ends", lang.cause_never_ends(), Some(lang.never_ends())),
        Cause::TooSlow => ("too-slow", lang.cause_too_slow(), Some(lang.too_slow())),
        Cause::SlowOrStuck => {
            ("slow-or-stuck", lang.cause_slow_or_stuck(), Some(lang.slow_or_stuck()))
        }
        Cause::Varies(_) => ("varies", lang.cause_varies(), None),
        Cause::Unknown => ("unknown", lang.cause_unknown(), None),
    }
}

pub(super) fn key(cause: &Cause) -> &'static str {
    texts(cause, Lang::English).0
}

pub(super) fn label(failure: &FailingCase, lang: Lang) -> &'static str {
    match &failure.cause {
        _ if is_unfinished(failure) => lang.cause_draft(),
        _ if failure.is_a_crash() => lang.cause_crash(),
        cause => texts(cause, lang).1,
    }
}

/// In a few words. `None` for a cause that is told by a mistake, a habit or a rule.
pub(super) fn meaning(failure: &FailingCase, lang: Lang) -> Option<&'static str> {
    match failure.cause {
        _ if is_unfinished(failure) => Some(lang.it_is_a_draft()),
        _ if failure.is_a_crash() => lang.it_crashes().lines().next(),
        Cause::Varies(_) => Some(lang.varies_means()),
        Cause::ExtraOutput => Some(lang.extra_output_means()),
        _ => texts(&failure.cause, lang).2?.lines().next(),
    }
}

/// `None` for a cause whose explanation depends on the grid.
pub(super) fn advice(cause: &Cause, lang: Lang) -> Option<String> {
    let Cause::Varies(other) = cause else {
        return texts(cause, lang).2.map(String::from);
    };
    if other.verdict() == Verdict::Accepted {
        return Some(lang.varies(lang.another_run_was_right()));
    }
    let behaviour = printable(&other.what_it_did().describe(lang));
    Some(lang.varies(lang.another_run(other.expected, behaviour)))
}
