//! Causes that lie outside the algorithm: where the input comes from, and what else is printed.

use sharklab_core::Grid;
use sharklab_counterexample::suite;

use crate::process::Ending;
use crate::{Finding, JudgeError, Limits, Program, Run, Verdict};

/// How Python, Java, Node and Rust report a file that is not there.
const NO_SUCH_FILE: [&str; 4] = ["FileNotFound", "NoSuchFile", "ENOENT", "No such file"];

impl Program {
    pub(crate) fn find_habit(
        &self,
        failed: &Run,
        brief: Limits,
    ) -> Result<Option<Finding>, JudgeError> {
        let file = opened_file(&self.source);
        let is_missing_a_file = NO_SUCH_FILE.iter().any(|words| failed.stderr().contains(words));
        if failed.verdict() == Verdict::RuntimeError && is_missing_a_file && file.is_some() {
            return Ok(Some(Finding::OpensFile(file)));
        }
        let output = failed.exit.stdout.trim();
        if failed.ended_well() && output.is_empty() && file.is_some() {
            return Ok(Some(Finding::OpensFile(file)));
        }
        let has_exit_code = matches!(failed.exit.ending, Ending::Exited(status) if status.code().is_some_and(|code| code != 0));
        if has_exit_code && output == failed.expected.to_string() && failed.stderr().is_empty() {
            return Ok(Some(Finding::ExitCode));
        }
        // The six samples have six different answers.
        let samples = suite::samples();
        let grids: Vec<(&Grid, Limits)> = samples.iter().map(|grid| (grid, brief)).collect();
        let runs = self.run_in_order(&grids, Run::did_not_end)?;

        if failed.got().is_none() && runs.iter().chain([failed]).all(holds_the_answer) {
            return Ok(Some(Finding::ExtraOutput));
        }
        let is_like_failed = |run: &Run| {
            !run.exit.read_its_input
                && (run.exit.ending, &run.exit.stdout) == (failed.exit.ending, &failed.exit.stdout)
        };
        // A program that opens /dev/stdin seems not to read, but it usually minds an empty input.
        let may_reopen = self.source.contains("/dev/stdin") && file.is_none();
        if may_reopen
            || !runs.iter().all(is_like_failed)
            || !is_like_failed(&self.run_without_input(brief)?)
        {
            let is_not_a_number =
                failed.ended_well() && failed.got().is_none() && !output.is_empty();
            return Ok(is_not_a_number.then_some(Finding::NotANumber));
        }
        Ok(match file {
            Some(_) if !self.source.contains("/dev/stdin") => Some(Finding::OpensFile(file)),
            None if is_missing_a_file && failed.stderr().contains(".txt") => {
                Some(Finding::OpensFile(None))
            }
            None if failed.ended_well() => Some(Finding::IgnoresInput),
            _ => None,
        })
    }
}

/// Whether the right answer is a line of the output, or its last number.
fn holds_the_answer(run: &Run) -> bool {
    let (output, answer) = (&run.exit.stdout, run.expected.to_string());
    let mut numbers = output.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty());
    run.ended_well()
        && (output.lines().any(|line| line.trim() == answer)
            || numbers.next_back() == Some(&answer))
}

/// The first file name that a line of code opens.
fn opened_file(source: &str) -> Option<String> {
    const OPENERS: [&str; 5] = ["open(", "File", "ifstream", "read_to_string(", "Paths.get("];
    let code = source.lines().map(str::trim).filter(|line| !line.starts_with(['#', '/', '*']));
    let opening = code.filter(|line| OPENERS.iter().any(|opener| line.contains(opener)));
    let mut literals = opening.flat_map(|line| line.split(['"', '\'']).skip(1).step_by(2));
    // The same lines also quote modules, modes, encodings and separators.
    let is_file_name =
        |text: &&str| (text.contains('.') && text.len() > 2) || text.contains("input");
    literals.find(is_file_name).map(str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::opened_file;

    #[test]
    fn finds_the_file_in_each_language() {
        let cases = [
            ("sys.stdin = open('input.txt', 'r')", Some("input.txt")),
            ("System.setIn(new FileInputStream(\"res/아기 상어.in\"));", Some("res/아기 상어.in")),
            ("freopen(\"C:\\\\boj\\\\in.txt\", \"r\", stdin);", Some("C:\\\\boj\\\\in.txt")),
            ("# sys.stdin = open('input.txt')", None),
            ("require('fs').readFileSync('/dev/stdin', 'utf8').split('\\n')", None),
        ];
        for (source, file) in cases {
            assert_eq!(opened_file(source).as_deref(), file, "{source}");
        }
    }
}
