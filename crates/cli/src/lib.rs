//! The `sharklab` command as a library, so that a program can add its own variants to it. See
//! [`run`].
//!
//! Each file in `commands` parses, calls the libraries, and prints.

mod commands;
mod encoding;
mod files;
mod finding;
mod host;
mod input;
mod input_error;
mod interrupt;
mod json;
mod language;
mod layout;
mod messages;
mod output;
mod picture;
mod progress;
mod relay;
mod roster;
mod spreadsheet;
mod subject;
mod test_folder;
mod usage;
mod values;
mod words;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

pub use sharklab_variants::{Variant, variant};

use words::*;

#[derive(Parser)]
#[command(name = "sharklab", version, max_term_width = 100)]
#[command(about = lang().about_sharklab(), after_help = lang().more_on_sharklab())]
#[command(bin_name = roster::command(), subcommand_required = roster::added().is_empty())]
#[command(arg_required_else_help = roster::added().is_empty())]
struct Cli {
    // `language` has read it already. It is here to be checked, and to be shown in the help.
    #[arg(long, global = true, display_order = 100, value_parser = values::language())]
    #[arg(help = lang().help_lang())]
    lang: Option<sharklab_words::Lang>,
    #[command(subcommand)]
    command: Option<commands::Command>,
}

/// How a command ends. Its value is the exit code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done = 0,
    Finding = 1,
    Error = 2,
    Interrupted = 130,
}

/// Runs the command line of this process, with `variants` beside those of the table. Call it once,
/// as the whole of `main`: it may start this program again, and it brings its own allocator.
///
/// `command` is what a user types to start the program, for the hints. With added variants and no
/// arguments, it verifies those variants and compares them on every preset.
///
/// ```no_run
/// # mod mine { pub use sharklab_level_order::LevelOrder as Mine; }
/// let mine = sharklab::variant!("mine", "What it does, in one line", mine::Mine::new);
/// let exit_code = sharklab::run("cargo run --release --", &[mine]);
/// ```
pub fn run(command: &'static str, variants: &[Variant]) -> ExitCode {
    let result = roster::fill(command, variants).and_then(|()| parse_and_run());
    let flushed = output::flush();
    let status = match result.and_then(|status| Ok(flushed.map(|()| status)?)) {
        _ if interrupt::happened() => interrupt::die(),
        Ok(status) => status,
        Err(error) if output::is_closed_pipe(&error) => Status::Done,
        Err(error) => {
            messages::error(&error);
            if error.is::<finding::Found>() { Status::Finding } else { Status::Error }
        }
    };
    ExitCode::from(status as u8)
}

fn parse_and_run() -> Result<Status> {
    match usage::parse::<Cli>()?.command {
        Some(command) => command.run(),
        None => commands::verify_and_compare_the_added(),
    }
}
