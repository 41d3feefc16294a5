//! Variants timed in the same rounds as the reference.

use std::time::Duration;

use sharklab_compare::{Budget, Options, Row, Speed, compare};
use sharklab_variants::{Role, Solver, Variant};

use crate::{Record, Workload};

/// Each variant adds `time` to the comparison. The reference is timed against itself only if it is alone.
pub fn ratios(workload: &Workload, variants: &[Variant], time: Duration) -> Vec<Record> {
    let is_wanted = |variant: &&Variant| variants.len() == 1 || variant.role() != Role::Reference;
    let all = [&Variant::REFERENCE].into_iter().chain(variants.iter().filter(is_wanted));
    let solvers: Vec<&dyn Solver> = all.map(|variant| variant as _).collect();
    let budget = Budget::Exactly(time * solvers.len() as u32);
    let options = Options { baseline: 0, budget, are_drawn: workload.is_drawn() };
    let comparison = compare(&solvers, workload.grids().iter().cloned(), options, &());
    comparison.rows.iter().filter_map(|row| record(workload, row)).collect()
}

fn record(workload: &Workload, row: &Row) -> Option<Record> {
    let (timing, ratio) = (row.timing?, row.ratio()?);
    // The digits beyond these are noise, and would make the file hard to read.
    let rounded = |value: f64| format!("{value:.3e}").parse().ok();
    Some(Record {
        workload: workload.name.clone(),
        side: workload.side,
        variant: row.name.clone(),
        baseline_seconds: rounded(timing.baseline_seconds)?,
        ratio: rounded(ratio.value)?,
        low: rounded(ratio.low)?,
        high: rounded(ratio.high)?,
        is_different: !matches!(timing.speed, Speed::CannotTell(_)),
        heats: timing.rounds,
    })
}
