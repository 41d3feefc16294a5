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
        Finding::OpensFile(_) => "opens-file",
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
        Finding::OpensFile(_) => lang.cause_opens_file(),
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
    let first_line = |advice: &'static str| advice.lines().next();
    match failure.finding {
        _ if is_unfinished(failure) => Some(lang.it_is_a_draft()),
        _ if failure.is_a_crash() => first_line(lang.it_crashes()),
        Finding::Varies(_) => Some(lang.varies_means()),
        Finding::ExtraOutput => Some(lang.extra_output_means()),
        Finding::IgnoresInput => first_line(lang.ignores_input()),
        Finding::NotANumber => first_line(lang.not_a_number()),
        Finding::ExitCode => first_line(lang.bad_exit_code()),
        Finding::NeverEnds => first_line(lang.never_ends()),
        Finding::TooSlow => first_line(lang.too_slow()),
        Finding::SlowOrStuck => first_line(lang.slow_or_stuck()),
        _ => None,
    }
}

/// `None` for a finding whose explanation depends on the grid.
pub(super) fn advice(finding: &Finding, lang: Lang) -> Option<String> {
    Some(match finding {
        Finding::IgnoresInput => lang.ignores_input().into(),
        Finding::Varies(other_run) if other_run.verdict() == Verdict::Accepted => {
            lang.varies(lang.another_run_was_right())
        }
        Finding::Varies(other_run) => {
            let behaviour = printable(&other_run.what_it_did().describe(lang));
            lang.varies(lang.another_run(other_run.expected(), behaviour))
        }
        Finding::NotANumber => lang.not_a_number().into(),
        Finding::ExitCode => lang.bad_exit_code().into(),
        Finding::NeverEnds => lang.never_ends().into(),
        Finding::TooSlow => lang.too_slow().into(),
        Finding::SlowOrStuck => lang.slow_or_stuck().into(),
        _ => return None,
    })
}
