//! What a search gives.

use crate::error::ReadError;
use crate::problem::{Note, Problem};

pub(crate) struct Found<T> {
    /// Those before the failure, if there is one.
    pub(crate) items: Vec<T>,
    pub(crate) notes: Vec<Note>,
    pub(crate) failure: Option<Failure>,
}

impl<T> Found<T> {
    pub(super) fn is_whole(&self) -> bool {
        self.progress() == usize::MAX
    }

    /// The line that the reading got to. It is 0 if there is nothing like a grid.
    pub(super) fn progress(&self) -> usize {
        match &self.failure {
            Some(failure) => failure.since.0,
            None if self.items.is_empty() => 0,
            None => usize::MAX,
        }
    }
}

/// A line and a column.
pub(super) type Spot = (usize, usize);

pub(crate) struct Failure {
    /// The start of what could not be read.
    pub(super) since: Spot,
    pub(crate) error: ReadError,
}

impl Failure {
    /// A stream's error is often at a line that is in fact harmless, such as a date or an answer.
    pub(crate) fn is_clearer_than(&self, error: &ReadError) -> bool {
        let names_two_readings = matches!(self.error.reason(), Problem::TwoReadings(_));
        let spot = |error: &ReadError| error.place().map(|place| (place.line, place.column));
        // A stream may take the start of a grid for a row, and blame that for a fault further on.
        let sees_further = matches!(
            error.reason(),
            Problem::RowLength { .. } | Problem::ExtraRow { .. } | Problem::StreamWithoutSides
        ) && Some(self.since) == spot(error)
            && spot(&self.error) > spot(error);
        names_two_readings || sees_further || Some(self.since) > spot(error)
    }
}
