//! Grids among other things. The "answer" to a grid here is its number of fish.

use sharklab_reader::Note;

use crate::{expanded, listed, notes};

const A: &str = "901/040/102";
const B: &str = "19/01";

fn read(text: &str) -> Vec<String> {
    listed(text, Note::is_a_wrong_answer)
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
fn a_text_is_searched_up_to_its_limits() {
    // The date ends the stream at once, so only a search finds the grid.
    let is_found = |rest: String| read(&format!("2030/01/15\n93/31\n{rest}"))[0] == "93/31";
    let of_lines = |lines: usize| "\n".repeat(lines - 2);
    assert!(is_found(of_lines(250_000)) && !is_found(of_lines(250_001)));

    let of_bytes = |bytes: usize| {
        let mut comments = format!("#{}\n", " ".repeat(99_998)).repeat(90);
        comments.truncate(bytes - "2030/01/15\n19/01\n".len());
        comments
    };
    assert!(is_found(of_bytes(8 << 20)) && !is_found(of_bytes((8 << 20) + 1)));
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
