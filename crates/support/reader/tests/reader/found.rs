//! Grids among other things. The "answer" to a grid here is its number of fish.

use sharklab_reader::{Note, read_frames};

use crate::{listed, notes};

const A: &str = "901/040/102";
const B: &str = "19/01";

fn read(text: &str) -> Vec<String> {
    listed(text, Note::is_a_wrong_answer)
}

/// `@A` and `@B` stand for the two grids in the judge's format.
fn expanded(layout: &str) -> String {
    layout.replace("@A", "3\n9 0 1\n0 4 0\n1 0 2").replace("@B", "2\n1 9\n0 1")
}

#[test]
fn one_grid_is_found_in_each_setting() {
    let layouts = [
        "2030/09/15\n\n@A",
        "15.9.2030 12:30\n@A",
        "16236\n\n@A",
        "@A\n\n[0, 0] -> [0, 2] wanted",
        "@A\n(0,9) (1,2) (2,2)\nsize 2, eaten 1, time 3",
        "3\n9 0 1  <- the shark, 2 big\n0 4 0\n1 0 2 (2 fish)\n4",
        "# 3\n# 9 0 1\n# 0 4 0\n# 1 0 2",
        "/*\n * 3\n * 9 0 1\n * 0 4 0\n * 1 0 2\n */",
        "-- 9 0 1\n-- 0 4 0\n-- 1 0 2",
        "> 3\n> 9 0 1\n> 0 4 0\n> 1 0 2\n>\n> 4",
        r#""3\n9 0 1\n0 4 0\n1 0 2\n","#,
        "String input = \"3\\n\" +\n  \"9 0 1\\n\" +\n  \"0 4 0\\n\" +\n  \"1 0 2\";",
        "data = \"\"\"3\n9 0 1\n0 4 0\n1 0 2\"\"\"",
        r#"String input = "3\n" + "9 0 1\n" + "0 4 0\n" + "1 0 2";"#,
        "val sea = arrayOf(\n  intArrayOf(9, 0, 1),\n  intArrayOf(0, 4, 0),\n  intArrayOf(1, 0, 2),\n)",
        "assert solve(3, [[9, 0, 1], [0, 4, 0], [1, 0, 2]]) == 4",
        "int dist[19][20], dx[] = {-1, 0, 0, 1};\nint d[4][2] = {\n{0, 1},\n{1, 0},\n{0, -1},\n{-1, 0}};\nreturn 0;\n/*\n@A\n*/",
        "dx = [0, 0, 1, 1]\nif a == 9: ans = 0\n\n# 3\n# 9 0 1\n# 0 4 0\n# 1 0 2",
        "[\n [\n  9,\n  0,\n  1\n ],\n [\n  0,\n  4,\n  0\n ],\n [\n  1,\n  0,\n  2\n ]\n]",
        r#"{"name":"mixed-3-19-0001","seed":19,"grid":[[9,0,1],[0,4,0],[1,0,2]],"expected":4}"#,
        "array([[9, 0, 1],\n       [0, 4, 0],\n       [1, 0, 2]], dtype=int32)",
        "   0  1  2\n0  9  0  1\n1  0  4  0\n2  1  0  2\n\n[3 rows x 3 columns]",
        "  | 1 2 3\n1 | 9 0 1\n2 | 0 4 0\n3 | 1 0 2",
        "3\n0 9 0 1\n1 0 4 0\n2 1 0 2",
        "0: 9 0 1\n1: 0 4 0\n2: 1 0 2",
        "1  3\n2  9 0 1\n3  0 4 0\n4  1 0 2",
        "1\n2\n3\n4\n@A",
        "@A\n4\nSubmitted 10/09",
        "@A\nDue: 09/17",
        "@A\nint dx[3] = {0, 1, 1};",
        "int dx[3] = {0, 1, -1};\n\n9 0 1\n0 4 0\n1 0 2\n1)",
        "1)\nt(\"3\\n9 0 1\\n0 4 0\\n1 0 2\");",
        "10/09\n@A",
        "Scores this week:\n90\n65\n\nGrid:\n@A",
        r#"{"date": "09/10", "grid": "901/040/102"}"#,
        "@A\n4\nScore 90/100",
        "2030/01/15\n3\n9 0 1 0 4 0 1 0 2",
        "2030/01/15\n# 2\n# 1 9\n# 0 1\n@A",
        "시간 제한\n2 초 512 MB 81234 44.2%\n0: 빈 칸\n1, 2, 3, 4, 5, 6: 크기\n9: 상어\n예제 입력 1 복사\n@A\n예제 출력 1 복사\n4",
    ];
    for layout in layouts {
        assert_eq!(read(&expanded(layout)), [A], "{layout}");
    }
}

