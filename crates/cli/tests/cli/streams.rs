//! Pipes that stay open or close early, full disks, and memory caps.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::sandbox::Sandbox;

#[test]
fn a_piped_grid_is_answered_when_the_next_begins() {
    let sandbox = Sandbox::new();
    let mut child =
        sandbox.command(&["solve"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    input.write_all(b"2\n1 0\n0 9\n2\n").unwrap();
    assert_eq!(output.next().unwrap().unwrap(), "2");
    input.write_all(b"9 1\n0 0\n").unwrap();
    drop(input);
    assert_eq!(output.next().unwrap().unwrap(), "1");
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_burst_that_goes_to_other_threads_is_answered_while_the_pipe_stays_open() {
    let sandbox = Sandbox::new();
    let grids = sandbox.run("gen --seed 1 --count 300", "").stdout;
    let expected = sandbox.run("solve --jobs 1", &grids).stdout;
    let mut command = sandbox.command(&["solve", "--jobs", "3"]);
    command.stderr(Stdio::null());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(format!("{grids}2\n").as_bytes()).unwrap();
    let output = BufReader::new(child.stdout.take().unwrap()).lines().take(300);
    assert_eq!(output.map(|line| line.unwrap() + "\n").collect::<String>(), expected);
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
fn any_number_of_threads_prints_the_same_answers_notes_and_errors_in_the_same_order() {
    let sandbox = Sandbox::new();
    let grids = sandbox.run("gen --seed 1 --count 1500 --jobs 1", "").stdout;
    assert_eq!(sandbox.run("gen --seed 1 --count 1500 --jobs 5", "").stdout, grids);
    sandbox.write("a.in", format!("{grids}A title\n{grids}2\n9 7\n0 0\n{grids}"));
    let both_streams = |jobs: &str| {
        let log = File::create(sandbox.path("log")).unwrap();
        let mut command = sandbox.command(&["solve", "a.in", "--jobs", jobs]);
        let status = command.stdout(log.try_clone().unwrap()).stderr(log).status().unwrap();
        assert_eq!(status.code(), Some(2));
        sandbox.read("log")
    };
    let log = both_streams("1");
    let line_of = |text| log.lines().position(|line| line.contains(text));
    assert_eq!((line_of("A title"), line_of("error")), (Some(1499), Some(3001)));
    assert_eq!(both_streams("5"), log);
}

#[test]
fn an_endless_stream_ends_when_its_answers_have_no_reader() {
    let sandbox = Sandbox::new();
    let grids = sandbox.run("gen --seed 1 --count 300", "").stdout;
    let (_, writer) = std::io::pipe().unwrap();
    let mut command = sandbox.command(&["solve", "--jobs", "3"]);
    let mut child = command.stdin(Stdio::piped()).stdout(writer).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    while input.write_all(grids.as_bytes()).is_ok() {}
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_is_quiet_and_a_full_disk_is_an_error() {
    let sandbox = Sandbox::with("a.in", "2\n1 0\n0 9\n");
    let lines = [
        "solve a.in",
        "compare a.in --time 0.01",
        "gen --count 999999999",
        "counterexample",
        "suite",
        "replay a.in",
        "validate a.in",
        "list",
        "completions zsh",
    ];
    for line in lines {
        let run = |stdout: Stdio| {
            let output = sandbox.command_line(line).stdout(stdout).output().unwrap();
            (
                output.status.code().unwrap(),
                String::from_utf8(output.stderr).unwrap().contains("error"),
            )
        };
        let (_, writer) = std::io::pipe().unwrap();
        assert_eq!(run(writer.into()), (0, false), "{line}");
        assert_eq!(run(File::create("/dev/full").unwrap().into()), (2, true), "{line}");
    }
}

#[test]
fn a_closed_pipe_keeps_the_exit_code_of_a_finding() {
    let sandbox = Sandbox::with("good.in", "2\n1 0\n0 9\n");
    sandbox.write("bad.in", "2\n");
    sandbox.write("wrong.rs", "fn main() {}");
    let lines = [
        "validate good.in bad.in",
        "check wrong.rs",
        "compare good.in --program wrong.rs --time 0.01",
    ];
    for line in lines {
        let (_, writer) = std::io::pipe().unwrap();
        let output = sandbox.command_line(line).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(1), &b""[..]), "{line}");
    }
}

#[test]
fn endless_and_oversized_inputs_are_refused_in_little_memory() {
    let sandbox = Sandbox::new();
    let capped = |arguments: &str, input: &str| {
        let mut shell = Command::new("sh");
        shell.args([
            "-c",
            &format!("ulimit -v 60000; exec \"$0\" {arguments}"),
            env!("CARGO_BIN_EXE_sharklab"),
        ]);
        shell.env("SHARKLAB_LANG", "en");
        sandbox.finish(shell, input)
    };
    capped("solve /dev/zero", "").says(2, "binary data");
    capped("validate /dev/zero", "").says(1, "far longer");
    capped("solve", &format!("10000\n{}9\n", "0 ".repeat(9999))).says(2, "1 row, not 10000");
    assert_eq!(
        capped("solve --jobs 3", &"2\n1 0\n0 9\n".repeat(1_000_000)).stdout.len(),
        2_000_000
    );
}
