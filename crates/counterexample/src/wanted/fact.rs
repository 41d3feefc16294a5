//! The numbers that can be asked of a grid.

use std::fmt;
use std::str::FromStr;

use sharklab_core::{Grid, Hunt, Observer, Pos, Shark};
use sharklab_level_order::LevelOrder;
use sharklab_variants::{Panic, Solver, Variant};

use super::{Condition, WantedError};
use crate::Subject;

/// A number that a grid has. `Display` and `FromStr` use the names that `sharklab gen` takes.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Fact {
    /// `answer`.
    Answer,
    /// `meals`.
    Meals,
    /// `fish`.
    Fish,
    /// `final-size`.
    FinalSize,
    /// `longest-swim`.
    LongestSwim,
    /// `ties`: the meals at which several fish are nearest.
    Ties,
    /// `work:VARIANT`: the sum of its counts.
    Work(Variant),
    /// `error:NAME`: how far the total of a variant or a mistake is from the right one. A hunt that
    /// never ends is wrong by the whole answer, and by at least 1.
    Error(Subject),
}

impl Fact {
    /// Those that name no variant or mistake.
    pub(super) const PLAIN: [Self; 6] =
        [Self::Answer, Self::Meals, Self::Fish, Self::FinalSize, Self::LongestSwim, Self::Ties];

    /// Its value on this grid.
    pub fn of(&self, grid: &Grid) -> u64 {
        let meals = || Variant::FASTEST.meals(grid);
        match self {
            Self::Answer => Variant::FASTEST.answer(grid),
            Self::Meals => meals().count() as u64,
            Self::Fish => grid.fish_count() as u64,
            Self::FinalSize => {
                meals().last().map_or(Shark::new(grid.shark()).size, |meal| meal.size).into()
            }
            Self::LongestSwim => meals().map(|meal| meal.distance as u64).max().unwrap_or(0),
            Self::Ties => ties(grid),
            Self::Work(variant) => variant.work(grid).total(),
            Self::Error(subject) => {
                let right = Variant::FASTEST.answer(grid);
                let got = subject.outcome(grid).answer();
                got.map_or(right.max(1), |got| got.abs_diff(right as i64))
            }
        }
    }

    /// Like [`Self::of`], but a variant's panic is an error.
    pub(super) fn measure(&self, grid: &Grid) -> Result<u64, WantedError> {
        self.catching(grid, Self::of)
    }

    /// Calls a function that runs this fact's variant, and turns a panic into an error.
    pub(super) fn catching(
        &self,
        grid: &Grid,
        run: fn(&Self, &Grid) -> u64,
    ) -> Result<u64, WantedError> {
        Panic::catch(|| run(self, grid)).map_err(|panic| WantedError::Panicked {
            name: self.subject().map_or(Variant::FASTEST.name(), |subject| subject.name),
            grid: Box::new(grid.clone()),
            panic,
        })
    }

    /// The condition that it is this much or more.
    pub fn at_least(self, least: u64) -> Condition {
        Condition { fact: self, values: least..=u64::MAX }
    }

    /// The condition that it is this much or less.
    pub fn at_most(self, most: u64) -> Condition {
        Condition { fact: self, values: 0..=most }
    }

    /// The variant or mistake that it names, if any.
    pub fn subject(&self) -> Option<Subject> {
        match *self {
            Self::Work(variant) => Some(variant.into()),
            Self::Error(subject) => Some(subject),
            _ => None,
        }
    }

    /// Takes the direction order and the cap from `subject`.
    pub fn set_parameters(&mut self, subject: Subject) {
        match self {
            Self::Work(variant) => *variant = variant.with_order(subject.order),
            Self::Error(own) => *own = subject,
            _ => {}
        }
    }

    /// As `FromStr`, with the names of these subjects.
    pub fn parse(
        text: &str,
        mut subjects: impl Iterator<Item = Subject>,
    ) -> Result<Self, WantedError> {
        let text = text.trim();
        let mut named = |name: &str| {
            let subject = subjects.find(|subject| subject.name == name.trim());
            subject.ok_or_else(|| WantedError::UnknownName(name.trim().to_owned()))
        };
        match text.split_once(':') {
            Some(("error", name)) => Ok(Self::Error(named(name)?)),
            Some(("work", name)) => {
                let subject = named(name)?;
                subject.variant().map(Self::Work).ok_or(WantedError::NoWork(subject.name))
            }
            _ => Self::PLAIN
                .into_iter()
                .find(|fact| fact.to_string() == text)
                .ok_or_else(|| WantedError::UnknownFact(text.to_owned())),
        }
    }
}

impl FromStr for Fact {
    type Err = WantedError;

    fn from_str(text: &str) -> Result<Self, WantedError> {
        Self::parse(text, Subject::all())
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Answer => f.write_str("answer"),
            Self::Meals => f.write_str("meals"),
            Self::Fish => f.write_str("fish"),
            Self::FinalSize => f.write_str("final-size"),
            Self::LongestSwim => f.write_str("longest-swim"),
            Self::Ties => f.write_str("ties"),
            Self::Work(variant) => write!(f, "work:{}", variant.name()),
            Self::Error(subject) => write!(f, "error:{}", subject.name),
        }
    }
}

/// The cells of the last level that a search has reached.
#[derive(Default)]
struct LastLevel {
    distance: usize,
    cells: Vec<Pos>,
}

impl Observer for LastLevel {
    fn visit(&mut self, pos: Pos, distance: usize) {
        if std::mem::replace(&mut self.distance, distance) != distance {
            self.cells.clear();
        }
        self.cells.push(pos);
    }
}

fn ties(grid: &Grid) -> u64 {
    let (mut left, mut shark) = (grid.clone(), Shark::new(grid.shark()));
    let (mut hunt, mut level) = (Hunt::new(grid, LevelOrder::new(grid)), LastLevel::default());
    let mut ties = 0;
    while let Some(meal) = hunt.next_observed(&mut level) {
        let nearest = level.cells.iter().filter(|&&pos| shark.can_eat(left[pos])).count();
        ties += u64::from(nearest > 1);
        left.remove_fish(meal.pos);
        (shark.size, level.distance) = (meal.size, 0);
    }
    ties
}