#[test]
fn several_grids_are_found() {
    let layouts = [
        "@A\n\n4\n\n@B\n\n2",
        "2\n@A\n\n@B\n\n4\n2",
        "2\n@A\n@B",
        "Test #1: 901/040/102 -> 4\n@B",
        "The first is 901/040/102 I think.\n@B",
        "@A\nTest: 19/01 -> 2",
        "@A\ncheck(\"19/01\", 2)",
        "tests:\n  - grid:\n      - [9, 0, 1]\n      - [0, 4, 0]\n      - [1, 0, 2]\n  - grid:\n      - 1 9\n      - 0 1",
        "[(\"901/040/102\", 4), (\"19/01\", 2)]",
        "1)\n@A\n\n2)\n@B",
        "1.\n@A\n2.\n@B",
        "1\n@A\n4\n\n2\n@B",
        "halfway:\n9 0 1\n0 4 0\n1 0 2\n\nfrom the start:\n@B",
        "901/040/102\n2\n19/01",
        "Case 1: 901/040/102\nCase 2: 19/01",
        "901/040/102\n[[1,9],[0,1]]",
        "9 0 1\n0 4 0\n1 0 2\n@B",
        "3 9 0 1 0 4 0 1 0 2\n@B",
        "001-first 4 901/040/102\n002-ties-2 2 19/01",
        "[[9,0,1],\n[0,4,0],\n[1,0,2]]\n[[1,9],\n[0,1]]",
    ];
    for layout in layouts {
        assert_eq!(read(&expanded(layout)), [A, B], "{layout}");
    }
}

#[test]
fn each_kind_of_answer_is_checked() {
    let layouts = [
        "@A\n#\n@B",
        "@A\nResult\n#\n@B\nResult\n2",
        "@A\nanswer: #\n@B",
        "@A\n// 정답은 #\n@B",
        "@A\n=> #\n@B",
        "@A // #\n@B",
        "//3\n//9 0 1\n//0 4 0\n//1 0 2\n//\n//#\n//\n//2\n//1 9\n//0 1",
        "name,grid,answer\nfirst,901/040/102,#\n@B",
        "| grid | side | answer |\n|---|---|---|\n| 901/040/102 | 3 | # |\n@B",
        "@A\nexpect = #;\n@B",
        "예제 입력 1\n@A\n예제 출력 1\n#\n예제 입력 2\n@B\n예제 출력 2\n2",
        "@A\n@B\n#\n2",
        "[(\"3\\n9 0 1\\n0 4 0\\n1 0 2\", #),\n (\"2\\n1 9\\n0 1\", \"2\")]",
        "{\"grid\":[[9,0,1],[0,4,0],[1,0,2]],\"expected\":#}\n{\"grid\":[[1,9],[0,1]],\"expected\":2}",
    ];
    for layout in layouts {
        let with = |answer| read(&expanded(layout).replace('#', answer));
        assert_eq!(with("4"), [A, B], "{layout}");
        let wrong = with("17");
        assert_eq!(wrong[..2], [A, B], "{layout}");
        assert!(
            wrong.len() == 3 && wrong[2].contains("WrongAnswer { grid: 1, stated: 17, right: 4 }"),
            "{layout}: {wrong:?}"
        );
    }
    assert!(read(&expanded("@A\nOutput\n5"))[1].contains("stated: 5"));
}

