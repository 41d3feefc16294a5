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
    /// With the number of the line.
    LineTooLong(usize),
    TooMuchText,
    NoGrid,
    Side,
    EmptyCell,
    RowLength {
        cells: usize,
        side: usize,
    },
    NoRows,
    MissingRows {
        rows: usize,
        side: usize,
    },
    ExtraRow {
        side: usize,
    },
    NoShark,
    /// With the place of the first.
    SecondShark {
        line: usize,
        column: usize,
    },
    StreamWithoutSides,
    /// With the limit.
    TooManyFrames(usize),
    /// With the limit.
    TooManyRows(usize),
    FrameTooLarge {
        side: usize,
        limit: usize,
    },
    BadCell(BadCell),
    TwoReadings(Ambiguity),
    Deviates(Deviation),
}

/// What stands where a digit from 0 to 6, or 9, should. The text is cut short and made printable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadCell {
    Number(String),
    Letter(char),
    /// It may be invisible, or look like another character.
    OddCharacter(char),
    Text(String),
}

/// The two ways in which a line can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ambiguity {
    SideOrNote,
    PackedRowOrSide,
    RowOrNumber,
    /// With the right answer.
    SideOrWrongAnswer(u64),
    CellsOrNumbering,
    GridOrDate,
    GridOrNumbers,
    CountOrStrayNumber {
        grids: usize,
    },
}

/// How a text differs from exactly one grid in the judge's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deviation {
    TooLong,
    ByteOrderMark,
    Side(usize),
    /// `None` is the end of the file.
    Character {
        expected: Option<char>,
        found: Option<char>,
    },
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
    PickedOut {
        grids: usize,
        /// The first and the last of each.
        lines: Vec<(usize, usize)>,
    },
    SkippedTable,
    WholeGrid {
        side: usize,
    },
    NotNumbering,
    WrongAnswer {
        grid: usize,
        stated: usize,
        right: u64,
    },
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
