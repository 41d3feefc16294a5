//! Every condition that compares a fish's row and column with those of the best so far.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use super::{Rule, best_by};

/// How a fish's row and column can compare with another's.
const WAYS: [(&str, (Ordering, Ordering)); 8] = [
    ("up-left", (Less, Less)),
    ("up", (Less, Equal)),
    ("up-right", (Less, Greater)),
    ("left", (Equal, Less)),
    ("right", (Equal, Greater)),
    ("down-left", (Greater, Less)),
    ("down", (Greater, Equal)),
    ("down-right", (Greater, Greater)),
];

pub(super) fn rules() -> Vec<Rule> {
    (0..1 << WAYS.len()).map(truth_table).collect()
}

/// Each bit says whether a fish that lies in that way from the best replaces it.
fn truth_table(bits: u32) -> Rule {
    let chosen = (0..).zip(WAYS).filter(|(bit, _)| bits >> bit & 1 == 1);
    let (names, wins): (Vec<_>, Vec<_>) = chosen.map(|(_, way)| way).unzip();
    Rule::tie(format!("wins from [{}]", names.join(" ")), move |_, fish| {
        best_by(fish, |fish, best| {
            wins.contains(&(fish.row.cmp(&best.row), fish.col.cmp(&best.col)))
        })
    })
}
