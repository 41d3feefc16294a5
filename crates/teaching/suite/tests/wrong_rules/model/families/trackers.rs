//! The best row and the best column kept in two variables, which fall out of step.

use super::{Fish, Rule};

/// What becomes of the best column when a fish is met.
#[derive(Clone, Copy, Debug)]
enum Column {
    Kept,
    Replaced,
    /// It is replaced by a smaller one.
    Lowered,
    /// Likewise, and the fish then becomes the meal.
    LoweredAndWins,
}

#[derive(Clone, Copy, Debug)]
struct Tracker {
    /// Whether a higher fish sets the best row. It becomes the meal either way.
    sets_row: bool,
    on_higher: Column,
    on_level: Column,
    on_lower: Column,
    /// Whether the shark swims to the best row and column, where there may be no fish.
    swims_to_the_variables: bool,
}

pub(super) fn rules() -> Vec<Rule> {
    use Column::{Kept, Lowered, LoweredAndWins, Replaced};
    let mut rules = Vec::new();
    for (sets_row, swims_to_the_variables) in [(true, false), (true, true), (false, false)] {
        for on_higher in [Kept, Replaced, Lowered] {
            for on_level in [Kept, Replaced, Lowered, LoweredAndWins] {
                for on_lower in [Kept, Replaced, Lowered, LoweredAndWins] {
                    let tracker =
                        Tracker { sets_row, on_higher, on_level, on_lower, swims_to_the_variables };
                    rules.push(Rule::tie(format!("{tracker:?}"), move |_, fish| {
                        tracker.choose(fish)
                    }));
                }
            }
        }
    }
    rules
}

impl Tracker {
    fn choose(self, met: &[Fish]) -> Fish {
        let (mut meal, (mut row, mut col)) = (met[0], met[0].place());
        for &fish in &met[1..] {
            let column = if fish.row < row {
                meal = fish;
                if self.sets_row {
                    row = fish.row;
                }
                self.on_higher
            } else if fish.row == row {
                self.on_level
            } else {
                self.on_lower
            };
            match column {
                Column::Replaced => col = fish.col,
                Column::Lowered => col = col.min(fish.col),
                Column::LoweredAndWins if fish.col < col => (meal, col) = (fish, fish.col),
                Column::LoweredAndWins | Column::Kept => {}
            }
        }
        if self.swims_to_the_variables { Fish { row, col, ..meal } } else { meal }
    }
}
