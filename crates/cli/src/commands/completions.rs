use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::{Cli, Status, output};

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sharklab completions bash > ~/.local/share/bash-completion/completions/sharklab
  sharklab completions fish > ~/.config/fish/completions/sharklab.fish")]
pub(crate) struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(self) -> Result<Status> {
        // Through a buffer, because the generator panics on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "sharklab", &mut script);
        output::write(format_args!("{}", String::from_utf8_lossy(&script)))?;
        Ok(Status::Done)
    }
}
