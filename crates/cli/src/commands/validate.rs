use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::json;
use sharklab_core::text::{Problem, printable, validate};

use crate::input::{self, Input, InputError};
use crate::output::say;
use crate::{Status, messages};

/// Say whether files are exactly what the judge would accept
///
/// That is one grid of side 2 to 20, with single spaces, and an LF after every line.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sharklab validate tests/*.in
  sharklab gen | sharklab validate")]
pub(crate) struct Validate {
    /// The files [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one JSON object for each file
    #[arg(long)]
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
                        "file": name,
                        "valid": fault.is_none(),
                        "reason": cause.map(|cause| cause.problem().to_string()),
                        "line": place.map(|place| place.line),
                        "column": place.map(|place| place.column),
                    })
                );
            } else if let Some(fault) = &fault {
                say!("{}", messages::marked(fault, "invalid", false));
            } else {
                say!("{}: valid", printable(&name));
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
    match validate(input).err().map(|cause| InputError { name: name.clone(), cause }) {
        Some(fault) if matches!(fault.cause.problem(), Problem::Io(_)) => Err(fault.into()),
        fault => Ok((name, fault)),
    }
}
