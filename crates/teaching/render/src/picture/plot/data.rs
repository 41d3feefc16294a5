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

/// Measurements to draw. Panels and lines appear in the order in which they are first named.
///
/// ```
/// use sharklab_render::{Plot, Scale};
///
/// let ticks = [(1.0, "6".to_owned()), (2.0, "20".to_owned())];
/// let mut plot = Plot::new("Time relative to level-order", "side", ticks);
/// plot.add((Scale::Ratio, "feast"), "heap", 0, [1.18, 1.2, 1.22]);
/// plot.add((Scale::Ratio, "feast"), "heap", 1, [1.4, 1.5, 1.6]);
/// assert!(plot.svg().starts_with("<svg"));
/// ```
#[derive(Clone, Debug)]
pub struct Plot {
    pub(super) title: String,
    pub(super) x_label: String,
    pub(super) ticks: Vec<(f64, String)>,
    pub(super) panels: Vec<(Scale, String)>,
    pub(super) lines: Vec<String>,
    pub(super) marks: Vec<Mark>,
    pub(super) joins_marks: bool,
}

/// One measurement. The first three fields are indices into the plot's lists.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mark {
    pub(super) panel: usize,
    pub(super) line: usize,
    pub(super) tick: usize,
    pub(super) low: f64,
    pub(super) value: f64,
    pub(super) high: f64,
}

impl Plot {
    /// An empty plot. Each tick is a place along the x-axis, in any unit, and its label.
    pub fn new(title: &str, x_label: &str, ticks: impl IntoIterator<Item = (f64, String)>) -> Self {
        Self {
            title: title.to_owned(),
            x_label: x_label.to_owned(),
            ticks: ticks.into_iter().collect(),
            panels: Vec::new(),
            lines: Vec::new(),
            marks: Vec::new(),
            joins_marks: true,
        }
    }

    /// For ticks that have no order, so that nothing lies between two of them.
    pub fn unjoined(self) -> Self {
        Self { joins_marks: false, ..self }
    }

    /// Adds a value, between the ends of its interval, above the tick with this index.
    pub fn add(&mut self, panel: (Scale, &str), line: &str, tick: usize, values: [f64; 3]) {
        assert!(tick < self.ticks.len(), "there is no such tick");
        let panel = index_of(&mut self.panels, (panel.0, panel.1.to_owned()));
        let line = index_of(&mut self.lines, line.to_owned());
        let [low, value, high] = values;
        self.marks.push(Mark { panel, line, tick, low, value, high });
    }

    /// Whether nothing has been added.
    pub fn is_empty(&self) -> bool {
        self.marks.is_empty()
    }
}

/// Adds the item if it is new.
fn index_of<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().position(|known| *known == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}
