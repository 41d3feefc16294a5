//! Finds the submissions, and tells whose each one is.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use sharklab_reader::printable;
use unicode_normalization::UnicodeNormalization;

use super::entries::{is_a_source, is_a_test, is_a_tools_own, may_be_a_students};
use crate::words::*;
use crate::{encoding, files, messages};

pub(super) struct Submission {
    pub(super) path: PathBuf,
    /// The name of its file, or of its folder if that holds no other submission.
    pub(super) student: String,
    /// Why it cannot be judged, if that is known beforehand.
    pub(super) fault: Option<String>,
}

/// A path, with its fault.
type Found = (PathBuf, Option<String>);

/// With a `report`, a student who has handed in no source gets a row too.
pub(super) fn submissions(paths: &[PathBuf], report: Option<&Path>) -> Result<Vec<Submission>> {
    let report_folder = report.and_then(|path| path.canonicalize().ok());
    let mut found = Vec::new();
    for path in paths {
        if report.is_some() {
            fs::metadata(path).with_context(|| lang().cannot_open(path.display()))?;
        }
        let before = found.len();
        if path.is_dir() {
            collect(path, report_folder.as_deref(), &mut found)?;
        } else {
            let is_special = path.exists() && !path.is_file();
            found.push((path.clone(), is_special.then(|| lang().not_a_regular_file().into())));
        }
        ensure!(found.len() > before, lang().no_sources(path.display()));
    }
    for (path, fault) in &mut found {
        // A compiler's message would quote the file that it points to, on the student's page.
        if report.is_some() && path.is_symlink() && !paths.contains(path) {
            *fault = Some(lang().is_a_link().into());
        }
    }
    let root = match paths {
        [folder] if folder.is_dir() => unwrapped(folder, report_folder.as_deref()),
        _ => common_folder(&found),
    };
    if report.is_some() {
        for entry in without_a_source(&root, &found, report_folder.as_deref()) {
            if paths.iter().any(|path| entry.starts_with(path)) {
                found.push((entry, Some(lang().no_source_submitted().into())));
            }
        }
    }
    let is_undecoded = |path: &&PathBuf| {
        path.to_str().is_none() && readable(path).contains(char::REPLACEMENT_CHARACTER)
    };
    if let Some(path) = found.iter().map(|(path, _)| path).find(is_undecoded) {
        messages::warning(lang().name_the_encoding(lang().undecoded_name(readable(path))));
    }
    let mut submissions = named(&found, &root);
    if matches!(paths, [folder] if folder.is_dir()) {
        submissions
            .sort_by(|one, other| alphanumeric_sort::compare_str(&one.student, &other.student));
    }
    Ok(submissions)
}

fn is_the_report(entry: &Path, report: Option<&Path>) -> bool {
    report.is_some() && entry.canonicalize().ok().as_deref() == report
}

fn is_worth_entering(entry: &Path, report: Option<&Path>) -> bool {
    entry.is_dir() && !entry.is_symlink() && !is_a_tools_own(entry) && !is_the_report(entry, report)
}

fn collect(folder: &Path, report: Option<&Path>, found: &mut Vec<Found>) -> Result<()> {
    for entry in files::entries(folder)?.into_iter().filter(|entry| !is_a_tools_own(entry)) {
        if is_worth_entering(&entry, report) {
            if let Err(error) = collect(&entry, report, found) {
                found.push((entry, Some(messages::describe(&error))));
            }
        } else if is_a_source(&entry) {
            found.push((entry, None));
        } else if !is_a_test(&entry) && !is_the_report(&entry, report) {
            messages::note(lang().skipped_file(readable(&entry)));
        }
    }
    Ok(())
}

fn subfolders(folder: &Path, report: Option<&Path>) -> Vec<PathBuf> {
    let entries = files::entries(folder).unwrap_or_default().into_iter();
    entries.filter(|entry| is_worth_entering(entry, report)).collect()
}

/// An archive often wraps all the students in one more folder.
fn unwrapped(folder: &Path, report: Option<&Path>) -> PathBuf {
    let students = |folder: &Path| {
        let entries = files::entries(folder).unwrap_or_default().into_iter();
        let others = entries.filter(|entry| !is_the_report(entry, report));
        others.filter(|entry| is_a_source(entry) || may_be_a_students(entry)).collect::<Vec<_>>()
    };
    match &students(folder)[..] {
        [only] if is_worth_entering(only, report) && students(only).len() > 1 => only.clone(),
        _ => folder.to_owned(),
    }
}

