//! Each language, right and wrong, with the habits that real programs have.

use serde_json::json;

use crate::sandbox::{Sandbox, check, program};

#[track_caller]
fn assert_accepted(name: &str, source: impl AsRef<[u8]>) {
    let report = check(name, source, &[]);
    assert_eq!(report["verdict"], "AC", "{name}: {report}");
}

/// Each case is an edit's old and new text, the verdict, and the mistake or other finding.
#[track_caller]
fn assert_findings(name: &str, cases: &[[&str; 4]]) {
    for [old, new, verdict, finding] in cases {
        let report = check(name, program(name, &[(old, new)]), &[]);
        let found = report["mistakes"].get(0).unwrap_or(&report["finding"]);
        assert_eq!((&report["verdict"], found), (&json!(verdict), &json!(finding)), "{report}");
    }
}

/// "상어" in CP949, as a comment.
fn with_cp949_comment(marker: &str, source: &str) -> Vec<u8> {
    [marker.as_bytes(), b" \xbb\xf3\xbe\xee\n", source.as_bytes()].concat()
}

#[test]
#[ignore = "needs Python"]
fn python() {
    assert_accepted("내 풀이.py", with_cp949_comment("#", &program("queue.py", &[])));
    assert_accepted("blog.py", program("queue.py", &[]).replace("    ", "\u{a0}\u{a0}\u{a0} "));
    let in_1252: Vec<u8> =
        program("queue.py", &[]).replace("    ", "\u{a0}\u{a0}").chars().map(|c| c as u8).collect();
    assert_eq!(check("blog.py", &in_1252, &["--encoding", "windows-1252"])["verdict"], "AC");
    assert_accepted(
        "declared.py",
        with_cp949_comment("# coding: cp949", &program("queue.py", &[])),
    );
    let cases = [
        ["min(food)", "food[0]", "WA", "first-found"],
        ["print(total)", "print(total); print(sea)", "WA", "extra-output"],
        ["sys.stdin.read()", "'2 9 1 0 0'", "WA", "ignores-input"],
        ["sys.stdin.read()", "'2 9 0 0 0'", "WA", "ignores-input"],
    ];
    assert_findings("queue.py", &cases);
    let crash = check("a.py", "input()\nswim()\n", &[]);
    assert!(crash["stderr"].as_str().unwrap().contains("File \"a.py\", line 2"), "{crash}");
    assert_eq!(check("a.py", "def f(:\n", &[])["verdict"], "CE");
}

#[test]
#[ignore = "needs a C and a C++ compiler"]
fn c_and_cpp() {
    const FREOPEN: &str = "freopen(\"input.txt\", \"r\", stdin);\n";
    let guarded = format!("\n#ifndef ONLINE_JUDGE\n{FREOPEN}#endif\nif (scanf");
    assert_accepted("main.c", program("flood.c", &[("if (scanf", &guarded)]));
    assert_accepted(
        "main.cpp",
        program("heap.cpp", &[("int main() {", "int visit, size;\nint main() { visit = size;")]),
    );
    let cases = [
        ["if (scanf", &format!("{FREOPEN}if (scanf"), "RE", "opens-file"],
        ["if (scanf", "freopen(\"output.txt\", \"w\", stdout); if (scanf", "WA", "opens-file"],
        ["return 0", "return 1", "RE", "exit-code"],
    ];
    assert_findings("flood.c", &cases);
    assert_findings("heap.cpp", &[["] > shark", "] >= shark", "WA", "equal-blocks"]]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_compile_error_is_that_of_the_closest_standard() {
    let source = "#include <iterator>\nusing namespace std;\nint size;\nint main() { size = 1; size++; return x; }";
    let message = check("내 풀이.cpp", source, &[])["stderr"].to_string();
    assert!(message.contains("내 풀이.cpp:4") && !message.contains("ambiguous"), "{message}");
    let message =
        check("a.c", program("flood.c", &[("scanf", "scanf_s")]), &[])["stderr"].to_string();
    assert!(message.contains("The judge has no scanf_s"), "{message}");
}

#[test]
#[ignore = "needs a C++ compiler, Python, Node and a JDK"]
fn a_source_under_another_extension_is_recognised() {
    assert_accepted("main.c", program("heap.cpp", &[]));
    assert_accepted("main.c", program("flood.c", &[("int n,", "bool is_cpp; int n,")]));
    for name in ["queue.py", "flood.c", "heap.cpp", "Main.java", "sorted.cjs", "wrapping.rs"] {
        assert_accepted("풀이.txt", program(name, &[]));
    }
}

#[test]
#[ignore = "needs a C compiler and Node"]
fn deep_recursion_has_the_judges_stack() {
    let deep = "int deep(int n) { volatile char frame[260] = {1}; return n ? deep(n - 1) + frame[0] : 0; }\nint main";
    let in_c = [
        ("int main", deep),
        ("sea[row][col] = 0;", "sea[row][col] = 0; if (n == 2) deep(100000);"),
    ];
    assert_accepted("main.c", program("flood.c", &in_c));
    let in_node = "(function deep(n) { if (n) deep(n - 1); })(20000);";
    assert_accepted("main.js", program("sorted.cjs", &[]) + in_node);
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    let korean = program(
        "Main.java",
        &[("import", "package 백준.골드;\nimport"), ("class Main", "class 아기상어")],
    );
    assert_accepted("풀이 2.java", korean);
    assert_accepted(
        "Main.java",
        with_cp949_comment("//", &program("Main.java", &[("public class Main", "class Solution")])),
    );
    assert_findings("Main.java", &[["best = 999", "best = 50", "WA", "distance-cap"]]);
    let verdict_with = |statement: &str| {
        let edit = ("Scanner input", &*format!("{statement} Scanner input"));
        check("Main.java", program("Main.java", &[edit]), &[])["verdict"].clone()
    };
    let switch = "int ok = switch (Integer.getInteger(\"BOJ\")) { default -> 1; };";
    let hoard = "List<int[]> all = new ArrayList<>(); while (all.add(new int[1 << 20])) {}";
    assert_eq!([switch, hoard].map(verdict_with), ["AC", "MLE"]);
}

#[test]
#[ignore = "needs Node"]
fn javascript() {
    assert_accepted("main.js", program("sorted.cjs", &[("let shark", "shark")]));
    assert_accepted("main.js", format!("/*\nimport sys\n*/\n{}", program("sorted.cjs", &[])));
    assert_accepted(
        "main.js",
        program(
            "sorted.cjs",
            &[("require(\"fs\")", "fs"), ("const [", "import fs from 'fs';\nconst [")],
        ),
    );
    let cases = [
        ["|| a - b", "|| sea[a] - sea[b] || a - b", "WA", "smaller-fish-first"],
        ["[2, 0, 0]", "[1, 0, 0]", "WA", "starts-at-one"],
    ];
    assert_findings("sorted.cjs", &cases);
}

#[test]
#[ignore = "needs Python"]
fn a_command_keeps_its_relative_paths() {
    let sandbox =
        Sandbox::with("a b/main.py", program("queue.py", &[("size + 1, 0", "size + 1, eaten")]));
    let ran = sandbox.finish(sandbox.command(&["check", "--", "python3", "a b/main.py"]), "");
    ran.says(1, "`counter-not-reset`");
    sandbox.write("main.py", program("queue.py", &[]));
    sandbox.run("check --count=0 -- python3 main.py", "").says(0, "limit 8 s");
}
