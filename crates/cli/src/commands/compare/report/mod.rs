//! Puts results into tables, sentences, JSON, CSV or a plot.

mod closing;
mod data;
mod figures;
pub(super) mod growth;
mod plot;
mod remarks;
mod style;
mod sweep_tables;
mod table;

use anyhow::Result;

use super::results::Results;
use super::setting::Setting;
use crate::language::lang;
use crate::words::*;
pub(super) use data::{csv, json};
pub(super) use plot::plot;
pub(super) use remarks::warnings;
pub(super) use style::Style;

/// `all` is not empty, and each of its results has the same rows.
pub(super) fn print(all: &[Results], style: Style) -> Result<()> {
    match all {
        [only] => {
            style.say_paragraph(&heading(only))?;
            table::print(only, style)?;
        }
        _ => sweep_tables::print(all, style)?,
    }
    style.say_lines(&[remarks::on(all), closing::lines(all)].concat())
}

fn heading(results: &Results) -> String {
    let lang = lang();
    let Setting::Random(random) = &results.setting else {
        return lang.grids(results.comparison.grids);
    };
    let mut text = lang.random_grids(
        lang.grids(random.count),
        random.preset.name(),
        figures::side(random.side),
    );
    if random.has_known_grids {
        text = lang.with_known_grids(text);
    }
    with_density_and_seed(text, random.density, random.seed)
}

fn with_density_and_seed(mut text: String, density: Option<f64>, seed: u64) -> String {
    if let Some(density) = density {
        text = lang().with_density(text, figures::density(density));
    }
    lang().with_seed(text, seed)
}

/// Each row's name, with a number if an earlier row has the same one.
fn distinct_names(results: &Results) -> Vec<String> {
    let rows = results.rows();
    let name = |index: usize| {
        let name = &rows[index].name;
        match rows[..index].iter().filter(|earlier| earlier.name == *name).count() {
            0 => name.clone(),
            earlier => format!("{name} ({})", earlier + 1),
        }
    };
    (0..rows.len()).map(name).collect()
}
