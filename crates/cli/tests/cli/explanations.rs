//! What a failing report says: the rule, the twin, the log, and the edit.

use serde_json::json;

use crate::sandbox::{Edits, Ran, Sandbox, check, program};

fn report(edits: Edits, flags: &str) -> Ran {
    let sandbox = Sandbox::with("main.py", program("queue.py", edits));
    sandbox.run(format!("check main.py --no-save --count=0 {flags}").trim(), "")
}

#[test]
#[ignore = "needs every toolchain"]
fn the_natural_edit_is_found_in_each_language() {
    let bugs = [
        ("queue.py", "eaten >= size", "eaten > size", "eaten == size"),
        ("flood.c", "sea[nr][nc] > size", "sea[nr][nc] >= size", "sea[nr][nc] > size"),
        ("heap.cpp", "sea[r][c] < shark", "sea[r][c] <= shark", "sea[r][c] < shark"),
        ("Main.java", "dist[i] < best", "dist[i] <= best", "dist[i] < best"),
        ("sorted.cjs", "sea[to] <= size", "sea[to] < size", "sea[to] <= size"),
        ("wrapping.rs", "sea[to] <= size", "sea[to] < size", "sea[to] <= size"),
    ];
    for (name, mended, wrong, right) in bugs {
        let source = program(name, &[(right, wrong)]);
        let (line, old) = (1..).zip(source.lines()).find(|(_, line)| line.contains(wrong)).unwrap();
        let edit = json!([{ "line": line, "old": old, "new": old.replace(wrong, mended) }]);
        assert_eq!(check(name, &source, &["--suggest"])["edits"], edit, "{name}");
    }
}

#[test]
#[ignore = "needs Python"]
fn an_edit_is_found_behind_habits_and_the_file_is_not_changed() {
    let source = program(
        "queue.py",
        &[
            ("import sys", "import sys\nsys.stdin = open('input.txt')"),
            ("    sea[shark] = 0\n", ""),
            ("    sea = {", "    print('side', side)\n    sea = {"),
            ("size, eaten, total = 2, 0, 0", "size, eaten, total, sea[shark] = 2, 0, 0, 9"),
        ],
    );
    let sandbox = Sandbox::with("main.py", &source);
    let ran = sandbox.run("check main.py --no-save --count=0 --suggest", "");
    ran.says(1, "\n    + size, eaten, total, sea[shark] = 2, 0, 0, 0\n").says(1, "`next-meal`");
    ran.omits("--suggest");
    assert_eq!(sandbox.read("main.py"), source);
}

#[test]
#[ignore = "needs Python"]
fn a_report_gives_the_rule_the_twin_and_the_log_on_one_screen() {
    let logs =
        "        print('ate', fish, file=sys.stderr)\n        if eaten == size and size < 6:";
    let ran = report(&[("        if eaten == size:", logs)], "");
    ran.says(1, "It breaks rule 9 of 10, `big-shark`")
        .says(1, "It gets this one right")
        .says(1, "[1]");
    ran.says(1, "size 7    ate (4, 0)\n    meal 21: the 6 at (4, 1), clock 21, size 7\n");
    ran.says(1, "--suggest").omits("Slowest").omits("Peak");
    assert!(ran.stdout.lines().count() <= 30, "{ran:?}");
}

#[test]
#[ignore = "needs Python"]
fn a_named_mistake_leads_and_no_hint_stands_against_it() {
    let ran = report(&[("min(food)", "food[0]")], "");
    assert!(ran.stdout.lines().nth(1).unwrap().contains("`first-found`"), "{ran:?}");
    ran.omits("Look at").omits("It keeps");
}

#[test]
#[ignore = "needs a C compiler"]
fn a_named_cap_is_the_first_edit_tried() {
    let source =
        program("flood.c", &[("sea[nr][nc] > size", "sea[nr][nc] > size || dist[r][c] >= 7")]);
    let report = check("main.c", source, &["--suggest"]);
    assert_eq!((&report["cap"], &report["rule"]), (&json!([7, 7]), &json!("long-swims")));
    assert!(report["edits"][0]["new"].as_str().unwrap().contains(">= 1000"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_crash_or_a_hang_leads_and_breaks_no_rule() {
    let no_bounds = ("cell in sea and ", "");
    for (edit, leads) in [
        (no_bounds, "KeyError"),
        (("print(total)", "print(answer)"), "line 34: print(answer)"),
        (("print(total)", "while True: pass"), "probably never ends"),
    ] {
        let ran = report(&[edit], "--time-limit=1");
        ran.says(1, leads).omits("rule").omits("Look at").omits("no hunt");
    }
    assert_eq!(report(&[no_bounds], "--json").json()["rule"], json!(null));
}

#[test]
#[ignore = "needs Python"]
fn a_search_without_success_says_how_far_it_got() {
    report(&[("print(total)", "pass")], "--suggest").says(1, "small edits");
    let json = report(&[("print(total)", "pass")], "--json").json();
    assert_eq!(
        (&json["rule"], &json["twin"], &json["edits"]),
        (&json!("no-food"), &json!(null), &json!([]))
    );
}

#[test]
#[ignore = "needs a C compiler"]
fn shrink_blames_time_outs_when_they_ended_it() {
    let sandbox = Sandbox::with(
        "main.c",
        program(
            "flood.c",
            &[(
                "for (;;) {",
                "int fish = 0;\nfor (int i = 0; i < n * n; i++) fish += sea[i / n][i % n] > 0;\nwhile (fish > 30) flood(0, 0, 2);\nfor (;;) {",
            )],
        ),
    );
    sandbox.write("large.in", sandbox.run("gen --size 12 --seed 1 --density 0.9", "").stdout);
    let line = "shrink large.in --program main.c --time-limit 0.3";
    sandbox.run(line, "").says(0, "too many runs had timed out").omits("budget");
    sandbox.run(&format!("{line} --budget 2"), "").says(0, "the budget ran out");
}

#[test]
#[ignore = "slow: builds and checks several programs"]
fn pictures_show_the_rule_and_the_twin() {
    let sandbox = Sandbox::new();
    let solver = env!("CARGO_BIN_EXE_sharklab");
    for picture in ["why.svg", "why.html"] {
        let arguments =
            ["check", "--no-save", "-o", picture, "--", solver, "solve", "--variant", "naive"];
        sandbox.finish(sandbox.command(&arguments), "").says(1, "`ties`");
        let drawn = sandbox.read(picture);
        assert!(drawn.contains("The program answers 10, and the right answer is 8"), "{picture}");
        assert!(
            drawn.contains("It breaks rule 8 of 10") && drawn.contains("Its twin"),
            "{picture}"
        );
    }
    assert!(sandbox.read("why.svg").contains("changed, with the old digit"));
}
