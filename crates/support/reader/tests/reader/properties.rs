//! Any grid in any accepted form reads back the same, and no input panics.

use std::io::{self, Read};

use proptest::prelude::*;
use proptest::sample::select;
use sharklab_core::Grid;
use sharklab_reader::{Reader, read_frames, validate};

use crate::{any_grid, seeded};

#[derive(Clone, Debug)]
struct Form {
    separator: &'static str,
    brackets: (&'static str, &'static str),
    quote: &'static str,
    ending: &'static str,
    title: &'static str,
    zero: char,
    side_line: bool,
    final_newline: bool,
    encoding: &'static str,
}

prop_compose! {
    fn any_form()(
        separator in select(&[" ", " ", "", "  ", "\t", ",", ", ", ";", "\u{a0}", "\u{3000}", "\u{200b} "][..]),
        brackets in select(&[("", ""), ("", ""), ("[", "],"), ("{", "}"), ("(", ")"), (" ", " ")][..]),
        quote in select(&["", "", "\"", "'"][..]),
        ending in select(&["\n", "\r\n", "\r", "\n\n", "\u{2028}"][..]),
        title in select(&["", "예제 입력 3", "# 1 2 3", "```", "answer: 14"][..]),
        zero in select(&['0', '0', '０'][..]),
        side_line in any::<bool>(),
        final_newline in any::<bool>(),
        encoding in select(&["utf-8", "utf-8-bom", "utf-16le", "utf-16be"][..]),
    ) -> Form {
        Form { separator, brackets, quote, ending, title, zero, side_line, final_newline, encoding }
    }
}

fn write(grids: &[Grid], form: &Form) -> Vec<u8> {
    let quote = if form.separator.is_empty() { "" } else { form.quote };
    let cell = |&digit: &u8| {
        format!("{quote}{}{quote}", char::from_u32(form.zero as u32 + u32::from(digit)).unwrap())
    };
    let mut lines = Vec::new();
    for grid in grids {
        lines.push(form.title.to_owned());
        if form.side_line || grids.len() > 1 {
            lines.push(grid.side().to_string());
        }
        for row in grid.rows() {
            let cells = row.iter().map(cell).collect::<Vec<_>>().join(form.separator);
            lines.push(format!("{}{cells}{}", form.brackets.0, form.brackets.1));
        }
    }
    let text = lines.join(form.ending) + if form.final_newline { form.ending } else { "" };
    let marked = format!("\u{feff}{text}");
    match form.encoding {
        "utf-8" => text.into_bytes(),
        "utf-8-bom" => marked.into_bytes(),
        "utf-16le" => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}

/// What stands before a grid, before each of its lines, between them, and after it.
fn any_setting() -> impl Strategy<Value = [&'static str; 4]> {
    select(vec![
        ["2030/09/19\n", "", "\n", "\n"],
        ["Case 7 (2 fish at (0, 9))\n", "", "\n", "\nResult\n5\n"],
        ["3)\n", "", "\n\n", "\n\n(0, 1) -> (1, 9)\n"],
        ["/*\n", " * ", "\n", "\n */\n"],
        ["print(answer)\n", "# ", "\n", "\n"],
        ["cases.add(\"", "", "\\n", "\", 14);\n"],
    ])
}

fn write_in(setting: [&str; 4], texts: &[String]) -> String {
    let [before, margin, between, after] = setting;
    let set = |text: &String| {
        let lines: Vec<String> = text.lines().map(|line| format!("{margin}{line}")).collect();
        format!("{before}{}{after}", lines.join(between))
    };
    texts.iter().map(set).collect()
}

/// A pipe that gives a few bytes at a time.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(self.1 as u64).read(buffer)
    }
}

fn outcomes(source: impl Read) -> Vec<Result<Grid, String>> {
    Reader::new(source).map(|result| result.map_err(|error| error.to_string())).collect()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_form_reads_back(
        grids in prop::collection::vec(any_grid(2..=24), 1..=3),
        form in any_form(),
        chunk in select(&[1, 7, 1 << 20][..]),
    ) {
        let expected: Vec<_> = grids.iter().cloned().map(Ok).collect();
        prop_assert_eq!(outcomes(Trickle(&write(&grids, &form), chunk)), expected);
    }

    #[test]
    fn grids_are_found_in_any_setting(grids in prop::collection::vec(any_grid(2..=24), 1..=3), setting in any_setting()) {
        let texts: Vec<String> = grids.iter().map(Grid::to_string).collect();
        let expected: Vec<_> = grids.into_iter().map(Ok).collect();
        prop_assert_eq!(outcomes(write_in(setting, &texts).as_bytes()), expected);
    }

    #[test]
    fn a_mistyped_row_is_never_skipped_in_any_setting(
        grids in prop::collection::vec(any_grid(2..=24), 1..=3),
        setting in any_setting(),
        which in any::<prop::sample::Index>(),
        slip in select(&["O", "7", "", "1 1", "11", "?"][..]),
    ) {
        let mut texts: Vec<String> = grids.iter().map(Grid::to_string).collect();
        let text = which.get_mut(&mut texts);
        let rows_start = text.find('\n').unwrap() + 1;
        let cell = rows_start + 2 * which.index((text.len() - rows_start) / 2);
        text.replace_range(cell..=cell, slip);
        let text = write_in(setting, &texts);
        prop_assert!(outcomes(text.as_bytes()).last().unwrap().is_err(), "{text}");
    }

    /// A trailing space keeps every row off the fast path.
    #[test]
    fn the_fast_path_agrees_with_the_slow_one(grid in any_grid(2..=24), at in any::<usize>(), byte in 0x20..0x7f_u8) {
        let mut text = grid.to_string().into_bytes();
        let at = at % text.len();
        text[at] = byte;
        let padded = String::from_utf8_lossy(&text).replace('\n', " \n");
        prop_assert_eq!(outcomes(&text[..]), outcomes(padded.as_bytes()));
    }

    #[test]
    fn no_input_panics_or_leaks_a_control_character(
        bytes in prop_oneof![
            prop::collection::vec(any::<u8>(), 0..200),
            prop::collection::vec(select(&b"0012299 \n\n\r,;[]/#=.xO\x1b\xa0"[..]), 0..40),
            prop::collection::vec(select(&b"001239   \n\n\n\"\\n*:()-a"[..]), 0..60),
        ],
    ) {
        let mut errors: Vec<_> = Reader::new(&bytes[..]).checking_answers_with(|_| 1).filter_map(Result::err).collect();
        errors.extend(validate(&bytes[..], Default::default()).err());
        errors.extend(read_frames(&bytes[..], Default::default(), 9, 9).err());
        for error in errors {
            let shown = format!("{error}{}", error.place().map_or("", |place| &place.text));
            prop_assert!(!shown.contains(char::is_control), "{shown:?}");
        }
    }
}
