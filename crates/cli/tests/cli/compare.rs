//! `compare`. No test here depends on how long anything takes.

use serde_json::{Value, json};

use crate::sandbox::{Ran, SAMPLE_4, Sandbox, program};

fn compare(sandbox: &Sandbox, flags: &str) -> Ran {
    sandbox.run(&format!("compare --time 0.01 {flags}"), SAMPLE_4)
}

fn run(flags: &str) -> Ran {
    compare(&Sandbox::new(), flags)
}

/// One key of each row.
fn column(results: &Value, key: &str) -> Value {
    results["variants"].as_array().unwrap().iter().map(|row| row[key].clone()).collect()
}

#[test]
fn every_ratio_has_an_interval_and_a_verdict() {
    let results = run("--count 40 --json").json();
    for row in results["variants"].as_array().unwrap() {
        let [low, ratio, high] =
            [&row["time_interval"][0], &row["relative_time"], &row["time_interval"][1]]
                .map(|value| value.as_f64().unwrap());
        assert!(0.0 < low && low <= ratio && ratio <= high, "{row}");
        if row["name"] == "level-order" {
            assert!(ratio == 1.0 && row["speed"].is_null());
        } else {
            let speed = if high < 1.0 / 1.02 {
                "faster"
            } else if low > 1.02 {
                "slower"
            } else {
                "cannot-tell"
            };
            assert_eq!(row["speed"], speed, "{row}");
            assert_eq!(row["doubt"].is_string(), speed == "cannot-tell");
        }
    }
}

#[test]
fn rows_follow_the_baseline_in_the_order_given() {
    let names = |flags: &str| column(&run(&format!("- --json {flags}")).json(), "name");
    assert_eq!(names("--variant level-order"), json!(["level-order", "level-order"]));
    assert_eq!(
        names("--variant naive --baseline heap --variant bitboard,naive"),
        json!(["heap", "naive", "bitboard", "naive"])
    );
    let results = run("- --json --baseline naive").json();
    assert_eq!(
        (&results["variants"][4]["relative_time"], &results["baseline"]),
        (&json!(1.0), &json!("naive"))
    );
    assert!(results["variants"][0]["speed"].is_string());
    run("--size 51 --count 1 --baseline distance-map --variant heap")
        .says(0, "nothing can be timed");
}

/// The teaching searches hold 5 bytes for each cell, and bitboard a few bits.
#[test]
fn memory_is_measured() {
    let results = run("--variant bitboard --preset feast --size 100 --count 1 --json").json();
    let [teaching, bitboard] =
        [0, 1].map(|row| column(&results, "peak_bytes")[row].as_u64().unwrap());
    assert!(
        (50_000..70_000).contains(&teaching) && (1250..12_000).contains(&bitboard),
        "{results}"
    );
}

#[test]
#[ignore = "slow: times a sweep three times"]
fn a_sweep_gives_the_same_counts_in_every_form() {
    let sandbox = Sandbox::new();
    let flags = "--variant naive --preset feast --size 2,9..10 --density 0,50% --count 40";
    let all = compare(&sandbox, &format!("{flags} --json")).json_lines();
    let settings: Value =
        all.iter().map(|results| json!([results["side"], results["density"]])).collect();
    assert_eq!(settings, json!([[2, 0.0], [2, 0.5], [9, 0.0], [9, 0.5], [10, 0.0], [10, 0.5]]));

    let grids = sandbox
        .run("gen --preset feast --size 10 --density 0.5 --count 40 --seed 16236", "")
        .stdout;
    let [right, naive] =
        ["solve", "solve --variant naive"].map(|line| sandbox.run(line, &grids).stdout);
    let wrong = right.lines().zip(naive.lines()).filter(|(right, naive)| right != naive).count();
    assert!(wrong > 0 && column(&all[5], "wrong_answers") == json!([0, wrong]));

    let csv = compare(&sandbox, &format!("{flags} --csv")).stdout;
    let lines: Vec<&str> = csv.lines().collect();
    assert!(lines.len() == 13 && lines[0].starts_with("preset,side,density,seed,baseline,name,"));
    assert!(lines[12].starts_with(&format!("feast,10,0.5,16236,level-order,naive,,40,{wrong},")));

    let table = compare(&sandbox, &format!("{flags} -o plot.svg"));
    // That is Wilson's interval for 11 of 40.
    assert_eq!(wrong, 11);
    table.says(0, "density 0%").says(0, "16.1–42.8%");
    let plot = sandbox.read("plot.svg");
    assert!(plot.matches("\"density 50%\"").count() == 2 && plot.contains("Wrong answers"));
}

