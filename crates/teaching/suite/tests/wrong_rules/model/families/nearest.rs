//! Rules that let a further fish win for its place.

use super::{Fish, Laws, Rule, TriedIn, best_by};
use crate::model::hunt::{least, right_choice};

type Beats = fn(&Fish, &Fish) -> bool;

/// Conditions in which the test for an equal distance, or a pair of brackets, is missing.
const CONDITIONS: [(&str, Beats); 5] = [
    ("higher", |fish, best| fish.row < best.row),
    ("higher, or level and to the left", |fish, best| fish.place() < best.place()),
    ("better, or higher", |fish, best| is_better(fish, best) || fish.row < best.row),
    ("better, or to the left", |fish, best| is_better(fish, best) || fish.col < best.col),
    ("better, or level and to the left", |fish, best| {
        is_better(fish, best) || (fish.row == best.row && fish.col < best.col)
    }),
];

fn is_better(fish: &Fish, best: &Fish) -> bool {
    (fish.distance, fish.place()) < (best.distance, best.place())
}

pub(super) fn rules() -> Vec<Rule> {
    let searching_on = |extra_levels| Laws { extra_levels, ..Laws::right() };
    let mut rules = Vec::new();
    for (name, beats) in CONDITIONS {
        for levels in [1, 2, i32::MAX] {
            let name = format!("wins if {name}, up to {levels} levels on");
            let rule = Rule::tie(name, move |_, fish| best_by(fish, beats));
            rules.push(rule.under(searching_on(levels)).tried_in(TriedIn::EveryQueue));
        }
    }
    for (step, row) in
        [(20, 20), (100, 10), (100, 20), (200, 20), (256, 20), (1000, 100), (400, 40)]
    {
        let rule = Rule::tie(format!("{step} * distance + {row} * row + col"), move |_, fish| {
            least(fish, |fish| step * fish.distance + row * fish.row + fish.col)
        });
        rules.push(rule.under(searching_on(20)).tried_in(TriedIn::EveryQueue));
    }
    let whole_grid = [
        Rule::tie("the distance as text", |_, fish| {
            least(fish, |fish| (fish.distance.to_string(), fish.place()))
        }),
        Rule::tie("the least Manhattan distance", |_, fish| {
            least(fish, |fish| (fish.manhattan(), fish.place()))
        }),
        Rule::tie("the right place, but the last distance met", |_, fish| Fish {
            distance: fish[fish.len() - 1].distance,
            ..right_choice(fish)
        }),
    ];
    rules.extend(
        whole_grid.map(|rule| rule.under(searching_on(i32::MAX)).tried_in(TriedIn::OneTraversal)),
    );
    rules
}
