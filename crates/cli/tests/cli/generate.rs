//! `gen` for a purpose, and `solve` from the middle of a hunt.

use serde_json::{Value, json};

use crate::sandbox::{Ran, Sandbox};

fn run(line: &str) -> Ran {
    Sandbox::new().run(line, "")
}

#[test]
fn lists_give_each_combination_the_grids_that_it_has_alone() {
    let alone = |kind: &str| run(&format!("gen --seed 3 --count 2 {kind}")).stdout;
    let kinds = ["ties --size 4", "ties --size 5", "maze --size 4", "maze --size 5"];
    assert_eq!(
        alone("--preset ties,maze --size 4..5"),
        kinds.map(|kind| alone(&format!("--preset {kind}"))).concat()
    );
}

#[test]
fn conditions_combine_with_lists_a_folder_and_a_parameter() {
    let sandbox = Sandbox::new();
    let flags = "--size 3,5 --preset feast,ties --count 4 --seed 1 --breaks naive --order DRLU --where fish<=6";
    let ran = sandbox.run(&format!("gen {flags} --out tests --json"), "");
    let lines: Vec<Value> = ran.says(0, "wrote 16 tests").json_lines();
    let grids: std::collections::HashSet<String> =
        lines.iter().map(|line| line["grid"].to_string()).collect();
    assert_eq!(grids.len(), 16);
    for line in &lines {
        let file = format!("tests/{}.in", line["name"].as_str().unwrap());
        let naive =
            sandbox.run(&format!("solve {file} --variant naive --order DRLU --json"), "").json();
        let error = naive["answer"].as_u64().unwrap().abs_diff(line["expected"].as_u64().unwrap());
        assert!(error > 0 && line["facts"]["error:naive"] == error, "{line}");
        assert!(line["facts"]["fish"].as_u64().unwrap() <= 6);
    }
    sandbox.run(&format!("gen {flags} --out tests"), "").says(2, "Use --force");
}

#[test]
fn a_search_says_what_it_reached_and_gives_the_same_grid_on_any_number_of_threads() {
    let on = |jobs| {
        run(&format!("gen --size 8 --maximize work:heap --budget 3000 --seed 2 --jobs {jobs}"))
    };
    let (one, three) = (on(1), on(3));
    one.says(0, "after 3,000 grids; the best of 304 from the presets").says(0, "lower bound");
    assert_eq!(one.stdout, three.stdout);
    Sandbox::new().run("compare - --time 0.01", &one.stdout).says(0, "1 grid");
}

#[test]
fn repeated_grids_get_a_note() {
    run("gen --preset corridor --size 3 --count 100 --seed 1").says(0, "the first 100: 8)");
    run("gen --preset uniform --count 100 --seed 1").omits("repeat");
}

#[test]
fn all_says_how_many_there_are() {
    let ran = run("gen --all --size 3 --breaks naive --where fish<=4 --json");
    ran.says(0, "side 3 has 73 grids that fit, of 934,857 tried");
    assert_eq!((ran.json_lines().len(), &ran.json_lines()[72]["name"]), (73, &json!("all-3-0073")));
}

#[test]
fn what_is_found_is_written_although_something_else_is_not() {
    let ran = run("gen --size 2,6 --breaks naive --seed 1");
    ran.says(2, "found 0 of 1 grid of side 2 with error:naive>=1, after drawing 2,000");
    assert!(ran.stdout.starts_with("6\n"));
}

#[test]
fn bad_requests_are_refused_before_anything_is_written() {
    let cases = [
        ("--all", "the limit is 1,250,000"),
        ("--all --size 2 --breaks naive", "no grid of side 2 has error:naive>=1"),
        ("--all --size 3 --where fish=3 --out tests", "at most 100,000"),
        ("--all --size 2 --seed 1", "cannot be used with"),
        ("--where fish", "A shell needs the quotes"),
        ("--where size>3", "there is no fact 'size'"),
        ("--maximize work:column-first", "reports no work"),
        ("--maximize answer --count 101", "limited to 100"),
        ("--maximize answer --size 1001", "from 1 to 1,000"),
        ("--breaks column-first --size 101", "too slow above side 100"),
        ("--breaks naive --count 1000000", "the limit is 200,000,000"),
        ("--breaks heap --order DRLU", "--order applies only"),
        ("--budget 5", "--budget applies only"),
    ];
    for (flags, reason) in cases {
        assert_eq!(run(&format!("gen {flags}")).says(2, reason).stdout, "", "{flags}");
    }
}

/// Sample 4 after four meals, which take 7 of its 60 seconds. Two of them were at size 3.
#[test]
fn a_hunt_can_be_taken_up_in_the_middle() {
    let sandbox = Sandbox::new();
    let middle = "543234/439345/320566/200345/320654/666666\nanswer: 53\n";
    for variant in ["bitboard", "level-order", "heap", "heap-frontier", "distance-map"] {
        let ran =
            sandbox.run(&format!("solve --start-size 3 --eaten 2 --variant {variant}"), middle);
        assert_eq!((&*ran.stdout, ran.stderr.contains("warning")), ("53\n", false));
    }
    sandbox.run("solve --eaten 1 --trace", "91/20").says(0, "clock 1, size 3");
    sandbox.run("solve --start-size 3 --eaten 3", "91/00").says(2, "--eaten must be less");
}
