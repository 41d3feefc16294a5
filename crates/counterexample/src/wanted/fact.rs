//! The numbers that can be asked of a grid, and conditions on them.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use sharklab_core::{Grid, Hunt, Observer, Pos, Shark};
use sharklab_level_order::LevelOrder;
use sharklab_variants::Variant;

use super::WantedError;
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

const PLAIN_FACTS: [(&str, Fact); 6] = [
    ("answer", Fact::Answer),
    ("meals", Fact::Meals),
    ("fish", Fact::Fish),
    ("final-size", Fact::FinalSize),
    ("longest-swim", Fact::LongestSwim),
    ("ties", Fact::Ties),
];

impl Fact {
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

    /// The condition that it is this much or more.
    pub fn at_least(self, least: u64) -> Condition {
        Condition { fact: self, values: least..=u64::MAX }
    }

    /// The condition that it is this much or less.
    pub fn at_most(self, most: u64) -> Condition {
        Condition { fact: self, values: 0..=most }
    }

    /// Whose hunt it is about, unless that is the right one.
    pub fn subject(&self) -> Option<Subject> {
        match *self {
            Self::Work(variant) => Some(variant.into()),
            Self::Error(subject) => Some(subject),
            _ => None,
        }
    }

    /// Takes the parameters of this copy of its subject.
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
        let mut named = |name: &str| {
            let subject = subjects.find(|subject| subject.name() == name.trim());
            subject.ok_or_else(|| WantedError::UnknownName(name.trim().to_owned()))
        };
        match text.trim().split_once(':') {
            Some(("error", name)) => Ok(Self::Error(named(name)?)),
            Some(("work", name)) => {
                let subject = named(name)?;
                subject.variant().map(Self::Work).ok_or(WantedError::NoWork(subject.name()))
            }
            _ => {
                let plain = PLAIN_FACTS.iter().find(|(name, _)| *name == text.trim());
                plain
                    .map(|&(_, fact)| fact)
                    .ok_or_else(|| WantedError::UnknownFact(text.trim().to_owned()))
            }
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
            Self::Work(variant) => write!(f, "work:{}", variant.name()),
            Self::Error(subject) => write!(f, "error:{}", subject.name()),
            plain => {
                let is_it =
                    |fact: &Self| std::mem::discriminant(fact) == std::mem::discriminant(plain);
                f.write_str(
                    PLAIN_FACTS.iter().find(|(_, fact)| is_it(fact)).map_or("", |(name, _)| name),
                )
            }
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

/// A fact, and the values that it may have. `FromStr` reads `FACT>=N`, and `<=`, `<`, `>` or `=`.
#[derive(Clone, Debug)]
pub struct Condition {
    pub(super) fact: Fact,
    pub(super) values: RangeInclusive<u64>,
}

impl Condition {
    /// That this variant or mistake gives a wrong total.
    pub fn breaks(subject: impl Into<Subject>) -> Self {
        Fact::Error(subject.into()).at_least(1)
    }

    /// What it is about.
    pub fn fact(&self) -> Fact {
        self.fact
    }

    /// The same, to be changed.
    pub fn fact_mut(&mut self) -> &mut Fact {
        &mut self.fact
    }

    /// How far the grid's value is from the nearest one that is allowed.
    pub(super) fn shortfall(&self, grid: &Grid) -> u64 {
        let value = self.fact.of(grid);
        self.values.start().saturating_sub(value).max(value.saturating_sub(*self.values.end()))
    }

    /// As `FromStr`, with the names of these subjects.
    pub fn parse(text: &str, subjects: impl Iterator<Item = Subject>) -> Result<Self, WantedError> {
        let is_sign = |letter: char| "<>=".contains(letter);
        let (fact, rest) = text.split_at(text.find(is_sign).ok_or(WantedError::BadCondition)?);
        let (sign, number) = rest.split_at(rest.find(|it| !is_sign(it)).unwrap_or(rest.len()));
        let fact = Fact::parse(fact, subjects)?;
        let bound: u64 =
            number.trim().replace(',', "").parse().map_err(|_| WantedError::BadCondition)?;
        let values = match sign {
            ">=" => Some(bound..=u64::MAX),
            ">" => bound.checked_add(1).map(|least| least..=u64::MAX),
            "<=" => Some(0..=bound),
            "<" => bound.checked_sub(1).map(|most| 0..=most),
            "=" | "==" => Some(bound..=bound),
            _ => None,
        };
        Ok(Self { fact, values: values.ok_or(WantedError::BadCondition)? })
    }
}

impl FromStr for Condition {
    type Err = WantedError;

    fn from_str(text: &str) -> Result<Self, WantedError> {
        Self::parse(text, Subject::all())
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (*self.values.start(), *self.values.end()) {
            (least, u64::MAX) => write!(f, "{}>={least}", self.fact),
            (least, most) if least == most => write!(f, "{}={most}", self.fact),
            (_, most) => write!(f, "{}<={most}", self.fact),
        }
    }
}
