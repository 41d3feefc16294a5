//! Why a search stopped, and what came of it.

use sharklab_core::{Frontier, Pos};
use sharklab_words::Lang;

use crate::wording::{are_cut_off, comes_before};
use crate::{Path, Trace, Turn};

impl Trace {
    /// A sentence or two on how the search at this index of [`Self::turns`] ends.
    pub fn describe_ending(&self, index: usize, lang: Lang) -> String {
        let turn = &self.turns[index];
        let Some(fish) = turn.swim.map(|swim| swim.to) else {
            return self.describe_no_meal(turn, lang);
        };
        let last_level = turn.reached.last().map(|&(_, level)| level);
        match turn.frontier {
            _ if turn.stops_on_sight_of(fish) => self.describe_stop_on_sight(turn, fish, lang),
            Some(Frontier::Levels)
                if last_level.is_some() && turn.distance_to(fish) == last_level =>
            {
                lang.level_is_finished(fish)
            }
            Some(Frontier::Heap) if turn.has_popped(fish) => lang.first_out_of_the_heap(fish),
            Some(Frontier::QueueAndHeap) => lang.least_collected(fish),
            _ => lang.it_picks(fish),
        }
    }

    /// Whether this search takes the 9 on the shark's own cell for a fish, again and again.
    pub fn eats_itself(&self, turn: &Turn) -> bool {
        turn.swim.is_none() && self.answer.is_none() && turn.is_edible(turn.shark)
    }

    fn describe_stop_on_sight(&self, turn: &Turn, fish: Pos, lang: Lang) -> String {
        let mut sentences = vec![lang.stops_on_sight(fish)];
        if let Some(missed) = turn.tied.iter().copied().min().filter(|&best| best != fish) {
            sentences.push(lang.stopped_too_early(missed));
            if let Some([met, missed]) = turn.paths_to([fish, missed]).as_ref().map(Path::spelt) {
                sentences.push(comes_before(lang, &self.order, &met, &missed));
            }
        }
        sentences.join(" ")
    }

    fn describe_no_meal(&self, turn: &Turn, lang: Lang) -> String {
        let is_ignored = |&pos: &Pos| turn.is_edible(pos) && !turn.cut_off.contains(&pos);
        let reason = if self.eats_itself(turn) {
            lang.eats_its_own_nine(turn.shark)
        } else if let Some(fish) = Pos::all(self.side).find(is_ignored) {
            lang.leaves_a_fish(fish)
        } else {
            are_cut_off(lang, &turn.cut_off).unwrap_or(lang.nothing_is_edible().into())
        };
        let end = if self.answer.is_none() { lang.it_never_ends() } else { lang.the_hunt_ends() };
        format!("{reason} {end}")
    }
}

impl Turn {
    /// Whether it takes this fish as soon as it meets it, so that the fish never joins its queue.
    pub fn stops_on_sight_of(&self, fish: Pos) -> bool {
        let is_last = self.reached.last().is_some_and(|&(pos, _)| pos == fish);
        self.frontier == Some(Frontier::Queue) && is_last && !self.has_popped(fish)
    }

    fn has_popped(&self, cell: Pos) -> bool {
        self.pops.iter().any(|&(pos, _)| pos == cell)
    }

    fn is_edible(&self, cell: Pos) -> bool {
        self.edible[usize::from(self.digit_at(cell))]
    }
}
