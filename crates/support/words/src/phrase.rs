//! How a phrase is written down.

use crate::Lang;

/// Makes each entry a method of [`Lang`]. The English comes first, and then the Korean:
///
/// ```text
/// wrote(path): "wrote {path}", "{path}<을> 저장했습니다";
/// ```
///
/// The build fails if a language is missing, and warns if one leaves an argument out. `<을>` is
/// a particle whose form depends on the word before it: see [`crate::with_particles`].
///
/// Another crate cannot add methods to [`Lang`], so it starts with `trait Name;` to get a trait.
#[macro_export]
macro_rules! phrases {
    (trait $trait:ident; $($name:ident $(($($argument:ident),+))?: $english:literal, $korean:literal;)+) => {
        pub(crate) trait $trait: Into<$crate::Lang> {
            $($crate::method!($name $(($($argument),+))?: $english, $korean);)+
        }

        impl $trait for $crate::Lang {}

        $crate::texts!($($english, $korean;)+);
    };
    ($($name:ident $(($($argument:ident),+))?: $english:literal, $korean:literal;)+) => {
        #[allow(missing_docs, reason = "a phrase is its own description")]
        impl $crate::Lang {
            $($crate::method!(pub $name $(($($argument),+))?: $english, $korean);)+
        }

        #[allow(dead_code, reason = "only the phrases of a page are looked up by name")]
        pub(crate) const NAMES: &[&str] = &[$(stringify!($name)),+];

        $crate::texts!($($english, $korean;)+);
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! texts {
    ($($english:literal, $korean:literal;)+) => {
        #[allow(dead_code, reason = "only the phrases that are drawn are listed outside tests")]
        pub(crate) const TEXTS: &[$crate::Text] = &[$($crate::Text::new($english, $korean)),+];

        #[test]
        fn every_phrase_is_translated() {
            for text in TEXTS.iter() {
                text.assert_translated();
            }
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! method {
    ($visibility:vis $name:ident: $english:literal, $korean:literal) => {
        $visibility fn $name(self) -> &'static str {
            $crate::Text::new($english, $korean).get(self.into())
        }
    };
    ($visibility:vis $name:ident($($argument:ident),+): $english:literal, $korean:literal) => {
        $visibility fn $name(self, $($argument: impl std::fmt::Display),+) -> String {
            // Each language binds the arguments anew, so that the compiler sees one left unused.
            if Into::<$crate::Lang>::into(self) == $crate::Lang::Korean {
                $(let $argument = &$argument;)+
                $crate::with_particles(&format!($korean))
            } else {
                $(let $argument = &$argument;)+
                format!($english)
            }
        }
    };
}

/// A fixed text in every language.
#[derive(Clone, Copy, Debug)]
pub struct Text {
    english: &'static str,
    korean: &'static str,
}

impl Text {
    /// From the text in each language.
    pub const fn new(english: &'static str, korean: &'static str) -> Self {
        Self { english, korean }
    }

    /// The text in one language.
    pub fn get(self, lang: Lang) -> &'static str {
        match lang {
            Lang::English => self.english,
            Lang::Korean => self.korean,
        }
    }

    /// Catches English that was pasted in place of a translation.
    pub fn assert_translated(self) {
        let has_hangul = self.korean.contains(crate::korean::is_syllable);
        let outside_braces = self.korean.split(['{', '}']).step_by(2).collect::<String>();
        assert!(has_hangul || !outside_braces.contains(char::is_alphabetic), "{self:?}");
    }
}
