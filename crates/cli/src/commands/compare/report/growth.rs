//! The tables, the data and the plot of `--growth`.

use anyhow::Result;
use serde_json::{Value, json};
use sharklab_compare::{Curve, Exponent, Point, Trend};
use sharklab_render::{Mark, Plot, Scale};
use sharklab_words::number;

use super::figures::{self, or_none};
use super::style::Style;
use super::{closing, data, numbered, plot, with_density_and_seed};
use crate::commands::compare::measure::Growth;
use crate::commands::compare::setting::Random;
use crate::layout::{left, right};
use crate::values::distinct;
use crate::words::*;
use crate::{Status, output};

fn title(growth: &Growth) -> String {
    let grids = growth.grids;
    with_density_and_seed(lang().growth_on(grids.preset.name()), grids.density, grids.seed)
}

fn sides(growth: &Growth) -> Vec<usize> {
    let points = growth.curves.iter().flat_map(|curve| &curve.points);
    let mut sides = distinct(points.map(|point| point.side));
    sides.sort_unstable();
    sides
}

/// `style` is `None` beside JSON and CSV.
pub(super) fn print(all: &[Growth], style: Option<Style>) -> Result<Status> {
    for (index, growth) in all.iter().enumerate() {
        let Some(style) = style else { break };
        output::write_now(if index == 0 { "" } else { "\n" })?;
        print_one(growth, style)?;
    }
    let has_failed = all.iter().flat_map(|it| &it.curves).any(|it| it.finding.is_some());
    Ok(if has_failed { Status::Finding } else { Status::Done })
}

fn print_one(growth: &Growth, style: Style) -> Result<()> {
    let lang = lang();
    style.say_paragraph(&title(growth))?;
    let time = |point: &Point| Some(figures::seconds(point.seconds));
    say_table(growth, style, lang.time_panel(), time, |curve| curve.time_exponent)?;
    let work = |point: &Point| point.work.map(|work| number(work.round() as u64));
    say_table(growth, style, lang.work_panel(), work, |curve| curve.work_exponent)?;

    let mut lines = vec![lang.how_growth_is_fitted().to_owned()];
    let mut remark = |holds: &dyn Fn(&Curve) -> bool, phrase: &dyn Fn(String) -> String| {
        let names = growth.curves.iter().filter(|curve| holds(curve)).map(|curve| &*curve.name);
        let names = names.collect::<Vec<_>>().join(", ");
        lines.extend((!names.is_empty()).then(|| phrase(names)));
    };
    remark(&|it| it.time_trend == Some(Trend::Rising), &|names| lang.still_rising(names));
    remark(&|it| it.time_trend == Some(Trend::Falling), &|names| lang.still_falling(names));
    remark(&|it| it.points.len() < 3 && it.finding.is_none(), &|names| lang.too_few_sides(names));
    let failure = |curve: &Curve| Some(closing::failure(&curve.name, curve.finding.as_ref()?));
    lines.extend(growth.curves.iter().filter_map(failure));
    style.say_lines(&lines)
}

/// A line for each side and a column for each variant, above their exponents.
fn say_table(
    growth: &Growth,
    style: Style,
    title: &str,
    cell: impl Fn(&Point) -> Option<String>,
    exponent: fn(&Curve) -> Option<Exponent>,
) -> Result<()> {
    let lang = lang();
    let row = |label: String, cell: &dyn Fn(&Curve) -> Option<String>| {
        let cells = growth.curves.iter().map(|curve| or_none(cell(curve)));
        [label].into_iter().chain(cells).collect()
    };
    let mut rows: Vec<Vec<String>> = Vec::new();
    for side in sides(growth) {
        let at_this_side = |curve: &Curve| cell(curve.points.iter().find(|it| it.side == side)?);
        rows.push(row(number(side as u64), &at_this_side));
    }
    rows.push(row(lang.exponent().into(), &|curve| Some(format!("{:.2}", exponent(curve)?.value))));
    rows.push(row(lang.interval_column().into(), &|curve| {
        exponent(curve).map(|Exponent { interval: [low, high], .. }| format!("{low:.2}–{high:.2}"))
    }));
    let names = growth.curves.iter().map(|curve| right(&curve.name));
    let columns: Vec<_> = [left(lang.side())].into_iter().chain(names).collect();
    style.say_table(Some(title), &columns, rows)
}

