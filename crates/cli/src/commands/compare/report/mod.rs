//! Puts results into tables, sentences, JSON, CSV or a plot.

mod closing;
mod data;
mod dimension;
mod figures;
pub(super) mod growth;
mod limit;
mod plot;
mod remarks;
mod style;
mod sweep_tables;
mod table;

use anyhow::Result;

use super::results::Results;
use super::saved::{Line, Measured};
use super::setting::Setting;
use crate::output::say;
use crate::picture::Picture;
use crate::words::*;
use crate::{Status, messages};
pub(super) use data::{csv, json};
pub(super) use dimension::has_value;
pub(super) use style::Style;

/// All that follows the data. `style` is `None` beside JSON and CSV, and `limit` is that of
/// `--fail-if-slower`.
pub(super) fn present(
    lines: Vec<Line>,
    style: Option<Style>,
    limit: Option<f64>,
    picture: Option<&Picture>,
) -> Result<Status> {
    let Some(origin) = lines.first().map(|line| line.run.line()) else {
        return Ok(Status::Interrupted);
    };
    let (mut all, mut growths) = (Vec::new(), Vec::new());
    for line in lines {
        match line.saved {
            Measured::Comparison(results) => all.push(results),
            Measured::Growth(growth) => growths.push(growth),
        }
    }
    let status =
        if all.is_empty() { growth::print(&growths, style)? } else { print(&all, style, limit)? };
    if let Some(style @ Style::Markdown) = style {
        say!();
        style.say_lines(std::slice::from_ref(&origin))?;
    }
    if let Some(picture) = picture {
        let mut plot = if all.is_empty() { growth::plot(&growths) } else { plot::plot(&all) };
        plot.note(&origin);
        picture.save_plot(&plot)?;
    }
    Ok(status)
}

/// `all` is not empty, and each of its results has the same rows.
fn print(all: &[Results], style: Option<Style>, limit: Option<f64>) -> Result<Status> {
    let (status, on_the_limit) = limit.map_or((Status::Done, vec![]), |it| limit::check(all, it));
    if let Some(style) = style {
        let legend = match all {
            [only] => table::print(only, style)?,
            _ => sweep_tables::print(all, style).map(|()| Vec::new())?,
        };
        style.say_lines(&[legend, remarks::on(all), closing::lines(all), on_the_limit].concat())?;
    } else {
        remarks::warnings(all).into_iter().for_each(messages::warning);
        on_the_limit.into_iter().for_each(messages::note);
    }
    Ok(all.iter().map(Results::status).fold(status, Status::max))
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
        text = lang().with_density(text, figures::percent(density));
    }
    lang().with_seed(text, seed)
}

fn distinct_names(results: &Results) -> Vec<String> {
    numbered(results.rows().iter().map(|row| &*row.name).collect())
}

/// Each name, with a number if an earlier one is the same.
fn numbered(names: Vec<&str>) -> Vec<String> {
    let name = |(index, &name)| match names[..index].iter().filter(|&&it| it == name).count() {
        0 => String::from(name),
        earlier => format!("{name} ({})", earlier + 1),
    };
    names.iter().enumerate().map(name).collect()
}
