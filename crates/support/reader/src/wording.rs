//! Picks the phrase for each error and note. `Display` gives the English.

use std::fmt;

use sharklab_words::Lang;

use crate::error::excerpt;
use crate::problem::Assumption;
use crate::{Advice, Ambiguity, Deviation, Note, Problem, ReadError};

impl ReadError {
    /// The place, and then the problem.
    pub fn describe(&self, lang: Lang) -> String {
        let grid = (self.grid() > 1).then(|| lang.grid_number(self.grid()));
        let place = self.place().map(|place| lang.line_and_column(place.line, place.column));
        let location: Vec<String> = grid.into_iter().chain(place).collect();
        let problem = self.reason().describe(lang);
        if location.is_empty() { problem } else { format!("{}: {problem}", location.join(", ")) }
    }
}

impl Problem {
    /// In a few words.
    pub fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Io(error) => lang.io_error(error),
            Self::Binary => lang.binary_data().into(),
            Self::LineTooLong { line } => lang.line_too_long(line),
            Self::TooMuchText => lang.too_much_text().into(),
            Self::NoGrid => lang.no_grid().into(),
            Self::Side => lang.side_out_of_range().into(),
            Self::BadCell(cell) => lang.bad_cell(describe_cell(lang, cell)),
            Self::EmptyCell => lang.empty_cell().into(),
            Self::RowLength { cells, side } => lang.row_length(lang.cells(*cells as u64), side),
            Self::NoRows => lang.no_rows().into(),
            Self::MissingRows { rows, side } => lang.missing_rows(lang.rows(*rows as u64), side),
            Self::ExtraRow { side } => lang.extra_row(lang.ordinal(side + 1), side),
            Self::NoShark => lang.no_shark().into(),
            Self::SecondShark { first_line, first_column } => {
                lang.second_shark(lang.line_and_column(first_line, first_column))
            }
            Self::StreamWithoutSides => lang.stream_without_sides().into(),
            Self::TwoReadings(ambiguity) => {
                let [first, second] = ambiguity.readings(lang);
                lang.either(first, second)
            }
            Self::Deviates(deviation) => deviation.describe(lang),
            Self::TooManyFrames { limit } => lang.too_many_frames(limit),
            Self::TooManyRows { limit } => lang.too_many_rows(limit),
            Self::FrameTooLarge { side, limit } => lang.frame_too_large(side, limit),
        }
    }
}

/// A character that may be invisible, or look like another, is given by its code.
fn describe_cell(lang: Lang, cell: &str) -> String {
    match cell.parse::<char>() {
        _ if cell.bytes().all(|byte| byte.is_ascii_digit()) => excerpt(cell),
        Ok(letter) if letter.is_alphabetic() => lang.the_letter(letter),
        Ok(other) if !other.is_ascii_graphic() => by_code(lang, other),
        _ => format!("\"{}\"", excerpt(cell)),
    }
}

impl Ambiguity {
    fn readings(self, lang: Lang) -> [String; 2] {
        match self {
            Self::SideOrNote => [lang.mistyped_side(), lang.unmarked_note()].map(String::from),
            Self::PackedRowOrSide => {
                [lang.surplus_packed_row(), lang.side_without_rows()].map(String::from)
            }
            Self::RowOrNumber => {
                [lang.row_without_spaces(), lang.number_after_short_grid()].map(String::from)
            }
            Self::SideOrWrongAnswer { right } => {
                [lang.side_with_no_rows().into(), lang.a_wrong_answer(right)]
            }
            Self::CellsOrNumbering => {
                [lang.grid_that_is_not_square(), lang.numbered_grid()].map(String::from)
            }
            Self::GridOrDate => [lang.small_grid(), lang.date_or_score()].map(String::from),
            Self::GridOrNumbers => [lang.a_grid(), lang.list_of_numbers()].map(String::from),
            Self::CountOrStrayNumber { grids } => {
                [lang.count_of_missing_grids(lang.grids(grids as u64)), lang.unmarked_note().into()]
            }
        }
    }
}

