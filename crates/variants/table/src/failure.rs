//! The ways in which a solver can fail on a grid.

use serde::{Deserialize, Serialize};
use sharklab_core::{Grid, Meal, Pos, Shark, Target};

use crate::{Panic, Variant};

/// What a solver does wrong.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the fields are plain")]
pub enum Failure {
    /// It swims to another fish, or for another distance, than the rule says.
    WrongMeal(WrongMeal),
    /// Only its total is known to be wrong. `got` is `None` if it gave no number.
    WrongTotal { expected: u64, got: Option<i64> },
    /// It panicked.
    Panic(Panic),
    /// Its process died, with this status and these last lines of output.
    Crash { status: String, output: String },
    /// It wrote outside a block of the heap, which had this many bytes.
    Overrun { bytes: usize },
    /// It had not ended after this long.
    Hang { seconds: f64 },
    /// It failed once, and then not again on the same grids.
    Unrepeatable,
    /// A program passed its limit on memory.
    OutOfMemory,
    /// A program printed without end.
    TooMuchOutput,
    /// A program did not print one line for each grid.
    Miscounted { lines: usize, grids: usize },
    /// A program does not compile.
    DoesNotCompile,
    /// A program was not run, since it has run out of time at this side before.
    TimedOutBefore { side: usize },
    /// The machine's fault, and not the solver's.
    CannotRun(String),
}

/// The first search at which a hunt goes wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct WrongMeal {
    /// Counted from 1.
    pub meal: usize,
    /// Where the shark is.
    pub shark: Pos,
    /// Its size.
    pub size: u32,
    /// `None` if the right hunt has ended.
    pub expected: Option<Target>,
    /// `None` if the other hunt has ended.
    pub got: Option<Target>,
}

impl WrongMeal {
    /// Runs two hunts of this shark in step, and stops where they differ.
    pub fn between(
        shark: Shark,
        mut right: impl Iterator<Item = Meal>,
        mut other: impl Iterator<Item = Meal>,
    ) -> Option<Self> {
        let (mut meal, Shark { pos: mut shark, mut size, .. }) = (1, shark);
        loop {
            let (expected, got) = (right.next(), other.next());
            if expected != got {
                let target = |meal: Meal| Target { pos: meal.pos, distance: meal.distance };
                let (expected, got) = (expected.map(target), got.map(target));
                return Some(Self { meal, shark, size, expected, got });
            }
            (meal, shark, size) = (meal + 1, expected?.pos, expected?.size);
        }
    }
}

impl Variant {
    /// Where its hunt first differs from that of [`Self::REFERENCE`].
    pub fn first_wrong_meal(&self, grid: &Grid) -> Option<WrongMeal> {
        WrongMeal::between(Shark::new(grid.shark()), Self::REFERENCE.meals(grid), self.meals(grid))
    }
}
