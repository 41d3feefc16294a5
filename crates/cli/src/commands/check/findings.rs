//! What each finding is called, and what to do about it.

use sharklab_judge::{Failure, Finding, Verdict};
use sharklab_reader::printable;
use sharklab_words::Lang;

use super::explanation::is_unfinished;
use crate::words::*;

/// Its name in JSON, which no change of wording may touch.
pub(super) fn key(finding: &Finding) -> &'static str {
    match finding {
        Finding::Mistakes(_) => "mistake",
        Finding::OpensFile => "opens-file",
        Finding::IgnoresInput => "ignores-input",
        Finding::ExtraOutput => "extra-output",
        Finding::NotANumber => "not-a-number",
        Finding::ExitCode => "exit-code",
        Finding::NeverEnds => "never-ends",
        Finding::TooSlow => "too-slow",
        Finding::SlowOrStuck => "slow-or-stuck",
        Finding::Varies(_) => "varies",
        Finding::Unknown => "unknown",
    }
}

/// Its name in a table.
pub(super) fn label(failure: &Failure, lang: Lang) -> &'static str {
    match failure.finding {
        _ if is_unfinished(failure) => lang.cause_draft(),
        _ if failure.is_a_crash() => lang.cause_crash(),
        Finding::Mistakes(_) => lang.mistake(),
        Finding::OpensFile => lang.cause_opens_file(),
        Finding::IgnoresInput => lang.cause_ignores_input(),
        Finding::ExtraOutput => lang.cause_extra_output(),
        Finding::NotANumber => lang.cause_not_a_number(),
        Finding::ExitCode => lang.cause_exit_code(),
        Finding::NeverEnds => lang.cause_never_ends(),
        Finding::TooSlow => lang.cause_too_slow(),
        Finding::SlowOrStuck => lang.cause_slow_or_stuck(),
        Finding::Varies(_) => lang.cause_varies(),
        Finding::Unknown => lang.cause_unknown(),
    }
}

/// In a few words. `None` for a finding that is told by a mistake, a habit or a rule.
pub(super) fn meaning(failure: &Failure, lang: Lang) -> Option<&'static str> {
    match failure.finding {
        _ if is_unfinished(failure) => Some(lang.it_is_a_draft()),
        _ if failure.is_a_crash() => lang.it_crashes().lines().next(),
        Finding::Varies(_) => Some(lang.varies_means()),
        Finding::ExtraOutput => Some(lang.extra_output_means()),
        _ => fixed_advice(&failure.finding, lang)?.lines().next(),
    }
}

/// `None` for a finding whose explanation depends on the grid.
pub(super) fn advice(finding: &Finding, lang: Lang) -> Option<String> {
    let Finding::Varies(other) = finding else {
        return fixed_advice(finding, lang).map(String::from);
    };
    if other.verdict() == Verdict::Accepted {
        return Some(lang.varies(lang.another_run_was_right()));
    }
    let behaviour = printable(&other.what_it_did().describe(lang));
    Some(lang.varies(lang.another_run(other.expected(), behaviour)))
}

fn fixed_advice(finding: &Finding, lang: Lang) -> Option<&'static str> {
    match finding {
        Finding::IgnoresInput => Some(lang.ignores_input()),
        Finding::NotANumber => Some(lang.not_a_number()),
        Finding::ExitCode => Some(lang.bad_exit_code()),
        Finding::NeverEnds => Some(lang.never_ends()),
        Finding::TooSlow => Some(lang.too_slow()),
        Finding::SlowOrStuck => Some(lang.slow_or_stuck()),
        _ => None,
    }
}
