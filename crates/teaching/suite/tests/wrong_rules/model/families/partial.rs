//! The right comparison, made among only some of the tied fish.

use super::{Fish, Rule, best_by};
use crate::model::hunt::{least, right_choice};

pub(super) fn rules() -> Vec<Rule> {
    let mut rules = Vec::new();
    for k in 1..=6 {
        rules.extend([
            among(format!("the first {k}"), move |_, index| index < k),
            among(format!("the last {k}"), move |met, index| index + k >= met.len()),
            among(format!("all but number {k}"), move |_, index| index + 1 != k),
        ]);
    }
    for k in 1..=3 {
        rules.push(Rule::tie(format!("the first {k} of the top row"), move |_, met| {
            let top = right_choice(met).row;
            let in_top_row: Vec<Fish> =
                met.iter().copied().filter(|fish| fish.row == top).collect();
            right_choice(&in_top_row[..k.min(in_top_row.len())])
        }));
    }
    rules.extend([
        among("all but the last", |met, index| index + 1 < met.len()),
        among("the first and the last", |met, index| index == 0 || index + 1 == met.len()),
        among("every other one", |_, index| index % 2 == 0),
        among("those pushed with the first", |met, index| met[index].parent == met[0].parent),
        among("the first pushed from each cell", |met, index| {
            met[..index].iter().all(|earlier| earlier.parent != met[index].parent)
        }),
        among("those before the first that is worse", |met, index| {
            met[..=index].is_sorted_by(|earlier, later| later.place() < earlier.place())
        }),
        among("those before the first that is lower", |met, index| {
            met[..=index].is_sorted_by(|earlier, later| later.row <= earlier.row)
        }),
        among("the first run in the top row", |met, index| {
            let top = right_choice(met).row;
            let mut from_the_run = met[..=index].iter().skip_while(|fish| fish.row != top);
            from_the_run.all(|fish| fish.row == top)
        }),
        among("the first fish's row", |met, index| met[index].row == met[0].row),
        among("the first fish's side", |met, index| met[index].right * met[0].right >= 0),
        Rule::tie("the first to beat the first", |_, met| {
            *met.iter().find(|fish| fish.place() < met[0].place()).unwrap_or(&met[0])
        }),
        Rule::tie("the last to beat the first", |_, met| {
            best_by(met, |fish, _| fish.place() < met[0].place())
        }),
        Rule::tie("the last to beat the one before it", |_, met| {
            let pair = met.windows(2).rfind(|pair| pair[1].place() < pair[0].place());
            pair.map_or(met[0], |pair| pair[1])
        }),
        Rule::tie("the cells that pushed them", |_, met| least(met, |fish| fish.parent)),
        Rule::tie("the row, and the column of the cell that pushed", |_, met| {
            least(met, |fish| (fish.row, fish.parent.col))
        }),
    ]);
    rules
}

/// `is_compared` is given all the tied fish and the index of one.
fn among(
    name: impl Into<String>,
    is_compared: impl Fn(&[Fish], usize) -> bool + Send + Sync + 'static,
) -> Rule {
    Rule::tie(name, move |_, met| {
        let compared = (0..met.len()).filter(|&index| is_compared(met, index));
        compared.map(|index| met[index]).min_by_key(Fish::place).expect("some fish is compared")
    })
}