/// What lies beside some student's file or folder, or as deep as most of them, and holds no source.
fn without_a_source(root: &Path, found: &[Found], report: Option<&Path>) -> Vec<PathBuf> {
    let homes: Vec<&Path> = found.iter().map(|(path, _)| home_of(path, root, found)).collect();
    let mut homes_at_depth = BTreeMap::new();
    for home in homes.iter().filter(|home| home.is_dir()) {
        *homes_at_depth.entry(home.iter().count() - root.iter().count()).or_insert(0) += 1;
    }
    let usual = homes_at_depth.into_iter().min_by_key(|&(_, homes)| Reverse(homes));
    let mut groups = vec![root.to_owned()];
    for _ in 1..usual.map_or(1, |(depth, _)| depth) {
        groups = groups.iter().flat_map(|folder| subfolders(folder, report)).collect();
    }
    let parents = homes.iter().filter_map(|home| Some(home.parent()?.to_owned()));
    let groups: BTreeSet<PathBuf> =
        groups.into_iter().chain(parents).chain([root.into()]).collect();

    let is_accounted_for = |entry: &PathBuf| {
        let is_built =
            ["", "exe", "o", "class"].contains(&&*files::extension_of(entry)) && entry.is_file();
        is_built
            || is_the_report(entry, report)
            || found.iter().any(|(path, _)| path.starts_with(entry))
            || groups.contains(entry)
    };
    let entries = groups.iter().flat_map(|group| files::entries(group).unwrap_or_default());
    entries.filter(|entry| may_be_a_students(entry) && !is_accounted_for(entry)).collect()
}

fn common_folder(found: &[Found]) -> PathBuf {
    let holds_all = |folder: &&Path| found.iter().all(|(path, _)| path.starts_with(folder));
    found[0].0.ancestors().skip(1).find(holds_all).unwrap_or("".as_ref()).to_owned()
}

/// The topmost file or folder on its path that no other submission shares.
fn home_of<'a>(path: &'a Path, root: &Path, all: &[Found]) -> &'a Path {
    let is_only_theirs =
        |start: &&Path| all.iter().all(|(other, _)| other == path || !other.starts_with(start));
    let starts =
        path.ancestors().take_while(|start| *start != root && !start.as_os_str().is_empty());
    starts.filter(is_only_theirs).last().unwrap_or(path)
}

/// Names that come out the same, as undecoded ones may, are told apart by a number.
fn named(found: &[Found], root: &Path) -> Vec<Submission> {
    let mut taken = HashSet::new();
    let submission = |(path, fault): &Found| {
        let home = home_of(path, root, found);
        let name = readable(home.strip_prefix(root).unwrap_or(home))
            .replace(std::path::MAIN_SEPARATOR, "/");
        let mut names =
            [name.clone()].into_iter().chain((2..).map(|number| format!("{name} ({number})")));
        let student =
            names.find(|name| taken.insert(name.clone())).expect("the numbers do not end");
        Submission { path: path.clone(), student, fault: fault.clone() }
    };
    found.iter().map(submission).collect()
}

/// A Mac stores Hangul as separate letters, which Windows shows apart.
pub(super) fn readable(path: &Path) -> String {
    let decoded: PathBuf = path.iter().map(encoding::file_name).collect();
    printable(&decoded.to_string_lossy().nfc().collect::<String>())
}

#[test]
fn students_are_told_apart_in_each_layout() {
    let layouts = [
        ("kim.c lee.py park/a.zip notes.md tests/1.in tests/1.out kim.exe", "kim.c lee.py park"),
        ("kim.c park.zip cho.kt readme.txt", "cho.kt kim.c park.zip"),
        ("kim/main.c target/main.c lee/pom.xml lee/a.java lee/target/b.java", "kim lee target"),
        ("학생10/a.c 학생2/a.c 학생2/a.pdf 학생3.zip", "학생2 학생3.zip 학생10"),
        (
            "1/kim.c 1/lee.c 1/park.zip 2/cho.c 2/han.c",
            "1/kim.c 1/lee.c 1/park.zip 2/cho.c 2/han.c",
        ),
        ("kim/src/main.c", "kim"),
        ("kim/src/main.c lee/a.zip", "kim lee"),
        ("export/kim/main.c export/kim/docs/a.pdf export/lee/main.c", "kim lee"),
        ("kim/main.c kim/cmake-build-debug/id.c lee/a.c lee/b.c", "kim lee/a.c lee/b.c"),
        ("1/kim/main.c 1/park/a.zip 2/cho/main.c 2/lee/main.c", "1/kim 1/park 2/cho 2/lee"),
    ];
    for (files, expected) in layouts {
        let class = tempfile::tempdir().unwrap();
        for path in files.split(' ').map(|name| class.path().join(name)) {
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, "").unwrap();
        }
        let found = submissions(&[class.path().to_owned()], Some("report".as_ref())).unwrap();
        let students: Vec<String> =
            found.into_iter().map(|submission| submission.student).collect();
        assert_eq!(students.join(" "), expected);
    }
}
