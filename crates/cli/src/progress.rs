//! Progress bars, which go to standard error.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use sharklab_counterexample::Listener;
use sharklab_reader::printable;
use sharklab_words::number;

use crate::words::*;
use crate::{interrupt, output};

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

    /// Writes results at once, clear of the bar.
    pub(crate) fn print(&self, text: &str) -> Result<(), output::OutputError> {
        self.0.suspend(|| output::write_now(text))
    }
}

impl Listener for ShareBar {
    fn progress(&self, share: f64, best: Option<u64>) {
        self.0.set_position((share * Self::STEPS as f64) as u64);
        if let Some(best) = best {
            self.0.set_message(lang().best_so_far(number(best)));
        }
    }

    fn is_interrupted(&self) -> bool {
        interrupt::happened()
    }
}

pub(crate) fn counter_style() -> ProgressStyle {
    style("{msg} {human_pos}")
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the templates are valid").progress_chars("=> ")
}
