//! `check` on programs in Rust, which need no other toolchain.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::sandbox::{SAMPLE_4, Sandbox, check, program};

fn first_found() -> String {
    program("wrapping.rs", &[(".min()", ".next()")])
}

#[test]
fn a_wrong_program_gets_a_tiny_grid_and_its_mistake() {
    let sandbox = Sandbox::with("main.rs", first_found());
    sandbox.write("sharklab-failures/main-1.out", "mine");
    for _ in 0..2 {
        let ran = sandbox.run("check main.rs --count 0 -o why.svg", "");
        ran.says(1, "WA on a 3×3 grid (saved as sharklab-failures");
        ran.says(1, "match `first-found`, order ULRD, on all")
            .says(1, "At meal")
            .says(1, "Fix: Finish the level");
    }
    assert_eq!(sandbox.list("sharklab-failures"), ["main-1.out", "main-2.in", "main-2.out"]);
    assert_eq!(sandbox.read("sharklab-failures/main-1.out"), "mine");
    assert_eq!(
        sandbox.run("solve sharklab-failures/main-2.in", "").stdout,
        sandbox.read("sharklab-failures/main-2.out")
    );
    assert!(sandbox.read("why.svg").contains("The program answers 10, and the right answer is 8"));

    let shrunk = sandbox.run("shrink - --program main.rs --json", SAMPLE_4).json();
    assert!(shrunk["grid"].as_array().unwrap().len() <= 4 && shrunk["expected"] != shrunk["got"]);
}

#[test]
#[ignore = "slow: builds and checks several programs"]
fn the_result_is_the_same_on_any_number_of_cores() {
    let result = |jobs| {
        let report = check("main.rs", first_found(), &["--jobs", jobs]);
        ["grid", "got", "cases", "mistakes", "orders", "failed_case"].map(|key| report[key].clone())
    };
    assert_eq!(result("1"), result("5"));
}

#[test]
#[ignore = "slow: builds and checks several programs"]
fn own_tests_are_added_and_verified() {
    let limits_the_side = ("sea[shark] = 0;", "sea[shark] = 0; assert!(side <= 20);");
    let sandbox = Sandbox::with("main.rs", program("wrapping.rs", &[limits_the_side]));
    sandbox.run("gen --size 21 --seed 1 --out t", "");
    sandbox.write("t/a.in", "2\r\n1 0\r\n0 9\r\n");
    sandbox.write("t/a.ans", "3\r\n");
    sandbox.run("check main.rs --tests t", "").says(2, "says \"3\", but the right answer is 2");
    sandbox.write("t/a.ans", "2\r\n");
    sandbox
        .run("check main.rs --tests t", "")
        .says(1, "side 21 is beyond the problem's limits")
        .says(1, "RE on a 21×21 grid")
        .says(1, "assertion failed: side <= 20");
}

#[test]
fn no_test_is_left_out_for_its_name_or_in_silence() {
    let sandbox = Sandbox::with("main.rs", program("wrapping.rs", &[]));
    let inputs = "timeout.txt within.txt without.txt transposed.txt more/1.in case7 input1.txt";
    inputs.split(' ').for_each(|name| sandbox.write(&format!("t/{name}"), "2\n9 1\n0 0\n"));
    sandbox.write("t/result1.txt", "1\n");
    sandbox.write("t/with-answers.in", "2\n2\n9 1\n0 0\n2\n9 0\n0 1\n\n1\n2\n");
    sandbox.write("t/input2.txt", "2\n9 0\n0 1\n\n2\n9 0\n0 0\n");
    sandbox.write("t/output2.txt", "2\n0\n");
    sandbox.write("t/README.txt", "My tests.");
    ["t/lost.out", "t/grid.png"].iter().for_each(|name| sandbox.write(name, "1\n"));
    let suite = sharklab_judge::test_cases(Vec::new(), 0, 0).count();
    let ran = sandbox.run("check main.rs --count 0 --tests t", "");
    ran.says(0, &format!("all {} cases", suite + 11));
    ran.says(0, "lost.out").says(0, "grid.png").says(0, "README.txt");
    sandbox.write("t/result1.txt", "2\n");
    sandbox.run("check main.rs --tests t", "").says(2, "the right answer is 1");
    sandbox.write("t/output2.txt", "2\n1\n");
    sandbox.run("check main.rs --tests t/input2.txt", "").says(2, "the right answer is 2 0");
}

#[test]
#[ignore = "slow: builds and checks several programs"]
fn watching_checks_each_save_and_starts_with_the_last_failure() {
    let sandbox = Sandbox::with("main.rs", first_found());
    let mut command = sandbox.command(&["check", "main.rs", "--watch", "--json", "--count=0"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut reports = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut next = || serde_json::from_str::<Value>(&reports.next().unwrap().unwrap()).unwrap();

    let first = next();
    sandbox.write("main.rs", "fn main( {");
    assert_eq!(next()["verdict"], "CE");
    sandbox.write("main.rs", first_found());
    let again = next();
    assert_eq!((&again["cases"], &again["grid"]), (&json!(1), &first["grid"]));

    // It ends at the first report that nobody reads.
    drop(reports);
    sandbox.write("main.rs", program("wrapping.rs", &[]));
    assert_eq!(child.wait().unwrap().code(), Some(0));
    sandbox.assert_no_temporary_files();
}

#[test]
fn each_case_has_a_folder_of_its_own_and_a_path_may_have_hangul_and_spaces() {
    let scratch = "    sea[shark] = 0; std::fs::File::create_new(\"scratch.txt\").unwrap();";
    let source = program("wrapping.rs", &[("    sea[shark] = 0;", scratch)]);
    assert_eq!(check("아기 상어/my main.rs", source, &[])["verdict"], "AC");
}

#[test]
fn a_missing_toolchain_is_named() {
    let sandbox = Sandbox::with("Main.java", "");
    sandbox
        .run_with(("PATH", sandbox.path("nothing")), "check Main.java")
        .says(2, "Java needs javac")
        .says(2, "Install a JDK");
}

#[test]
fn a_picture_replaces_no_input() {
    let sandbox = Sandbox::with("tests/input.txt", "91/00");
    sandbox.write("tests/output.txt", "1");
    sandbox.write("sol.txt", "fn main() {}");
    for flags in [
        "sol.txt -o ./sol.txt",
        "sol.txt --tests tests/input.txt -o tests/input.txt",
        "sol.txt --tests tests -o tests/output.txt",
        "-o sol.txt -- python3 sol.txt",
    ] {
        sandbox.run(&format!("check {flags}"), "").says(2, "is the input");
    }
    let mut redirected = sandbox.command(&["replay", "-o", "tests/input.txt"]);
    redirected.stdin(std::fs::File::open(sandbox.path("tests/input.txt")).unwrap());
    assert_eq!(redirected.output().unwrap().status.code(), Some(2));
    assert_eq!(sandbox.read("tests/input.txt"), "91/00");
}
