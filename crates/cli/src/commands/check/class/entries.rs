//! What a file or a folder among the submissions is, by its name and what lies round it.

use std::path::Path;

use crate::files::{self, extension_of, name_of};

const TESTS: [&str; 3] = ["in", "out", "ans"];
/// Notes, lists, and what a file manager leaves.
const PAPERS: [&str; 8] = ["txt", "md", "csv", "xlsx", "html", "json", "ini", "db"];

pub(super) fn is_a_tools_own(entry: &Path) -> bool {
    let name = name_of(entry);
    // A student's folder may have one of the first two names.
    match name.as_str() {
        "target" => {
            ["Cargo.toml", "pom.xml"].iter().any(|file| entry.with_file_name(file).exists())
        }
        "venv" => entry.join("pyvenv.cfg").exists(),
        "CMakeFiles" | "node_modules" | "__MACOSX" | "__pycache__" => true,
        _ => name.starts_with('.') || name.starts_with("cmake-build"),
    }
}

pub(super) fn is_a_test(entry: &Path) -> bool {
    TESTS.contains(&&*extension_of(entry))
}

/// Reading a named pipe would wait for ever. A broken link counts, so that it gets a row.
pub(super) fn is_a_source(entry: &Path) -> bool {
    (entry.is_file() || !entry.exists())
        && !is_a_readme(entry)
        && sharklab_judge::holds_source(entry)
}

fn is_a_readme(entry: &Path) -> bool {
    name_of(entry).to_lowercase().split('.').next() == Some("readme")
        && !sharklab_judge::is_source(entry)
}

/// For an entry that holds no source, and lies among the students' own.
pub(super) fn may_be_a_students(entry: &Path) -> bool {
    if is_a_tools_own(entry) {
        return false;
    }
    if !entry.is_dir() {
        let is_a_paper = PAPERS.contains(&&*extension_of(entry)) || is_a_readme(entry);
        return entry.is_file() && !is_a_paper && !is_a_test(entry);
    }
    let inside = files::entries(entry).unwrap_or_default();
    let holds_tests = !inside.is_empty() && inside.iter().all(|file| is_a_test(file));
    !holds_tests && !entry.join("grades.csv").exists()
}
