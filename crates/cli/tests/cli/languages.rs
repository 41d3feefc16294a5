//! Each language, right and wrong, with the habits that real programs have.

use serde_json::json;

use crate::sandbox::{Edits, Sandbox, check, program};

#[track_caller]
fn assert_accepted(name: &str, source: impl AsRef<[u8]>) {
    let report = check(name, source, &[]);
    assert_eq!(report["verdict"], "AC", "{name}: {report}");
}

#[track_caller]
fn assert_finding(name: &str, edits: Edits, verdict: &str, finding: &str) {
    let report = check(name, program(name, edits), &[]);
    let found = report["mistakes"].get(0).unwrap_or(&report["finding"]);
    assert_eq!((&report["verdict"], found), (&json!(verdict), &json!(finding)), "{report}");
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
    assert_finding("queue.py", &[("min(food)", "food[0]")], "WA", "first-found");
    assert_finding(
        "queue.py",
        &[("import sys", "import sys\nsys.stdin = open('input.txt')")],
        "RE",
        "opens-file",
    );
    assert_finding(
        "queue.py",
        &[("        if eaten == size", "        print(fish, total)\n        if eaten == size")],
        "WA",
        "extra-output",
    );
    assert_finding(
        "queue.py",
        &[("print(total)", "print(total); print(sea)")],
        "WA",
        "extra-output",
    );
    assert_finding("queue.py", &[("sys.stdin.read()", "'2 9 1 0 0'")], "WA", "ignores-input");
    assert_finding("queue.py", &[("sys.stdin.read()", "'2 9 0 0 0'")], "WA", "ignores-input");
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
    assert_finding("flood.c", &[("if (scanf", &format!("{FREOPEN}if (scanf"))], "RE", "opens-file");
    assert_accepted(
        "main.cpp",
        program("heap.cpp", &[("int main() {", "int visit, size;\nint main() { visit = size;")]),
    );
    assert_finding("flood.c", &[("return 0", "return 1")], "RE", "exit-code");
    assert_finding(
        "flood.c",
        &[("if (scanf", "freopen(\"output.txt\", \"w\", stdout); if (scanf")],
        "WA",
        "opens-file",
    );
    assert_finding(
        "flood.c",
        &[("sea[row][col] = 0;", ""), ("total += best", "puts(\"eat\"), total += best")],
        "WA",
        "start-blocks",
    );
    assert_finding(
        "heap.cpp",
        &[("sea[r][c] > shark", "sea[r][c] >= shark")],
        "WA",
        "equal-blocks",
    );
    assert!(
        check("a.cpp", "int main() { return x; }", &[])["stderr"]
            .as_str()
            .unwrap()
            .contains("a.cpp:1")
    );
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
    assert_finding("Main.java", &[("best = 999", "best = 50")], "WA", "distance-cap");
    let set_in = "System.setIn(new java.io.FileInputStream(\"res/input.txt\")); Scanner input";
    assert_finding("Main.java", &[("Scanner input", set_in)], "RE", "opens-file");
    let newer = |declaration: &str| {
        let source =
            program("Main.java", &[("Scanner input", &format!("{declaration} Scanner input"))]);
        check("Main.java", source, &[])["verdict"].clone()
    };
    assert_eq!(newer("int ok = switch (Integer.getInteger(\"BOJ\")) { default -> 1; };"), "AC");
    assert_eq!(newer("record Fish(int size) {}"), "CE");
    let hoard =
        "List<int[]> all = new ArrayList<>(); while (all.add(new int[1 << 20])) {} Scanner input";
    assert_eq!(
        check("Main.java", program("Main.java", &[("Scanner input", hoard)]), &[])["verdict"],
        "MLE"
    );
}

#[test]
#[ignore = "needs Node"]
fn javascript() {
    let by_platform = "process.platform === 'linux' ? '/dev/stdin' : './input.txt'";
    assert_accepted("main.js", program("sorted.cjs", &[("let shark", "shark")]));
    assert_accepted("main.js", format!("/*\nimport sys\n*/\n{}", program("sorted.cjs", &[])));
    assert_accepted(
        "main.js",
        program(
            "sorted.cjs",
            &[("require(\"fs\")", "fs"), ("const [", "import fs from 'fs';\nconst [")],
        ),
    );
    assert_finding(
        "sorted.cjs",
        &[("|| a - b", "|| sea[a] - sea[b] || a - b")],
        "WA",
        "smaller-fish-first",
    );
    assert_finding(
        "sorted.cjs",
        &[("\"/dev/stdin\"", by_platform), ("[2, 0, 0]", "[1, 0, 0]")],
        "WA",
        "starts-at-one",
    );
    assert_finding("sorted.cjs", &[("/dev/stdin", "input.txt")], "RE", "opens-file");
}

#[test]
#[ignore = "needs Python"]
fn a_command_keeps_its_relative_paths() {
    let sandbox = Sandbox::new();
    sandbox.write("a b/main.py", program("queue.py", &[("size + 1, 0", "size + 1, eaten")]));
    let ran = sandbox.finish(sandbox.command(&["check", "--", "python3", "a b/main.py"]), "");
    ran.says(1, "`counter-not-reset`");
    sandbox.write("main.py", program("queue.py", &[]));
    sandbox.run("check --count=0 -- python3 main.py", "").says(0, "limit 8 s");
}