pub(crate) fn json(growth: &Growth) -> Value {
    let of_curve = |curve: &Curve| {
        let (time, work) = (curve.time_exponent, curve.work_exponent);
        let each = |value: fn(&Point) -> Value| curve.points.iter().map(value).collect::<Value>();
        json!({
            "name": curve.name,
            "sides": each(|point| point.side.into()),
            "seconds": each(|point| point.seconds.into()),
            "work": each(|point| point.work.into()),
            "time_exponent": time.map(|exponent| exponent.value),
            "time_exponent_interval": time.map(|exponent| exponent.interval),
            "time_trend": curve.time_trend.map(|trend| format!("{trend:?}").to_lowercase()),
            "work_exponent": work.map(|exponent| exponent.value),
            "work_exponent_interval": work.map(|exponent| exponent.interval),
        })
    };
    let disagreement =
        growth.curves.iter().find_map(|curve| data::disagreement_json(&curve.name, &curve.finding));
    json!({
        "preset": growth.grids.preset.name(),
        "density": growth.grids.density,
        "seed": growth.grids.seed,
        "growth": growth.curves.iter().map(of_curve).collect::<Value>(),
        "disagreement": disagreement,
    })
}

/// A line for each variant and side.
pub(crate) fn csv(growth: &Growth, with_header: bool) -> Result<String> {
    const HEADER: &str = "preset,density,seed,name,side,seconds,work,time_exponent,work_exponent";
    let (preset, Random { density, seed, .. }) = (growth.grids.preset.name(), growth.grids);
    let mut lines = Vec::new();
    for Curve { name, points, time_exponent, work_exponent, .. } in &growth.curves {
        let [of_time, of_work] = [time_exponent, work_exponent].map(|it| it.map(|it| it.value));
        for Point { side, seconds, work } in points {
            lines.push(json!([preset, density, seed, name, side, seconds, work, of_time, of_work]));
        }
    }
    data::write_csv(with_header.then_some(HEADER), lines.into_iter())
}

/// Several kinds of grid get panels of their own.
pub(super) fn plot(all: &[Growth]) -> Plot {
    let (lang, first) = (lang(), all[0].grids);
    let presets = distinct(all.iter().map(|growth| growth.grids.preset.name())).join(", ");
    let density = first.density.filter(|_| all.len() == 1);
    let title = with_density_and_seed(lang.growth_on(presets), density, first.seed);
    let mut plot = Plot::new(&title, Some(lang.side()));
    plot.note(lang.numbers_are_exponents());
    let contestants =
        plot::series_for(numbered(all[0].curves.iter().map(|it| &*it.name).collect()));
    for growth in all {
        let density = growth.grids.density.map(figures::percent).unwrap_or_default();
        let kind = format!(": {} {density}", growth.grids.preset.name());
        let heading = |what: &str| format!("{what}{}", if all.len() > 1 { &kind } else { "" });
        let (time_panel, work_panel) = (heading(lang.time_panel()), heading(lang.work_panel()));
        for (curve, series) in growth.curves.iter().zip(&contestants) {
            let trend = match curve.time_trend {
                Some(Trend::Rising) => "↑",
                Some(Trend::Falling) => "↓",
                _ => "",
            };
            for &Point { side, seconds, work } in &curve.points {
                let mark = |value: f64, exponent: Option<Exponent>, trend: &str| Mark {
                    series: series.clone(),
                    tick: Some(((side as f64).ln(), side.to_string())),
                    values: [value; 3],
                    text: exponent.map(|it| format!("{:.2}{trend}", it.value)).unwrap_or_default(),
                };
                let time = mark(seconds.max(1e-9), curve.time_exponent, trend);
                plot.add(Scale::Seconds, &time_panel, time);
                if let Some(work) = work {
                    plot.add(Scale::Count, &work_panel, mark(work, curve.work_exponent, ""));
                }
            }
            let who = |panel: &str| closing::with_places(&series.name, panel.trim());
            if curve.finding.is_some() {
                plot.note(&lang.not_drawn(who(&time_panel), lang.it_stopped()));
            } else if curve.points.is_empty() {
                plot.note(&lang.not_drawn(who(&time_panel), lang.no_side_was_run()));
            } else if curve.points.iter().all(|point| point.work.is_none()) {
                plot.note(&lang.not_drawn(who(&work_panel), lang.counts_no_work()));
            }
        }
    }
    plot
}
