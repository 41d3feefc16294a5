use std::fmt;

use sharklab_words::Lang;

use crate::LARGEST_DRAWN_SIDE;

/// Why something could not be drawn.
#[derive(Debug)]
pub enum RenderError {
    /// See [`crate::LARGEST_DRAWN_SIDE`].
    TooLarge(usize),
    /// The range of [`crate::Show::only`] starts at the first number, and there are only so many meals.
    NoSuchMeal(usize, usize),
    /// The same for the frames of a dump.
    NoSuchFrame(usize, usize),
    /// An encoder failed.
    Encoding(String),
}

pub(crate) fn encoding_error(error: impl fmt::Display) -> RenderError {
    RenderError::Encoding(error.to_string())
}

impl RenderError {
    /// In a sentence. `Display` gives the English.
    pub fn describe(&self, lang: Lang) -> String {
        match self {
            Self::TooLarge(side) => lang.too_large_to_draw(side, LARGEST_DRAWN_SIDE),
            Self::NoSuchFrame(first, count) => lang.no_such_frame(first, count),
            Self::NoSuchMeal(first, count) => lang.no_such_meal(first, count),
            Self::Encoding(cause) => lang.cannot_encode(cause),
        }
    }
}

impl fmt::Display for RenderError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(Lang::English))
    }
}

impl std::error::Error for RenderError {}
