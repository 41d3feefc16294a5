//! Hands one setting, or one kind of growing grid, to the library.

use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sharklab_compare::{Curve, Doubling, Options, compare, growth};
use sharklab_variants::{Solver, Variant};

use super::instructions;
use super::results::Results;
use super::setting::{Random, Setting};
use crate::finding;
use crate::host::CommandHost;

/// Every variant on one kind of grid.
#[derive(Deserialize, Serialize)]
pub(super) struct Growth {
    pub(super) grids: Random,
    pub(super) curves: Vec<Curve>,
}

pub(super) fn setting(
    mut setting: Setting,
    solvers: &[&dyn Solver],
    options: Options,
    with_valgrind: bool,
    host: &mut CommandHost,
) -> Result<Results> {
    let mut counted = Vec::new();
    let grids = setting.grids()?.map_while(|grid| grid.map_err(|it| host.error.set(it)).ok());
    let grids = grids.inspect(|grid| {
        if with_valgrind {
            instructions::keep_if_wanted(grid, &mut counted);
        }
    });
    let mut comparison = compare(solvers, grids, options, &*host);
    host.error.take().map_or(Ok(()), Err)?;
    comparison.rows.iter().try_for_each(|row| finding::check_that_it_ran(row.finding.as_ref()))?;
    if with_valgrind {
        instructions::count_each(solvers, &mut comparison.rows, &counted)?;
    }
    if let Setting::Files(files) = &mut setting {
        // From here on a path is only a name, and JSON holds only text.
        files.iter_mut().for_each(|(path, _)| *path = path.display().to_string().into());
    }
    Ok(Results {
        setting,
        comparison,
        counted_grids: with_valgrind.then_some(counted.len() as u64),
    })
}

/// The variants share `budget` evenly. A count of 0 in `grids` is the default for each side.
pub(super) fn growing(
    variants: &[Variant],
    grids: Random,
    sides: RangeInclusive<usize>,
    budget: Duration,
    host: &mut CommandHost,
) -> Result<Growth> {
    let count = (grids.count > 0).then_some(grids.count);
    let doubling = Doubling { recipe: grids.recipe()?, sides, count, seed: grids.seed };
    let mut curves = Vec::new();
    for (index, variant) in variants.iter().enumerate() {
        host.begin_job(index, variants.len());
        curves.push(growth(variant, &doubling, budget / variants.len() as u32, host));
        finding::check_that_it_ran(curves[index].finding.as_ref())?;
    }
    Ok(Growth { grids, curves })
}
