//! Texts at the margins of the reader's rules. Each tells a rule from a slightly different one.
//!
//! In the two lists a case is a text, with ⏎ for a line's end and ⏹ for its own, and below it all that
//! the reader gives: grids and notes as they come, and then the error. The "answer" to a grid is its
//! number of fish.

#[path = "../facts/mod.rs"]
mod facts;

use facts::facts;
use sharklab_reader::{Note, Problem, Reader, read_frames};

fn note_facts(note: &Note) -> String {
    format!("{note:?}")
}

fn grids(text: &str) -> Vec<String> {
    let mut reader =
        Reader::new(text.as_bytes()).checking_answers_with(|grid| grid.fish_count() as u64);
    let (mut said, mut error) = (Vec::new(), None);
    loop {
        let result = reader.next();
        match &result {
            Some(Ok(grid)) => said.push(grid.compact()),
            Some(Err(failure)) => error = Some(facts(failure)),
            None => {}
        }
        said.extend(reader.take_notes().iter().map(note_facts));
        if result.is_none() {
            said.extend(error);
            return said;
        }
    }
}

/// At most two frames, of side 3 or less.
fn frames(text: &str) -> Vec<String> {
    match read_frames(text.as_bytes(), 3, 2) {
        Ok((frames, notes)) => {
            let digits =
                frames.iter().map(|frame| frame.digits.iter().map(u8::to_string).collect());
            digits.chain(notes.iter().map(note_facts)).collect()
        }
        Err(error) => vec![facts(&error)],
    }
}

fn assert_listed(list: &str, read: fn(&str) -> Vec<String>) {
    for case in list.replace("\r\n", "\n").split("\n\n") {
        let (text, expected) = case.split_once("⏹\n").unwrap();
        let expected: Vec<&str> = expected.lines().map(str::trim).collect();
        assert_eq!(read(&text.replace('⏎', "\n")), expected, "{text}");
    }
}

#[test]
fn the_listed_grids() {
    assert_listed(include_str!("grids.txt"), grids);
}

#[test]
fn the_listed_frames() {
    assert_listed(include_str!("frames.txt"), frames);
}

fn wrong_answers(text: &str) -> Vec<String> {
    grids(text).into_iter().filter(|said| said.contains("WrongAnswer")).collect()
}

#[test]
fn an_answer_before_its_grid_is_not_held_against_the_grid_before() {
    let sorted_keys =
        "{\"expected\":2,\n\"grid\":[[1,9],[0,1]]}\n{\"expected\":1,\n\"grid\":[[1,9],[0,0]]}";
    assert_eq!(grids(sorted_keys)[..1], ["19/01"]);
    assert_eq!(wrong_answers(sorted_keys), [""; 0]);
}

#[test]
fn an_answer_between_two_grids_on_one_line_belongs_to_the_first() {
    let notes = wrong_answers("2030/01/15\n[[1,9],[0,1]] answer 7 then [[1,9],[0,0]] answer 1");
    assert_eq!(
        notes,
        ["Note { line: 2, assumption: WrongAnswer { grid: 1, stated: 7, right: 2 } }"]
    );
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

#[test]
fn a_problem_displays_itself_in_english() {
    assert_eq!(Problem::NoShark.to_string(), "this grid has no shark (9)");
}
