//! What the reader accepts, what it refuses, and when it speaks.

use std::io::{self, Read};

use sharklab_core::Grid;
use sharklab_reader::{Encoding, Problem, ReadError, Reader, read_frames, validate};

use crate::{facts, notes, outcome};

const SAMPLE: &str = "4321/0000/0090/1234";

/// The grids before the first error, and that error.
fn read(bytes: impl AsRef<[u8]>) -> (Vec<String>, String) {
    let (grids, _, error) = outcome(Reader::new(bytes.as_ref()));
    (grids.iter().map(Grid::compact).collect(), error.as_ref().map(facts).unwrap_or_default())
}

#[test]
fn accepts_the_forms_that_people_use() {
    let forms: &[&[u8]] = &[
        b"4\n4 3 2 1\n0 0 0 0\n0 0 9 0\n1 2 3 4",
        b"4\r4 3 2 1\r0 0 0 0\r0 0 9 0\r1 2 3 4\r\x1a",
        b"4 4 3 2 1 0 0 0 0 0 0 9 0 1 2 3 4",
        b"4 3 2 1 0 0 0 0 0 0 9 0 1 2 3 4\n",
        b"4\n4 3 2 1 0 0 0 0 0 0 9 0 1 2 3 4\n",
        b"4 4321 0000 0090 1234",
        b"4321\n0000\n0090\n1234\n",
        b"04\n4321\n0000\n0090\n1234\n",
        b"4\n4 3 2 1\n0 0 0 0\n0 0 9 0\n1 2 3 4\n,,,\n",
        b"4\n4 3 2 1\n0000\n0 0 9 0\n1234\n",
        b",4,,,\n,4,3,2,1,\n,0,0,0,0,\n,0,0,9,0,\n,1,2,3,4,\n",
        b"4.0,3.0,2.0,1.0\n0.00,0,0,0\n0,0,9,0\n1,2,3,4\n",
        b"array([[4., 3., 2., 1.],\n [0., 0., 0., 0.],\n [0., 0., 9., 0.],\n [1., 2., 3., 4.]])",
        b"int a[4][4] = {{4,3,2,1},{0,0,0,0},{0,0,9,0},{1,2,3,4}};",
        b"board: [[4,3,2,1],[0,0,0,0],[0,0,9,0],[1,2,3,4]]\nanswer: [14]\n-> 14",
        b"a = 4321/0000/0090/1234\nsaved: 2026/04/28",
        b"grid = [\n[4,3,2,1],\n[0,0,0,0],\n[0,0,9,0],\n[1,2,3,4],\n]",
        b"4\nmap:\n4321/0000/0090/1234",
        b"[4 3 2 1; 0 0 0 0; 0 0 9 0; 1 2 3 4]",
        b"[\"4321\", \"0000\", \"0090\", \"1234\"]",
        b"[4][3][2][1]\n[0][0][0][0]\n[0][0][9][0]\n[1][2][3][4]\n",
        b"| 4 | 3 | 2 | 1 |\n|---|---|---|---|\n| 0 | 0 | 0 | 0 |\n|0|0|9|0|\n|1|2|3|4|\n",
        b"4 # side\n4 3 2 1 // top\n0 0 0 0\n# 1 1 1 1\n0 0 9 0\n1 2 3 4\n=> 14\n",
        b"2026-04-28\n4x4\nN = 4\nQ1\nA,B,C,D\nTest 1 2\n4321/0000/0090/1234",
        b"\xbf\xb9\xc1\xa6 3\n4\n4\xa1\xa13 2 1\n0\xa00\xa00\xa00\n0 0 9 0\n1 2 3 4\n",
        "답 3\u{2028}４\u{85}４，３，２，１\u{2029}0\u{200b} 0 0 0\n0 0 9 0\n1 2 3 4".as_bytes(),
    ];
    for form in forms {
        let expected = (vec![SAMPLE.to_owned()], String::new());
        assert_eq!(read(form), expected, "{:?}", String::from_utf8_lossy(form));
    }
}

#[test]
fn a_byte_order_mark_wins_over_the_named_encoding() {
    let read = |bytes, name| outcome(Reader::with_encoding(bytes, Encoding::named(name).unwrap()));
    let full_width = b"2\n\xa3\xb1 0\n0 9\n";
    assert_eq!(read(full_width, "cp949").0[0].compact(), "10/09");
    assert_eq!(read("\u{feff}2\n１ 0\n0 9".as_bytes(), "cp949").0[0].compact(), "10/09");
    assert!(facts(&read(full_width, "utf-8").2.unwrap()).ends_with("Undecoded { line: 2 }"));
}

