use sharklab_judge::Finding;

/// A finding's name in tables and JSON, and its advice, if that is always the same.
pub(super) fn describe(finding: &Finding) -> (&'static str, Option<&'static str>) {
    let (name, advice) = match finding {
        Finding::Mistakes(_) => return ("mistake", None),
        Finding::OpensFile(_) => return ("opens-file", None),
        Finding::IgnoresInput => (
            "ignores-input",
            "It ignores its input: it prints the same on every grid, and reads nothing.\n\
             Fix: Read the grid from standard input.",
        ),
        Finding::ExtraOutput => (
            "extra-output",
            "The right answer is there, but with extra output round it, such as debug lines or a \
             leading space.\n\
             Fix: Print only the answer, and send debug lines to standard error.",
        ),
        Finding::NotANumber => (
            "not-a-number",
            "Its output is not one whole number, which hides whether the hunt is right.\n\
             Fix: Print only the answer, send debug lines to standard error, and check again.",
        ),
        Finding::ExitCode => (
            "exit-code",
            "The answer is right, but a judge takes any exit code other than 0 for a crash.\n\
             Fix: Declare `int main`, and return 0.",
        ),
        Finding::NeverEnds => (
            "never-ends",
            "On a grid this small even a slow search is instant, so it probably never ends.\n\
             Fix: Look for a loop with no way out, or a search that revisits cells.",
        ),
        Finding::TooSlow => (
            "too-slow",
            "It is right on all the smaller cases and its time grows steeply, so it looks right but \
             too slow.\n\
             Fix: Run one search for each meal, not each fish, and mark cells as visited when they \
             join the queue.",
        ),
        Finding::SlowOrStuck => (
            "slow-or-stuck",
            "It is right and quick on the smaller cases. Either it is too slow at this size, or only \
             such a grid leads it into a loop that never ends.",
        ),
        _ => return ("unknown", None),
    };
    (name, Some(advice))
}
