//! The folder of `--report`. A first report grows with each submission, so Ctrl-C loses nothing.
//! An earlier report stays whole until all of the new one is ready.

use std::collections::HashSet;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::grading::Graded;
use super::students::Submission;
use super::{feedback, index, page, sheet};
use crate::files::{self, Existing};
use crate::messages;
use crate::words::*;

const INDEX: &str = "index.html";
const SHEET: &str = "grades.csv";

pub(super) struct ReportFolder<'a> {
    path: &'a Path,
    /// The name of each submission's page.
    pages: Vec<String>,
    has_an_earlier_report: bool,
    /// The earlier report's pages for students who are not in this one.
    dropped: Vec<String>,
}

impl<'a> ReportFolder<'a> {
    pub(super) fn create(path: &'a Path, submissions: &[Submission], force: bool) -> Result<Self> {
        let mut taken = HashSet::from([INDEX.to_owned()]);
        let pages: Vec<String> = submissions
            .iter()
            .map(|submission| page_name(&submission.student, &mut taken))
            .collect();
        let names = [SHEET, INDEX].into_iter().chain(pages.iter().map(String::as_str));
        let paths = names.map(|name| path.join(name));
        let in_the_way: Vec<PathBuf> =
            paths.filter(|path| path.symlink_metadata().is_ok()).collect();
        for file in &in_the_way {
            let is_ours =
                if file.ends_with(SHEET) { sheet::is_ours(file) } else { page::is_ours(file) };
            ensure!(is_ours, lang().not_part_of_a_report(file.display()));
            ensure!(force, lang().already_exists(file.display()));
        }
        let mut dropped = sheet::pages_listed_in(&path.join(SHEET));
        dropped.retain(|old| !taken.contains(&old.to_lowercase()));
        if !dropped.is_empty() {
            let danger = lang().would_drop(path.display(), dropped.join(", "));
            messages::confirm(&danger, lang().drop_them(), lang().nothing_was_dropped())?;
        }
        files::make_folder(path)?;
        Ok(Self { path, pages, has_an_earlier_report: !in_the_way.is_empty(), dropped })
    }

    pub(super) fn index(&self) -> PathBuf {
        self.path.join(INDEX)
    }

    /// `rows` has an entry for each submission, and the one at `newest` has just been graded.
    /// Says whether the report was written.
    pub(super) fn update(&self, newest: usize, rows: &[Option<Graded>]) -> Result<bool> {
        if !self.has_an_earlier_report {
            return self.write_report(newest..newest + 1, rows).map(|()| true);
        }
        let can_stand = rows.iter().all(Option::is_some)
            && rows.iter().flatten().any(|row| row.judged().is_some());
        if can_stand {
            self.write_report(0..rows.len(), rows)?;
            // The page of a student who is no longer in the report could be sent by mistake.
            let dropped = self.dropped.iter().map(|name| self.path.join(name));
            for old in dropped.filter(|old| page::is_ours(old)) {
                _ = fs::remove_file(old);
            }
        }
        Ok(can_stand)
    }

    fn write_report(&self, pages_to_write: Range<usize>, rows: &[Option<Graded>]) -> Result<()> {
        let with_its_page =
            |index: usize| Some((rows[index].as_ref()?, self.pages[index].as_str()));
        for (row, name) in pages_to_write.filter_map(with_its_page) {
            self.write(name, feedback::html(row)?.as_bytes())?;
        }
        let graded: Vec<(&Graded, &str)> = (0..rows.len()).filter_map(with_its_page).collect();
        self.write(SHEET, &sheet::csv(&graded)?)?;
        self.write(INDEX, index::html(&graded, rows.len()).as_bytes())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        files::write(&self.path.join(name), Existing::Replace, |file| file.write_all(bytes))
    }
}

/// A name that every system takes, that needs no escaping in a link, and that is not yet `taken`.
fn page_name(student: &str, taken: &mut HashSet<String>) -> String {
    const MOST_CHARACTERS: usize = 60;
    let plain = |c: char| if c.is_alphanumeric() || c == '-' { c } else { '_' };
    let stem: String = student.chars().take(MOST_CHARACTERS).map(plain).collect();
    let device = stem.trim_end_matches(|c: char| c.is_ascii_digit()).to_lowercase();
    let is_a_windows_device = ["con", "prn", "aux", "nul", "com", "lpt"].contains(&&*device);
    let names = (1..).map(|number| match number {
        1 if !is_a_windows_device => format!("{stem}.html"),
        _ => format!("{stem}-{number}.html"),
    });
    names
        .into_iter()
        .find(|name| taken.insert(name.to_lowercase()))
        .expect("the numbers do not end")
}

#[test]
fn pages_get_names_of_their_own_that_any_system_takes() {
    let mut taken = HashSet::from([INDEX.to_owned()]);
    let names = ["김 철수", "index", "a/b", "A?b", "CON", "../#x"]
        .map(|student| page_name(student, &mut taken));
    assert_eq!(
        names,
        ["김_철수.html", "index-2.html", "a_b.html", "A_b-2.html", "CON-1.html", "____x.html"]
    );
}
