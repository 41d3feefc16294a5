//! The `-o` flag.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::builder::{PathBufValueParser, TypedValueParser};
use sharklab_render::{Format, Show};

use crate::files::{self, Existing};
use crate::{messages, output};

#[derive(Clone)]
pub(crate) struct Picture {
    path: PathBuf,
    format: Format,
}

pub(crate) const HELP: &str =
    "Draw to a file: .svg or .png (a storyboard), .gif, .html, or .txt (bare grids)";

impl Picture {
    /// Refuses a bad name before any work is done.
    pub(crate) fn parser() -> impl TypedValueParser<Value = Self> {
        PathBufValueParser::new().try_map(|path| {
            let format =
                Format::of(&path).ok_or("the extension must be .svg, .png, .gif, .html or .txt")?;
            if files::parent(&path).is_dir() {
                Ok(Self { path, format })
            } else {
                Err("its folder does not exist")
            }
        })
    }

    pub(crate) fn save(&self, show: &Show) -> Result<()> {
        let bytes = show.render(self.format)?;
        files::write(&self.path, Existing::Replace, |file| file.write_all(&bytes))?;
        messages::note(format_args!("wrote {}", self.path.display()));
        Ok(())
    }
}

/// Draws to the file if one is named, and otherwise to the terminal if `or_print`.
pub(crate) fn present(
    show: &Show,
    picture: Option<&Picture>,
    input: &Path,
    or_print: bool,
) -> Result<()> {
    match picture {
        Some(picture) => {
            let is_input = input
                .canonicalize()
                .is_ok_and(|input| picture.path.canonicalize().is_ok_and(|path| path == input));
            ensure!(
                !is_input,
                "{} is the input; name another file with -o",
                picture.path.display()
            );
            picture.save(show)
        }
        None if or_print => Ok(output::write_styled(&show.terminal())?),
        None => Ok(()),
    }
}
