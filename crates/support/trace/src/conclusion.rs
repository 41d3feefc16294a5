//! Why a search stopped, and what came of it.

use sharklab_core::{Direction, Frontier, Pos};

use crate::{Path, Trace, Turn};

/// How one search ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// It takes the first fish that it meets, which so never joins its queue.
    OnSight {
        /// That fish.
        fish: Pos,
        /// The one that the rule wants, if that is another.
        missed: Option<Pos>,
        /// The paths to those two.
        paths: Option<[Path; 2]>,
        /// Its direction order.
        order: Vec<Direction>,
    },
    /// It finishes the level of this fish.
    LevelFinished(Pos),
    /// This is the first edible fish to come out of its heap.
    Popped(Pos),
    /// No waiting cell can lead to a nearer fish, and this is the least of those it collected.
    LeastCollected(Pos),
    /// It picks this fish in some other way.
    Picked(Pos),
    /// It takes the 9 on the shark's own cell for a fish, again and again.
    EatsItself(Pos),
    /// There is no further meal.
    NoMeal {
        /// Edible fish to which there is no path.
        cut_off: Vec<Pos>,
        /// An edible fish that it leaves for another reason.
        ignored: Option<Pos>,
        /// It does not end.
        hangs: bool,
    },
}

impl Trace {
    /// Of the search at this index of [`Self::turns`].
    pub fn conclusion(&self, index: usize) -> Conclusion {
        let turn = &self.turns[index];
        let Some(fish) = turn.swim.map(|swim| swim.to) else {
            if self.answer.is_none() && turn.edible[usize::from(turn.digit_at(turn.shark))] {
                return Conclusion::EatsItself(turn.shark);
            }
            let cut_off = turn.cut_off.clone();
            return Conclusion::NoMeal {
                cut_off,
                ignored: turn.ignored_fish(),
                hangs: self.answer.is_none(),
            };
        };
        let last = turn.reached.last().copied();
        match turn.frontier {
            _ if turn.stops_on_sight_of(fish) => {
                let missed = turn.tied.iter().copied().min().filter(|&best| best != fish);
                let paths = missed.and_then(|missed| turn.paths_to([fish, missed]));
                Conclusion::OnSight { fish, missed, paths, order: self.order.clone() }
            }
            Some(Frontier::Levels)
                if last.is_some_and(|(_, level)| turn.distance_to(fish) == Some(level)) =>
            {
                Conclusion::LevelFinished(fish)
            }
            Some(Frontier::Heap) if turn.has_popped(fish) => Conclusion::Popped(fish),
            Some(Frontier::QueueAndHeap) => Conclusion::LeastCollected(fish),
            _ => Conclusion::Picked(fish),
        }
    }
}

impl Turn {
    fn has_popped(&self, cell: Pos) -> bool {
        self.pops.iter().any(|&(pos, _)| pos == cell)
    }

    pub(crate) fn stops_on_sight_of(&self, fish: Pos) -> bool {
        let is_last = self.reached.last().is_some_and(|&(pos, _)| pos == fish);
        self.frontier == Some(Frontier::Queue) && is_last && !self.has_popped(fish)
    }

    fn ignored_fish(&self) -> Option<Pos> {
        Pos::all(self.side()).find(|&pos| {
            self.edible[usize::from(self.digit_at(pos))] && !self.cut_off.contains(&pos)
        })
    }
}
