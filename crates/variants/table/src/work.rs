use std::ops::AddAssign;

use serde::{Deserialize, Serialize};
use sharklab_core::{Hunt, Observer, Pos, Search};

/// What a hunt took. Unlike its time, this is the same on every run and every machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Work {
    /// Cells reached, one at a time, over all searches.
    pub cells_visited: u64,
    /// Pushes and pops.
    pub heap_operations: u64,
    /// Words of a bit matrix that were built or examined.
    pub words_scanned: u64,
    /// Whatever else a search reports, such as the entries of a fish list that it looked at.
    pub other_steps: u64,
}

impl Work {
    /// The sum of its counts.
    pub fn total(&self) -> u64 {
        self.cells_visited + self.heap_operations + self.words_scanned + self.other_steps
    }

    pub(crate) fn of(hunt: Hunt<impl Search>) -> Self {
        let mut work = Self::default();
        hunt.answer_observed(&mut work);
        work
    }
}

impl Observer for Work {
    fn visit(&mut self, _: Pos, _: usize) {
        self.cells_visited += 1;
    }

    fn heap_operation(&mut self) {
        self.heap_operations += 1;
    }

    fn scan_words(&mut self, count: usize) {
        self.words_scanned += count as u64;
    }

    fn other_steps(&mut self, count: usize) {
        self.other_steps += count as u64;
    }
}

impl AddAssign for Work {
    fn add_assign(&mut self, other: Self) {
        self.cells_visited += other.cells_visited;
        self.heap_operations += other.heap_operations;
        self.words_scanned += other.words_scanned;
        self.other_steps += other.other_steps;
    }
}
