//! Whether conditions can be met together, as far as counting can tell.

use std::ops::RangeInclusive;

use super::{Fact, Wanted};

impl Wanted {
    /// The values of the fact that every condition allows.
    pub(super) fn allowed(&self, fact: Fact) -> RangeInclusive<u64> {
        // `Display` would leave out a subject's order and cap.
        let same =
            self.conditions.iter().filter(|it| format!("{:?}", it.fact) == format!("{fact:?}"));
        same.fold(0..=u64::MAX, |values, condition| overlap(&values, condition.values.clone()))
    }

    /// The number of meals bounds the other plain facts, so some number must suit them all.
    pub(super) fn may_be_possible(&self) -> bool {
        let other_cells = self.side.pow(2) as u64 - 1;
        let [answers, meals, fish, sizes, swims, ties] = Fact::PLAIN.map(|fact| self.allowed(fact));
        let suits = |meals: u64| {
            // Size s takes 2 + 3 + … + (s - 1) meals.
            let size = (8 * meals + 9).isqrt().div_ceil(2);
            let longest = overlap(&swims, meals.min(1)..=meals.min(1) * other_cells);
            let possible_answers =
                || longest.start() + meals.saturating_sub(1)..=meals * longest.end();
            sizes.contains(&size)
                && *ties.start() <= meals
                && !overlap(&fish, meals..=other_cells).is_empty()
                && !longest.is_empty()
                && !overlap(&answers, possible_answers()).is_empty()
        };
        self.facts(None).all(|fact| !self.allowed(fact).is_empty())
            && overlap(&meals, 0..=other_cells).any(suits)
    }
}

fn overlap(one: &RangeInclusive<u64>, other: RangeInclusive<u64>) -> RangeInclusive<u64> {
    *one.start().max(other.start())..=*one.end().min(other.end())
}
