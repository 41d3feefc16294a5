//! The `-o` flag.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::builder::{PathBufValueParser, TypedValueParser};
use same_file::Handle;
use sharklab_render::{Format, Plot, Show};

use crate::files::{self, Existing};
use crate::words::*;
use crate::{messages, output};

#[derive(Clone)]
pub(crate) struct Picture {
    path: PathBuf,
    format: Format,
}

impl Picture {
    /// Refuses a bad name before any work is done.
    pub(crate) fn parser() -> impl TypedValueParser<Value = Self> {
        Self::parser_for(&["svg", "png", "gif", "html", "txt"])
    }

    pub(crate) fn plot_parser() -> impl TypedValueParser<Value = Self> {
        Self::parser_for(&["svg", "png"])
    }

    fn parser_for(extensions: &'static [&str]) -> impl TypedValueParser<Value = Self> {
        PathBufValueParser::new().try_map(move |path| {
            let is_allowed = |format: &Format| {
                extensions
                    .iter()
                    .any(|allowed| Format::of(&path.with_extension(allowed)) == Some(*format))
            };
            let Some(format) = Format::of(&path).filter(is_allowed) else {
                return Err(lang().extension_must_be(format_args!(".{}", extensions.join(", ."))));
            };
            if !files::parent(&path).is_dir() {
                return Err(lang().folder_is_missing().to_owned());
            }
            Ok(Self { path, format })
        })
    }

    pub(crate) fn check_is_not(&self, input: &Path) -> Result<()> {
        // Opening a named pipe would block, and only a regular file is ever replaced.
        let file = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
        let input = if input == "-" { Handle::stdin().ok() } else { file(input) };
        let is_input = input.is_some() && input == file(&self.path);
        ensure!(!is_input, lang().is_the_input(self.path.display()));
        Ok(())
    }

    pub(crate) fn moves(&self) -> bool {
        matches!(self.format, Format::Gif | Format::Html)
    }

    pub(crate) fn save(&self, show: Show) -> Result<()> {
        self.write(&show.in_language(lang()).render(self.format)?)
    }

    pub(crate) fn save_plot(&self, plot: &Plot) -> Result<()> {
        if plot.is_empty() {
            messages::note(lang().nothing_to_plot());
            return Ok(());
        }
        self.write(&if self.format == Format::Png { plot.png()? } else { plot.svg().into_bytes() })
    }

    fn write(&self, bytes: &[u8]) -> Result<()> {
        files::write(&self.path, Existing::Replace, |file| file.write_all(bytes))?;
        messages::note(lang().wrote(self.path.display()));
        Ok(())
    }
}

/// A picture is made to be shared, so it does not tell the folders of its author.
pub(crate) fn source_name(path: &str) -> String {
    let file = Some(Path::new(path)).filter(|path| path.exists());
    file.and_then(Path::file_name).map_or(path.into(), |name| name.to_string_lossy().into_owned())
}

/// Only someone at a terminal can use a hint that names a flag.
fn worded(mut show: Show) -> Show {
    let command = if show.is_dump() { "frames --frames A..B" } else { "replay --meals A..B" };
    show.hint = Some(lang().pick_others(command));
    show.in_language(lang())
}

/// Draws to the file if one is named, and otherwise to the terminal if `or_print`.
pub(crate) fn present(
    show: Show,
    picture: Option<&Picture>,
    input: &Path,
    or_print: bool,
) -> Result<()> {
    match picture {
        Some(picture) => {
            picture.check_is_not(input)?;
            picture.save(show)
        }
        None if or_print => Ok(output::write_styled(&worded(show).terminal())?),
        None => Ok(()),
    }
}
