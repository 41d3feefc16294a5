use std::path::Path;

use crate::error::RenderError;
use crate::show::Show;
use crate::{page, picture, terminal};

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A storyboard.
    Svg,
    /// The same storyboard.
    Png,
    /// An animation.
    Gif,
    /// A self-contained page that steps through the hunt.
    Html,
    /// Bare grids with blank lines between, as a program would print them.
    Dump,
}

impl Format {
    /// The format that a file's extension stands for.
    pub fn of(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "svg" => Self::Svg,
            "png" => Self::Png,
            "gif" => Self::Gif,
            "html" | "htm" => Self::Html,
            "txt" => Self::Dump,
            _ => return None,
        })
    }
}

impl Show {
    /// The contents of a file in this format.
    pub fn render(&self, format: Format) -> Result<Vec<u8>, RenderError> {
        match format {
            Format::Svg => Ok(picture::svg(self).into_bytes()),
            Format::Png => picture::png(self),
            Format::Gif => picture::gif(self),
            Format::Html => page::with_preface(self, &self.title(), "").map(String::into_bytes),
            Format::Dump => Ok(terminal::dump(self).into_bytes()),
        }
    }

    /// Text for a terminal. It has ANSI colours, and reads as well once they are stripped.
    pub fn terminal(&self) -> String {
        terminal::text(self)
    }
}
