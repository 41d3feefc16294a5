//! How a variant's failure is told, in every command.

use std::path::Path;

use anyhow::{Result, bail};
use serde_json::{Value, json};
use sharklab_compare::Finding;
use sharklab_core::{Grid, JUDGE_SIDES, Target};
use sharklab_variants::{Failure, Panic, Variant, WrongMeal};
use sharklab_words::Lang;

use crate::test_folder::{FAILURES, TestFolder};
use crate::words::*;
use crate::{layout, messages, roster};

/// The error of a command that ends with a finding.
#[derive(Debug, thiserror::Error)]
#[error("{}\n{}", describe(name, &finding.failure, lang()), show(name, &finding.grid, false).trim_end())]
pub(crate) struct Found {
    name: String,
    finding: Finding,
}

pub(crate) fn panicked(name: &str, panic: &Panic, grid: &Grid) -> anyhow::Error {
    let finding = Finding { grid: grid.clone(), failure: Failure::Panic(panic.clone()), got: None };
    Found { name: name.to_owned(), finding }.into()
}

/// Runs a variant's code on this grid, and makes its panic the command's finding.
pub(crate) fn catching<T>(name: &str, grid: &Grid, run: impl FnOnce() -> T) -> Result<T> {
    Panic::catch(run).map_err(|panic| panicked(name, &panic, grid))
}

/// A child process that cannot be started is an error, and no finding.
pub(crate) fn check_that_it_ran(found: Option<&Finding>) -> Result<()> {
    match found.map(|found| &found.failure) {
        Some(Failure::CannotRun(cause)) => bail!("{}: {cause}", lang().cannot_start_child()),
        _ => Ok(()),
    }
}

/// The grid, the story of what happens on it, and the command that replays a wrong meal.
pub(crate) fn tell(name: &str, Finding { grid, failure, got }: &Finding, story: &str) -> String {
    let mut text = show(name, grid, *failure != Failure::Unrepeatable) + story;
    let can_be_typed = grid.side() <= *JUDGE_SIDES.end();
    if matches!(failure, Failure::WrongMeal(_)) && got.is_some() && can_be_typed {
        let replay = format!("{} replay {} --against {name}", roster::command(), grid.compact());
        text += &format!("\n{}", lang().to_see_how(replay));
    }
    text
}

/// A sentence that introduces the grid, and the grid. One too large to read is saved instead.
fn show(name: &str, grid: &Grid, is_shrunk: bool) -> String {
    let (lang, size) = (lang(), layout::size_of_grid(grid));
    let heading = if is_shrunk { lang.the_shrunk_grid(size) } else { lang.the_grid(size) };
    if grid.side() > *JUDGE_SIDES.end() {
        let folder = TestFolder::create(Path::new(FAILURES), false);
        match folder.and_then(|it| it.add_numbered(name, grid, Variant::FASTEST.answer(grid))) {
            Ok(path) => return format!("{}\n", lang.grid_is_saved(heading, path.display())),
            Err(error) => messages::warning(messages::describe(&error)),
        }
    }
    format!("{heading}:\n\n{}\n", layout::indented(grid))
}

pub(crate) fn describe(name: &str, failure: &Failure, lang: Lang) -> String {
    match failure {
        Failure::WrongMeal(wrong) => describe_wrong_meal(name, wrong, lang),
        Failure::WrongTotal { expected, got } => {
            let got = got.unwrap_or_default();
            match roster::variants().any(|it| it.name() == name && it.has_meals()) {
                true => lang.only_the_total_is_wrong(got, expected),
                false => lang.total_is_wrong(name, got, expected),
            }
        }
        Failure::Panic(panic) => {
            lang.panicked(name, &panic.place, messages::printable_lines(&panic.message))
        }
        Failure::Crash { status, output } => {
            let last_words = messages::quoted(output.lines());
            format!("{}\n{last_words}", lang.aborted(name, status)).trim_end().to_owned()
        }
        Failure::Overrun { bytes } => lang.wrote_outside_a_block(name, bytes),
        Failure::Hang { seconds } => lang.did_not_end(name, format!("{seconds:.1}")),
        _ => lang.not_wrong_again(name),
    }
}

fn describe_wrong_meal(name: &str, wrong: &WrongMeal, lang: Lang) -> String {
    let deed = |name: &str, target: Option<Target>| match target {
        Some(Target { pos, distance }) => lang.swims_to(name, pos, distance),
        None => lang.finds_no_fish(name),
    };
    let place = lang.shark_is_at(lang.at_meal(wrong.meal), wrong.shark, wrong.size);
    let rule = lang.capitalised(lang.the_rule());
    [place, deed(&rule, wrong.expected), deed(name, wrong.got)].join("\n")
}

/// Its name in JSON.
pub(crate) fn kind(failure: &Failure) -> &'static str {
    match failure {
        Failure::WrongMeal(_) => "wrong-meal",
        Failure::WrongTotal { .. } | Failure::Unrepeatable => "wrong-total",
        Failure::Hang { .. } => "hang",
        _ => "panic",
    }
}

pub(crate) fn panic_json(failure: &Failure) -> Option<Value> {
    let Failure::Panic(panic) = failure else { return None };
    Some(json!({ "message": panic.message, "place": panic.place }))
}
