//! Texts at the margins of the reader's rules. Each tells a rule from a slightly different one.
//!
//! In the two lists a case is a text, with ⏎ for a line's end and ⏹ for its own, and below it all that
//! the reader gives: the grids, the notes and the error. The "answer" to a grid is its
//! number of fish.

use sharklab_reader::read_frames;

use crate::{facts, listed};

fn grids(text: &str) -> Vec<String> {
    listed(text, |_| true)
}

/// At most two frames, of side 3 or less.
fn frames(text: &str) -> Vec<String> {
    match read_frames(text.as_bytes(), Default::default(), 3, 2) {
        Ok((frames, notes)) => {
            let digits =
                frames.iter().map(|frame| frame.digits.iter().map(u8::to_string).collect());
            digits.chain(notes.iter().map(|note| format!("{note:?}"))).collect()
        }
        Err(error) => vec![facts(&error)],
    }
}

fn assert_listed(list: &str, read: fn(&str) -> Vec<String>) {
    let list = list.replace("\r\n", "\n");
    let misread = |case: &str| {
        let (text, expected) = case.split_once("⏹\n").unwrap();
        let found = read(&text.replace('⏎', "\n"));
        (!expected.lines().map(str::trim).eq(&found)).then(|| format!("{case}\n  but {found:?}\n"))
    };
    let misread: String = list.split("\n\n").filter_map(misread).collect();
    assert!(misread.is_empty(), "{misread}");
}

#[test]
fn the_listed_grids() {
    assert_listed(include_str!("grids.txt"), grids);
}

#[test]
fn the_listed_frames() {
    assert_listed(include_str!("frames.txt"), frames);
}

#[test]
fn a_text_is_searched_up_to_its_limits() {
    // The date ends the stream at once, so only a search finds the grid.
    let is_found = |rest: String| grids(&format!("2030/01/15\n93/31\n{rest}"))[0] == "93/31";
    let of_lines = |lines: usize| "\n".repeat(lines - 2);
    assert!(is_found(of_lines(250_000)) && !is_found(of_lines(250_001)));

    let of_bytes = |bytes: usize| {
        let mut comments = format!("#{}\n", " ".repeat(99_998)).repeat(90);
        comments.truncate(bytes - "2030/01/15\n19/01\n".len());
        comments
    };
    assert!(is_found(of_bytes(8 << 20)) && !is_found(of_bytes((8 << 20) + 1)));
}
