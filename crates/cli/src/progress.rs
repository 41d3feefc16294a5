//! Progress bars, which go to standard error.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use sharklab_reader::printable;

use crate::output;

/// It is drawn only on a terminal, and clears itself when dropped. Without a length it just counts.
pub(crate) fn bar(length: Option<u64>, message: impl Into<String>) -> ProgressBar {
    let bar = match length {
        Some(length) => {
            ProgressBar::new(length).with_style(style("{msg} [{bar:30}] {human_pos}/{human_len}"))
        }
        None => ProgressBar::no_length().with_style(counter_style()),
    };
    bar.with_message(printable(&message.into())).with_finish(ProgressFinish::AndClear)
}

/// A bar for work that is not counted in anything.
pub(crate) struct ShareBar(ProgressBar);

impl ShareBar {
    const STEPS: u64 = 1000;

    pub(crate) fn new(message: &str) -> Self {
        let bar = bar(Some(Self::STEPS), message);
        Self(bar.with_style(style("{msg} [{bar:30}] {percent}%")))
    }

    pub(crate) fn set(&self, share: f64) {
        self.0.set_position((share * Self::STEPS as f64) as u64);
    }

    pub(crate) fn set_message(&self, message: String) {
        self.0.set_message(message);
    }

    /// Writes results at once, clear of the bar.
    pub(crate) fn print(&self, text: &str) -> Result<(), output::OutputError> {
        self.0.suspend(|| output::write_now(text))
    }
}

pub(crate) fn counter_style() -> ProgressStyle {
    style("{msg} {human_pos}")
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the templates are valid").progress_chars("=> ")
}
