use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::json;
use sharklab_reader::{Problem, printable, validate};
use sharklab_words::Lang;

use crate::encoding::encoding;
use crate::input::{self, Input};
use crate::input_error::InputError;
use crate::output::say;
use crate::usage;
use crate::words::*;
use crate::{Status, messages};

#[derive(clap::Args)]
#[command(about = lang().about_validate(), after_help = usage::details_and_examples(lang().more_on_validate(), &[
    "sharklab validate tests/*.in",
    "sharklab gen | sharklab validate",
]))]
pub(crate) struct Validate {
    #[arg(value_name = "FILE", help = lang().help_validate_files())]
    files: Vec<PathBuf>,
    #[arg(long, help = lang().help_validate_json())]
    json: bool,
}

impl Validate {
    pub(crate) fn run(self) -> Result<Status> {
        let mut status = Status::Done;
        for path in input::or_standard_input(self.files) {
            let (name, fault) = match fault_in(&path) {
                Ok(found) => found,
                Err(error) => {
                    messages::error(&error);
                    status = Status::Error;
                    continue;
                }
            };
            if self.json {
                let cause = fault.as_ref().map(|fault| &fault.cause);
                let place = cause.and_then(|cause| cause.place());
                say!(
                    "{}",
                    json!({
                        "file": input::name_of(&path, Lang::English),
                        "valid": fault.is_none(),
                        "reason": cause.map(|cause| cause.reason().describe(json_lang())),
                        "line": place.map(|place| place.line),
                        "column": place.map(|place| place.column),
                    })
                );
            } else if let Some(fault) = &fault {
                say!("{}", fault.marked(lang().invalid(), false));
            } else {
                say!("{}", lang().is_valid(printable(&name)));
            }
            status = status.max(if fault.is_some() { Status::Finding } else { Status::Done });
        }
        Ok(status)
    }
}

/// A file that cannot be read is an error, and not a finding.
fn fault_in(path: &Path) -> Result<(String, Option<InputError>)> {
    let input = Input::open(path)?;
    let name = input.name.clone();
    match validate(input, encoding()).err().map(|cause| InputError { name: name.clone(), cause }) {
        Some(fault) if matches!(fault.cause.reason(), Problem::Io(_)) => Err(fault.into()),
        fault => Ok((name, fault)),
    }
}
