//! The command with added variants, as a user runs it. No test here depends on a time.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use sharklab_core::Grid;
use tempfile::TempDir;

const WORKBENCH: &str = env!("CARGO_BIN_EXE_workbench");
const PLANTED: &str = env!("CARGO_BIN_EXE_planted");
/// Its second swim is four steps long.
const FAR: &str = "91000/00000/00000/00000/01000";

#[derive(Debug)]
struct Ran {
    code: i32,
    stdout: String,
    stderr: String,
    folder: TempDir,
}

fn run(program: &str, line: &str) -> Ran {
    let folder = TempDir::new().unwrap();
    let mut command = Command::new(program);
    command.args(line.split(' ')).current_dir(&folder).env("SHARKLAB_LANG", "en");
    let output = command.output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    Ran { code: output.status.code().unwrap(), stdout, stderr, folder }
}

impl Ran {
    #[track_caller]
    fn says(&self, code: i32, text: &str) -> &Self {
        let all = format!("{}{}", self.stdout, self.stderr);
        assert!(self.code == code && all.contains(text), "no {text:?} in {self:#?}");
        assert!(!all.contains("backtrace"), "{self:#?}");
        self
    }

    fn lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// The smallest grid with a swim of four steps is 3×3 with one fish.
#[track_caller]
fn assert_is_one_long_swim(failure: &Value) {
    let rows = failure["grid"].to_string().replace("],[", "/");
    let grid: Grid = rows.replace(['[', ',', ']'], "").parse().unwrap();
    assert_eq!((grid.side(), grid.fish_count(), &failure["expected"]), (3, 1, &json!(4)));
}

#[test]
fn each_file_is_a_variant_for_every_command() {
    let listed = run(WORKBENCH, "list --json").lines().remove(0);
    let added = &listed["variants"].as_array().unwrap()[sharklab::Variant::ALL.len()..];
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/variants")).unwrap();
    let sources =
        files.filter(|file| file.as_ref().unwrap().path().extension() == Some("rs".as_ref()));
    assert_eq!(added.len(), sources.count());
    let summary = "One search for each edible fish, and then the nearest of them";
    assert!(added.contains(&json!({ "name": "per-fish", "right": true, "summary": summary })));

    run(WORKBENCH, "solve 902/300/101 --variant fresh-visited").says(0, "8");
    run(WORKBENCH, "replay 902/300/101 --variant flat --against per-fish").says(0, "per-fish");
    run(WORKBENCH, "shrink 902/300/101 --variant flat").says(2, "nothing to shrink");
    run(WORKBENCH, "gen --size 5 --maximize work:flat --budget 99").says(0, "work:flat reached");
    run(WORKBENCH, "completions bash").says(0, "fresh-visited");
}

#[test]
fn verify_gives_the_grid_of_each_kind_of_failure() {
    let ran = run(PLANTED, "verify --json --variant stops,panics,aborts,hangs,overruns");
    let lines = ran.says(1, "").lines();
    let column = |key: &str| lines.iter().map(|line| line[key].clone()).collect::<Value>();
    assert_eq!(column("failure"), json!(["wrong-meal", "panic", "panic", "hang", "panic"]));
    assert_eq!(column("got"), json!([0, null, null, null, null]));
    lines.iter().for_each(assert_is_one_long_swim);
    ran.says(1, "main.rs:").says(1, "too far").says(1, "giving up").says(1, "had not ended");
    ran.says(1, "overruns wrote outside a block of 4 bytes");
}

#[test]
fn verify_tries_sharks_that_start_grown() {
    run(PLANTED, "verify --variant narrow").says(1, "--start-size 256 --eaten 0");
}

#[test]
fn verify_takes_files_and_a_seed_and_says_what_it_covered() {
    run(PLANTED, &format!("verify {FAR} --variant stops")).says(1, &format!("grids of {FAR}"));
    let ran = run(PLANTED, &format!("verify {FAR} --variant whole --seed 5"));
    let last = ran.says(0, "whole: right up to side 20, on").stdout.lines().last().unwrap();
    assert!(last.starts_with("Covered for whole: sides up to 20, a swim of 24"), "{last}");
    assert!(last.ends_with(&format!("399 meals, new grids of seed 5, {FAR}.")), "{last}");
}

#[test]
fn a_target_outside_the_grid_is_named() {
    for command in ["verify --variant", "replay --against", "solve --trace --variant"] {
        run(PLANTED, &format!("{command} strays {FAR}")).says(1, "(0, 30) is outside the grid");
    }
}

#[test]
fn verify_ends_with_the_finding_and_not_with_naive() {
    let ran = run(PLANTED, "verify --variant stops,naive");
    ran.says(1, "naive: a wrong meal, as expected").says(1, "stops finds no fish");
    assert!(ran.stdout.ends_with("planted replay 900/000/001 --against stops\n"), "{ran:?}");
    run(PLANTED, "verify --variant naive").says(0, "naive picks (2, 2)");
}

#[test]
#[ignore = "slow: shrinks a large grid"]
fn a_failure_that_needs_a_large_grid_is_saved() {
    let ran =
        run(PLANTED, "compare --variant narrow --preset feast --size 200 --count 1 --time 0.01");
    ran.says(1, "At meal 32640").says(1, "with size 256").says(1, "narrow-1.in");
    let saved =
        fs::read_to_string(ran.folder.path().join("sharklab-failures/narrow-1.in")).unwrap();
    assert!(saved.parse::<Grid>().unwrap().fish_count() >= 32_640);
}

#[test]
fn a_panic_spoils_only_its_own_row_of_a_comparison() {
    let ran = run(PLANTED, "compare --variant panics,heap --count 50 --time 0.01 --json");
    let results = ran.says(1, "too far").lines().remove(0);
    let rows = &results["variants"];
    assert_eq!(
        (&rows[1]["panic"]["message"], &rows[1]["speed"]),
        (&json!("too far"), &Value::Null)
    );
    assert!(rows[2]["grids"] == 50 && rows[2]["relative_time"].is_number());
    assert_is_one_long_swim(&results["disagreement"]);

    let ran = run(PLANTED, "compare --variant panics,stops --count 50 --time 0.01");
    ran.says(1, "panics fails. The grid, shrunk to 3×3").says(1, "stops finds no fish");
    assert!(!ran.stdout.contains("agree"));
    run(PLANTED, "compare --growth --variant panics,stops --size 8..16")
        .says(1, "too far")
        .says(1, "stops finds no fish");
}

#[test]
fn a_hang_or_an_abort_is_a_finding_of_a_comparison() {
    let ran = run(PLANTED, &format!("compare {FAR} --variant hangs,aborts,heap --time 0.01"));
    ran.says(1, "hangs fails. The grid, shrunk to 3×3").says(1, "had not ended");
    ran.says(1, "aborts fails. The grid, shrunk to 3×3").says(1, "giving up");
    assert!(ran.stdout.lines().any(|line| line.starts_with("heap") && line.contains('×')));

    let ran = run(PLANTED, "compare --growth --variant aborts --size 8..16 --json");
    let failure = ran.says(1, "").lines().remove(0)["disagreement"].take();
    assert_eq!(failure["failure"], "panic");
    assert_is_one_long_swim(&failure);
}

#[test]
fn every_command_keeps_to_a_largest_side() {
    let large = format!("9{}{}", "0".repeat(20), format!("/{}", "0".repeat(21)).repeat(20));
    let refusal = "whole takes sides up to 20";
    run(PLANTED, &format!("solve {FAR} {large} --variant whole")).says(2, refusal).says(2, "5\n");
    run(PLANTED, &format!("shrink {large} --variant whole")).says(2, refusal);
    run(PLANTED, "gen --size 21 --breaks whole").says(2, refusal);
    run(PLANTED, "list").says(0, "Is right (totals only, up to side 20)");

    let ran = run(PLANTED, "compare --variant whole --size 20,21 --count 9 --time 0.01 --json");
    let is_timed = |line: &Value| line["variants"][1]["relative_time"].is_number();
    assert_eq!(Vec::from_iter(ran.says(0, refusal).lines().iter().map(is_timed)), [true, false]);
    let ran = run(PLANTED, "compare --variant whole --growth --size 8..32 --time 99 --json");
    assert_eq!(ran.lines()[0]["growth"][1]["sides"], json!([4, 8, 16]));
}

#[test]
fn a_variant_without_meals_is_judged_by_its_totals() {
    for line in ["solve --trace --variant", "solve --start-size 4 --variant", "replay --against"] {
        run(PLANTED, &format!("{line} whole {FAR}")).says(2, "whole gives only totals");
    }
    for line in ["verify", "compare --count 50 --time 0.01"] {
        let ran = run(PLANTED, &format!("{line} --variant capped"));
        ran.says(1, "shrunk to").says(1, "capped answers 3, not 4");
    }
}

#[test]
fn a_hunt_without_end_is_a_finding() {
    run(PLANTED, "solve 91/10 --variant forgets").says(1, "more fish than the grid has cells");
    run(PLANTED, "verify --variant forgets").says(1, "The rule finds no fish");
}

#[test]
fn a_panic_is_shrunk() {
    let ran = run(PLANTED, &format!("shrink {FAR} --variant panics --json"));
    assert_is_one_long_swim(&ran.says(1, "panics panicked at").lines()[0]);
    run(PLANTED, &format!("shrink {FAR} --variant stops")).says(0, "stops answers 0");
}

#[test]
fn solve_answers_the_grids_before_a_panic_on_any_number_of_threads() {
    let folder = TempDir::new().unwrap();
    let (file, easy) = (folder.path().join("grids.in"), "2\n9 1\n0 0\n".repeat(30_000));
    fs::write(&file, format!("{easy}{}{easy}", FAR.parse::<Grid>().unwrap())).unwrap();
    for jobs in [1, 4] {
        let ran = run(PLANTED, &format!("solve {} --variant panics --jobs {jobs}", file.display()));
        ran.says(1, "too far").says(1, "    9 1 0 0 0\n");
        assert!(ran.stdout == "1\n".repeat(30_000));
    }
    for command in ["solve --trace --variant panics", "replay --against panics"] {
        run(PLANTED, &format!("{command} {FAR}")).says(1, "too far").says(1, "5×5 with 2 fish");
    }
}

#[test]
fn gen_finds_the_grids_that_break_an_added_variant_or_its_panic() {
    let ran = run(PLANTED, "gen --all --size 3 --breaks stops --where fish=1 --json");
    assert_eq!(ran.lines().len(), 4);
    ran.lines().iter().for_each(assert_is_one_long_swim);
    run(PLANTED, "gen --size 9 --breaks panics").says(1, "too far").says(1, "The grid, 9×9");
}

/// One such grid would take it days.
#[test]
fn a_slow_variant_skips_large_grids_without_being_marked() {
    let line = "compare --variant per-fish,flat --preset feast --size 300 --count 1 --time 0.01";
    let ran = run(WORKBENCH, line);
    ran.says(0, "per-fish is too slow above side");
    ran.says(0, "agree on every meal of the 1 grid here");
}

/// All the grids would take it minutes.
#[test]
fn a_count_is_for_every_grid_or_is_null() {
    let line = "compare --variant per-fish,flat --preset feast --size 20 --time 0.01 --json";
    let ran = run(WORKBENCH, line);
    let rows = ran.says(0, "per-fish is slow").lines().remove(0)["variants"].take();
    assert!(rows[1]["grids"].as_u64() < Some(1000) && rows[2]["grids"] == 1000);
    assert!(rows[1]["cells_visited"].is_null() && rows[1]["allocations"].is_null());
    assert!(
        rows[2]["cells_visited"].is_u64() && rows[2]["cells_visited"] == rows[0]["cells_visited"]
    );
}

/// From side 46 on, glibc would clear the visited array with one instruction for each byte.
#[test]
#[ignore = "needs Valgrind"]
fn instructions_have_no_cliff_where_memset_changes_its_method() {
    let line = "compare --variant fresh-visited --preset feast --size 44,46 --count 2 --instructions --time 0.01 --json";
    let ratio = |results: &Value| {
        let [baseline, fresh] =
            [0, 1].map(|row| results["variants"][row]["instructions"].as_f64().unwrap());
        fresh / baseline
    };
    let ratios: Vec<f64> = run(WORKBENCH, line).lines().iter().map(ratio).collect();
    assert!(ratios[1] < 1.2 * ratios[0], "{ratios:?}");
}
