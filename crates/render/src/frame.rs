//! One moment of a show. Cells are numbered in reading order.

use serde::{Serialize, Serializer};
use sharklab_core::{SHARK, WATER, text};
use sharklab_mistakes::{Outcome, Recording, Step};

use crate::counted;

/// What a cell is to the shark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Water,
    Edible,
    /// Also any fish of a dump, where the shark's size is unknown.
    Passable,
    Blocking,
    Shark,
}

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Frame {
    pub(crate) heading: String,
    pub(crate) detail: String,
    #[serde(serialize_with = "one_character_each")]
    pub(crate) digits: Vec<u8>,
    #[serde(serialize_with = "initials")]
    pub(crate) kinds: Vec<Kind>,
    /// What is written on the shark.
    pub(crate) shark: String,
    /// From the shark to its meal.
    pub(crate) path: Vec<usize>,
    /// Cells with their distances.
    pub(crate) reached: Vec<(usize, usize)>,
    /// The nearest edible fish as the queue met them, if there are several.
    pub(crate) tied: Vec<usize>,
    /// Cells that differ from the frame before, with what they held.
    pub(crate) changed: Vec<(usize, u8)>,
}

fn one_character_each<S: Serializer>(digits: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer
        .serialize_str(&digits.iter().map(|digit| char::from(b'0' + digit)).collect::<String>())
}

fn initials<S: Serializer>(kinds: &[Kind], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&kinds.iter().map(|&kind| kind.initial()).collect::<String>())
}

impl Kind {
    pub(crate) fn initial(self) -> char {
        match self {
            Self::Water => 'w',
            Self::Edible => 'e',
            Self::Passable => 'p',
            Self::Blocking => 'b',
            Self::Shark => 's',
        }
    }
}

impl Frame {
    /// The grid just before a meal, with the swim to it; or else the grid at the end.
    pub(crate) fn of_step(hunt: &Recording, index: usize) -> Self {
        let step = &hunt.steps[index];
        let Step { size, clock, .. } = step;
        let (heading, detail) = match (step.swim, hunt.outcome) {
            (Some(swim), _) => (
                format!("Meal {}", index + 1),
                format!("size {size}, clock {clock} → {}", clock + swim.seconds),
            ),
            (None, Outcome::Answer(answer)) => {
                ("End".into(), format!("size {size}, answer {answer}"))
            }
            (None, Outcome::Hang) => ("Never ends".into(), format!("size {size}, clock {clock}")),
        };
        let kind = |&digit: &u8| match usize::from(digit) {
            0 => Kind::Water,
            digit if step.edible[digit] => Kind::Edible,
            digit if step.passable[digit] => Kind::Passable,
            _ => Kind::Blocking,
        };
        let cell = |pos: &sharklab_core::Pos| pos.index(hunt.side);
        let (mut digits, mut kinds) =
            (step.cells.clone(), step.cells.iter().map(kind).collect::<Vec<_>>());
        (digits[cell(&step.shark)], kinds[cell(&step.shark)]) = (SHARK, Kind::Shark);
        let is_tie = step.tied.len() > 1 && step.swim.is_some();
        Self {
            heading,
            detail,
            digits,
            kinds,
            shark: size.to_string(),
            path: step.path().iter().map(cell).collect(),
            reached: step.reached.iter().map(|(pos, distance)| (cell(pos), *distance)).collect(),
            tied: step.tied.iter().filter(|_| is_tie).map(cell).collect(),
            changed: Vec::new(),
        }
    }

    pub(crate) fn of_dump(frames: &[text::Frame], index: usize) -> Self {
        let digits = frames[index].digits.clone();
        let before = &frames[index.saturating_sub(1)].digits;
        let differs = |&(cell, old): &(usize, u8)| digits.get(cell).is_some_and(|&new| new != old);
        let changed: Vec<_> = before.iter().copied().enumerate().filter(differs).collect();
        let kind = |&digit: &u8| match digit {
            WATER => Kind::Water,
            SHARK => Kind::Shark,
            _ => Kind::Passable,
        };
        Self {
            heading: format!("Frame {}", index + 1),
            detail: if index == 0 {
                "the start".into()
            } else {
                counted(changed.len(), "cell") + " changed"
            },
            kinds: digits.iter().map(kind).collect(),
            digits,
            shark: SHARK.to_string(),
            changed,
            ..Self::default()
        }
    }

    pub(crate) fn meal(&self) -> Option<usize> {
        self.path.last().copied()
    }
}