#[test]
fn bad_usage_is_refused_before_any_work() {
    let sandbox = Sandbox::with("main.py", "import sys\nn = int(input())\nprint(0)\n");
    sandbox.write("grid.svg", "10/09");
    let cases = [
        ("compare main.py", "--program main.py"),
        ("compare --size 1..501", "501 combinations, and the limit is 500"),
        ("compare --size 9000,10000 --count 2", "the limit is 200,000,000"),
        ("compare --size 2,3 --time 3600", "the limit is 3,600 s"),
        ("compare --program main.py --count 20001", "the limit is 20,000"),
        ("compare --size 0,5", "a side from 1"),
        ("compare --baseline main.py", "neither a variant"),
        ("compare --program missing.py", "missing.py"),
        ("compare --time-limit 1", "only to a program"),
        ("compare --variant heap --order DRLU", "--order"),
        ("compare -o plot.gif", ".svg, .png"),
        ("compare grid.svg -o grid.svg", "is the input"),
        ("compare - --density 0.5", "cannot be used with"),
        ("compare --growth --program main.py", "cannot be used with"),
        ("compare --markdown --json", "cannot be used with"),
        ("compare --csv --json", "cannot be used with"),
    ];
    for (line, reason) in cases {
        assert_eq!(sandbox.run(line, "").says(2, reason).stdout, "", "{line}");
    }
}

#[test]
fn the_closing_sentences_claim_only_what_was_run() {
    run("--variant heap --count 7").says(0, "agree on every meal of the 7 grids here");
    run("--variant heap,distance-map --size 5,51 --count 1").says(0, "of the grids that they ran");
    let ran = run("--variant distance-map --size 51 --count 2");
    ran.says(0, "distance-map is too slow above side 50, and was left out of 2 grids")
        .omits("agree");

    let ran = run("--baseline heap --variant bitboard --preset all --count 20");
    let last = ran.stdout.lines().last().unwrap();
    assert!(last.starts_with("Against heap, bitboard is faster"), "{last}");
    for preset in sharklab_generator::Preset::ALL {
        assert_eq!(last.matches(preset.name()).count(), 1, "{last}");
    }
}

/// `level-order` copies the grid and makes a visited set, and each of its two levels grows once.
#[test]
fn allocations_are_counted() {
    let results = run("91/00 --variant naive --json").json();
    assert_eq!(column(&results, "allocations"), json!([4.0, 3.0]));
}

#[test]
fn work_grows_as_the_manual_says() {
    let sandbox = Sandbox::new();
    let flags = "compare --growth --variant distance-map --size 8..32 --time 3600";
    let growth = sandbox.run(&format!("{flags} --json -o growth.svg"), "").json()["growth"].clone();
    for (curve, about) in growth.as_array().unwrap().iter().zip([2.15, 4.0]) {
        assert_eq!(curve["sides"], json!([8, 16, 32]));
        let [low, high] = [0, 1].map(|end| curve["work_exponent_interval"][end].as_f64().unwrap());
        let exponent = curve["work_exponent"].as_f64().unwrap();
        assert!(low < exponent && exponent < high && (exponent - about).abs() < 0.1, "{curve}");
        assert!(["steady", "rising", "falling"].map(Value::from).contains(&curve["time_trend"]));
        assert!(curve["time_exponent"].is_number() && curve["time_exponent_interval"].is_array());
    }
    assert!(sandbox.read("growth.svg").contains("preset feast, seed 16236"));
    let csv = sandbox.run(&format!("{flags} --csv"), "").stdout;
    assert!(csv.lines().count() == 7 && csv.contains("\nfeast,,16236,distance-map,32,"), "{csv}");
}

