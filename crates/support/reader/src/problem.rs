//! The facts behind an error or a note. `wording` puts them into words.

#![allow(missing_docs, reason = "the name of each case says what it is")]

use std::io;

/// Gives the right answer.
pub(crate) type Solver = fn(&sharklab_core::Grid) -> u64;

/// What is wrong with the input.
#[derive(Debug)]
pub enum Problem {
    Io(io::Error),
    Binary,
    LineTooLong { line: usize },
    TooMuchText,
    NoGrid,
    Side,
    EmptyCell,
    RowLength { cells: usize, side: usize },
    NoRows,
    MissingRows { rows: usize, side: usize },
    ExtraRow { side: usize },
    NoShark,
    SecondShark { first_line: usize, first_column: usize },
    StreamWithoutSides,
    TooManyFrames { limit: usize },
    TooManyRows { limit: usize },
    FrameTooLarge { side: usize, limit: usize },
    BadCell(String),
    TwoReadings(Ambiguity),
    Deviates(Deviation),
}

/// The two ways in which a line can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ambiguity {
    SideOrNote,
    PackedRowOrSide,
    RowOrNumber,
    SideOrWrongAnswer { right: u64 },
    CellsOrNumbering,
    GridOrDate,
    GridOrNumbers,
    CountOrStrayNumber { grids: usize },
}

/// How a text differs from exactly one grid in the judge's format. A character that is `None` is
/// the end of the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deviation {
    TooLong,
    ByteOrderMark,
    Side(usize),
    Character { expected: Option<char>, found: Option<char> },
}

/// What to do about a problem, or which line led to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    SaveAsText,
    RemoveTheAnswer,
    LoneNumberIsASide,
    ReadAsASide { line: usize, digits: usize },
    LineGivesTheSide { line: usize },
    TwoNumbersAreARow { line: usize },
    FirstRowSetsTheSide { line: usize, side: usize },
    RowOrWholeGrid { line: usize, side: usize, whole: usize },
    GiveEachASideLine,
    NumberWhereARowIsDue { line: usize },
    WriteZero,
    WriteZeroAtTheEnd,
    BlankLineEndsAFrame,
    MarkAGridOrADate,
    MarkAGridOrANote,
    Undecoded { line: usize },
    TooLongToSearch,
}

/// Something that the reader passed over or assumed, and that the user should hear of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub(crate) line: usize,
    pub(crate) assumption: Assumption,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Assumption {
    Skipped(String),
    SkippedCells(String),
    SkippedDate(String),
    Undecoded,
    PickedOut { grids: usize, line_ranges: Vec<(usize, usize)> },
    SkippedTable,
    WholeGrid { side: usize },
    NotNumbering,
    WrongAnswer { grid: usize, stated: usize, right: u64 },
}

impl Note {
    pub(crate) fn if_wrong(line: usize, grid: usize, stated: usize, right: u64) -> Option<Self> {
        let assumption = Assumption::WrongAnswer { grid, stated, right };
        (stated as u64 != right).then_some(Self { line, assumption })
    }

    /// Whether it says that some bytes could not be decoded.
    pub fn is_about_the_encoding(&self) -> bool {
        self.assumption == Assumption::Undecoded
    }

    /// Whether it says that the answer after a grid is not the right one.
    pub fn is_a_wrong_answer(&self) -> bool {
        matches!(self.assumption, Assumption::WrongAnswer { .. })
    }
}
