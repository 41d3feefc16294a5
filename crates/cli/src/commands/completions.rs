use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::usage;
use crate::words::*;
use crate::{Cli, Status, output};

#[derive(clap::Args)]
#[command(about = lang().about_completions(), after_help = usage::examples(&[
    "sharklab completions bash > ~/.local/share/bash-completion/completions/sharklab",
    "sharklab completions fish > ~/.config/fish/completions/sharklab.fish",
]))]
pub(crate) struct Completions {
    #[arg(help = lang().help_completions_shell())]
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
