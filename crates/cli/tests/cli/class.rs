//! A folder of submissions, and its report.

use crate::docs;
use crate::sandbox::{Sandbox, program};

fn sheet(sandbox: &Sandbox) -> Vec<Vec<String>> {
    let text = sandbox.read("out/grades.csv");
    assert!(text.starts_with('\u{feff}') && text.ends_with("\r\n"));
    let rows = csv::Reader::from_reader(text.as_bytes()).into_records();
    rows.map(|row| row.unwrap().iter().map(String::from).collect()).collect()
}

#[test]
#[ignore = "slow: builds and checks several programs"]
fn a_class_gets_a_table_a_sheet_and_a_page_each() {
    let sandbox = Sandbox::new();
    // As a Mac stores 김.
    sandbox
        .write("class/week 3/\u{1100}\u{1175}\u{11b7} 철수/main.rs", program("wrapping.rs", &[]));
    sandbox.write("class/week 3/=SUM(A1)/src/main.rs", docs::read("docs/examples/first_found.rs"));
    sandbox.write("class/week 3/broken/main.rs", "fn main( { <img src=x>");
    sandbox.write("class/week 3/empty/essay.pdf", "");
    let ran = sandbox.run("check class --count 0 --report out", "");
    ran.says(2, "essay.pdf: skipped")
        .says(2, "1 of 4 accepted")
        .says(2, "174/174")
        .says(2, "ties: first-found");

    let rows = sheet(&sandbox);
    let cells = |row: usize| rows[row][..8].join("|");
    let naive = sharklab_variants::Variant::NAIVE;
    let passed = sharklab_suite::cases()
        .iter()
        .filter(|case| naive.answer(&case.grid) == case.answer)
        .count();
    assert_eq!(cells(0), format!("'=SUM(A1)|WA|{passed}|174|0|ties|first-found|"));
    assert_eq!(
        [cells(1), cells(2), cells(3)],
        ["broken|CE|0|174|0|||", "empty|||174||||", "김 철수|AC|174|174|0|||"]
    );

    let index = sandbox.read("out/index.html");
    assert!(index.contains("<td>ties<td>1") && index.contains("<td>first-found<td>1"));
    for (number, row) in rows.iter().enumerate() {
        let page = sandbox.read(&format!("out/{}", row[10]));
        assert!(index.contains(&format!("href=\"{}\"", row[10])));
        assert!(!page.contains("week 3") && !page.contains("<img"), "{}", row[0]);
        assert_eq!(page.contains("철수"), number == 3);
        assert_eq!(page.contains("It breaks rule 8") && page.contains("Its twin"), number == 0);
    }
    sandbox.run("check class --report out", "").says(2, "--force");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs script, for a terminal"]
fn students_are_dropped_only_after_a_yes_at_the_terminal() {
    let sandbox = Sandbox::new();
    for name in ["class/kim.rs", "class/lee.rs", "out/mine.html"] {
        sandbox.write(name, "");
    }
    sandbox.run("check class --report out", "").says(1, "0 of 2");
    let answering = |answer| {
        let line = "\"$SHARKLAB\" check class/kim.rs --report out --force --no-confine --lang en";
        let mut command = std::process::Command::new("script");
        command.args(["-qec", line, "/dev/null"]).current_dir(sandbox.path(""));
        command.env("SHARKLAB", env!("CARGO_BIN_EXE_sharklab"));
        sandbox.finish(command, answer)
    };
    answering("\n").says(2, "Drop them?");
    assert_eq!(sheet(&sandbox).len(), 2);
    answering("y\n").says(1, "0 of 1");
    assert_eq!(sandbox.list("out"), ["grades.csv", "index.html", "kim_rs.html", "mine.html"]);
}

#[test]
fn force_replaces_only_a_report_and_only_with_a_whole_one() {
    let sandbox = Sandbox::with("class/kim.rs", "");
    sandbox.run("check class --report out", "").says(1, "0 of 1");
    let contents = || {
        sandbox
            .list("out")
            .iter()
            .map(|name| sandbox.read(&format!("out/{name}")))
            .collect::<Vec<_>>()
    };
    let first = contents();
    sandbox.run("check clas --report out --force", "").says(2, "clas");
    sandbox.write("late/lee.rs", "");
    // A yes that does not come from a terminal is no yes.
    sandbox.run("check late --report out --force", "y\n").says(2, "these pages: kim_rs.html");
    sandbox.run_with(("PATH", ""), "check class --report out --force").says(2, "are unchanged");
    assert_eq!(contents(), first);

    // The sheet lists this page, but it is no longer the report's.
    sandbox.write("out/kim_rs.html", "mine");
    sandbox.run("check class --report out --force", "").says(2, "not part of a report");
    sandbox.write("out/grades.csv", "name,page\nkim,kim_rs.html\n");
    sandbox.run("check late --report out --force", "").says(2, "not part of a report");
    assert_eq!(sandbox.read("out/kim_rs.html"), "mine");
}

#[test]
#[cfg(target_os = "linux")]
fn every_student_has_a_row_under_a_name_of_their_own() {
    use std::os::unix::ffi::OsStrExt;
    let sandbox = Sandbox::new();
    for name in
        ["007/a.rs", "3-12/a.rs", "target/a.rs", "김/a.rs", "park.zip", "cho.kt", "readme_kim.rs"]
    {
        sandbox.write(&format!("class/{name}"), "");
    }
    sandbox.write("class/noext", "fn main() { x }");
    sandbox.write("class/compiled", "\x7fELF\0 fn main() { x }");
    sandbox.write("class/readme.txt", "Read the grid with input()");
    sandbox.write("class/안내.txt", "Use input() to read.\nThen print the answer.\n");
    for in_cp949 in [b"\xb1\xe8", b"\xc0\xcc"] {
        let folder = sandbox.path("class").join(std::ffi::OsStr::from_bytes(in_cp949));
        std::fs::create_dir(&folder).unwrap();
        std::fs::write(folder.join("a.rs"), "").unwrap();
    }
    let pipe = std::process::Command::new("mkfifo").arg(sandbox.path("class/pipe.py")).status();
    assert!(pipe.unwrap().success());
    sandbox.run("check class", "").says(1, "--encoding cp949").says(1, "�� (2)");
    sandbox.run("check class --report out --encoding cp949", "").says(2, "pipe.py: skipped");
    let rows = sheet(&sandbox);
    let students: Vec<&str> = rows.iter().map(|row| &*row[0]).collect();
    assert_eq!(
        students.join("|"),
        "'3-12|'007|cho.kt|noext|park.zip|readme_kim.rs|target|김|김 (2)|이"
    );
    assert!(rows[3][1] == "CE" && rows[4][8].contains("unpacked"), "{rows:?}");
}

#[test]
#[ignore = "slow: builds and checks several programs"]
fn a_draft_breaks_no_rule_and_the_index_explains_its_words() {
    let sandbox =
        Sandbox::with("class/draft.rs", "fn main() { std::io::stdin().lines().count(); }");
    sandbox.write("class/naive.rs", docs::read("docs/examples/first_found.rs"));
    let no_water = ("sea[shark] = 0;", "sea[shark] = 0;\nassert!(sea.iter().any(|&it| it > 0));");
    sandbox.write("class/panics.rs", program("wrapping.rs", &[no_water]));
    let doubles = ("println!(\"{total}\")", "println!(\"{}\", total * 2)");
    sandbox.write("class/plus.rs", program("wrapping.rs", &[doubles]));
    sandbox.run("check class --count 0 --report out --lang ko", "").says(1, "미완성");
    assert_eq!(sheet(&sandbox)[0][5..9], ["", "", "", "(미완성)"]);
    assert_eq!(sheet(&sandbox)[2][5..9], ["", "", "", "(실행 중 오류)"]);
    let (named, unnamed) = (sandbox.read("out/naive_rs.html"), sandbox.read("out/plus_rs.html"));
    assert!(named.contains("<pre>3\n9 0 2\n<mark>3</mark> 0 0\n1 0 1</pre>"));
    assert!(unnamed.contains("이동이 아니라 정답 풀이") && !named.contains("이동이 아니라"));
    assert!(named.contains("naive.rs <span id=\"source\" class=\"quiet\"></span>"));
    let index = sandbox.read("out/index.html");
    assert!(!index.contains("no-food") && index.contains("prefers-color-scheme: dark"));
    for meaning in [
        "가장 가까운 물고기가 여럿이면",
        "처음 만난 물고기",
        "답을 내지 못해서",
        "<td>실행 중 오류<td>1",
        "출력이 정답과 다른",
    ] {
        assert!(index.contains(meaning), "{meaning}");
    }
}

#[test]
fn a_missing_toolchain_spoils_only_its_own_row() {
    let sandbox = Sandbox::new();
    // Not Python: Windows finds its launcher without the PATH.
    sandbox.write("class/a.rs", "fn main() {}");
    sandbox.write("class/b.js", "console.log(0)");
    sandbox
        .run_with(("PATH", ""), "check class --report class/out --lang ko")
        .says(2, "2개 중 0개");
    let sheet = sandbox.read("class/out/grades.csv");
    assert!(
        sheet.starts_with("\u{feff}학생,결과")
            && sheet.contains("a.rs,,,274,,,,,\"Rust")
            && sheet.contains("b.js"),
        "{sheet}"
    );
}

#[test]
#[cfg(unix)]
fn a_link_among_the_submissions_is_not_followed() {
    let sandbox = Sandbox::with("private", "my secret");
    sandbox.write("class/notes.md", "");
    std::os::unix::fs::symlink(sandbox.path("private"), sandbox.path("class/main.rs")).unwrap();
    sandbox.run("check class --report out", "").says(2, "it is a link");
    assert!(!sandbox.read("out/main_rs.html").contains("secret"));
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python"]
fn what_was_finished_outlasts_ctrl_c() {
    let sandbox = Sandbox::with("class/a.py", program("queue.py", &[]));
    sandbox.write("class/b.py", "while True: pass");
    interrupt_once(&sandbox, || sandbox.path("out/index.html").exists());
    assert_eq!(sandbox.list("out"), ["a_py.html", "grades.csv", "index.html"]);
    assert!(
        sheet(&sandbox).len() == 1 && sandbox.read("out/index.html").contains("1 of 2 submissions")
    );

    // An earlier report stays whole.
    let earlier = sandbox.read("out/grades.csv");
    sandbox.write("class/a2.py", program("queue.py", &[]));
    interrupt_once(&sandbox, || sandbox.read("said").contains("a2.py"));
    assert_eq!(sandbox.list("out"), ["a_py.html", "grades.csv", "index.html"]);
    assert_eq!(sandbox.read("out/grades.csv"), earlier);
}

#[cfg(unix)]
fn interrupt_once(sandbox: &Sandbox, is_time: impl Fn() -> bool) {
    use std::os::unix::process::ExitStatusExt;
    let line = "check class --report out --force --jobs 1 --count 0 --json";
    let mut command = sandbox.command_line(line);
    command.stdout(std::fs::File::create(sandbox.path("said")).unwrap());
    let mut child = command.stderr(std::process::Stdio::null()).spawn().unwrap();
    while !is_time() {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    crate::sandbox::send(libc::SIGINT, &child);
    assert_eq!(child.wait().unwrap().signal(), Some(libc::SIGINT));
    sandbox.assert_no_temporary_files();
}

#[test]
fn a_report_is_still_known_after_excel_has_saved_its_sheet_in_cp949() {
    let sandbox = Sandbox::with("class/김.rs", b"fn \xbb\xf3\xbe\xee() {}");
    let line = "check class --report out --lang ko --force --no-confine";
    sandbox.run(line, "").says(1, "--encoding cp949");
    sandbox.write(
        "out/grades.csv",
        b"\xc7\xd0\xbb\xfd,\xc6\xc7\xc1\xa4\r\n\xb1\xe8.rs,\xb1\xe8_rs.html\r\n",
    );
    sandbox.run(line, "").says(1, "index.html");
    assert!(sandbox.read("out/grades.csv").contains("김_rs.html"));
}
