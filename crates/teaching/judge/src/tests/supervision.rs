//! Each way in which a process ends, on a program built by `rustc`.

use std::time::Duration;

use crate::{Behaviour, Options, Program, Run, Verdict};

/// The fish beside the shark picks the behaviour. The right answer is 0 for all but a 1.
const SOURCE: &str = r#"
fn main() {
    match std::io::read_to_string(std::io::stdin()).unwrap().split_whitespace().nth(2).unwrap() {
        "2" => std::process::exit(3),
        "3" => loop { std::hint::spin_loop() },
        "4" => std::thread::sleep(std::time::Duration::from_secs(600)),
        "5" => loop { println!("{:4000}", 0) },
        _ => print!("0 \r\n\r\n"),
    }
}
"#;

#[test]
fn each_ending_gets_its_verdict() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("main.rs");
    std::fs::write(&path, SOURCE).unwrap();
    let time_limit = Some(Duration::from_millis(300));
    let options = Options { time_limit, ..Options::default() };
    let program = Program::build(&path, &options).unwrap();
    use Verdict::*;
    let verdicts = [Accepted, WrongAnswer, RuntimeError, TimeLimit, TimeLimit, WrongAnswer];
    let runs = [0, 1, 2, 3, 4, 5]
        .map(|fish| program.run(&format!("9{fish}/00").parse().unwrap()).unwrap());
    assert_eq!(runs.each_ref().map(Run::verdict), verdicts);
    assert_eq!(runs[3].what_it_did(), Behaviour::OutOfTime);
    assert_eq!(runs[4].what_it_did(), Behaviour::Waited);

    let report = program.check(crate::test_cases(Vec::new(), 0, 0), &()).unwrap();
    assert_eq!(report.verdict, WrongAnswer);
    assert!(report.peak_memory.is_some());
}
