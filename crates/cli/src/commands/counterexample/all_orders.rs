//! `--all-orders`: the smallest counterexample to each direction order of the naive search.

use anyhow::Result;
use serde_json::{Value, json};
use sharklab_core::Grid;
use sharklab_counterexample::Subject;
use sharklab_counterexample::enumerate::Class;
use sharklab_variants::{Order, Variant};
use sharklab_words::number;

use super::proof::Proof;
use crate::json;
use crate::layout::{self, left, right};
use crate::output::say;
use crate::words::*;

struct Refutation {
    naive: Subject,
    class: Class,
    grid: Grid,
}

pub(super) fn run(as_json: bool) -> Result<()> {
    let (mut refutations, mut grids_tried) = (Vec::new(), 0);
    for order in Order::all() {
        let mut naive = Subject::from(Variant::NAIVE);
        naive.order = order;
        let proof = Proof::answers(naive, None);
        grids_tried += proof.grids_tried();
        if let Some((class, grid)) = proof.smallest() {
            refutations.push(Refutation { naive, class: class.clone(), grid: grid.clone() });
        }
    }
    if as_json {
        let mut first = refutations.first().map(Refutation::json).unwrap_or_default();
        first["orders"] = refutations.iter().map(Refutation::json).collect();
        say!("{first}");
        return Ok(());
    }

    let lang = lang();
    let columns = [
        left(lang.order_column()),
        left(lang.smallest_column()),
        right(lang.fish_column()),
        right(lang.wrong_column()),
        right(lang.of_grids_column()),
        left(lang.example_column()),
        right(lang.answer_column()),
        right(Variant::NAIVE.name()),
    ];
    say!("{}\n", layout::table(&columns, refutations.iter().map(Refutation::row)));
    let tried = lang.grids(grids_tried);
    match Order::all().count() - refutations.len() {
        0 => say!("{}", lang.no_order_is_right(tried)),
        unrefuted => say!("{}", lang.orders_not_refuted(unrefuted, tried)),
    }
    Ok(())
}

impl Refutation {
    fn json(&self) -> Value {
        let Self { naive, class, grid } = self;
        let failure = (grid, Variant::FASTEST.answer(grid), naive.outcome(grid).answer());
        let more = json!({
            "order": naive.order.to_string(),
            "side": class.side,
            "fish": class.fish,
            "grids": class.grids,
            "wrong": class.wrong,
        });
        json::failure(Some(failure), more)
    }

    fn row(&self) -> Vec<String> {
        let Self { naive, class, grid } = self;
        vec![
            naive.order.to_string(),
            format!("{0}×{0}", grid.side()),
            class.fish.to_string(),
            number(class.wrong),
            number(class.grids),
            grid.compact(),
            Variant::FASTEST.answer(grid).to_string(),
            naive.outcome(grid).to_string(),
        ]
    }
}
