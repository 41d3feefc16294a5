//! Every command but `check` and `compare`.

use serde_json::json;

use crate::sandbox::{Ran, SAMPLE_4, Sandbox};

fn run(line: &str, input: &str) -> Ran {
    Sandbox::new().run(line, input)
}

#[test]
fn solve_prints_exactly_one_answer_for_each_grid() {
    let ran = run("solve", "2\n1 0\n0 9\n4\n4 3 2 1\n0 0 0 0\n0 0 9 0\n1 2 3 4\n");
    assert_eq!((ran.code, ran.stdout.as_str(), ran.stderr.as_str()), (0, "2\n14\n", ""));
    assert_eq!(run("solve --json", "90/00").json(), json!({ "answer": 0 }));
}

#[test]
fn solve_warns_about_naive() {
    let ran = run("solve --variant naive", SAMPLE_4);
    assert!(ran.stdout == "56\n" && ran.stderr.starts_with("warning: naive is wrong"));
    assert_eq!(run("solve --variant naive --order DRLU", "911/100/000").stdout, "4\n");
}

#[test]
fn a_bad_grid_is_marked_after_the_good_answers() {
    let sandbox = Sandbox::with("two.in", "2\n1 0\n0 9\n2\n1 \u{1b}\n0 9\n");
    let ran = sandbox.run("solve two.in", "");
    ran.says(2, "two.in: grid 2, line 5, column 3").says(2, "5 | 1 ␛\n  |   ^");
    assert!(ran.stdout == "2\n" && !ran.stderr.contains('\u{1b}'));
}

#[test]
fn bad_usage_and_input_exit_2_with_the_reason() {
    let cases = [
        ("solve missing.in", "missing.in: cannot open it"),
        ("solve .", "a folder"),
        ("solve --variant fast", "possible values"),
        ("solve --order UULD", "each of U, L, R and D once"),
        ("solve --order ULRD", "only to --variant naive"),
        ("gen --size 0", "from 1 to 10,000"),
        ("gen --density 50", "from 0 to 1"),
        ("gen --density nan", "from 0 to 1"),
        ("gen --count 0", "--count"),
        ("compare - --count 3", "cannot be used with"),
        ("counterexample start-blocks --order DRLU", "--order applies only"),
        ("counterexample --cap 9", "--cap applies only"),
        ("counterexample -o why.bmp", "extension"),
        ("counterexample -o nowhere/why.svg", "folder does not exist"),
        ("shrink -", "required"),
        ("shrink - --variant naive", "does not fail on this grid"),
        ("replay --meals 3..2", "A no greater than B"),
        ("replay --meals 2..", "there is no meal 2: there are 1"),
        ("check", "required"),
        ("check missing.py", "missing.py"),
        ("check --time-limit 0 main.py", "seconds"),
        ("check -- ./missing", "cannot run ./missing"),
        ("check .", "holds no source"),
        ("validate missing.in", "cannot open it"),
    ];
    for (line, reason) in cases {
        assert_eq!(run(line, "10/09").says(2, reason).stdout, "", "{line}");
    }
    run("replay", "1\n9\n1\n9\n").says(2, "several grids");
    run("replay", &run("gen --size 41", "").stdout).says(2, "the limit is 40");
}

#[test]
fn gen_prints_its_seed_and_the_seed_repeats_it() {
    let first = run("gen --count 3", "");
    let seed = first.stderr.trim().rsplit(' ').next().unwrap();
    assert_eq!(run(&format!("gen --count 3 --seed {seed}"), "").stdout, first.stdout);
    assert_eq!(run("solve", &first.stdout).stdout.lines().count(), 3);
}

#[test]
fn gen_writes_tests_and_replaces_none_unless_forced() {
    let sandbox = Sandbox::with("t/ties-5-1-0002.out", "mine");
    let line = "gen --preset ties --size 5 --seed 1 --count 2 --out t";
    sandbox.run(line, "").says(2, "--force");
    assert_eq!((sandbox.list("t").len(), sandbox.read("t/ties-5-1-0002.out")), (1, "mine".into()));

    sandbox.run(&format!("{line} --force"), "").says(0, "wrote 2 tests");
    assert_eq!(sandbox.list("t").len(), 4);
    assert_eq!(
        sandbox.run("solve t/ties-5-1-0002.in", "").stdout,
        sandbox.read("t/ties-5-1-0002.out")
    );

    sandbox.write("t/mixed-20-1-999999999.out", "");
    sandbox.run("gen --seed 1 --count 1000000000 --out t", "").says(2, "999999999.out exists");
}