/// One grid of that side would take `distance-map` minutes.
#[test]
fn growth_starts_no_side_that_the_time_does_not_hold() {
    let growth = run("--growth --variant distance-map --size 512 --json").json();
    assert_eq!(growth["growth"][1]["sides"], json!([]));
}

#[test]
fn only_enough_drawn_grids_stand_for_their_preset() {
    for (flags, covers) in [("--count 8", true), ("--count 7", false), ("-", false)] {
        let ran = run(&format!("--variant heap {flags} --json"));
        assert_eq!(ran.json()["covers_the_draw"], covers);
        assert_eq!(ran.stderr.contains("do not stand for their preset"), flags == "--count 7");
    }
}

/// The two grids have 5 and 3 visits.
#[test]
fn work_is_a_mean_in_the_table_and_a_total_in_json() {
    assert_eq!(run("91/00 90/00 --variant heap --json").json()["variants"][0]["cells_visited"], 8);
    let table = run("91/00 90/00 --variant heap").stdout;
    let baseline = table.lines().find(|line| line.starts_with("level-order")).unwrap();
    assert_eq!(baseline.split_whitespace().rev().nth(1), Some("4.00"), "{table}");
}

#[test]
fn a_plot_says_what_it_shows_and_keeps_a_variants_colour() {
    let sandbox = Sandbox::new();
    for (flags, title) in [
        ("--variant heap --size 5,6 --preset maze", "preset maze, seed 4"),
        ("--variant naive,heap --size 5 --preset maze,ties", "side 5, seed 4"),
    ] {
        compare(&sandbox, &format!("--count 9 --seed 4 -o plot.svg {flags}"));
        let plot = sandbox.read("plot.svg");
        assert!(
            [title, "99.9%", "rustc 1.", "#0072b2"].iter().all(|it| plot.contains(it)),
            "{title}"
        );
    }
}

#[test]
#[cfg(unix)]
fn a_name_stays_text_in_a_sheet() {
    let sandbox = Sandbox::with("=1+1.rs", "fn main( {");
    sandbox.run("compare --program =1+1.rs --count 1 --csv", "").says(1, ",'=1+1.rs,");
}

#[test]
fn a_name_stays_text_in_markdown() {
    let sandbox = Sandbox::with("_a_[b]&.rs", "fn main( {");
    let ran = compare(&sandbox, "- --markdown --program _a_[b]&.rs");
    ran.says(1, r"| \_a\_\[b\]\&.rs |").says(1, r"\_a\_\[b\]\&.rs does not compile");
}

#[test]
fn without_valgrind_it_says_what_to_install() {
    Sandbox::new().run_with(("PATH", ""), "compare --instructions").says(2, "apt install valgrind");
}

/// Reading such a grid alone takes thousands of instructions, and starting up millions.
#[test]
#[ignore = "needs Valgrind"]
fn instructions_repeat_and_leave_out_all_but_the_solving() {
    let counts =
        |grid: &str| run(&format!("{grid} --variant distance-map --instructions --json")).json();
    let (first, second) = (counts("-"), counts("-"));
    for key in ["instructions", "branch_misses", "cache_misses"] {
        let [first, second] = [&first, &second].map(|it| it["variants"][1][key].as_f64().unwrap());
        assert!(first > 0.0 && (first / second - 1.0).abs() < 0.01, "{key}: {first} and {second}");
    }
    let instructions =
        |results: &Value, row: usize| column(results, "instructions")[row].as_f64().unwrap();
    assert!(instructions(&first, 1) > 2.0 * instructions(&first, 0));
    assert!(instructions(&counts("90/00"), 0) < 10_000.0);
}

/// Answers 0 for each grid, which is right where there are no fish.
const ZEROS: &str = r#"
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    text.matches('9').for_each(|_| println!("0"));
}"#;

