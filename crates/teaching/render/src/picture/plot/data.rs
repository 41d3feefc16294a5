/// What a panel's values are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// Multiples of a baseline, on a logarithmic axis with a line at 1.
    Ratio,
    /// Shares from 0 to 1, shown as percentages.
    Share,
    /// Times, on a logarithmic axis.
    Seconds,
    /// Counts above 0, on a logarithmic axis.
    Count,
}

/// Measurements to draw. Panels appear in the order in which they are first named.
#[derive(Clone, Debug)]
pub struct Plot {
    pub(super) title: String,
    pub(super) x_label: Option<String>,
    pub(super) panels: Vec<Panel>,
    pub(super) notes: Vec<String>,
}

#[derive(Clone, Debug)]
pub(super) struct Panel {
    pub(super) scale: Scale,
    pub(super) heading: String,
    pub(super) marks: Vec<Mark>,
}

/// One line, or one row of a sorted chart.
#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    /// It is written beside the series.
    pub name: String,
    /// Picks the colour and the marker. The first 13 have colours of their own.
    pub style: usize,
}

/// One measurement.
#[derive(Clone, Debug)]
pub struct Mark {
    /// What it belongs to.
    pub series: Series,
    /// Its place along the x-axis, in any unit, with a label. `None` in a sorted chart.
    pub tick: Option<(f64, String)>,
    /// The value, between the ends of its interval.
    pub values: [f64; 3],
    /// It is written beside the mark in a sorted chart. A line's last one follows the line's name.
    pub text: String,
}

impl Plot {
    /// An empty plot: of lines if it has an x-axis, and otherwise of sorted charts. A second line of
    /// the title is a subtitle.
    pub fn new(title: &str, x_label: Option<&str>) -> Self {
        let x_label = x_label.map(str::to_owned);
        Self { title: title.to_owned(), x_label, panels: Vec::new(), notes: Vec::new() }
    }

    /// Adds a mark to the panel with this scale and heading.
    pub fn add(&mut self, scale: Scale, heading: &str, mark: Mark) {
        match self.panels.iter_mut().find(|it| it.scale == scale && it.heading == heading) {
            Some(panel) => panel.marks.push(mark),
            None => self.panels.push(Panel { scale, heading: heading.into(), marks: vec![mark] }),
        }
    }

    /// Adds a line of text under the panels.
    pub fn note(&mut self, text: &str) {
        self.notes.push(text.to_owned());
    }

    /// Whether it has no mark.
    pub fn is_empty(&self) -> bool {
        self.panels.is_empty()
    }

    pub(super) fn marks(&self) -> impl Iterator<Item = &Mark> {
        self.panels.iter().flat_map(|panel| &panel.marks)
    }
}
