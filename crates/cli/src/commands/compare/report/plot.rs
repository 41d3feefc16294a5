//! The plot of a comparison: lines over the side or the density if one is swept, and otherwise
//! sorted charts.

use sharklab_compare::Row;
use sharklab_render::{Mark, Plot, Scale, Series, can_draw};
use sharklab_variants::Variant;

use super::dimension::{Dimension, label};
use super::{closing, distinct_names, figures, heading, table};
use crate::commands::compare::results::Results;
use crate::messages;
use crate::values::distinct;
use crate::words::*;

/// What becomes the x-axis, the series and the panels.
struct Layout<'a> {
    all: &'a [Results],
    x_axis: Option<Dimension>,
    /// The swept dimensions that are not on the x-axis.
    others: Vec<Dimension>,
    /// One for each row.
    contestants: Vec<Series>,
    /// A single challenger leaves the series free for the other dimensions, which otherwise get panels.
    only_challenger: Option<usize>,
}

pub(super) fn plot(all: &[Results]) -> Plot {
    let (lang, layout) = (lang(), Layout::new(all));
    let mut plot = Plot::new(&layout.title(), layout.x_axis.map(Dimension::name));
    let drawn = layout.only_challenger.map_or(0..layout.contestants.len(), |only_challenger| {
        only_challenger..only_challenger + 1
    });
    for index in drawn.clone() {
        all.iter().for_each(|results| layout.add(&mut plot, results, index));
    }
    plot.note(lang.whiskers_of_times());
    if all[0].setting.random().is_some() && drawn.clone().any(|index| layout.is_ever_wrong(index)) {
        plot.note(lang.whiskers_of_shares());
    }
    if all.iter().any(Results::has_too_few_drawn_grids) {
        plot.note(lang.only_for_these_grids());
    }
    for index in drawn {
        let reason = |results: &Results| why_not_drawn(results, &results.rows()[index]);
        for missing in distinct(all.iter().filter_map(reason)) {
            let places = closing::settings_where(all, |it| reason(it).as_ref() == Some(&missing));
            let name = &layout.contestants[index].name;
            let who = closing::with_places(name, &places.unwrap_or_default());
            plot.note(&lang.not_drawn(who, missing));
        }
    }
    plot
}

fn why_not_drawn(results: &Results, row: &Row) -> Option<String> {
    match results.ratio(row) {
        Some(ratio) => ratio.is_only_a_bound().then(|| lang().under(figures::ratio(ratio.high))),
        None if row.stop.is_some() => Some(lang().it_stopped().to_owned()),
        None => table::stop_label(row).or(Some(lang().not_timed().to_owned())),
    }
}

/// The table's variants have the same style in every plot, and the others in every plot of a run.
/// A name that the built-in font cannot draw becomes a number.
pub(super) fn series_for(names: Vec<String>) -> Vec<Series> {
    let mut others = 0;
    let series = |name: String| {
        let in_table = Variant::ALL.iter().position(|variant| variant.name() == name);
        others += usize::from(in_table.is_none());
        let style = in_table.unwrap_or(Variant::ALL.len() + others - 1);
        if can_draw(&name) {
            return Series { name, style };
        }
        messages::note(lang().not_in_the_font(name, lang().program_number(others)));
        Series { name: lang().program_number(others), style }
    };
    names.into_iter().map(series).collect()
}

impl<'a> Layout<'a> {
    fn new(all: &'a [Results]) -> Self {
        let mut others = Dimension::swept(all);
        let has_an_order = |it: &Dimension| matches!(it, Dimension::Side | Dimension::Density);
        let x_axis = others.iter().position(has_an_order).map(|index| others.remove(index));
        let contestants = series_for(distinct_names(&all[0]));
        let mut layout = Self { all, x_axis, others, contestants, only_challenger: None };
        let baseline = all[0].comparison.baseline;
        if all[0].rows().len() == 2 && !layout.others.is_empty() && !layout.is_ever_wrong(baseline)
        {
            layout.only_challenger = Some(1 - baseline);
        }
        layout
    }

    fn is_ever_wrong(&self, index: usize) -> bool {
        self.all.iter().any(|results| results.rows()[index].wrong_answers > 0)
    }

    fn baseline(&self) -> &str {
        &self.contestants[self.all[0].comparison.baseline].name
    }

    /// What was measured, and whatever is the same in every setting.
    fn title(&self) -> String {
        let (lang, first, swept) = (lang(), &self.all[0], Dimension::swept(self.all));
        let mut what = lang.time_relative_to(self.baseline());
        if (0..self.contestants.len()).any(|index| self.is_ever_wrong(index)) {
            what = lang.wrong_answers_and(what);
        }
        if let Some(only_challenger) = self.only_challenger {
            what = format!("{}: {what}", self.contestants[only_challenger].name);
        }
        let fixed = Dimension::ALL.into_iter().filter(|dimension| !swept.contains(dimension));
        let mut facts: Vec<String> = fixed.filter_map(|it| it.describe(&first.setting)).collect();
        match (self.all.len(), first.setting.random()) {
            (1, Some(_)) => facts = vec![heading(first)],
            (1, None) => facts.push(heading(first)),
            (_, Some(random)) => facts.push(lang.seed_is(random.seed)),
            (_, None) => return what,
        }
        format!("{what}\n{}", facts.join(", "))
    }

    fn add(&self, plot: &mut Plot, results: &Results, index: usize) {
        let (setting, mut series) = (&results.setting, self.contestants[index].clone());
        let (name_of_setting, mut suffix) = (label(&self.others, setting), String::new());
        if self.only_challenger.is_some() {
            // Lines must differ in colour, and must not pass for the table's variants.
            let settings = distinct(self.all.iter().map(|it| label(&self.others, &it.setting)));
            let place = settings.iter().position(|it| *it == name_of_setting);
            series.style =
                self.x_axis.and(place).map_or(series.style, |it| Variant::ALL.len() + it);
            series.name = name_of_setting;
        } else if !self.others.is_empty() {
            suffix = format!(": {name_of_setting}");
        }
        let tick = self.x_axis.zip(setting.random()).and_then(|(x_axis, random)| {
            let side = random.side.map(|side| (side as f64).ln());
            let place = if x_axis == Dimension::Side { side } else { random.density };
            place.zip(x_axis.value(setting))
        });
        let mut add = |scale, panel: String, values, text: String| {
            // Along a line there is no room for each value.
            let text = if tick.is_none() { text } else { String::new() };
            let mark = Mark { series: series.clone(), tick: tick.clone(), values, text };
            plot.add(scale, &(panel + &suffix), mark);
        };

        let row = &results.rows()[index];
        if let Some(ratio) = results.ratio(row).filter(|ratio| !ratio.is_only_a_bound()) {
            let (panel, text) = (lang().time_over(self.baseline()), figures::ratio(ratio.value));
            add(Scale::Ratio, panel, [ratio.low, ratio.value, ratio.high], text);
        }
        if let Some(share) = row.wrong_share().filter(|_| self.is_ever_wrong(index)) {
            // A file is no sample, so its count has no interval.
            let (share, text) = match setting.random() {
                Some(_) => (share, format!("{}%", figures::digits(100.0 * share[1]))),
                None => ([share[1]; 3], format!("{}/{}", row.wrong_answers, row.grids)),
            };
            add(Scale::Share, lang().wrong_answers().to_owned(), share, text);
        }
    }
}
