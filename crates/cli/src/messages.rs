//! Notes, warnings and errors, which go to standard error.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use anstyle::AnsiColor;
use anyhow::{Result, ensure};
use sharklab_judge::JudgeError;
use sharklab_reader::printable;
use sharklab_render::RenderError;

use crate::input_error::InputError;
use crate::output;
use crate::words::*;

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

/// Warns of a danger, and fails with `refusal` unless someone at the terminal answers yes.
pub(crate) fn confirm(danger: &str, question: &str, refusal: &'static str) -> Result<()> {
    warning(danger);
    let mut answer = String::new();
    if io::stdin().is_terminal() && io::stderr().is_terminal() {
        write!(io::stderr(), "{question} [y/N] ")?;
        io::stdin().read_line(&mut answer)?;
    }
    ensure!(["y", "yes", "예", "네"].contains(&answer.to_lowercase().trim()), refusal);
    Ok(())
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
        } else if let Some(error) = cause.downcast_ref::<InputError>() {
            error.advice().fold(error.to_string(), |text, advice| format!("{text} ({advice})"))
        } else if let Some(error) = cause.downcast_ref::<io::Error>() {
            lang().io_error(error)
        } else {
            cause.to_string()
        }
    };
    error.chain().map(describe).collect::<Vec<_>>().join(": ")
}

/// Someone else's lines: indented, cut short and made printable.
pub(crate) fn quoted<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let indent = |line: &str| format!("    {}\n", line.chars().take(200).collect::<String>());
    printable_lines(&lines.map(indent).collect::<String>())
}
