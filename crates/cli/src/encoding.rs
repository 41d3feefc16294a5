//! `--encoding`, which every command that reads grids or sources takes.

use std::ffi::OsStr;
use std::sync::OnceLock;

use sharklab_reader::Encoding;

use crate::words::*;

static GIVEN: OnceLock<Encoding> = OnceLock::new();

#[derive(clap::Args)]
pub(crate) struct WithEncoding<C: clap::Args> {
    #[command(flatten)]
    command: C,
    #[arg(long, value_name = "NAME", display_order = 99, help = lang().help_encoding())]
    #[arg(value_parser = |name: &str| Encoding::named(name).ok_or(lang().unknown_encoding()))]
    encoding: Option<Encoding>,
}

impl<C: clap::Args> WithEncoding<C> {
    /// Puts the flag into effect, and gives the command.
    pub(crate) fn applied(self) -> C {
        GIVEN.get_or_init(|| self.encoding.unwrap_or_default());
        self.command
    }
}

pub(crate) fn encoding() -> Encoding {
    GIVEN.get().copied().unwrap_or_default()
}

/// One part of a path. Most are text already, but on Linux an old zip file leaves bytes.
pub(crate) fn file_name(name: &OsStr) -> String {
    let decoded = || encoding().for_output().decode(name.as_encoded_bytes());
    name.to_str().map_or_else(decoded, String::from)
}
