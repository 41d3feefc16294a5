//! The variants of this process: those of the table, and those that its `main` has added.

use std::sync::OnceLock;

use anyhow::{Result, bail, ensure};
use sharklab_core::{Grid, JUDGE_SIDES};
use sharklab_counterexample::Subject;
use sharklab_variants::Variant;

use crate::words::*;

/// Clap builds its parsers through functions that take no argument, so this is a global.
static ROSTER: OnceLock<(&str, Vec<Variant>)> = OnceLock::new();

pub(crate) fn fill(command: &'static str, added: &[Variant]) -> Result<()> {
    for (index, variant) in added.iter().enumerate() {
        let name = variant.name();
        let is_taken = Subject::all().any(|subject| subject.name == name)
            || added[..index].iter().any(|earlier| earlier.name() == name);
        ensure!(!is_taken, lang().name_is_taken(name));
    }
    ROSTER.get_or_init(|| (command, added.to_vec()));
    Ok(())
}

/// What a user types to start this program.
pub(crate) fn command() -> &'static str {
    ROSTER.get().map_or("sharklab", |(command, _)| command)
}

pub(crate) fn added() -> &'static [Variant] {
    ROSTER.get().map_or(&[], |(_, added)| added)
}

pub(crate) fn variants() -> impl Iterator<Item = Variant> {
    Variant::ALL.iter().chain(added()).copied()
}

pub(crate) fn subjects() -> impl Iterator<Item = Subject> {
    Subject::all().chain(added().iter().copied().map(Subject::from))
}

/// As in " (totals only, up to side 32)". It is empty for a variant with neither limit.
pub(crate) fn limits(variant: Variant) -> String {
    let mut limits = Vec::from_iter((!variant.has_meals()).then(|| lang().totals_only().into()));
    limits.extend(variant.max_side().map(|side| lang().up_to_side(side)));
    if limits.is_empty() { String::new() } else { format!(" ({})", limits.join(", ")) }
}

/// Refuses a grid that is above the variant's `MAX_SIDE`.
pub(crate) fn check_side(variant: Variant, grid: &Grid) -> Result<()> {
    match variant.max_side().filter(|&max_side| grid.side() > max_side) {
        Some(max_side) => bail!(lang().above_max_side(variant.name(), max_side, grid.side())),
        None => Ok(()),
    }
}

/// For a command that needs meals.
pub(crate) fn check_meals(variant: Variant) -> Result<()> {
    ensure!(variant.has_meals(), lang().has_no_meals(variant.name()));
    Ok(())
}

/// Measures an added variant only if the grid is larger than the judge's.
pub(crate) fn is_too_slow_on(variant: Variant, grid: &Grid) -> bool {
    grid.side() > *JUDGE_SIDES.end() && !variant.gauged().is_practical_at(grid.side())
}
