//! What each cause is called, and what to do about it.

use sharklab_judge::{Cause, FailingCase, Verdict};
use sharklab_reader::printable;
use sharklab_words::Lang;

use super::explanation::is_unfinished;
use crate::words::*;

/// Its name in JSON, which no change of wording may touch.
pub(super) fn key(cause: &Cause) -> &'static str {
    match cause {
        Cause::Mistakes(_) => "mistake",
        Cause::OpensFile => "opens-file",
        Cause::IgnoresInput => "ignores-input",
        Cause::ExtraOutput => "extra-output",
        Cause::NotANumber => "not-a-number",
        Cause::ExitCode => "exit-code",
        Cause::NeverEnds => "never-ends",
        Cause::TooSlow => "too-slow",
        Cause::SlowOrStuck => "slow-or-stuck",
        Cause::Varies(_) => "varies",
        Cause::Unknown => "unknown",
    }
}

/// Its name in a table.
pub(super) fn label(failure: &FailingCase, lang: Lang) -> &'static str {
    match failure.cause {
        _ if is_unfinished(failure) => lang.cause_draft(),
        _ if failure.is_a_crash() => lang.cause_crash(),
        Cause::Mistakes(_) => lang.mistake(),
        Cause::OpensFile => lang.cause_opens_file(),
        Cause::IgnoresInput => lang.cause_ignores_input(),
        Cause::ExtraOutput => lang.cause_extra_output(),
        Cause::NotANumber => lang.cause_not_a_number(),
        Cause::ExitCode => lang.cause_exit_code(),
        Cause::NeverEnds => lang.cause_never_ends(),
        Cause::TooSlow => lang.cause_too_slow(),
        Cause::SlowOrStuck => lang.cause_slow_or_stuck(),
        Cause::Varies(_) => lang.cause_varies(),
        Cause::Unknown => lang.cause_unknown(),
    }
}

/// In a few words. `None` for a cause that is told by a mistake, a habit or a rule.
pub(super) fn meaning(failure: &FailingCase, lang: Lang) -> Option<&'static str> {
    match failure.cause {
        _ if is_unfinished(failure) => Some(lang.it_is_a_draft()),
        _ if failure.is_a_crash() => lang.it_crashes().lines().next(),
        Cause::Varies(_) => Some(lang.varies_means()),
        Cause::ExtraOutput => Some(lang.extra_output_means()),
        _ => fixed_advice(&failure.cause, lang)?.lines().next(),
    }
}

/// `None` for a cause whose explanation depends on the grid.
pub(super) fn advice(cause: &Cause, lang: Lang) -> Option<String> {
    let Cause::Varies(other) = cause else {
        return fixed_advice(cause, lang).map(String::from);
    };
    if other.verdict() == Verdict::Accepted {
        return Some(lang.varies(lang.another_run_was_right()));
    }
    let behaviour = printable(&other.what_it_did().describe(lang));
    Some(lang.varies(lang.another_run(other.expected(), behaviour)))
}

fn fixed_advice(cause: &Cause, lang: Lang) -> Option<&'static str> {
    match cause {
        Cause::IgnoresInput => Some(lang.ignores_input()),
        Cause::NotANumber => Some(lang.not_a_number()),
        Cause::ExitCode => Some(lang.bad_exit_code()),
        Cause::NeverEnds => Some(lang.never_ends()),
        Cause::TooSlow => Some(lang.too_slow()),
        Cause::SlowOrStuck => Some(lang.slow_or_stuck()),
        _ => None,
    }
}