#[test]
fn a_lone_number_is_a_side_unless_it_starts_a_packed_square() {
    assert_eq!(read("10\n09\n").0, ["10/09"]);
    assert_eq!(read("02\n10\n09\n").0, ["10/09"]);
    assert_eq!(read("02\n09\n").0, ["02/09"]);
    assert_eq!(read("1\n9\n1\n9\n").0, ["9", "9"]);
    assert_eq!(read("1 9").0, ["9"]);
    let ten = format!("10\n9000000000\n{}", "0000000000\n".repeat(9));
    assert_eq!(read(format!("2\n10\n09\n{ten}")).0.len(), 2);
    assert_eq!(read("2\n9 0 0 1\n2\n1 0 0 9\n").0, ["90/01", "10/09"]);
}

#[test]
fn refuses_with_the_cause_and_the_place() {
    let cases = [
        ("", "NoGrid"),
        ("hello\n", "NoGrid"),
        ("9\n", "NoRows at 1:1, LoneNumberIsASide"),
        ("0\n", "Side at 1:1"),
        ("10001\n9\n", "Side at 1:1"),
        ("99999999999999999999999\n9\n", "Side at 1:1"),
        ("-2\n1 0\n0 9\n", "BadCell(Text(\"-\")) at 1:1"),
        ("2\n1 0\n0 0\n", "NoShark at 1:1"),
        ("2\n1 9\n9 0\n", "SecondShark { line: 2, column: 3 } at 3:1"),
        ("2\n1,  9\n9 0\n", "SecondShark { line: 2, column: 5 } at 3:1"),
        ("2\n9 9\n0 0\n", "SecondShark { line: 2, column: 1 } at 2:3"),
        ("2\n9 8\n0 0\n", "BadCell(Number(\"8\")) at 2:3"),
        ("2\n7 0\n0 9\n", "BadCell(Number(\"7\")) at 2:1"),
        ("2\n1 0\n10 9\n", "BadCell(Number(\"10\")) at 3:1"),
        ("2\n1.5 0\n0 9\n", "BadCell(Text(\"1.5\")) at 2:1"),
        ("2\n1x0\n0 9\n", "BadCell(Letter('x')) at 2:2"),
        ("2\n1 \u{1b}\n0 9\n", "BadCell(OddCharacter('\\u{1b}')) at 2:3"),
        ("2\n1 0#\n0 9\n", "BadCell(Text(\"0#\")) at 2:3"),
        ("#REF!,3,2,1\n4321/0000/0090/1234", "BadCell(Text(\"#REF!\")) at 1:1"),
        ("3\n902\nabc\n000\n101\n", "BadCell(Letter('a')) at 3:1"),
        (
            "3 3\n9 0 2\n3 0 0\n1 0 1\n",
            "RowLength { cells: 3, side: 2 } at 2:1, TwoNumbersAreARow { line: 1 }",
        ),
        ("3\n9 0\n", "RowLength { cells: 2, side: 3 } at 2:1, LineGivesTheSide { line: 1 }"),
        ("2\na b\n1 0\n0 9\n", "BadCell(Letter('a')) at 2:1"),
        ("2\n9 ab\n1 0\n0 9\n", "BadCell(Text(\"ab\")) at 2:3"),
        ("O O\n1 0\n0 9\n", "BadCell(Letter('O')) at 1:1"),
        ("1 x\n1 0\n0 9\n", "BadCell(Letter('x')) at 1:3"),
        ("0 0 nan 0\n4321/0000/0090/1234", "BadCell(Text(\"nan\")) at 1:5"),
        ("43x1\n4321/0000/0090/1234", "BadCell(Letter('x')) at 1:3"),
        ("g = [[1, O],\n[0, 9]]", "BadCell(Letter('O')) at 1:10"),
        (
            "3\n0 0 0\n0 9\n0 0 0 1\n",
            "RowLength { cells: 2, side: 3 } at 3:1, LineGivesTheSide { line: 1 }",
        ),
        (
            "[[0,0,0],[0,9],[0,0,0,1]]",
            "RowLength { cells: 2, side: 3 } at 1:11, FirstRowSetsTheSide { line: 1, side: 3 }",
        ),
        (
            "2\n1 0 0 9\n0 0 0 0\n",
            "RowLength { cells: 4, side: 2 } at 2:1, LineGivesTheSide { line: 1 }",
        ),
        ("0,0,0\n0,9,\n0,0,0\n", "RowLength { cells: 2, side: 3 } at 2:1, WriteZeroAtTheEnd"),
        ("0,0,0\n0,,9,0\n0,0,0\n", "EmptyCell at 2:3, WriteZero"),
        ("0,0,0\n,0,9,0\n0,0,0\n", "EmptyCell at 2:1, WriteZero"),
        ("3\n0 0 0\n,0,9,0\n0 0 0\n", "EmptyCell at 3:1, WriteZero"),
        ("3\n0 0 9\n", "MissingRows { rows: 1, side: 3 } at 1:1"),
        (
            "3\n0 0 9\n0 0 0\n3\n",
            "MissingRows { rows: 2, side: 3 } at 1:1, NumberWhereARowIsDue { line: 4 }",
        ),
        (
            "0 0 9\n0 0 0\n",
            "MissingRows { rows: 2, side: 3 } at 1:1, FirstRowSetsTheSide { line: 1, side: 3 }",
        ),
        ("2\n1 0\n0 9\n1 1\n", "ExtraRow { side: 2 } at 4:1, GiveEachASideLine"),
        ("10\n09\n11\n", "ExtraRow { side: 2 } at 3:1, GiveEachASideLine"),
        ("2\n10\n09\n14\n", "TwoReadings(PackedRowOrSide) at 4:1"),
        ("2\n9 1\n14\n", "TwoReadings(RowOrNumber) at 3:1"),
        (
            "2 1 0 0 9\n2 1 0 0 0\n",
            "MissingRows { rows: 2, side: 5 } at 1:1, RowOrWholeGrid { line: 1, side: 5, whole: 2 }",
        ),
        ("2\n1 0\0", "Binary, SaveAsText"),
    ];
    for (text, cause) in cases {
        assert_eq!(read(text), (Vec::new(), cause.to_owned()), "{text:?}");
    }
    assert!(read(b"\xff\x01\x02\n").1.starts_with("Binary"));
    assert!(read("1 ".repeat(10_002)).1.starts_with("Side at 1:1"));
    assert!(
        read("1 ".repeat(10_000) + "\n1 1")
            .1
            .starts_with("RowLength { cells: 2, side: 10000 } at 2:1")
    );
}

