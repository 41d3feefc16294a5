//! Finds where one hunt leaves another, and how.

use sharklab_core::{Direction, Pos};

use crate::{Path, Swim, Trace, Turn};

/// The first search at which two hunts do different things. Each pair is for the first hunt, and
/// then the second.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parting {
    /// An index into [`Trace::turns`]: one less than the number of the meal.
    pub turn: usize,
    /// Where the shark is in both.
    pub shark: Pos,
    /// Its size in each.
    pub sizes: [u32; 2],
    /// What they do.
    pub difference: Difference,
}

/// How two hunts differ at one search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Difference {
    /// They see the same nearest fish, and pick different ones.
    Tie {
        /// How far those fish are.
        distance: usize,
        /// What each picks.
        choices: Box<[Choice; 2]>,
    },
    /// Anything else.
    Actions {
        /// The edible fish that the first hunt cannot reach.
        cut_off: Vec<Pos>,
        /// What each does.
        actions: [Action; 2],
    },
}

/// How one hunt settles a tie.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub(crate) fish: Pos,
    pub(crate) pick: Pick,
    /// The tied fish, as its queue meets them.
    pub(crate) queue: Vec<Pos>,
    /// The paths by which it reaches the picks of both hunts, if it reported its pops.
    pub(crate) paths: Option<[Path; 2]>,
    pub(crate) order: Vec<Direction>,
}

/// Which of the tied fish a hunt picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// The one that the rule wants, because it follows the rule.
    TopLeft,
    /// The first that its queue met.
    FirstMet,
    /// The first that its queue met in the top row.
    FirstInTopRow,
    /// The first that its queue met, or a later one that is neither lower nor further right.
    FirstUnbeaten,
    /// The left one, and of those the top one.
    LeftTop,
    /// The smallest.
    SmallestFish,
    /// The one at the least Manhattan distance.
    LeastManhattan,
    /// Its reason is not known.
    Other,
}

impl Pick {
    /// Whether the direction order can change it.
    pub fn follows_the_queue(self) -> bool {
        matches!(self, Self::FirstMet | Self::FirstInTopRow | Self::FirstUnbeaten)
    }
}

/// What a hunt does after one search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// It swims to a cell that holds this digit.
    Eats(u8, Swim),
    /// It prints this.
    Stops(i64),
    /// It never ends.
    Hangs,
}

impl Parting {
    /// `None` if they never part.
    pub fn between(first: &Trace, second: &Trace) -> Option<Self> {
        let differs = first.turns.iter().zip(&second.turns).position(|(a, b)| a.swim != b.swim);
        let turn =
            differs.or_else(|| (first.answer != second.answer).then(|| first.turns.len() - 1))?;
        let turns = [&first.turns[turn], &second.turns[turn]];
        let difference = tie([first, second], turns).unwrap_or_else(|| Difference::Actions {
            cut_off: turns[0].cut_off.clone(),
            actions: [action(first, turns[0]), action(second, turns[1])],
        });
        Some(Self { turn, shark: turns[0].shark, sizes: turns.map(|turn| turn.size), difference })
    }
}

fn tie(hunts: [&Trace; 2], turns: [&Turn; 2]) -> Option<Difference> {
    let picks = [turns[0].swim?.to, turns[1].swim?.to];
    let is_tied = |fish: &Pos| turns.iter().all(|turn| turn.tied.contains(fish));
    if picks[0] == picks[1] || !picks.iter().all(is_tied) {
        return None;
    }
    let choice = |hunt: usize| {
        let (turn, fish) = (turns[hunt], picks[hunt]);
        let pick = match turn.wrong_tie_rule {
            Some(pick) => pick,
            None if turn.stops_on_sight_of(fish) => Pick::FirstMet,
            None if turn.tied.iter().min() == Some(&fish) => Pick::TopLeft,
            None if turn.tied[0] == fish => Pick::FirstMet,
            None => Pick::Other,
        };
        let (queue, order) = (turn.tied.clone(), hunts[hunt].order.clone());
        Choice { fish, pick, queue, paths: turn.paths_to(picks), order }
    };
    let distance = turns[1].path().len() - 1;
    Some(Difference::Tie { distance, choices: Box::new([0, 1].map(choice)) })
}

fn action(trace: &Trace, turn: &Turn) -> Action {
    match (turn.swim, trace.answer) {
        (Some(swim), _) => Action::Eats(turn.digit_at(swim.to), swim),
        (None, Some(answer)) => Action::Stops(answer),
        (None, None) => Action::Hangs,
    }
}
