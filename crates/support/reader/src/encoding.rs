//! Turns bytes into text: by their byte-order mark, else in the encoding that was named, else as
//! UTF-8. What is not text in that encoding becomes U+FFFD.

use std::io::Read;

use encoding_rs::{EUC_KR, UTF_8};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// How to read bytes that have no byte-order mark. The default is UTF-8.
#[derive(Clone, Copy, Debug, Default)]
pub struct Encoding {
    /// `None` is UTF-8, which needs no copying.
    other: Option<&'static encoding_rs::Encoding>,
    ignores_bom: bool,
}

impl Encoding {
    /// By one of [the web's labels](https://encoding.spec.whatwg.org/#names-and-labels), or `cp949`.
    pub fn named(label: &str) -> Option<Self> {
        let named = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())
            .or(label.eq_ignore_ascii_case("cp949").then_some(EUC_KR))?;
        Some(Self { other: (named != UTF_8).then_some(named), ignores_bom: false })
    }

    /// For a program's output or a file's name. Neither is in UTF-16, and a byte-order mark is part
    /// of the text: a judge would not accept one before the answer.
    pub fn for_output(self) -> Self {
        Self { other: self.other.filter(|other| other.is_ascii_compatible()), ignores_bom: true }
    }

    /// The bytes as text.
    pub fn decode(self, bytes: &[u8]) -> String {
        let mut utf8 = Vec::new();
        self.to_utf8(bytes).read_to_end(&mut utf8).expect("reading from memory does not fail");
        String::from_utf8_lossy(&utf8).into_owned()
    }

    /// UTF-8 passes through unchecked, so that a plain stream of grids is not slowed.
    pub(crate) fn to_utf8<R: Read>(self, source: R) -> Utf8<R> {
        DecodeReaderBytesBuilder::new()
            .encoding(self.other)
            .bom_sniffing(!self.ignores_bom)
            .bom_override(true)
            .strip_bom(!self.ignores_bom)
            .utf8_passthru(self.other.is_none())
            .build(source)
    }
}

pub(crate) type Utf8<R> = DecodeReaderBytes<R, Vec<u8>>;
