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

use crate::{Status, output};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Compare(compare::Compare),
    Gen(generate::Generate),
    Counterexample(counterexample::Counterexample),
    Solve(solve::Solve),
    Shrink(shrink::Shrink),
    Check(check::Check),
    Suite(suite::Suite),
    Replay(replay::Replay),
    Frames(frames::Frames),
    Validate(validate::Validate),
    List(list::List),
    Completions(completions::Completions),
}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<Status> {
        if matches!(self, Self::Check(_) | Self::Compare(_) | Self::Validate(_)) {
            output::outlive_a_closed_pipe();
        }
        match self {
            Self::Compare(command) => command.run(),
            Self::Gen(command) => command.run(),
            Self::Counterexample(command) => command.run(),
            Self::Solve(command) => command.run(),
            Self::Shrink(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Suite(command) => command.run(),
            Self::Replay(command) => command.run(),
            Self::Frames(command) => command.run(),
            Self::Validate(command) => command.run(),
            Self::List(command) => command.run(),
            Self::Completions(command) => command.run(),
        }
    }
}