#[test]
fn grids_before_a_bad_one_are_delivered() {
    let cases = [
        ("14\n", "NoRows at 4:1, RemoveTheAnswer"),
        ("2\n1 0\n0 0\n", "NoShark at 4:1"),
        ("1O\n", "TwoReadings(SideOrNote) at 4:1"),
        ("\0", "Binary, SaveAsText"),
    ];
    for (rest, cause) in cases {
        let (grids, message) = read(format!("2\n1 0\n0 9\n{rest}"));
        assert_eq!((grids, &*message), (vec!["10/09".to_owned()], cause));
    }
}

/// Found by fuzzing: off the fast path, a row of one cell was taken for packed digits.
#[test]
fn a_1x1_grid_ends_the_same_way_on_both_paths() {
    for row in ["9", " 9"] {
        let (grids, message) = read(format!("1\n{row}\n1\n\0"));
        assert!(grids == ["9"] && message.starts_with("Binary"), "{message}");
    }
}

#[test]
fn notes_say_what_was_skipped_or_assumed() {
    let expected = ["line 1: skipped the text \"␛[31m\"", "line 4: skipped the text \"# end\""];
    assert_eq!(notes("\u{1b}[31m\n\n10/09\n# end"), expected);
    assert_eq!(notes("1 0 0 9"), ["line 1: read this line as a whole 2×2 grid"]);
    assert_eq!(notes("2 1 0 0 9"), [""; 0]);
    assert_eq!(notes("```\n10/09"), ["line 1: skipped the text \"```\""]);
    assert_eq!(notes("{\n\"name\": \"no grid\",\n\"tags\": []\n}"), [""; 0]);
    let long = format!("line 1: skipped the text \"{}…\"", "a".repeat(40));
    assert_eq!(notes(&format!("{}\n10/09", "a".repeat(99))), [long]);
}

struct Endless(&'static [u8], usize);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        for byte in buffer.iter_mut() {
            *byte = self.0[self.1 % self.0.len()];
            self.1 += 1;
        }
        Ok(buffer.len())
    }
}

#[test]
fn endless_input_is_refused() {
    let refuse = |pattern| {
        let mut reader = Reader::new(Endless(pattern, 0));
        let error: ReadError = reader.next().unwrap().unwrap_err();
        assert!(reader.take_notes().is_empty() && reader.next().is_none());
        error
    };
    assert!(matches!(refuse(b"\0").reason(), Problem::Binary));
    assert!(matches!(refuse(b"1 ").reason(), Problem::LineTooLong(1)));
    assert!(matches!(refuse(b"yes\n").reason(), Problem::TooMuchText));
    assert!(matches!(refuse(b"\n").reason(), Problem::TooMuchText));
    for pattern in [&b"1\n"[..], b"1\n\n", b"eat 1 2 3\n"] {
        assert!(read_frames(Endless(pattern, 0), Default::default(), 9, 9).is_err());
    }
}

