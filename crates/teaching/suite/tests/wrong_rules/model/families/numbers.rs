//! The row and the column packed into one number or one string.

use super::{Fish, Rule, TriedIn};
use crate::model::hunt::{Shark, least};

pub(super) fn rules() -> Vec<Rule> {
    let mut rules = Vec::new();
    for k in 2..=19 {
        rules.push(by(format!("{k} * row + col"), move |_, fish| k * fish.row + fish.col));
    }
    for less in 1..=3 {
        rules.push(by(format!("(side - {less}) * row + col"), move |shark, fish| {
            (shark.side - less) * fish.row + fish.col
        }));
    }
    for bits in 2..=4 {
        let low = (1 << bits) - 1;
        rules.extend([
            by(format!("row << {bits} | col"), move |_, fish| fish.row << bits | fish.col),
            by(format!("row, col & {low}"), move |_, fish| (fish.row, fish.col & low)),
            by(format!("row & {low}, col"), move |_, fish| (fish.row & low, fish.col)),
        ]);
    }
    let index = |shark: &Shark, fish: &Fish| shark.side * fish.row + fish.col;
    rules.extend([
        by("row * col", |_, fish| fish.row * fish.col),
        by("the index as a byte", move |shark, fish| index(shark, fish) as u8),
        by("the index as a signed byte", move |shark, fish| index(shark, fish) as i8),
        by("the digits joined, as text", |_, fish| format!("{}{}", fish.row, fish.col)),
        by("the digits joined, as a number", |_, fish| {
            fish.row * if fish.col < 10 { 10 } else { 100 } + fish.col
        }),
    ]);
    for first in [0, 1] {
        let text = move |line: i32| (line + first).to_string();
        let name = |key: &str| format!("{key} as text, counted from {first}");
        let as_text = [
            by(name("the index"), move |shark, fish| text(index(shark, fish))),
            by(name("the row"), move |_, fish| (text(fish.row), fish.col)),
            by(name("the column"), move |_, fish| (fish.row, text(fish.col))),
            by(name("both"), move |_, fish| (text(fish.row), text(fish.col))),
        ];
        rules.extend(as_text.map(|rule| rule.tried_in(TriedIn::OneTraversal)));
    }
    // JavaScript's default sort does this to pairs.
    let offsets = by("the offsets as text", |_, fish| format!("{},{}", fish.down, fish.right));
    rules.push(offsets.tried_in(TriedIn::OneTraversal));
    rules
}

fn by<Key: Ord>(
    name: impl Into<String>,
    key: impl Fn(&Shark, &Fish) -> Key + Send + Sync + 'static,
) -> Rule {
    Rule::tie(name, move |shark, fish| least(fish, |fish| key(shark, fish)))
}
