//! The cases in `lists/`. Each has one or more texts, and below them what the reader gives for each.
//!
//! A text ends with ⏹. In it, ⏎ is a line's end, ␍ and the like are control characters, and `@A` and
//! `@B` are two grids. In a result, … stands for any text. A line that starts with § is a heading.

use sharklab_core::Grid;
use sharklab_reader::{Note, Reader, read_frames, validate};

use crate::{expanded, facts, listed, outcome};

fn unescaped(text: &str) -> String {
    let plain = |character| match character {
        '⏎' => '\n',
        '␀'..='␟' => char::from((u32::from(character) - u32::from('␀')) as u8),
        _ => character,
    };
    expanded(text).chars().map(plain).collect()
}

fn fits(pattern: &str, text: &str) -> bool {
    let Some((start, pattern)) = pattern.split_once('…') else { return pattern == text };
    let Some(rest) = text.strip_prefix(start) else { return false };
    (0..=rest.len()).filter_map(|skipped| rest.get(skipped..)).any(|rest| fits(pattern, rest))
}

fn assert_listed(list: &str, read: fn(&str) -> Vec<String>) {
    let mut misread = String::new();
    for case in list.split("\n\n").filter(|case| !case.starts_with('§')) {
        let (texts, expected) = case.rsplit_once("⏹\n").unwrap();
        let expected = expected.lines().map(str::trim).collect::<Vec<_>>().join("\n");
        for text in texts.split("⏹\n") {
            let found = read(&unescaped(text)).join("\n");
            if !fits(&expected, &found) {
                misread += &format!("{text}⏹\nshould give\n{expected}\nbut gives\n{found}\n\n");
            }
        }
    }
    assert!(misread.is_empty(), "{misread}");
}

#[test]
fn plain_forms_and_refusals() {
    assert_listed(include_str!("lists/plain.txt"), |text| {
        let (grids, _, error) = outcome(Reader::new(text.as_bytes()));
        grids.iter().map(Grid::compact).chain(error.as_ref().map(facts)).collect()
    });
}

#[test]
fn grids_among_other_things() {
    assert_listed(include_str!("lists/found.txt"), |text| listed(text, Note::is_a_wrong_answer));
}

/// Each of these cases tells a rule from a slightly different one, so all of its notes are listed.
#[test]
fn the_boundaries_of_the_rules() {
    assert_listed(include_str!("lists/boundaries.txt"), |text| listed(text, |_| true));
}

#[test]
fn deviations_from_the_judges_format() {
    assert_listed(include_str!("lists/strict.txt"), |text| {
        vec![facts(&validate(text.as_bytes(), Default::default()).unwrap_err())]
    });
}

#[test]
fn at_most_two_frames_of_side_3_or_less() {
    assert_listed(include_str!("lists/frames.txt"), |text| {
        match read_frames(text.as_bytes(), Default::default(), 3, 2) {
            Ok((frames, notes)) => {
                let digits =
                    frames.iter().map(|frame| frame.digits.iter().map(u8::to_string).collect());
                digits.chain(notes.iter().map(|note| format!("{note:?}"))).collect()
            }
            Err(error) => vec![facts(&error)],
        }
    });
}
