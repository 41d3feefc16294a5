//! Generated notes that mix grids, answers, dates, scores and remarks. The "answer" to a grid here
//! is 9 more than its number of fish, so that answers often look like packed rows.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use sharklab_core::Grid;
use sharklab_reader::{Note, ReadError, Reader};

use crate::{any_grid, facts, outcome, seeded};

fn answer(grid: &Grid) -> u64 {
    grid.fish_count() as u64 + 9
}

/// What stands before a grid, between its cells, between its rows, and after it. `N` is its side.
const LAYOUTS: [[&str; 4]; 11] = [
    ["N\n", " ", "\n", ""],
    ["N\n", "", "\n", ""],
    ["", "", "/", ""],
    ["first,", "", "/", ",done"],
    ["Test #1: ", "", "/", ""],
    ["The next one is ", "", "/", " I think."],
    ["grid = [[", ",", "],[", "]]"],
    ["{\"grid\":[[", ", ", "], [", "]]}"],
    ["cases.add(\"N\\n", " ", "\\n", "\");"],
    ["grid:\n  - ", " ", "\n  - ", ""],
    ["grid:\n  - [", ", ", "]\n  - [", "]"],
];

/// `A` is the answer.
const ANSWERS: [&str; 5] = ["", "", "\nanswer: A", "\nResult\nA", "\n정답은 A"];

const REMARKS: [&str; 14] = [
    "",
    "Submitted 10/09",
    "Due 09/17",
    "Due: 09/15",
    "Marks this week:\n90\n65",
    "2030/09/19 12:09",
    "Score 90/100",
    "Passed 19/20 (09/10 before)",
    "the shark goes (0, 9) -> (1, 2)",
    "dx = [0, 0, 1, -1]",
    "# 2 fish are left",
    "Quiz (19/01)",
    "sizes 100/200/300",
    "3번 문제, 10/09 제출",
];

#[derive(Clone, Debug)]
struct Entry {
    grid: Grid,
    layout: [&'static str; 4],
    answer: &'static str,
    remark: &'static str,
}

prop_compose! {
    fn any_entry()(
        grid in any_grid(3..=7),
        layout in select(&LAYOUTS[..]),
        answer in select(&ANSWERS[..]),
        remark in select(&REMARKS[..]),
    ) -> Entry {
        Entry { grid, layout, answer, remark }
    }
}

impl Entry {
    fn cells(&self) -> Vec<Vec<String>> {
        self.grid.rows().map(|row| row.iter().map(u8::to_string).collect()).collect()
    }

    fn written(&self) -> String {
        self.written_with(&self.cells(), answer(&self.grid))
    }

