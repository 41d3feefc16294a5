//! What the libraries say, in English and in Korean. They hold facts, and come here to put them into
//! words. The command keeps its own phrases, so that a change to its help rebuilds nothing else.

#[allow(missing_docs, reason = "a phrase is its own description")]
pub mod catalogue;
mod counts;
pub mod figures;
mod korean;
mod libraries;
mod phrase;

pub use {counts::number, korean::with_particles, libraries::drawn_texts, phrase::Text};

/// A language that sharklab speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    /// `en`.
    #[default]
    English,
    /// `ko`.
    Korean,
}

impl Lang {
    /// Every language.
    pub const ALL: &[Self] = &[Self::English, Self::Korean];

    /// Its two-letter code.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    /// The language of a locale such as `ko`, `ko-KR` or `ko_KR.UTF-8`, if it is one of these.
    pub fn from_locale(locale: &str) -> Option<Self> {
        let code = locale.split(|c: char| !c.is_ascii_alphabetic()).next()?;
        Self::ALL.iter().copied().find(|lang| lang.code().eq_ignore_ascii_case(code))
    }
}