#[test]
fn a_witness_is_called_smallest_only_if_it_is_and_a_hang_has_no_answer() {
    let json = |name| run(&format!("counterexample {name} --json"), "").json();
    assert_eq!(json("--search")["smallest"], true);
    assert_eq!(json("first-found --order DRLU")["smallest"], true);
    run("counterexample start-edible", "").says(0, "answers 54").omits("smallest");
    assert_eq!(json("hangs-if-any-cut-off")["got"], json!(null));
}

/// The counts were computed by a separate enumeration.
#[test]
fn all_24_orders_are_wrong_on_3x3() {
    let report = run("counterexample --all-orders --json", "").json();
    let orders = report["orders"].as_array().unwrap();
    assert!(orders.len() == 24 && orders.iter().all(|order| order["expected"] != order["got"]));
    assert_eq!(["side", "fish", "wrong"].map(|key| &orders[0][key]), [3, 4, 73]);
    assert!(orders[0].as_object().unwrap().iter().all(|(key, value)| report[key] == *value));
    assert_eq!(report["grid"], json!([[9, 0, 2], [3, 0, 0], [1, 0, 1]]));
    for order in &orders[1..] {
        assert_eq!(["side", "fish", "grids"].map(|key| &order[key]), [3, 3, 108_864], "{order}");
    }
    for (name, wrong) in [("ULDR", 40), ("UDLR", 80), ("LRUD", 84), ("DRLU", 274)] {
        assert_eq!(orders.iter().find(|order| order["order"] == name).unwrap()["wrong"], wrong);
    }
}

#[test]
fn shrink_prints_a_small_valid_failing_grid() {
    let small = run("shrink - --variant naive", SAMPLE_4).stdout;
    run("validate", &small).says(0, "valid");
    assert!(
        small.lines().count() <= 5
            && run("solve", &small).stdout != run("solve --variant naive", &small).stdout
    );
    let shrunk = run("shrink - --mistake starts-at-one --json", SAMPLE_4).json();
    assert_eq!(shrunk["grid"].as_array().unwrap().len(), 2);
    run("shrink - --variant naive --budget 0", SAMPLE_4).says(0, "the budget ran out");
}

#[test]
fn suite_writes_valid_tests() {
    let sandbox = Sandbox::new();
    sandbox.run("suite --out s", "").says(0, "wrote");
    let names = sandbox.list("s").into_iter().filter(|name| name.ends_with(".in"));
    let inputs: Vec<String> = names.map(|name| format!("s/{name}")).collect();
    let validated = sandbox.run(&format!("validate {}", inputs.join(" ")), "");
    assert_eq!(validated.says(0, "").stdout.lines().count(), inputs.len());
    assert_eq!(sandbox.run("suite", "").stdout.lines().count(), inputs.len());
    sandbox.run("suite --out s", "").says(2, "nothing was written");
}

#[test]
fn validate_exits_1_with_the_reason() {
    run("validate", "2\r\n1 0\r\n0 9\r\n").says(1, "found a carriage return");
}

#[test]
fn a_replayed_dump_is_drawn_by_frames_and_never_overwritten() {
    let sandbox = Sandbox::new();
    sandbox.run("replay -o dump.txt", "911/000/000").says(0, "wrote dump.txt");
    sandbox.run("frames dump.txt", "").says(0, "Frame 3: 2 cells changed").omits("\u{1b}");
    sandbox.run("frames dump.txt -o dump.txt", "").says(2, "is the input");
    for (name, magic) in
        [("a.svg", "<svg"), ("a.PNG", "PNG"), ("a.gif", "GIF89a"), ("a.html", "<!doctype")]
    {
        sandbox.run(&format!("frames dump.txt -o {name}"), "").says(0, name);
        assert!(
            String::from_utf8_lossy(&std::fs::read(sandbox.path(name)).unwrap()[..12])
                .contains(magic)
        );
    }
    assert_eq!(run("replay --against naive --json", SAMPLE_4).json()["parting"]["meal"], 7);
}

