//! Superseded items, kept for programs that were written against them. Each is a copy of a type in
//! `sharklab_trace`, whose docs explain the fields.

#![expect(deprecated, missing_docs)]

use sharklab_core::{Grid, Meal, Pos, SHARK};
use sharklab_trace::{Trace, Turn};
use sharklab_words::Lang;

use crate::simulation::Decision;
use crate::{Outcome, Rules};

#[deprecated(note = "use `sharklab_trace::Trace`, from `Rules::trace` or `Variant::trace`")]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Recording {
    pub side: usize,
    pub steps: Vec<Step>,
    pub outcome: Outcome,
}

#[deprecated(note = "use `sharklab_trace::Turn`")]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step {
    pub cells: Vec<u8>,
    pub shark: Pos,
    pub size: u32,
    pub clock: i64,
    pub passable: [bool; SHARK as usize + 1],
    pub edible: [bool; SHARK as usize + 1],
    pub reached: Vec<(Pos, usize)>,
    pub tied: Vec<Pos>,
    pub cut_off: Vec<Pos>,
    pub swim: Option<Swim>,
}

#[deprecated(note = "use `sharklab_trace::Swim`")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Swim {
    pub to: Pos,
    pub seconds: i64,
}

#[deprecated(note = "use `sharklab_trace::Parting`")]
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parting {
    pub step: usize,
    pub sentences: Vec<String>,
}

impl Recording {
    pub fn new(grid: &Grid, rules: Rules) -> Self {
        Self::of(rules.trace(grid))
    }

    pub fn following(grid: &Grid, rules: Rules, mut meals: impl Iterator<Item = Meal>) -> Self {
        Self::of(rules.trace_with(grid, |simulation, _| match meals.next() {
            Some(meal) => Decision::Swim(sharklab_trace::Swim::new(meal.pos, meal.distance as i64)),
            None => Decision::End(Outcome::Answer(simulation.clock)),
        }))
    }

    pub fn swims(&self) -> impl Iterator<Item = Swim> + '_ {
        self.steps.iter().filter_map(|step| step.swim)
    }

    fn of(trace: Trace) -> Self {
        let outcome = trace.answer.map_or(Outcome::Hang, Outcome::Answer);
        Self { side: trace.side, steps: trace.turns.into_iter().map(Step::of).collect(), outcome }
    }
}

impl From<&Recording> for Trace {
    fn from(recording: &Recording) -> Self {
        let turns = recording.steps.iter().map(Step::turn).collect();
        Self::new(recording.side, turns, recording.outcome.answer())
    }
}

impl Step {
    pub fn distance_to(&self, pos: Pos) -> Option<usize> {
        self.turn().distance_to(pos)
    }

    pub fn path(&self) -> Vec<Pos> {
        self.turn().path()
    }

    fn of(turn: Turn) -> Self {
        let Turn { cells, shark, size, clock, passable, edible, reached, tied, cut_off, .. } = turn;
        let swim = turn.swim.map(|swim| Swim { to: swim.to, seconds: swim.seconds });
        Self { cells, shark, size, clock, passable, edible, reached, tied, cut_off, swim }
    }

    fn turn(&self) -> Turn {
        let step = self.clone();
        let mut turn = Turn::new(step.cells, step.shark, step.size, step.clock);
        (turn.passable, turn.edible) = (step.passable, step.edible);
        (turn.reached, turn.tied, turn.cut_off) = (step.reached, step.tied, step.cut_off);
        turn.swim = step.swim.map(|swim| sharklab_trace::Swim::new(swim.to, swim.seconds));
        turn
    }
}

impl Parting {
    pub fn between(first: (&str, &Recording), second: (&str, &Recording)) -> Option<Self> {
        let parting = sharklab_trace::Parting::between(&first.1.into(), &second.1.into())?;
        Some(Self {
            step: parting.turn,
            sentences: parting.describe(Lang::English, [first.0, second.0]),
        })
    }
}