    fn written_with(&self, cells: &[Vec<String>], answer: u64) -> String {
        let [before, between_cells, between_rows, after] = self.layout;
        let rows: Vec<String> = cells.iter().map(|row| row.join(between_cells)).collect();
        let before = before.replace('N', &self.grid.side().to_string());
        let answer = self.answer.replace('A', &answer.to_string());
        format!("{}\n\n{before}{}{after}{answer}\n\n", self.remark, rows.join(between_rows))
    }
}

fn read(text: &str) -> (Vec<Grid>, Vec<Note>, Option<ReadError>) {
    outcome(Reader::new(text.as_bytes()).checking_answers_with(answer))
}

fn grids_of(entries: &[Entry]) -> Vec<Grid> {
    entries.iter().map(|entry| entry.grid.clone()).collect()
}

fn wrong_answers(notes: &[Note]) -> usize {
    notes.iter().filter(|note| note.is_a_wrong_answer()).count()
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_grid_is_invented_or_dropped(entries in prop::collection::vec(any_entry(), 1..=4)) {
        let text: String = entries.iter().map(Entry::written).collect();
        let (grids, notes, error) = read(&text);
        prop_assert!(error.is_none() && wrong_answers(&notes) == 0, "{text}{error:?} {notes:?}");
        prop_assert_eq!(grids, grids_of(&entries), "{}", text);
    }

    #[test]
    fn a_bare_date_or_score_is_refused_among_slashed_grids_and_skipped_among_others(
        mut entries in prop::collection::vec(any_entry(), 1..=4),
        which in any::<Index>(),
        pair in select(&["10/09", "09/10", "19/01", "12/25", "19/20", "39/45", "09/50"][..]),
    ) {
        which.get_mut(&mut entries).remark = pair;
        let text: String = entries.iter().map(Entry::written).collect();
        let (grids, _, error) = read(&text);
        let is_refused = entries.iter().any(|entry| entry.layout[2] == "/");
        let names_both = error.map(|error| facts(&error).starts_with("TwoReadings(GridOrDate)"));
        prop_assert_eq!(names_both, is_refused.then_some(true), "{}", text);
        let read_up_to = if is_refused { which.index(entries.len()) } else { entries.len() };
        prop_assert_eq!(grids, grids_of(&entries[..read_up_to]), "{}", text);
    }

    #[test]
    fn small_grids_alone_are_all_read(grids in prop::collection::vec(any_grid(2..=2), 1..=4)) {
        let text: String = grids.iter().map(|grid| grid.compact() + "\n").collect();
        prop_assert_eq!(read(&text).0, grids, "{}", text);
    }

    #[test]
    fn answers_listed_last_are_no_grid(mut entries in prop::collection::vec(any_entry(), 2..=4)) {
        entries.iter_mut().for_each(|entry| entry.answer = "");
        let mut text: String = entries.iter().map(Entry::written).collect();
        text.extend(entries.iter().map(|entry| format!("{}\n", answer(&entry.grid))));
        let (grids, notes, error) = read(&text);
        prop_assert!(error.is_none() && wrong_answers(&notes) == 0, "{text}{error:?} {notes:?}");
        prop_assert_eq!(grids, grids_of(&entries), "{}", text);
    }

    #[test]
    fn a_wrong_answer_gets_one_warning(
        mut entries in prop::collection::vec(any_entry(), 1..=4),
        which in any::<Index>(),
        label in select(&ANSWERS[2..]),
    ) {
        which.get_mut(&mut entries).answer = label;
        let mut texts: Vec<String> = entries.iter().map(Entry::written).collect();
        let wrong = which.get(&entries);
        *which.get_mut(&mut texts) = wrong.written_with(&wrong.cells(), 8);
        prop_assert_eq!(wrong_answers(&read(&texts.concat()).1), 1, "{}", texts.concat());
    }

    #[test]
    fn a_mistyped_grid_is_refused_on_its_own_lines(
        entries in prop::collection::vec(any_entry(), 1..=4),
        which in any::<Index>(),
        (row, column) in any::<(Index, Index)>(),
        slip in select(&["O", "7", "", "11"][..]),
    ) {
        let mut texts: Vec<String> = entries.iter().map(Entry::written).collect();
        let (index, mut cells) = (which.index(entries.len()), which.get(&entries).cells());
        let side = cells.len();
        let cell = &mut cells[row.index(side)][column.index(side)];
        // Without its 9, `100/100/1100` is as likely a list of numbers.
        prop_assume!(cell != "9" || !entries[index].layout[1].is_empty());
        *cell = slip.to_owned();
        texts[index] = entries[index].written_with(&cells, answer(&entries[index].grid));

        let (text, lines_before) = (texts.concat(), texts[..index].concat().lines().count());
        let (grids, _, error) = read(&text);
        let line = error.as_ref().and_then(|error| Some(error.place()?.line));
        let own_lines = lines_before + 3..lines_before + texts[index].lines().count();
        prop_assert!(line.is_some_and(|line| own_lines.contains(&line)), "{text}{error:?}");
        prop_assert_eq!(grids, grids_of(&entries[..index]), "{}", text);
    }
}