#[test]
fn the_limits_are_exact() {
    assert_eq!(read("a".repeat(1 << 20) + "\n10/09").0.len(), 1);
    assert!(read("a".repeat((1 << 20) + 1) + "\n10/09").1.starts_with("LineTooLong(1)"));
    assert_eq!(read("\n".repeat(10_000) + "10/09").0.len(), 1);
    assert!(read("\n".repeat(10_001) + "10/09").1.starts_with("TooMuchText"));
}

/// Stands for a terminal at which nothing more has been typed.
struct Waiting;

impl Read for Waiting {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("the reader waited for more"))
    }
}

#[test]
fn a_typed_grid_is_delivered_at_its_last_row() {
    let typed = ["2\n1 0\n0 9\n", "2\r1 0\r0 9\r", "10\n09\n", "2\n1 0 0 9\n", "2 1 0 0 9\n\n"];
    for text in typed {
        let grid =
            Reader::interactive(text.as_bytes().chain(Waiting), Default::default()).next().unwrap();
        assert_eq!(grid.unwrap().compact(), "10/09", "{text:?}");
    }
}

#[test]
fn validate_accepts_only_the_judges_format() {
    let cases = [
        (
            "2\r\n1 0\r\n0 9\r\n",
            "Deviates(Character { expected: Some('\\n'), found: Some('\\r') }) at 1:2",
        ),
        ("2\n1 0\n0 9", "Deviates(Character { expected: Some('\\n'), found: None }) at 3:4"),
        (
            "2\n1 0 \n0 9\n",
            "Deviates(Character { expected: Some('\\n'), found: Some(' ') }) at 2:4",
        ),
        (
            "2\n1\t0\n0 9\n",
            "Deviates(Character { expected: Some(' '), found: Some('\\t') }) at 2:2",
        ),
        (
            "2\n1\u{a0}0\n0 9\n",
            "Deviates(Character { expected: Some(' '), found: Some('\\u{a0}') }) at 2:2",
        ),
        (
            "2\n1 0\n0 9\n2\n1 0\n0 9\n",
            "Deviates(Character { expected: None, found: Some('2') }) at 4:1",
        ),
        ("\u{feff}2\n1 0\n0 9\n", "Deviates(ByteOrderMark)"),
        ("1\n9\n", "Deviates(Side(1))"),
        ("2\n1 0\n0 0\n", "NoShark at 1:1"),
        (&"\n".repeat(70_000), "Deviates(TooLong)"),
    ];
    for (text, cause) in cases {
        assert_eq!(
            facts(&validate(text.as_bytes(), Default::default()).unwrap_err()),
            cause,
            "{text:?}"
        );
    }
}

#[test]
fn frames_may_break_the_rules_but_not_the_shape() {
    let digits = |text: &str| {
        let result =
            read_frames(text.as_bytes(), Default::default(), 3, 2).map_err(|error| facts(&error));
        result.map(|(frames, _)| frames.into_iter().map(|frame| frame.digits).collect::<Vec<_>>())
    };
    assert_eq!(
        digits("2\n99\n87\n\n\ntime 3\n[0, 0]\n[0, 1]\n14\n\n").unwrap(),
        [[9, 9, 8, 7], [0, 0, 0, 1]]
    );
    let chatty =
        "eat (0, 2) size 2 time 4\n(0, 0, 1)\n91\n00\n\n2 0\n\n2 0 4 2\n\nb: [[0,9],[0,0]]\n";
    assert_eq!(digits(chatty).unwrap(), [[9, 1, 0, 0], [0, 9, 0, 0]]);
    assert_eq!(digits("91\n00\n09\n00\n").unwrap().len(), 2);
    for (text, cause) in [
        (
            "000\n000\n\n000\n000\n000\n",
            "MissingRows { rows: 2, side: 3 } at 1:1, BlankLineEndsAFrame",
        ),
        ("00\n00\n\n000\n000\n", "RowLength { cells: 3, side: 2 } at 4:1"),
        (
            "902\n300\n101\n\n002\n30\n901\n\n002\n300\n009",
            "RowLength { cells: 2, side: 3 } at 6:1",
        ),
        ("902\n300\n101\n\n02\n300\n901\n", "RowLength { cells: 2, side: 3 } at 5:1"),
        ("9 1\n1 0\n0 0\n\n0 9\n1 0\n0 1\n", "ExtraRow { side: 2 } at 3:1, BlankLineEndsAFrame"),
        (&"00\n".repeat(7), "TooManyRows(6) at 1:1"),
        ("0000\n0000\n0000\n0000\n", "FrameTooLarge { side: 4, limit: 3 }"),
        ("00\n00\n00\n00\n00\n00\n", "TooManyFrames(2)"),
        ("\n", "NoGrid"),
    ] {
        assert_eq!(digits(text).unwrap_err(), cause, "{text:?}");
    }
}

