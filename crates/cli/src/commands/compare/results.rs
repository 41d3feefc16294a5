//! What was measured in one setting.

use serde::{Deserialize, Serialize};
use sharklab_compare::{Comparison, Ratio, Row};
use sharklab_judge::Verdict;

use super::setting::Setting;
use crate::Status;

#[derive(Deserialize, Serialize)]
pub(super) struct Results {
    pub(super) setting: Setting,
    pub(super) comparison: Comparison,
    /// How many grids Valgrind was given, if it was asked for.
    pub(super) counted_grids: Option<u64>,
}

impl Results {
    pub(super) fn rows(&self) -> &[Row] {
        &self.comparison.rows
    }

    pub(super) fn baseline(&self) -> &Row {
        &self.rows()[self.comparison.baseline]
    }

    /// The baseline's own is 1, if it has run.
    pub(super) fn ratio(&self, row: &Row) -> Option<Ratio> {
        if self.is_baseline(row) { (row.grids > 0).then_some(Ratio::ONE) } else { row.ratio() }
    }

    pub(super) fn is_baseline(&self, row: &Row) -> bool {
        std::ptr::eq(row, self.baseline())
    }

    pub(super) fn has_too_few_drawn_grids(&self) -> bool {
        self.setting.random().is_some() && !self.comparison.covers_the_draw
    }

    pub(super) fn status(&self) -> Status {
        let status = |row: &Row| match (is_program(row), verdict(row)) {
            (false, _) if row.finding.is_none() => Status::Done,
            (true, Some(Verdict::Accepted)) => Status::Done,
            (true, None) => Status::Error,
            _ => Status::Finding,
        };
        self.rows().iter().map(status).fold(Status::Done, Status::max)
    }
}

pub(super) fn is_program(row: &Row) -> bool {
    row.is_right.is_none()
}

/// `None` for a variant, and for a program that could not be judged.
pub(super) fn verdict(row: &Row) -> Option<Verdict> {
    match &row.stop {
        _ if !is_program(row) => None,
        Some(stop) => Verdict::of_failure(&stop.failure),
        None if row.wrong_answers > 0 => Some(Verdict::WrongAnswer),
        None => Some(Verdict::Accepted),
    }
}