#[test]
#[ignore = "slow: builds and checks several programs"]
fn a_bad_program_spoils_only_its_own_row() {
    let sandbox = Sandbox::with("right.rs", program("wrapping.rs", &[]));
    sandbox.write("wrong.rs", program("wrapping.rs", &[(".min()", ".next()")]));
    sandbox.write("crash.rs", "fn main() { panic!() }");
    sandbox.write("hang.rs", "fn main() { loop {} }");
    sandbox.write("broken.rs", "fn main( {");
    let programs =
        ["hang", "wrong", "crash", "broken", "right"].map(|name| format!("--program {name}.rs"));
    let flags = format!(
        "{} --variant naive --size 8,9 --count 30 --time-limit 0.5 --json",
        programs.join(" ")
    );
    let ran = compare(&sandbox, &flags);
    ran.says(1, "hang.rs ran out of time on grid 1").says(1, "left out from side 8 on");
    for results in ran.json_lines() {
        assert_eq!(column(&results, "verdict"), json!([null, "TLE", "WA", "RE", "CE", "AC", null]));
        let wrong = column(&results, "wrong_answers");
        assert!(wrong[2] != 0 && wrong[2] == wrong[6] && wrong[5] == 0, "{results}");
        let has = |key| {
            column(&results, key)
                .as_array()
                .unwrap()
                .iter()
                .map(|value| !value.is_null())
                .collect::<Vec<_>>()
        };
        assert_eq!(has("speed"), [false, false, true, false, false, true, true]);
        assert_eq!(has("start_up_seconds"), [false, false, true, false, false, true, false]);
    }
}

#[test]
fn a_crash_beyond_the_judges_sides_is_in_the_table_and_is_not_sent_to_check() {
    let sandbox = Sandbox::with(
        "small.rs",
        ZEROS.replace("    text.matches", "assert!(text.len() < 900); text.matches"),
    );
    let ran = compare(&sandbox, "--program small.rs --size 5,30 --density 0 --count 2");
    ran.says(1, "Wrong answers").says(1, "crashed on grid 1").says(1, "That is at side 30");
    ran.omits("sharklab check");
}

#[test]
fn a_batch_program_answers_many_grids_and_can_be_the_baseline() {
    let sandbox = Sandbox::with("zeros.rs", ZEROS);
    sandbox.write("one.rs", "fn main() { println!(\"0\") }");
    let flags =
        "--variant heap --batch-program zeros.rs --baseline zeros.rs --size 5 --density 0 --json";
    let results = compare(&sandbox, flags).says(0, "").json();
    assert_eq!(column(&results, "name"), json!(["zeros.rs", "heap"]));
    assert_eq!(column(&results, "grids"), json!([500, 500]));
    compare(&sandbox, "--batch-program one.rs --size 5 --density 0")
        .says(1, "printed 1 line for 2 grids. If it solves only one grid, use --program");
    sandbox.write("talks.rs", ZEROS.replace("\"0\"", "\"eating\\n0\""));
    compare(&sandbox, "--batch-program talks.rs --size 5")
        .says(1, "4 lines for 2 grids. Send debug");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_cpp_baseline_is_right_and_may_be_included() {
    let sandbox = Sandbox::with("a/baseline.cpp", include_str!("../../benches/baseline.cpp"));
    sandbox.write("a/main.cpp", "#include \"baseline.cpp\"\n");
    let results = compare(&sandbox, "--batch-program a/main.cpp --json").says(0, "").json();
    assert_eq!(column(&results, "verdict"), json!([null, "AC"]));
    sandbox.run("check a/main.cpp", "").says(1, "CE");
}

#[test]
fn a_variant_that_needs_batches_gets_all_the_grids_and_says_how_full_they_were() {
    let flags = "--variant bit-sliced --preset feast --size 12 --count";
    let row = run(&format!("{flags} 256 --json")).json()["variants"][1].take();
    assert!(row["occupancy"].as_f64().unwrap() > 0.7 && row["relative_time"].is_number(), "{row}");
    assert!(["peak_bytes", "allocations", "words_scanned"].iter().all(|key| row[key].is_null()));
    run(&format!("{flags} 1")).says(0, "at once, and its batches were 0.4% full");
}
