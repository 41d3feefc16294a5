use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Fact, WantedError};
use crate::Subject;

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

    /// The fact that it bounds.
    pub fn fact(&self) -> Fact {
        self.fact
    }

    /// The same, for setting its parameters.
    pub fn fact_mut(&mut self) -> &mut Fact {
        &mut self.fact
    }

    /// How far this value of the fact is from the nearest one that is allowed.
    pub(super) fn shortfall(&self, value: u64) -> u64 {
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