#[test]
fn what_is_doubtful_or_mistyped_is_refused_at_its_own_line() {
    let cases = [
        ("@A\n5", "TwoReadings(SideOrWrongAnswer(4)) at 5:1"),
        ("5\n@A\n@B", "TwoReadings(CountOrStrayNumber { grids: 2 }) at 1:1"),
        ("1 9 0 1\n2 0 4 0\n3 1 0 2", "TwoReadings(CellsOrNumbering) at 1:1"),
        ("0 1 2\n9 0 1\n0 4 0\n1 0 2", "TwoReadings(CellsOrNumbering) at 1:1"),
        ("2030/01/15\n3\n9 0 1\n0 O 0\n1 0 2", "BadCell(Letter('O')) at 4:3"),
        ("2030/01/15\n3\n9 0 1\n0 4\n1 0 2", "RowLength { cells: 2, side: 3 } at 4:1"),
        ("2030/01/15\n@A\n1 1 1", "ExtraRow { side: 3 } at 6:1, GiveEachASideLine"),
        ("2030/01/15\n@A\n1 - 1", "BadCell(Text(\"-\")) at 6:3"),
        ("@A\n4\n\n2\n1 9\n0 7", "BadCell(Number(\"7\")) at 9:3"),
        (
            "of(9, 0)\nof(0, 4, 0)\nof(1, 0, 2)\nnext\nof(9, 0, 1)\nof(0, 4, 0)\nof(1, 0, 2)",
            "RowLength { cells: 2, side: 3 } at 1:4",
        ),
        (
            "2030/01/15\ntest(\"3\\n\"\n + \"9 0 1\\n\"\n + \"0 4\\n\"\n + \"1 0 2\");\n@B",
            "RowLength { cells: 2, side: 3 } at 4:5",
        ),
        (
            "[{\"grid\":[[9,0,2],[3,0],[1,0,1]]},{\"grid\":[[1,9],[0,1]]}]",
            "RowLength { cells: 2, side: 3 } at 1:20",
        ),
        (
            "a = [[9,0,2],[3,0,0],[1,0,1]]\nb = [[0,0,1],[0,0,0],[0,90]]",
            "BadCell(Number(\"90\")) at 2:25",
        ),
        (
            "tests = [(\"902/300/101\", 4), (\"001/000/000\", 1), (\"001/000/09\", 1)]",
            "NoShark at 1:32",
        ),
        ("901/040/102\n\n90\n65", "TwoReadings(GridOrDate) at 3:1"),
        ("Kim,09/10,901/040/102", "TwoReadings(GridOrDate) at 1:5"),
        ("@A\nnext: 902, 300, 101\n@B", "TwoReadings(GridOrNumbers) at 5:7"),
        ("T1: 901/040/102\nT2: 902 30 101", "TwoReadings(GridOrNumbers) at 2:5"),
        ("@A\nB\n3\nS . 2\n3 . .\n1 . 1\nC\n@B", "BadCell(Letter('S')) at 7:1"),
        ("@A\nB\n9..\n...\n..1\nC\n@B", "BadCell(Text(\".\")) at 6:2"),
        ("[[2,9,0,1],[#,0,0,0],[0,0,3,0],[0,0,0,4]]", "BadCell(Text(\"#\")) at 1:13"),
        ("2901/#000/0030/0004", "BadCell(Text(\"#\")) at 1:6"),
        ("[[2,9,0,1],", "MissingRows { rows: 1, side: 4 } at 1:3"),
        ("2901/100/0000/0000", "RowLength { cells: 3, side: 4 } at 1:6"),
        ("2901\n100\n0000\n0000", "RowLength { cells: 3, side: 4 } at 2:1"),
        ("291/1000/0000/0000", "RowLength { cells: 3, side: 4 } at 1:1"),
        ("291\n1000\n0000\n0000", "RowLength { cells: 3, side: 4 } at 1:1"),
        ("4\n2 9 0 0 1\n1 0 0 0\n0 0 0 0\n0 0 0 0", "RowLength { cells: 5, side: 4 } at 2:1"),
        ("# 3\n# 9 0 1\n# 0 4 0", "MissingRows { rows: 2, side: 3 } at 2:3"),
        ("one 901/040/102\ntwo 901/04/102\nsix 19/01", "RowLength { cells: 2, side: 3 } at 2:9"),
        (
            "test \"3\\n9 0 1\\n0 4 0\\n1 0 2\"\ntest \"3\\n9 0 1\\n0 4 0\"",
            "MissingRows { rows: 2, side: 3 } at 2:10",
        ),
    ];
    for (layout, cause) in cases {
        let results = read(&expanded(layout));
        assert!(results.last().unwrap().starts_with(cause), "{layout}: {results:?}");
    }
}

