//! Encodings, limits, streams and wording. The plain forms of a grid are in `lists/plain.txt`.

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
fn undecoded_and_invisible_characters_are_passed_over() {
    let cp949 = b"\xbf\xb9\xc1\xa6 3\n4\n4\xa1\xa13 2 1\n0\xa00\xa00\xa00\n0 0 9 0\n1 2 3 4\n";
    let unicode = "답 3\u{2028}４\u{85}４，３，２，１\u{2029}0\u{200b} 0 0 0\n0 0 9 0\n1 2 3 4";
    for text in [cp949, unicode.as_bytes()] {
        assert_eq!(read(text), (vec![SAMPLE.to_owned()], String::new()));
    }
    assert!(read(b"\xff\x01\x02\n").1.starts_with("Binary"));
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
    assert!(matches!(refuse(b"1 ").reason(), Problem::LineTooLong { line: 1 }));
    assert!(matches!(refuse(b"yes\n").reason(), Problem::TooMuchText));
    assert!(matches!(refuse(b"\n").reason(), Problem::TooMuchText));
    for pattern in [&b"1\n"[..], b"1\n\n", b"eat 1 2 3\n"] {
        assert!(read_frames(Endless(pattern, 0), Default::default(), 9, 9).is_err());
    }
}

#[test]
fn the_limits_are_exact() {
    assert_eq!(read("a".repeat(1 << 20) + "\n10/09").0.len(), 1);
    assert!(read("a".repeat((1 << 20) + 1) + "\n10/09").1.starts_with("LineTooLong { line: 1 }"));
    assert_eq!(read("\n".repeat(10_000) + "10/09").0.len(), 1);
    assert!(read("\n".repeat(10_001) + "10/09").1.starts_with("TooMuchText"));
    assert!(read("1 ".repeat(10_002)).1.starts_with("Side at 1:1"));
    let widest = "1 ".repeat(10_000) + "\n1 1";
    assert!(read(widest).1.starts_with("RowLength { cells: 2, side: 10000 } at 2:1"));
    let too_long = validate("\n".repeat(70_000).as_bytes(), Default::default()).unwrap_err();
    assert_eq!(facts(&too_long), "Deviates(TooLong)");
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
    let five_rows = "2 1 0 0 9\n".to_owned() + &"0 0 0 0 0\n".repeat(4);
    let grid = Reader::interactive(five_rows.as_bytes(), Default::default()).next().unwrap();
    assert_eq!(grid.unwrap().side(), 5);
}

#[test]
fn errors_are_put_into_words() {
    let message =
        |text: &str| Reader::new(text.as_bytes()).find_map(Result::err).unwrap().to_string();
    assert_eq!(
        message("2\n1 0\n0\t\u{9b}\n"),
        "line 3, column 3: the character U+009B is not 0–6 or 9"
    );
    for (cell, words) in [("17", "17"), ("x", "the letter x"), ("1.5", "\"1.5\"")] {
        assert!(
            message(&format!("2\n9 {cell}\n")).ends_with(&format!(": {words} is not 0–6 or 9"))
        );
    }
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
fn the_mark_covers_the_cell_or_the_row() {
    for (text, column, width) in [("2\n1  123\n", 4, 3), ("3\n  1, 0\n", 3, 4)] {
        let error = Reader::new(text.as_bytes()).next().unwrap().unwrap_err();
        let place = error.place().unwrap();
        assert_eq!((place.column, place.width), (column, width), "{text:?}");
    }
}
