//! Notes, warnings, errors and progress bars, which go to standard error.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::AnsiColor;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use sharklab_core::text::printable;
use sharklab_judge::JudgeError;
use sharklab_render::RenderError;

use crate::input_error::InputError;
use crate::language::lang;
use crate::output;

/// If standard error cannot be written, there is nowhere to say so.
fn write(text: impl Display) {
    _ = output::flush();
    _ = writeln!(anstream::stderr(), "{text}");
}

/// File names and programs' words end up in messages, so each line is made printable.
pub(crate) fn printable_lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

fn labelled(label: &str, colour: AnsiColor, text: impl Display) {
    let style = colour.on_default().bold();
    write(format_args!("{style}{label}{style:#}: {}", printable_lines(&text.to_string())));
}

pub(crate) fn note(text: impl Display) {
    labelled(lang().note(), AnsiColor::Cyan, text);
}

pub(crate) fn warning(text: impl Display) {
    labelled(lang().warning(), AnsiColor::Yellow, text);
}

pub(crate) fn error(error: &anyhow::Error) {
    match error.downcast_ref::<InputError>() {
        Some(error) => write(error.marked(lang().error(), true)),
        None => labelled(lang().error(), AnsiColor::Red, describe(error)),
    }
}

/// The error and its causes. The libraries' errors would display themselves in English.
pub(crate) fn describe(error: &anyhow::Error) -> String {
    let describe = |cause: &(dyn std::error::Error + 'static)| {
        if let Some(error) = cause.downcast_ref::<JudgeError>() {
            error.describe(lang())
        } else if let Some(error) = cause.downcast_ref::<RenderError>() {
            error.describe(lang())
        } else if let Some(error) = cause.downcast_ref::<io::Error>() {
            lang().io_error(error)
        } else {
            cause.to_string()
        }
    };
    error.chain().map(describe).collect::<Vec<_>>().join(": ")
}

/// It is drawn only on a terminal, and clears itself when dropped. Without a length it just counts.
pub(crate) fn progress_bar(length: Option<u64>, message: impl Into<String>) -> ProgressBar {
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

    pub(crate) fn new() -> Self {
        let bar = progress_bar(Some(Self::STEPS), lang().comparing());
        Self(bar.with_style(style("{msg} [{bar:30}] {percent}%")))
    }

    pub(crate) fn set(&self, share: f64) {
        self.0.set_position((share * Self::STEPS as f64) as u64);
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

/// Someone else's lines: indented, cut short and made printable.
pub(crate) fn quoted<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let indent = |line: &str| format!("    {}\n", line.chars().take(200).collect::<String>());
    printable_lines(&lines.map(indent).collect::<String>())
}
