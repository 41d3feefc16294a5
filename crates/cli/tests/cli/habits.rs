//! Habits are named with their lines, and what lies behind them is judged.

use serde_json::{Value, json};

use crate::sandbox::{Edits, Sandbox, check, program};

/// The verdict, the habits, and the verdict without them with its mistakes.
fn summary(name: &str, edits: Edits) -> Value {
    let report = check(name, program(name, edits), &[]);
    json!(["verdict", "habits", "verdict_without_habits", "mistakes"].map(|key| &report[key]))
}

#[test]
#[ignore = "slow: builds and checks several programs"]
fn two_habits_and_a_bug_are_all_reported() {
    let sandbox = Sandbox::new();
    let edits = [
        ("std::io::read_to_string(std::io::stdin())", "std::fs::read_to_string(\"input.txt\")"),
        ("    sea[shark] = 0;", "    sea[shark] = 0;\n    println!(\"side {side}\");"),
        (".min()", ".next()"),
    ];
    sandbox.write("main.rs", program("wrapping.rs", &edits));
    let ran = sandbox.run("check main.rs --no-save", "");
    assert!(ran.stdout.starts_with("RE on"), "{ran:?}");
    ran.says(1, "It opens input.txt").says(1, "read_to_string(\"input.txt\")");
    ran.says(1, "debug lines").says(1, "line 9: println!(\"side {side}\");");
    ran.says(1, "Apart from that").says(1, "`first-found`");
}

#[test]
#[ignore = "needs Python"]
fn in_python() {
    let opens =
        ("import sys", "import os, sys\nsys.stdin = open(os.path.dirname(__file__) + '/in.txt')");
    assert_eq!(summary("queue.py", &[opens]), json!(["RE", ["opens-file"], "AC", []]));
    let leaves_the_nine = ("    sea[shark] = 0\n", "");
    assert_eq!(
        summary("queue.py", &[opens, leaves_the_nine]),
        json!(["RE", ["opens-file"], "WA", ["start-blocks"]])
    );
    let prompts = ("    side,", "    print('Enter the grid:')\n    side,");
    assert_eq!(summary("queue.py", &[prompts]), json!(["WA", ["label"], "AC", []]));
    let floods = ("        if eaten ==", "        print(sea)\n        if eaten ==");
    assert_eq!(summary("queue.py", &[floods]), json!(["WA", ["debug-lines"], "AC", []]));

    let (sandbox, nested) =
        (Sandbox::new(), "def f():\n        print('at')\n        return total\n    print(f())");
    sandbox.write("main.py", program("queue.py", &[("print(total)", nested), floods]));
    let ran = sandbox.run("check main.py --no-save --count 0", "");
    ran.says(1, ": print('at')").omits("print(f())");
}

#[test]
#[ignore = "needs every toolchain"]
fn the_lines_that_printed_extra_output_are_listed_and_no_others() {
    let debug_lines = [
        ("queue.py", "    sea[shark] = 0", "print(side)", "if side < 0: print('side')", "\n    "),
        ("flood.c", "sea[row][col] = 0;", "printf(\"%d\\n\", n);", "if (n < 0) puts(\"n\");", "\n"),
        ("heap.cpp", "cin >> n;", "cout << n << endl;", "if (n < 0) cout << \"n\";", "\n"),
        (
            "Main.java",
            "Scanner input = new Scanner(System.in);",
            "System.out.println(7);",
            "if (input == null) System.out.print(7);",
            "\n",
        ),
        (
            "sorted.cjs",
            "sea[shark] = 0;",
            "console.log([7]);",
            "if (!process) console.log(7);",
            "\n",
        ),
        (
            "wrapping.rs",
            "sea[shark] = 0;",
            "println!(\"{side}\");",
            "if side == 0 { println!(\"side\") }",
            "\n",
        ),
    ];
    for (name, place, prints, is_silent, new_line) in debug_lines {
        let sandbox = Sandbox::with(
            name,
            program(name, &[(place, &[place, prints, is_silent].join(new_line))]),
        );
        let ran = sandbox.run(&format!("check {name} --no-save --count 0"), "");
        let listed: Vec<&str> =
            ran.stdout.lines().filter(|line| line.starts_with("    line ")).collect();
        assert!(matches!(listed[..], [only] if only.ends_with(prints)), "{ran:?}");
    }
}

#[test]
fn padding_is_named_with_its_line() {
    let sandbox = Sandbox::with("main.rs", program("wrapping.rs", &[("{total}", "{total:02}")]));
    let ran = sandbox.run("check main.rs --no-save --count 0", "");
    ran.says(1, "It pads its answer").says(1, "{total:02}").says(1, "Apart from that, it is right");
}

#[test]
#[ignore = "needs Python"]
fn a_file_is_blamed_only_for_its_own_failure() {
    for first_lines in ["sys.stdin = open('input.txt')", "swim()\nopen('input.txt')"] {
        let report = check("a.py", format!("\n{first_lines}\ninput()"), &[]);
        let stderr = report["stderr"].as_str().unwrap();
        assert!(stderr.contains("line 2") && stderr.contains("NameError"), "{report}");
        assert!(report["finding"] != "opens-file" && report["habits"] == json!([]), "{report}");
    }
}

#[test]
#[ignore = "needs a C and a C++ compiler, Node and a JDK"]
fn in_the_other_languages() {
    let right_behind = |verdict| json!([verdict, ["opens-file"], "AC", []]);
    let streams =
        "ifstream cin(\"a.txt\"); ofstream cout(\"b.txt\"); n = 0; cin >> n; if (!n) return 0;";
    assert_eq!(summary("heap.cpp", &[("cin >> n;", streams)]), right_behind("WA"));
    let set_in = "System.setIn(new java.io.FileInputStream(\"res/input.txt\")); Scanner input";
    assert_eq!(summary("Main.java", &[("Scanner input", set_in)]), right_behind("RE"));
    assert_eq!(summary("sorted.cjs", &[("/dev/stdin", "./input.txt")]), right_behind("RE"));
    let pauses = ("return 0", "system(\"pause\"); return 0");
    assert_eq!(summary("flood.c", &[pauses]), json!(["AC", ["pause"], null, []]));
}

#[test]
#[ignore = "needs a C compiler"]
fn the_users_files_are_neither_read_nor_written() {
    let sandbox = Sandbox::new();
    let [input, output] = ["in.txt", "out.txt"].map(|name| sandbox.path(name));
    let opens =
        format!("freopen({input:?}, \"r\", stdin); freopen({output:?}, \"w\", stdout); if (scanf");
    sandbox.write("main.c", program("flood.c", &[("if (scanf", &opens)]));
    sandbox.write("in.txt", "2 9 1 0 0");
    sandbox.write("out.txt", "mine");
    sandbox
        .run("check main.c --no-save", "")
        .says(1, "RE on")
        .says(1, "Apart from that, it is right");
    assert_eq!([sandbox.read("in.txt"), sandbox.read("out.txt")], ["2 9 1 0 0", "mine"]);
}
