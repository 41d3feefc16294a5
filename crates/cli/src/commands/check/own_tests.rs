//! `--tests`: a folder of inputs or one file, each with or without a file of answers.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use sharklab_core::Grid;
use sharklab_judge::{TestCase, holds_source};
use sharklab_reader::printable;
use sharklab_variants::Variant;

use crate::commands::program::note_if_beyond_the_problem;
use crate::encoding::encoding;
use crate::files::{self, extension_of, name_of};
use crate::input::{Input, grid_in_place_of};
use crate::messages;
use crate::words::*;

/// A part of an input's name, and what stands there in the name of its answer.
const INPUT_AND_ANSWER: [(&str, &str); 11] = [
    (".in", ".out"),
    (".in", ".ans"),
    (".txt", ".out"),
    (".txt", ".ans"),
    ("input", "output"),
    ("input", "answer"),
    ("input", "expected"),
    ("input", "result"),
    ("in", "out"),
    ("입력", "출력"),
    ("입력", "정답"),
];

/// In order of name. Every file is an input, or the answer to one, or is named as left out.
pub(super) fn read(path: &Path) -> Result<Vec<TestCase>> {
    if path.is_file() || grid_in_place_of(path).is_some() {
        return named_cases(path, grids_in(path)?);
    }
    let all = all_in(path)?;
    let inputs = all.iter().filter(|file| may_be_an_input(file));
    let answers: HashSet<PathBuf> = inputs.filter_map(|input| answer_file(input)).collect();
    let (inputs, others): (Vec<_>, Vec<_>) =
        all.iter().filter(|file| !answers.contains(*file)).partition(|file| may_be_an_input(file));
    if !others.is_empty() {
        let names: Vec<String> = others.iter().map(|file| file.display().to_string()).collect();
        messages::note(lang().not_tests(names.join(", ")));
    }

    let mut cases = Vec::new();
    for input in inputs {
        match grids_in(input) {
            // A text file may as well be a note.
            Err(error) if extension_of(input) != "in" => {
                let left_out = messages::describe(&error);
                messages::warning(lang().skipped_test(left_out));
                if let Some(answer) = answer_file(input) {
                    messages::note(lang().not_tests(answer.display()));
                }
            }
            grids => cases.extend(named_cases(input, grids?)?),
        }
    }
    ensure!(!cases.is_empty(), lang().no_tests(path.display()));
    Ok(cases)
}

/// The inputs and answers that [`read`] opens.
pub(super) fn files(path: &Path) -> Result<Vec<PathBuf>> {
    let mut inputs = if path.is_dir() { all_in(path)? } else { vec![path.to_owned()] };
    inputs.retain(|file| file == path || may_be_an_input(file));
    Ok(inputs.into_iter().flat_map(|input| [answer_file(&input), Some(input)]).flatten().collect())
}

/// A hidden folder is not entered, and nor is a link to a folder, which may lead round in a circle.
fn all_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut all = Vec::new();
    for entry in files::entries(folder)? {
        if entry.is_dir() && !entry.is_symlink() && !name_of(&entry).starts_with('.') {
            all.extend(all_in(&entry)?);
        } else {
            all.push(entry);
        }
    }
    Ok(all)
}

fn may_be_an_input(path: &Path) -> bool {
    // macOS puts a hidden `._NAME` beside each file that it copies.
    path.is_file()
        && !name_of(path).starts_with('.')
        && ["in", "txt", ""].contains(&&*extension_of(path))
        && !holds_source(path)
}

fn grids_in(input: &Path) -> Result<Vec<Grid>> {
    Input::open(input)?.grids().collect()
}

fn named_cases(input: &Path, grids: Vec<Grid>) -> Result<Vec<TestCase>> {
    if let Some(answers) = answer_file(input) {
        verify(&answers, &grids)?;
    }
    let (name, is_alone) = (printable(&input.display().to_string()), grids.len() == 1);
    let case = |(grid, number): (Grid, u64)| {
        let name = if is_alone { name.clone() } else { format!("{name}#{number}") };
        note_if_beyond_the_problem(&name, &grid);
        TestCase { name, grid }
    };
    Ok(grids.into_iter().zip(1..).map(case).collect())
}

fn answer_file(input: &Path) -> Option<PathBuf> {
    let name = name_of(input);
    // `in1.in` goes with `in1.out`, whatever else is in the folder.
    let pairs =
        if extension_of(input) == "in" { &INPUT_AND_ANSWER[..2] } else { &INPUT_AND_ANSWER[..] };
    let mut candidates = pairs.iter().filter_map(|(old, new)| {
        let (before, after) = name.rsplit_once(old)?;
        // `without.txt` is not the answer to `within.txt`.
        let is_in_a_word = *old == "in" && before.ends_with(|c: char| c.is_ascii_alphabetic());
        (!is_in_a_word).then(|| input.with_file_name(format!("{before}{new}{after}")))
    });
    candidates.find(|path| path.is_file())
}

/// A wrong answer is refused, since its owner should learn of it.
fn verify(answers: &Path, grids: &[Grid]) -> Result<()> {
    let bytes = fs::read(answers).with_context(|| lang().cannot_read(answers.display()))?;
    let given = encoding().decode(&bytes).split_whitespace().collect::<Vec<_>>().join(" ");
    let right: Vec<String> =
        grids.iter().map(|grid| Variant::FASTEST.answer(grid).to_string()).collect();
    let shown = |text: &str| text.chars().take(80).collect::<String>();
    ensure!(
        given == right.join(" "),
        lang().wrong_answer_file(
            answers.display(),
            format_args!("{:?}", shown(&given)),
            shown(&right.join(" "))
        )
    );
    Ok(())
}
