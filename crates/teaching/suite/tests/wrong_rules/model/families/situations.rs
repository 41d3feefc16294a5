//! A tie rule that is right, except for one mistake in one kind of situation.

use std::sync::Arc;

use super::TriedIn::{EveryQueue, OneTraversal};
use super::{Fish, Rule, TriedIn, best_by};
use crate::model::hunt::{Shark, least, right_choice};

type Mistake = (&'static str, TriedIn, fn(&[Fish]) -> Fish);
type Situation = (String, Arc<dyn Fn(&Shark, &[Fish]) -> bool + Send + Sync>);

const MISTAKES: [Mistake; 9] = [
    ("the first met", EveryQueue, |fish| fish[0]),
    ("the last met", EveryQueue, |fish| fish[fish.len() - 1]),
    ("the first in the top row", EveryQueue, |fish| least(fish, |fish| fish.row)),
    ("the last in the top row", EveryQueue, |fish| {
        best_by(fish, |fish, best| fish.row <= best.row)
    }),
    ("the top row's rightmost", OneTraversal, |fish| least(fish, |fish| (fish.row, -fish.col))),
    ("the top row's closest", OneTraversal, |fish| {
        least(fish, |fish| (fish.row, fish.right.abs(), fish.col))
    }),
    ("the bottom row", OneTraversal, |fish| least(fish, |fish| (-fish.row, fish.col))),
    ("the left column", OneTraversal, |fish| least(fish, |fish| (fish.col, fish.row))),
    ("the least Manhattan distance", OneTraversal, |fish| {
        least(fish, |fish| (fish.manhattan(), fish.place()))
    }),
];

pub(super) fn rules() -> Vec<Rule> {
    let mut rules = Vec::new();
    for (situation, holds) in [of_the_hunt(), of_the_tie(), of_places()].concat() {
        for (name, tried_in, mistake) in MISTAKES {
            let holds = holds.clone();
            let rule = Rule::tie(format!("{name}, if {situation}"), move |shark, fish| {
                if holds(shark, fish) { mistake(fish) } else { right_choice(fish) }
            });
            rules.push(rule.tried_in(tried_in));
        }
    }
    rules
}

fn when(
    name: impl Into<String>,
    holds: impl Fn(&Shark, &[Fish]) -> bool + Send + Sync + 'static,
) -> Situation {
    (name.into(), Arc::new(holds))
}

fn when_all(name: &str, holds: fn(&Fish) -> bool) -> Situation {
    when(format!("all are {name}"), move |_, fish| fish.iter().all(holds))
}

fn of_the_hunt() -> Vec<Situation> {
    let mut situations = vec![
        when("it is the first meal", |shark, _| shark.meals == 0),
        when("it has just grown", |shark, _| shark.meals > 0 && shark.count == 0),
        when("it is about to grow", |shark, _| shark.count + 1 == shark.size),
    ];
    for k in [1, 2, 3, 5, 9, 14, 20, 27, 35, 44] {
        situations.push(when(format!("it has had {k} meals"), move |shark, _| shark.meals >= k));
    }
    for k in 2..=6 {
        situations.push(when(format!("its size is {k}"), move |shark, _| shark.size == k));
    }
    for k in [6, 11, 17, 20] {
        situations.push(when(format!("the side reaches {k}"), move |shark, _| shark.side >= k));
    }
    situations
}

fn of_the_tie() -> Vec<Situation> {
    let mut situations = vec![
        when("two are tied", |_, fish| fish.len() == 2),
        when("three are tied", |_, fish| fish.len() == 3),
        when("their sizes differ", |_, fish| fish.iter().any(|one| one.size != fish[0].size)),
        when("all are in one row", |_, fish| fish.iter().all(|one| one.row == fish[0].row)),
        when("all are in one column", |_, fish| fish.iter().all(|one| one.col == fish[0].col)),
        when("three are in the top row", |_, fish| {
            let top = right_choice(fish).row;
            fish.iter().filter(|one| one.row == top).count() >= 3
        }),
        when_all("in plain sight", |fish| fish.distance == fish.manhattan()),
        when_all("round a wall", |fish| fish.distance > fish.manhattan()),
        when_all("larger than 1", |fish| fish.size > 1),
    ];
    for k in 3..=6 {
        situations.push(when(format!("{k} or more are tied"), move |_, fish| fish.len() >= k));
    }
    for k in 1..=4 {
        situations.push(when(format!("they are {k} away"), move |_, fish| fish[0].distance == k));
    }
    for k in [1, 2, 3, 4, 5, 6, 8, 10, 15, 20] {
        situations
            .push(when(format!("they are over {k} away"), move |_, fish| fish[0].distance > k));
    }
    situations
}

fn of_places() -> Vec<Situation> {
    let meal = |name: &str, holds: fn(&Fish, i32) -> bool| {
        let name = format!("the right meal is {name}");
        when(name, move |shark, fish| holds(&right_choice(fish), shark.side - 1))
    };
    vec![
        when_all("above", |fish| fish.down < 0),
        when_all("below", |fish| fish.down > 0),
        when_all("to the left", |fish| fish.right < 0),
        when_all("to the right", |fish| fish.right > 0),
        when_all("above and to the left", |fish| fish.down < 0 && fish.right < 0),
        when_all("above and to the right", |fish| fish.down < 0 && fish.right > 0),
        when_all("below and to the left", |fish| fish.down > 0 && fish.right < 0),
        when_all("below and to the right", |fish| fish.down > 0 && fish.right > 0),
        meal("in the shark's row", |fish, _| fish.down == 0),
        meal("in the shark's column", |fish, _| fish.right == 0),
        meal("in the first row", |fish, _| fish.row == 0),
        meal("in the first column", |fish, _| fish.col == 0),
        meal("in the last row", |fish, last| fish.row == last),
        meal("in the last column", |fish, last| fish.col == last),
        meal("below row 9", |fish, _| fish.row > 9),
        meal("right of column 9", |fish, _| fish.col > 9),
    ]
}
