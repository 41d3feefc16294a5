//! Sorting by one, two or three keys. What they leave tied goes to the first fish met.

use super::{Fish, Rule, TriedIn};
use crate::model::hunt::least;

type Measure = (&'static str, fn(&Fish) -> i32);

/// Any two of these fix the cell.
const LINES: [Measure; 4] = [
    ("row", |fish| fish.row),
    ("col", |fish| fish.col),
    ("(row + col)", |fish| fish.row + fish.col),
    ("(row - col)", |fish| fish.row - fish.col),
];
const OTHERS: [Measure; 6] = [
    ("|down|", |fish| fish.down.abs()),
    ("|right|", |fish| fish.right.abs()),
    ("size", |fish| fish.size),
    ("manhattan", Fish::manhattan),
    ("straight line", |fish| fish.down.pow(2) + fish.right.pow(2)),
    ("is below", |fish| i32::from(fish.down > 0)),
];

#[derive(Clone, Copy)]
struct Key {
    name: &'static str,
    measure: fn(&Fish) -> i32,
    sign: i32,
    is_a_line: bool,
}

pub(super) fn rules() -> Vec<Rule> {
    let ones = extensions(&[]);
    let twos: Vec<_> = ones.iter().flat_map(|keys| extensions(keys)).collect();
    // Without the top row among its first two keys, a rule is wrong on most grids anyway.
    let has_top_row = |keys: &&Vec<Key>| keys.iter().any(|key| (key.name, key.sign) == ("row", 1));
    let threes: Vec<_> =
        twos.iter().filter(has_top_row).flat_map(|keys| extensions(keys)).collect();
    [ones, twos, threes].into_iter().flatten().map(sorting_by).collect()
}

fn fix_the_cell(keys: &[Key]) -> bool {
    keys.iter().filter(|key| key.is_a_line).count() == 2
}

/// The keys with each further key that could matter.
fn extensions(keys: &[Key]) -> Vec<Vec<Key>> {
    let mut longer = Vec::new();
    for (measures, is_a_line) in [(&LINES[..], true), (&OTHERS[..], false)] {
        for &(name, measure) in measures {
            if !fix_the_cell(keys) && keys.iter().all(|key| key.name != name) {
                let with_sign = |sign| [keys, &[Key { name, measure, sign, is_a_line }]].concat();
                longer.extend([1, -1].map(with_sign));
            }
        }
    }
    longer
}

fn sorting_by(keys: Vec<Key>) -> Rule {
    let name = |key: &Key| format!("{}{}", if key.sign < 0 { "-" } else { "" }, key.name);
    let names: Vec<String> = keys.iter().map(name).collect();
    let tried_in =
        if fix_the_cell(&keys) { TriedIn::OneTraversal } else { TriedIn::EveryTraversal };
    let value =
        move |fish: &Fish, index| keys.get(index).map(|key: &Key| key.sign * (key.measure)(fish));
    let rule = Rule::tie(format!("least {}", names.join(", ")), move |_, fish| {
        least(fish, |fish| [value(fish, 0), value(fish, 1), value(fish, 2)])
    });
    rule.tried_in(tried_in)
}
