//! Finds where one hunt leaves another, and how.

use sharklab_core::Pos;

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
        /// The fish, as the second hunt's queue meets them.
        queue: Vec<Pos>,
        /// What each picks.
        picks: [(Pos, Pick); 2],
        /// The paths by which that queue reaches the two picks, if it reported its pops.
        paths: Option<[Path; 2]>,
        /// As `queue`, for the first hunt, which may have another direction order.
        first_queue: Vec<Pos>,
        /// As `paths`, for that queue.
        first_paths: Option<[Path; 2]>,
    },
    /// Anything else.
    Deeds {
        /// The edible fish that the first hunt cannot reach.
        cut_off: Vec<Pos>,
        /// What each does.
        deeds: [Deed; 2],
    },
}

/// Which of the tied fish a hunt picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// The one that the rule wants, because it follows the rule.
    TopLeft,
    /// The first that its queue met.
    FirstMet,
    /// Neither.
    Other,
}

/// What a hunt does after one search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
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
        let difference = tie(turns).unwrap_or_else(|| Difference::Deeds {
            cut_off: turns[0].cut_off.clone(),
            deeds: [deed(first, turns[0]), deed(second, turns[1])],
        });
        Some(Self { turn, shark: turns[0].shark, sizes: turns.map(|turn| turn.size), difference })
    }
}

fn tie(turns: [&Turn; 2]) -> Option<Difference> {
    let picks = [turns[0].swim?.to, turns[1].swim?.to];
    let is_tied = |fish: &Pos| turns.iter().all(|turn| turn.tied.contains(fish));
    if picks[0] == picks[1] || !picks.iter().all(is_tied) {
        return None;
    }
    let pick = |turn: &Turn, fish: Pos| match turn.tied.iter().min() == Some(&fish) {
        _ if turn.stops_on_sight_of(fish) => (fish, Pick::FirstMet),
        true if !turn.has_wrong_tie_rule => (fish, Pick::TopLeft),
        false if turn.tied[0] == fish => (fish, Pick::FirstMet),
        _ => (fish, Pick::Other),
    };
    Some(Difference::Tie {
        distance: turns[1].path().len() - 1,
        picks: [pick(turns[0], picks[0]), pick(turns[1], picks[1])],
        queue: turns[1].tied.clone(),
        paths: turns[1].paths_to(picks),
        first_queue: turns[0].tied.clone(),
        first_paths: turns[0].paths_to(picks),
    })
}

fn deed(trace: &Trace, turn: &Turn) -> Deed {
    match (turn.swim, trace.answer) {
        (Some(swim), _) => Deed::Eats(turn.digit_at(swim.to), swim),
        (None, Some(answer)) => Deed::Stops(answer),
        (None, None) => Deed::Hangs,
    }
}