impl Deviation {
    fn describe(self, lang: Lang) -> String {
        match self {
            Self::TooLong => lang.too_long_for_the_judge().into(),
            Self::ByteOrderMark => lang.byte_order_mark().into(),
            Self::Side(side) => lang.side_beyond_the_judge(side),
            Self::Character { expected, found } => {
                lang.expected_and_found(by_name(lang, expected), by_name(lang, found))
            }
        }
    }
}

fn by_name(lang: Lang, character: Option<char>) -> String {
    match character {
        None => lang.end_of_file().into(),
        Some('\n') => lang.newline().into(),
        Some('\r') => lang.carriage_return().into(),
        Some(' ') => lang.space().into(),
        Some('\t') => lang.tab().into(),
        Some(visible) if visible.is_ascii_graphic() => format!("'{visible}'"),
        Some(other) => by_code(lang, other),
    }
}

fn by_code(lang: Lang, character: char) -> String {
    lang.the_character(format_args!("{:04X}", u32::from(character)))
}

impl Advice {
    /// In a few words.
    pub fn describe(self, lang: Lang) -> String {
        match self {
            Self::SaveAsText => lang.save_as_text().into(),
            Self::RemoveTheAnswer => lang.remove_the_answer().into(),
            Self::LoneNumberIsASide => lang.lone_number_is_a_side().into(),
            Self::ReadAsASide { line, digits } => lang.read_as_a_side(line, digits),
            Self::LineGivesTheSide { line } => lang.line_gives_the_side(line),
            Self::TwoNumbersAreARow { line } => lang.two_numbers_are_a_row(line),
            Self::FirstRowSetsTheSide { line, side } => lang.first_row_sets_the_side(line, side),
            Self::RowOrWholeGrid { line, side, whole } => lang.row_or_whole_grid(line, side, whole),
            Self::GiveEachASideLine => lang.give_each_a_side_line().into(),
            Self::NumberWhereARowIsDue { line } => lang.number_where_a_row_is_due(line),
            Self::MarkAGridOrADate => lang.mark_a_grid_or_a_date().into(),
            Self::MarkAGridOrANote => lang.mark_a_grid_or_a_note().into(),
            Self::Undecoded { line } => lang.on_line(line, lang.undecoded()),
            Self::TooLongToSearch => lang.too_long_to_search().into(),
            Self::WriteZero => lang.write_zero().into(),
            Self::WriteZeroAtTheEnd => lang.write_zero_at_the_end().into(),
            Self::BlankLineEndsAFrame => lang.blank_line_ends_a_frame().into(),
        }
    }
}

impl Note {
    /// The line, and what was done with it.
    pub fn describe(&self, lang: Lang) -> String {
        let message = match &self.assumption {
            Assumption::Skipped(text) => lang.skipped_text(text),
            Assumption::SkippedCells(text) => lang.skipped_cells(text),
            Assumption::SkippedDate(text) => lang.skipped_date(text),
            Assumption::Undecoded => lang.undecoded().into(),
            Assumption::PickedOut { grids, line_ranges } => {
                return picked_out(lang, *grids, line_ranges);
            }
            Assumption::SkippedTable => lang.skipped_table().into(),
            Assumption::NotNumbering => lang.read_as_cells().into(),
            Assumption::WrongAnswer { grid, stated, right } => {
                lang.stated_answer_is_wrong(grid, stated, right)
            }
            Assumption::WholeGrid { side } => lang.read_as_whole_grid(side),
        };
        lang.on_line(self.line, message)
    }
}

fn picked_out(lang: Lang, grids: usize, lines: &[(usize, usize)]) -> String {
    const MOST_LISTED: usize = 20;
    let range = |&(first, last): &(usize, usize)| {
        if first == last { first.to_string() } else { format!("{first}–{last}") }
    };
    let mut ranges: Vec<String> = lines.iter().map(range).collect();
    if ranges.len() > MOST_LISTED {
        ranges.splice(MOST_LISTED - 1..ranges.len() - 1, ["…".into()]);
    }
    let (grids, ranges) = (lang.grids(grids as u64), ranges.join(", "));
    match lines {
        [(first, last)] if first == last => lang.picked_out_on_one_line(grids, ranges),
        _ => lang.picked_out(grids, ranges),
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(Lang::English))
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(Lang::English))
    }
}

impl std::error::Error for ReadError {}
