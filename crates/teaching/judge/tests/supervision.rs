//! The platform's own path and the portable one, on a program built by `rustc`.

use std::time::Duration;

use sharklab_judge::{Behaviour, Options, Program, Verdict};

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
#[ignore = "slow: waits for time-outs"]
fn the_platforms_own_path_gives_each_verdict() {
    assert_each_verdict(false);
}

#[test]
fn the_portable_path_gives_the_same() {
    assert_each_verdict(true);
}

fn assert_each_verdict(portable: bool) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("main.rs");
    std::fs::write(&path, SOURCE).unwrap();
    let time_limit = Some(Duration::from_millis(300));
    let options = Options { portable, time_limit, ..Options::default() };
    let program = Program::build(&path, &options).unwrap();
    use Verdict::*;
    let verdicts = [Accepted, WrongAnswer, RuntimeError, TimeLimit, TimeLimit, WrongAnswer];
    for (fish, verdict) in verdicts.into_iter().enumerate() {
        let run = program.run(&format!("9{fish}/00").parse().unwrap()).unwrap();
        assert_eq!(run.verdict(), verdict, "fish {fish}");
    }
    let what_it_did = |grid: &str| program.run(&grid.parse().unwrap()).unwrap().what_it_did();
    if !portable {
        assert_eq!(
            [what_it_did("93/00"), what_it_did("94/00")],
            [Behaviour::OutOfTime, Behaviour::Waited]
        );
    }
    let report = program.check(sharklab_judge::test_cases(Vec::new(), 0, 0), &()).unwrap();
    assert_eq!(report.verdict(), WrongAnswer);
    assert_eq!(report.peak_memory.is_some(), !portable);
}
