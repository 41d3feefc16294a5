//! `--watch`.

use std::path::Path;
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use anyhow::{Context, Result};
use sharklab_judge::TestCase;

use super::Check;
use crate::output::{self, say};
use crate::words::*;
use crate::{Status, interrupt, messages};

/// Looking at one file this often costs nothing, and works however an editor saves it.
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

/// Goes on until Ctrl-C, or until nobody reads the reports.
pub(super) fn run(check: &Check, source: &Path, own_cases: &[TestCase]) -> Result<Status> {
    fs::metadata(source).with_context(|| lang().cannot_open(source.display()))?;
    let (mut failed_last, mut status) = (None, Status::Done);
    while !output::has_no_reader() {
        let checked = version(source);
        match check.judge(Some(source), own_cases, failed_last.clone()) {
            Ok(judged) => {
                check.show(Some(source), &judged, own_cases)?;
                status = judged.status();
                // A save that does not compile says nothing of the grid that failed before it.
                if judged.outcome.is_ok() {
                    let grid = judged.failure().map(|failure| failure.grid.clone());
                    failed_last = grid.map(|grid| TestCase { name: "failed-last".into(), grid });
                }
            }
            Err(error) => {
                interrupt::check()?;
                messages::error(&error);
            }
        }
        messages::note(lang().watching(source.display()));
        wait_for_a_save(source, checked)?;
        if !check.json {
            say!("\n{}\n", "─".repeat(40));
        }
    }
    Ok(status)
}

type Version = Option<(SystemTime, u64)>;

fn version(source: &Path) -> Version {
    let metadata = fs::metadata(source).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

/// A save can take several steps, so the file has to look the same twice.
fn wait_for_a_save(source: &Path, checked: Version) -> Result<()> {
    let mut last = checked;
    while !output::has_no_reader() {
        interrupt::check()?;
        thread::sleep(BETWEEN_LOOKS);
        let now = version(source);
        if now.is_some() && now != checked && now == last {
            break;
        }
        last = now;
    }
    Ok(())
}
