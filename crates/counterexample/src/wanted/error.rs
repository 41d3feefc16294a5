use std::fmt;

use sharklab_core::Grid;
use sharklab_variants::Panic;
use sharklab_words::{Lang, number};

/// Why grids cannot be looked for.
#[derive(Debug)]
#[non_exhaustive]
pub enum WantedError {
    /// No fact has this name.
    UnknownFact(String),
    /// No variant or mistake has this name.
    UnknownName(String),
    /// The text is no condition, or one that no number meets.
    BadCondition,
    /// The conditions contradict each other, or ask for more than a grid of this side holds.
    #[non_exhaustive]
    Impossible {
        /// That side.
        side: usize,
        /// All of them, as text.
        conditions: Vec<String>,
    },
    /// This variant or mistake reports no work.
    NoWork(&'static str),
    /// The side is 0, or above the limit for a search or for this variant or mistake.
    Side {
        /// The variant or mistake, if the limit is its own.
        name: Option<&'static str>,
        /// The largest side.
        limit: usize,
    },
    /// The side is above the one up to which a variant's code holds.
    MaxSide {
        /// That variant.
        name: &'static str,
        /// Its largest side.
        limit: usize,
    },
    /// There are too many grids to try them all.
    TooManyGrids {
        /// How many, or `u64::MAX` if there are more.
        grids: u64,
        /// The most at this side.
        limit: u64,
    },
    /// A variant panicked.
    Panicked {
        /// That variant.
        name: &'static str,
        /// What it was run on.
        grid: Box<Grid>,
        /// Where it panicked, and why.
        panic: Panic,
    },
}

impl WantedError {
    /// One sentence.
    pub fn describe(&self, lang: Lang) -> String {
        match self {
            Self::UnknownFact(name) => lang.unknown_fact(name),
            Self::UnknownName(name) => lang.unknown_subject(name),
            Self::BadCondition => lang.bad_condition().to_owned(),
            Self::Impossible { side, conditions } => {
                lang.impossible_conditions(side, conditions.join(", "))
            }
            Self::NoWork(name) => lang.reports_no_work(name),
            Self::Side { name: None, limit } => lang.too_large_to_search(number(*limit as u64)),
            Self::Side { name: Some(name), limit } => lang.too_large_for(name, limit),
            Self::MaxSide { name, limit } => lang.takes_sides_up_to(name, limit),
            Self::TooManyGrids { grids: u64::MAX, limit } => {
                lang.too_many_to_try(lang.countless_grids(), number(*limit))
            }
            Self::TooManyGrids { grids, limit } => {
                lang.too_many_to_try(lang.grids(*grids), number(*limit))
            }
            Self::Panicked { name, panic, .. } => lang.panicked(name, &panic.place, &panic.message),
        }
    }
}

impl fmt::Display for WantedError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(Lang::English))
    }
}

impl std::error::Error for WantedError {}