#[test]
fn beyond_the_limits_of_a_search_nothing_is_guessed_and_the_limit_is_named() {
    let plain = "2\n1 9\n0 1\n".repeat(200_000);
    let with_notes = "2\n1 9\n0 1\n2\n".repeat(70_000);
    for text in [plain.clone() + "2", plain.clone() + "10/09", plain + "14\n39", with_notes] {
        assert!(read(&text).last().unwrap().ends_with("TooLongToSearch"));
    }
    assert_eq!(read(&format!("case {A}\n").repeat(20_000)), [A; 20_000]);
}

#[test]
fn an_answer_is_checked_whatever_else_the_text_holds() {
    let long = "2\n1 9\n0 1\n".repeat(200_000);
    for (before, after) in [("", "Due 09/15"), ("1\n9\n", "Due 09/15"), (&long, ""), ("", &long)] {
        let results = read(&expanded(&format!("{before}@A\nanswer: 5\n{after}")));
        assert!(results.last().unwrap().contains("stated: 5, right: 4"));
    }
}

#[test]
fn notes_say_what_was_picked_out_and_which_cells_were_not() {
    let text =
        expanded("2030/01/15\n@A\nSubmitted 10/09\n# 902/300/101\n\nand 93/31\n\nrow: 0 9 0");
    let expected = [
        "picked 2 grids out of other text, on lines 2–5, 9",
        "line 6: skipped \"10/09\" as a date or a score; if it is a grid, write it with brackets, as in [[1,0],[0,9]]",
        "line 7: skipped \"902/300/101\", which could be part of a grid",
        "line 11: skipped \"0 9 0\", which could be part of a grid",
    ];
    assert_eq!(notes(&text), expected);
}

#[test]
fn frames_are_found_in_the_same_settings() {
    let layouts = [
        "/*\n * 9 1\n * 0 0\n * ---\n * 0 9\n * 0 0\n */",
        "int a;\n/**  0 1\n *\n *   3\n * 0 9 1\n * 1 0 0\n *\n *   0 1\n * 0 0 9\n * 1 0 0\n */",
        "9 1\n\n0 0\n\n\n0 9\n\n0 0",
        "  0 1\n0 9 1\n1 0 0\n\n  0 1\n0 0 9\n1 0 0",
        "9 1\n0 0\n\n0 12\n3 4\n\n0 9\n0 0",
        "9 1\n0 0\n\n0 -1\n-1 4\n\n0 9\n0 0",
        "{\"frames\":[[[9,1],[0,0]],[[0,9],[0,0]]]}",
        "[\n[\n[\n9,\n1\n],\n[\n0,\n0\n]\n],\n[\n[\n0,\n9\n],\n[\n0,\n0\n]\n]\n]",
    ];
    for layout in layouts {
        let (frames, notes) = read_frames(layout.as_bytes(), Default::default(), 9, 9)
            .unwrap_or_else(|error| panic!("{layout}: {error}"));
        let digits: Vec<_> = frames.into_iter().map(|frame| frame.digits).collect();
        assert_eq!(digits, [[9, 1, 0, 0], [0, 9, 0, 0]], "{layout}");
        let skips_a_table = notes.iter().any(|note| format!("{note:?}").contains("SkippedTable"));
        assert_eq!(skips_a_table, layout.contains("12") || layout.contains("-1"), "{layout}");
    }
}
