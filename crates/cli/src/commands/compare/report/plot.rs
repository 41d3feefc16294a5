//! The plot of a comparison. Its x-axis is the first of side, density and preset that is swept.

use sharklab_render::{Plot, Scale, can_draw};

use super::{distinct_names, figures, heading};
use crate::commands::compare::results::{Results, is_program};
use crate::commands::compare::setting::Random;
use crate::language::lang;
use crate::messages;
use crate::values::distinct;
use crate::words::*;
use sharklab_compare::Row;

#[derive(Clone, Copy, PartialEq)]
enum Dimension {
    Side,
    Density,
    Preset,
}

impl Dimension {
    fn name(self) -> &'static str {
        match self {
            Self::Side => lang().side(),
            Self::Density => lang().density(),
            Self::Preset => lang().preset(),
        }
    }

    /// A setting's place along the x-axis, and its label. Sides are spaced logarithmically.
    fn tick(self, results: &Results) -> (f64, String) {
        let Some(&Random { side, density, preset, .. }) = results.setting.random() else {
            return Default::default();
        };
        match self {
            Self::Side => ((side.unwrap_or(1) as f64).ln(), figures::side(side)),
            Self::Density => {
                density.map(|share| (share, figures::density(share))).unwrap_or_default()
            }
            Self::Preset => (0.0, preset.name().to_owned()),
        }
    }

    /// As in "side 20". `None` for a preset's own density.
    fn describe(self, results: &Results) -> Option<String> {
        let label = self.tick(results).1;
        (!label.is_empty()).then(|| format!("{} {label}", self.name()))
    }

    fn ticks(self, all: &[Results]) -> Vec<(f64, String)> {
        let mut ticks = distinct(all.iter().map(|results| self.tick(results)));
        if self == Self::Preset {
            for (index, tick) in (0..).zip(&mut ticks) {
                tick.0 = f64::from(index);
            }
        }
        ticks
    }
}

pub(crate) fn plot(all: &[Results]) -> Plot {
    let layout = Layout::new(all);
    let x_label = layout.across.map_or("", Dimension::name);
    let mut plot = Plot::new(&layout.title(&all[0]), x_label, layout.ticks.clone());
    if layout.across == Some(Dimension::Preset) {
        plot = plot.unjoined();
    }
    for results in all {
        for contestant in &layout.contestants {
            layout.add(&mut plot, results, contestant);
        }
    }
    if !plot.is_empty() {
        note_renamed(&all[0]);
    }
    plot
}

struct Contestant {
    /// An index into the rows.
    index: usize,
    name: String,
    is_ever_wrong: bool,
}

/// What becomes the x-axis, the lines and the panels.
struct Layout {
    across: Option<Dimension>,
    ticks: Vec<(f64, String)>,
    /// The swept dimensions that are not on the x-axis.
    others: Vec<Dimension>,
    /// The baseline is among them only if it has wrong answers to show.
    contestants: Vec<Contestant>,
    baseline: String,
}

impl Layout {
    fn new(all: &[Results]) -> Self {
        let mut others = vec![Dimension::Side, Dimension::Density, Dimension::Preset];
        others.retain(|dimension| dimension.ticks(all).len() > 1);
        let across = (!others.is_empty()).then(|| others.remove(0));
        let ticks = across.map_or(vec![Default::default()], |dimension| dimension.ticks(all));

        let (names, baseline) = (drawable_names(&all[0]), all[0].comparison.baseline);
        let mut contestants = Vec::new();
        for (index, name) in names.iter().cloned().enumerate() {
            let is_ever_wrong = all.iter().any(|results| results.rows()[index].wrong_answers > 0);
            if index != baseline || is_ever_wrong {
                contestants.push(Contestant { index, name, is_ever_wrong });
            }
        }
        Self { across, ticks, others, contestants, baseline: names[baseline].clone() }
    }

    /// A lone contestant leaves the lines free for the other dimensions. Otherwise those get panels.
    fn has_a_line_for_each_setting(&self) -> bool {
        self.contestants.len() == 1 && !self.others.is_empty()
    }

    /// What was measured, and whatever is the same in every setting.
    fn title(&self, first: &Results) -> String {
        let lang = lang();
        let mut what = lang.time_relative_to(&self.baseline);
        if self.contestants.iter().any(|contestant| contestant.is_ever_wrong) {
            what = lang.wrong_answers_and(what);
        }
        if self.has_a_line_for_each_setting() {
            what = format!("{}. {what}", self.contestants[0].name);
        }
        let (Some(across), Some(random)) = (self.across, first.setting.random()) else {
            return format!("{what}: {}", heading(first));
        };
        let is_fixed =
            |dimension: &Dimension| *dimension != across && !self.others.contains(dimension);
        let fixed =
            [Dimension::Preset, Dimension::Side, Dimension::Density].into_iter().filter(is_fixed);
        let facts = fixed.filter_map(|dimension| dimension.describe(first));
        let facts: Vec<String> = facts.chain([lang.seed_is(random.seed)]).collect();
        format!("{what}: {}", facts.join(", "))
    }

    fn add(&self, plot: &mut Plot, results: &Results, contestant: &Contestant) {
        let label = self.across.map(|dimension| dimension.tick(results).1).unwrap_or_default();
        let tick = self.ticks.iter().position(|tick| tick.1 == label).unwrap_or(0);
        let setting = self.others.iter().filter_map(|other| other.describe(results));
        let setting = setting.collect::<Vec<_>>().join(", ");
        let (line, panel_suffix) = if self.has_a_line_for_each_setting() {
            (&setting, String::new())
        } else if setting.is_empty() {
            (&contestant.name, String::new())
        } else {
            (&contestant.name, format!(": {setting}"))
        };

        let row = &results.rows()[contestant.index];
        if let Some(share) = row.wrong_share().filter(|_| contestant.is_ever_wrong) {
            let panel = lang().wrong_answers().to_owned() + &panel_suffix;
            plot.add((Scale::Share, &panel), line, tick, share);
        }
        if let Some(ratio) = row.ratio().filter(|ratio| !ratio.is_only_a_bound()) {
            let panel = lang().time_over(&self.baseline) + &panel_suffix;
            plot.add((Scale::Ratio, &panel), line, tick, [ratio.low, ratio.value, ratio.high]);
        }
    }
}

/// A file's name can hold letters that the built-in font lacks. Programs are then numbered.
fn drawable_names(results: &Results) -> Vec<String> {
    let mut programs = 0;
    let drawable = |(row, name): (&Row, String)| {
        programs += usize::from(is_program(row));
        if can_draw(&name) { name } else { lang().program_number(programs) }
    };
    results.rows().iter().zip(distinct_names(results)).map(drawable).collect()
}

fn note_renamed(results: &Results) {
    for (name, label) in distinct_names(results).into_iter().zip(drawable_names(results)) {
        if name != label {
            messages::note(lang().not_in_the_font(name, label));
        }
    }
}