#[test]
fn titles_are_told_from_rows_at_the_margins() {
    for title in ["Case 1 2 3 of them", "Go", "x", "Il Oo Hi", "1st", "2026.4.28", "a b"] {
        assert_eq!(read(format!("{title}\n1 0\n0 9\n")).0, ["10/09"], "{title}");
    }
    for row in ["lO", "1.2.3", "1-0", "1 2 3 and then"] {
        assert_eq!(read(format!("{row}\n1 0\n0 9\n")).0, [""; 0], "{row}");
    }
    assert_eq!(read("2\nthe rows\n1 0\n0 9\n").0, ["10/09"]);
}

#[test]
fn errors_are_put_into_words() {
    let message =
        |text: &str| Reader::new(text.as_bytes()).find_map(Result::err).unwrap().to_string();
    assert_eq!(
        message("2\n1 0\n0\t\u{9b}\n"),
        "line 3, column 3: the character U+009B is not 0–6 or 9"
    );
    assert!(message(&format!("{SAMPLE}\n1 1 1 1\n")).contains("a fifth row"));
    assert!(message("2\n1 0\n0 9\n2\n1 0\n0 0\n").starts_with("grid 2, line 4, column 1: "));
    assert_eq!(sharklab_reader::printable("a\t\u{7f}\u{202e}"), "a ��");
}

#[test]
fn an_interrupted_read_is_retried_and_a_failed_one_is_reported() {
    struct FailsOnce(Option<io::ErrorKind>);
    impl Read for FailsOnce {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            self.0.take().map_or(Ok(0), |kind| Err(kind.into()))
        }
    }
    let first = |kind| {
        let source = b"2\n1 0\n".chain(FailsOnce(Some(kind))).chain(&b"0 9\n"[..]);
        Reader::new(source).next().unwrap()
    };
    assert!(first(io::ErrorKind::Interrupted).is_ok());
    assert!(matches!(first(io::ErrorKind::BrokenPipe).unwrap_err().reason(), Problem::Io(_)));
}

#[test]
fn a_crlf_is_one_line_ending_and_a_long_title_hides_none() {
    let title = "a title that is longer than two vectors of thirty-two bytes each, and then some";
    let text = format!("{title}\r\n2\r\n1,0\r\n0,7\r\n");
    assert!(read(text).1.ends_with(" at 4:3"));
}

#[test]
fn one_line_is_a_whole_grid_only_if_it_adds_up() {
    assert!(read("3 1 0 0 9").1.starts_with("MissingRows { rows: 1, side: 5 }"));
    assert!(read("2 1 0 0 9 0").1.starts_with("MissingRows { rows: 1, side: 6 }"));
    assert!(read("1 0 0 0\n0 0 0 9\n").1.ends_with("FirstRowSetsTheSide { line: 1, side: 4 }"));
    let typed = "2 1 0 0 9\n".to_owned() + &"0 0 0 0 0\n".repeat(4);
    assert_eq!(
        Reader::interactive(typed.as_bytes(), Default::default()).next().unwrap().unwrap().side(),
        5
    );
}

#[test]
fn a_packed_row_among_spaced_ones_is_read_unless_it_could_be_an_answer() {
    assert_eq!(read("2\n1 0\n09\n").0, ["10/09"]);
    assert_eq!(read("3\n0 0 9\n100\n0 0 0\n").0, ["009/100/000"]);
    assert_eq!(read("[[1,0]\n,[0,9]]").0, ["10/09"]);
}

#[test]
fn the_mark_covers_the_cell_or_the_row() {
    for (text, column, width) in [("2\n1  123\n", 4, 3), ("3\n  1, 0\n", 3, 4)] {
        let error = Reader::new(text.as_bytes()).next().unwrap().unwrap_err();
        let place = error.place().unwrap();
        assert_eq!((place.column, place.width), (column, width), "{text:?}");
    }
}
