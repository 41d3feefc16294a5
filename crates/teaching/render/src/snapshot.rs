//! One moment of a show. Cells are numbered in reading order.

use sharklab_core::{Pos, SHARK, WATER};
use sharklab_reader::Frame;
use sharklab_trace::{Trace, Turn};

use crate::search::Search;

/// The marks of the tied fish, in the order of the queue. The last serves for all the rest.
pub(crate) const TIE_LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+";

pub(crate) fn tie_letter(place: usize) -> char {
    TIE_LETTERS.as_bytes()[place.min(TIE_LETTERS.len() - 1)].into()
}

/// What a cell is to the shark. A page knows each by its initial.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Kind {
    Water = b'w',
    Edible = b'e',
    /// Also any fish of a dump, where the shark's size is unknown.
    Passable = b'p',
    Blocking = b'b',
    Shark = b's',
}

/// What happens in a snapshot. A `Pop` is part of the way through a search, and the last search of
/// a hunt has no meal. A `Frame` is one of a dump.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Caption {
    Meal { number: usize, size: u32, clock: i64, seconds: i64 },
    End { size: u32, answer: i64 },
    Hang { size: u32, clock: i64 },
    Pop { meal: Option<usize>, number: usize, cell: Pos },
    Twin { answer: i64 },
    Frame { number: usize },
}

impl Default for Caption {
    fn default() -> Self {
        Self::Frame { number: 1 }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Snapshot {
    pub(crate) caption: Caption,
    pub(crate) digits: Vec<u8>,
    pub(crate) kinds: Vec<Kind>,
    /// What is written on the shark.
    pub(crate) shark: String,
    pub(crate) search: Search,
    /// From the shark to its meal.
    pub(crate) path: Vec<usize>,
    /// The nearest edible fish as the queue met them, if there are several.
    pub(crate) tied: Vec<usize>,
    /// Cells that differ from the frame before, with what they held.
    pub(crate) changed: Vec<(usize, u8)>,
}

impl Snapshot {
    /// The grid just before a meal, with the swim to it; or else the grid at the end.
    pub(crate) fn of_turn(hunt: &Trace, index: usize) -> Self {
        let turn = &hunt.turns[index];
        let Turn { size, clock, .. } = *turn;
        let caption = match (turn.swim, hunt.answer) {
            (Some(swim), _) => {
                Caption::Meal { number: index + 1, size, clock, seconds: swim.seconds }
            }
            (None, Some(answer)) => Caption::End { size, answer },
            (None, None) => Caption::Hang { size, clock },
        };
        let kind = |&digit: &u8| match usize::from(digit) {
            0 => Kind::Water,
            digit if turn.edible[digit] => Kind::Edible,
            digit if turn.passable[digit] => Kind::Passable,
            _ => Kind::Blocking,
        };
        let cell = |pos: &Pos| pos.index(hunt.side);
        let (mut digits, mut kinds) =
            (turn.cells.clone(), turn.cells.iter().map(kind).collect::<Vec<_>>());
        (digits[cell(&turn.shark)], kinds[cell(&turn.shark)]) = (SHARK, Kind::Shark);
        let path = if hunt.eats_itself(turn) { vec![turn.shark] } else { turn.path() };
        let is_tie = turn.tied.len() > 1 && turn.swim.is_some();
        let tied = turn.tied.iter().filter(|_| is_tie).map(cell).collect();
        Self {
            caption,
            digits,
            kinds,
            shark: size.to_string(),
            search: Search::new(turn, hunt.side),
            path: path.iter().map(cell).collect(),
            tied,
            changed: Vec::new(),
        }
    }

    pub(crate) fn of_twin(hunt: &Trace, original: &Self) -> Self {
        let Self { digits, kinds, shark, .. } = Self::of_turn(hunt, 0);
        let caption = Caption::Twin { answer: hunt.answer.unwrap_or_default() };
        let changed = differences(&original.digits, &digits);
        Self { caption, digits, kinds, shark, changed, ..Self::default() }
    }

    pub(crate) fn of_dump(frames: &[Frame], index: usize) -> Self {
        let digits = frames[index].digits.clone();
        let kind = |&digit: &u8| match digit {
            WATER => Kind::Water,
            SHARK => Kind::Shark,
            _ => Kind::Passable,
        };
        let (caption, shark) = (Caption::Frame { number: index + 1 }, SHARK.to_string());
        let kinds = digits.iter().map(kind).collect();
        let changed = differences(&frames[index.saturating_sub(1)].digits, &digits);
        Self { caption, digits, kinds, shark, changed, ..Self::default() }
    }

    /// The picture just after a pop. From the last pop on, that is the finished search.
    pub(crate) fn after_pop(&self, pop: usize) -> Self {
        let mut partial = self.clone();
        if pop < self.search.pops {
            let meal = match self.caption {
                Caption::Meal { number, .. } => Some(number),
                _ => None,
            };
            let cell = self.pos(self.search.reached[pop].cell);
            partial.caption = Caption::Pop { meal, number: pop + 1, cell };
            partial.search.reached.retain(|stay| stay.joins <= pop + 1);
            partial.path.clear();
            partial.tied.retain(|&fish| partial.search.cells().any(|stay| stay.cell == fish));
        }
        partial
    }

    /// The cell that was just popped, if this is part of the way through a search.
    pub(crate) fn expanding(&self) -> Option<usize> {
        match self.caption {
            Caption::Pop { number, .. } => Some(self.search.reached[number - 1].cell),
            _ => None,
        }
    }

    pub(crate) fn pos(&self, cell: usize) -> Pos {
        Pos::from_index(cell, self.digits.len().isqrt())
    }

    pub(crate) fn meal(&self) -> Option<usize> {
        self.path.last().copied()
    }
}

/// The cells that differ, with their old digits.
fn differences(before: &[u8], after: &[u8]) -> Vec<(usize, u8)> {
    let differs = |&(cell, old): &(usize, u8)| after.get(cell).is_some_and(|&new| new != old);
    before.iter().copied().enumerate().filter(differs).collect()
}