#[test]
fn every_command_has_examples_and_completions() {
    let commands = crate::contract::FLAGS.lines().filter_map(|line| line.split(' ').next());
    let help = run("--help", "").stdout;
    let listed = help.split("Commands:\n").nth(1).unwrap().split("\n\n").next().unwrap();
    // The list also has `help`.
    assert_eq!(
        listed.lines().filter(|line| !line.starts_with("    ")).count(),
        commands.clone().count() + 1
    );
    let (completions, reference) =
        (run("completions bash", ""), crate::docs::read("docs/commands.md"));
    for command in commands {
        let help = run(&format!("{command} --help"), "");
        help.says(0, "Examples:").says(0, &format!("sharklab {command}"));
        assert!(help.stdout.find("Arguments:") < help.stdout.find("Options:"), "{command}");
        completions.says(0, command);
        let options = help.stdout.split("Examples:").next().unwrap().split([' ', ',', '\n']);
        let mut sections = reference.split("\n## ");
        let section = sections.find(|text| text.lines().next() == Some(command)).unwrap();
        for flag in
            options.filter(|word| word.starts_with("--") && word.ends_with(char::is_alphabetic))
        {
            assert!(
                ["--encoding", "--help", "--json", "--lang"].contains(&flag)
                    || section.contains(flag),
                "{command} {flag} is not in the reference"
            );
        }
    }
    run("--version", "").says(0, env!("CARGO_PKG_VERSION"));
}

#[test]
fn answers_in_a_file_are_checked_and_our_own_output_reads_back() {
    let sandbox = Sandbox::new();
    let wrong = sandbox.run("solve", "3\n9 0 2\n3 0 0\n1 0 1\nanswer: 10\n");
    wrong.says(0, "warning: standard input: line 5: the answer to grid 1 is given as 10, but the right one is 8");
    sandbox.run("solve", "3\n9 0 2\n3 0 0\n1 0 1\n5\n").says(2, "(the right one is 8)");

    let answers: String =
        sharklab_suite::cases().iter().map(|case| format!("{}\n", case.answer)).collect();
    for listing in ["suite", "suite --json"] {
        let solved = sandbox.run("solve", &sandbox.run(listing, "").stdout);
        assert_eq!(solved.stdout, answers, "{listing}");
        let count = answers.lines().count();
        let note = format!("picked {count} grids out of other text, on lines 1–{count}");
        assert_eq!(solved.stderr, format!("note: standard input: {note}\n"), "{listing}");
    }
}

#[test]
fn a_grid_may_stand_in_place_of_a_file_unless_one_has_that_name() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("solve 902/300/101 91/00", "").stdout, "8\n1\n");
    sandbox.run("replay 902/300/101 --against naive", "").says(0, "answer 10");
    sandbox.run("solve 902/30/101", "").says(2, "this row has 2 cells");
    sandbox.write("91/00", "90/01");
    assert_eq!(sandbox.run("solve 91/00", "").stdout, "2\n");
}

#[test]
#[cfg(unix)]
fn a_picture_keeps_the_mode_of_the_file_that_it_replaces() {
    use std::os::unix::fs::PermissionsExt;
    let sandbox = Sandbox::new();
    let path = sandbox.path("why.svg");
    let set_mode = |mode| std::fs::set_permissions(&path, PermissionsExt::from_mode(mode)).unwrap();
    sandbox.write("why.svg", "mine");
    set_mode(0o444);
    sandbox.run("counterexample -o why.svg", "").says(2, "read-only");
    assert_eq!(sandbox.read("why.svg"), "mine");
    set_mode(0o600);
    sandbox.run("counterexample -o why.svg", "").says(0, "wrote");
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_page_names_its_file_but_not_its_folder() {
    let sandbox = Sandbox::with("private/grid.in", "902/300/101");
    sandbox.run("replay private/grid.in --meals 1 -o hunt.html", "").says(0, "wrote");
    let page = sandbox.read("hunt.html");
    assert!(page.contains("grid.in") && !page.contains("private") && !page.contains("--meals"));
}

#[test]
fn a_file_that_needs_its_encoding_named_is_told_so() {
    let sandbox = Sandbox::with("wide.in", b"2\n9 \xa3\xb1\n0 0\n");
    for command in ["solve", "frames", "replay"] {
        sandbox.run(&format!("{command} wide.in"), "").says(2, "--encoding cp949");
        sandbox.run(&format!("{command} wide.in --encoding cp949"), "").says(0, "1");
    }
}

/// The workbench's tests have the variants that fail.
#[test]
fn a_right_variant_passes_and_naive_fails_as_expected() {
    let ran = run("verify --variant bitboard --variant naive --json", "");
    let [bitboard, naive] = &ran.says(0, "").json_lines()[..] else { panic!("{ran:?}") };
    let cases = sharklab_compare::verify::families();
    let grids: usize =
        cases.iter().flat_map(|family| family.batches()).map(|batch| batch.len()).sum();
    assert_eq!((&bitboard["failure"], &bitboard["grids"]), (&json!(null), &json!(grids)));
    assert_eq!(
        ["failure", "grid", "expected", "got"].map(|key| naive[key].clone()),
        [json!("wrong-meal"), json!([[9, 0, 0], [3, 0, 0], [1, 0, 1]]), json!(6), json!(6)]
    );
}
