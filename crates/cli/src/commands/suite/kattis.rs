//! The suite as a problem package, in the `legacy` format that Kattis and DOMjudge both take.

use std::path::Path;

use anyhow::{Result, ensure};
use sharklab_counterexample::samples;
use sharklab_mistakes::Mistake;
use sharklab_suite::Case;
use sharklab_words::Lang;

use crate::files::{self, Existing};
use crate::words::*;

const SOLUTION: &str = include_str!("package/level_order.py");

const STATEMENTS: [&str; 2] =
    [include_str!("package/problem.en.tex"), include_str!("package/problem.ko.tex")];

const FIXED_FILES: [(&str, &str); 7] = [
    ("problem.yaml", include_str!("package/problem.yaml")),
    // Only DOMjudge reads this. Kattis works the limit out from the right solutions.
    (".timelimit", "2\n"),
    ("problem_statement/problem.en.tex", STATEMENTS[0]),
    ("problem_statement/problem.ko.tex", STATEMENTS[1]),
    ("input_validators/validate.py", include_str!("package/validate.py")),
    ("submissions/accepted/level_order.py", SOLUTION),
    ("submissions/accepted/heap.cpp", include_str!("package/heap.cpp")),
];

/// For each: its folder, its mistake, and the line of the right solution with what replaces it.
const WRONG_SOLUTIONS: [[&str; 4]; 5] = [
    ["wrong_answer", "first-found", "return min(food), steps", "return food[0], steps"],
    [
        "wrong_answer",
        "column-first",
        "return min(food), steps",
        "return min(food, key=lambda cell: cell[::-1]), steps",
    ],
    ["wrong_answer", "start-blocks", "sea[shark] = 0", "sea[shark] = 9"],
    ["wrong_answer", "counter-not-reset", "size, eaten = size + 1, 0", "size += 1"],
    [
        "time_limit_exceeded",
        "hangs-if-all-cut-off",
        "return clock",
        "if not any(0 < fish < size for fish in sea.values()): return clock",
    ],
];

pub(super) fn write(folder: &Path, cases: &[Case], force: bool) -> Result<()> {
    let absolute = std::path::absolute(folder)?;
    let name = absolute.file_name().unwrap_or_default().to_string_lossy();
    let is_plain = !name.is_empty()
        && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
    ensure!(is_plain, lang().package_needs_a_plain_name(name));

    let contents = contents(cases);
    if !force {
        files::check_free(contents.iter().map(|(name, _)| folder.join(name)))?;
    }
    for (name, text) in contents {
        let path = folder.join(name);
        files::make_folder(files::parent(&path))?;
        files::write(&path, Existing::Replace, |file| file.write_all(text.as_bytes()))?;
    }
    Ok(())
}

/// Each file's path in the package, and its text.
fn contents(cases: &[Case]) -> Vec<(String, String)> {
    let mut contents =
        Vec::from(FIXED_FILES.map(|(name, text)| (name.to_owned(), text.to_owned())));
    // DOMjudge takes no statement in LaTeX.
    contents.push(("problem.txt".into(), STATEMENTS.map(as_plain_text).join("\n\n")));
    contents.extend(WRONG_SOLUTIONS.map(wrong_solution));
    let samples = samples();
    for case in cases {
        let name = match samples.iter().position(|sample| *sample == case.grid) {
            Some(index) => format!("data/sample/{}", index + 1),
            None => format!("data/secret/{}", case.name),
        };
        contents.push((format!("{name}.in"), case.grid.to_string()));
        contents.push((format!("{name}.ans"), format!("{}\n", case.answer)));
    }
    contents
}

/// It knows only the commands that the two statements use.
fn as_plain_text(statement: &str) -> String {
    const COMMANDS: [(&str, &str); 9] = [
        ("\\begin{enumerate}\n", ""),
        ("\\end{enumerate}\n", ""),
        ("\\section*{", ""),
        ("\\item", "-"),
        ("\\times", "×"),
        ("\\le", "≤"),
        ("~", " "),
        ("$", ""),
        ("}", ""),
    ];
    let (_, text) = statement.split_once("\\problemname{").expect("a test writes the package");
    COMMANDS.iter().fold(text.to_owned(), |text, (command, plain)| text.replace(command, plain))
}

fn wrong_solution([folder, name, right, wrong]: [&str; 4]) -> (String, String) {
    let mistake = Mistake::named(name).expect("a test writes the package");
    let marked = format!("{wrong}  # WRONG: {}.", mistake.symptom(Lang::English));
    (
        format!("submissions/{folder}/{}.py", name.replace('-', "_")),
        SOLUTION.replace(right, &marked),
    )
}
