//! How long `sharklab check` takes: on one program, against a new process for each case, and on a class.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use rayon::prelude::*;
use sharklab_judge::{Options, Program, TestCase, Verdict, test_cases};

const ROUNDS: usize = 3;
const STUDENTS: usize = 100;

fn main() -> Result<()> {
    let cases: Vec<TestCase> = test_cases(Vec::new(), 100, 1).collect();
    for name in ["queue.py", "Main.java"] {
        // They take turns, so that both meet the same load.
        let mut rounds = Vec::new();
        for _ in 0..ROUNDS {
            let checked = time(|| check(&program(name), &cases, Verdict::Accepted))?;
            let plain = time(|| start_anew_for_each(&program(name), &cases))?;
            rounds.push((plain.div_duration_f64(checked), checked, plain));
        }
        rounds.sort_by(|first, second| first.0.total_cmp(&second.0));
        let (ratio, checked, plain) = rounds[ROUNDS / 2];
        println!(
            "{name}: {checked:.1?} against {plain:.1?} for a process per case, {ratio:.1}× as fast"
        );
    }

    let folder = tempfile::tempdir()?;
    let right = std::fs::read_to_string(program("queue.py"))?;
    let bugs = [
        ("wrong", "min(food)", "food[0]", Verdict::WrongAnswer),
        ("slow", "seen.add(cell)", "seen.update(level)", Verdict::TimeLimit),
        ("hanging", "            break", "            continue", Verdict::TimeLimit),
    ];
    for (kind, old, new, verdict) in bugs {
        let source = folder.path().join("main.py");
        std::fs::write(&source, right.replace(old, new))?;
        println!("a {kind} queue.py: {:.1?}", time(|| check(&source, &cases, verdict))?);
    }
    println!("a class of {STUDENTS}: {:.0?}", grade_a_class()?);
    Ok(())
}

/// The languages take turns, and every third round is wrong. One wrong program in four hangs.
fn grade_a_class() -> Result<Duration> {
    let languages = [
        (
            "queue.py",
            [
                ("min(food)", "food[0]"),
                ("<= size", "< size"),
                ("size + 1, 0", "size + 1, 1"),
                ("  break", "  continue"),
            ],
        ),
        (
            "heap.cpp",
            [
                ("> shark)", ">= shark)"),
                ("total += d", "total = d"),
                ("eaten = 0;", "eaten = 1;"),
                ("sea[r][c] = 0, row", "row"),
            ],
        ),
        (
            "Main.java",
            [
                ("] < best", "] <= best"),
                ("to < 0 || ", ""),
                ("size = 2", "size = 3"),
                ("0) break", "0) if (n > 0) continue; else break"),
            ],
        ),
    ];
    let folder = tempfile::tempdir()?;
    for student in 0..STUDENTS {
        let ((name, bugs), round) = (languages[student % 3], student / 3);
        let mut source = std::fs::read_to_string(program(name))?;
        if round % 3 == 0 {
            let (old, new) = bugs[round / 3 % bugs.len()];
            ensure!(source.contains(old), "{name} has no {old}");
            source = source.replace(old, new);
        }
        let home = folder.path().join(format!("class/{student}"));
        std::fs::create_dir_all(&home)?;
        std::fs::write(home.join(name), source)?;
    }
    time(|| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sharklab"));
        command.args(["check", "class", "--report", "out"]);
        let output = command
            .args((!sharklab_judge::can_confine()).then_some("--no-confine"))
            .current_dir(&folder)
            .output()?;
        ensure!(output.status.code() == Some(1), "{output:?}");
        Ok(())
    })
}

fn program(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(name)
}

fn time(work: impl FnOnce() -> Result<()>) -> Result<Duration> {
    let started = Instant::now();
    work().map(|()| started.elapsed())
}

fn check(source: &Path, cases: &[TestCase], verdict: Verdict) -> Result<()> {
    let report = Program::build(source, &Options::default())?.check(cases.iter().cloned(), &())?;
    ensure!(report.verdict() == verdict, "{report:?}");
    Ok(())
}

fn start_anew_for_each(source: &Path, cases: &[TestCase]) -> Result<()> {
    let program = Program::build(source, &Options::default())?;
    cases.par_iter().try_for_each(|case| {
        ensure!(program.run(&case.grid)?.verdict() == Verdict::Accepted, "{}", case.name);
        Ok(())
    })
}
