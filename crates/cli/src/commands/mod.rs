mod check;
mod compare;
mod completions;
mod counterexample;
mod frames;
mod generate;
mod list;
mod program;
mod replay;
mod shrink;
mod solve;
mod suite;
mod validate;
mod verify;

use anyhow::Result;
use clap::Parser;
use sharklab_variants::Variant;

use crate::encoding::WithEncoding;
use crate::output::{self, say};
use crate::{Cli, Status, roster};

// Describing every command to clap would take longer than solving a grid does.
#[derive(clap::Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    Compare(WithEncoding<compare::Compare>),
    Verify(WithEncoding<verify::Verify>),
    Gen(generate::Generate),
    Counterexample(counterexample::Counterexample),
    Solve(WithEncoding<solve::Solve>),
    Shrink(WithEncoding<shrink::Shrink>),
    Check(WithEncoding<check::Check>),
    Suite(suite::Suite),
    Replay(WithEncoding<replay::Replay>),
    Frames(WithEncoding<frames::Frames>),
    Validate(WithEncoding<validate::Validate>),
    List(list::List),
    Completions(completions::Completions),
}

impl Command {
    pub(crate) fn run(self) -> Result<Status> {
        if matches!(self, Self::Check(_) | Self::Compare(_) | Self::Validate(_) | Self::Verify(_)) {
            output::outlive_a_closed_pipe();
        }
        match self {
            Self::Compare(command) => command.applied().run(),
            Self::Verify(command) => command.applied().run(),
            Self::Gen(command) => command.run(),
            Self::Counterexample(command) => command.run(),
            Self::Solve(command) => command.applied().run(),
            Self::Shrink(command) => command.applied().run(),
            Self::Check(command) => command.applied().run(),
            Self::Suite(command) => command.run(),
            Self::Replay(command) => command.applied().run(),
            Self::Frames(command) => command.applied().run(),
            Self::Validate(command) => command.applied().run(),
            Self::List(command) => command.run(),
            Self::Completions(command) => command.run(),
        }
    }
}

/// What a workbench does when it is given no command. Nothing is timed until all of it is right.
pub(crate) fn verify_and_compare_the_added() -> Result<Status> {
    let names: Vec<&str> = roster::added().iter().map(Variant::name).collect();
    let variants = format!("--variant={}", names.join(","));
    let run = |words: &[&str]| {
        let cli = Cli::try_parse_from([&["sharklab"], words, &[&variants]].concat())?;
        cli.command.expect("each line names a command").run()
    };
    match run(&["verify"])? {
        Status::Done => say!(),
        status => return Ok(status),
    }
    run(&["compare", "--preset", "all", "--count", "300", "--time", "0.2"])
}
