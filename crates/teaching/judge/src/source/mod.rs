//! A source file, and what can be told from its text without running it.

pub(crate) mod files;
pub(crate) mod judges_machine;
pub(crate) mod prints;

use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use sharklab_reader::Encoding;

use crate::language::Language;
use crate::language::tokens::{self, Token};
use crate::{BuildNote, JudgeError, Options};

const MAX_BYTES: u64 = 1 << 20;

/// One line of a source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceLine {
    /// From 1.
    pub number: usize,
    /// Without its indentation.
    pub text: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub(crate) path: PathBuf,
    pub(crate) language: &'static Language,
    pub(crate) text: String,
    /// The text before any edit, which is the one to quote to its author.
    pub(crate) as_written: Arc<str>,
}

/// Some bytes of a source, and what takes their place.
pub(crate) type Replacement = (Range<usize>, String);

/// Whether [`crate::Program::build`] takes this file. Unlike [`crate::is_source`], this reads a
/// file to see, if it has `.txt` or no extension.
pub fn holds_source(path: &Path) -> bool {
    Language::of_source(path).is_some()
        || Source::read(path, Encoding::default(), &mut Vec::new()).is_ok()
}

/// A note for a source whose code, and not just its comments, has bytes that could not be decoded.
pub fn undecoded_code(path: &Path, options: &Options) -> Option<BuildNote> {
    let source = Source::read(path, options.encoding, &mut Vec::new()).ok()?;
    let is_undecoded = |token: &Token| token.text.contains(char::REPLACEMENT_CHARACTER);
    source
        .tokens()
        .into_iter()
        .find(is_undecoded)
        .map(|token| BuildNote::Undecoded { line: token.line })
}

impl Source {
    /// Reads it as a judge's web form would have received it: as plain UTF-8. Each thing that had
    /// to be mended or assumed gets a note.
    pub(crate) fn read(
        path: &Path,
        encoding: Encoding,
        notes: &mut Vec<BuildNote>,
    ) -> Result<Self, JudgeError> {
        path.metadata()?;
        let named = Language::of_source(path);
        let is_text = match path.extension() {
            Some(extension) => extension.eq_ignore_ascii_case("txt"),
            None => path.is_file() && !is_binary(path)?,
        };
        if named.is_none() && !is_text {
            return Err(JudgeError::UnknownLanguage);
        }
        let text = read_text(path, encoding, notes)?;
        let language = match named {
            Some(named) => named.or_its_superset(&text),
            None => Language::of_text(&text).ok_or(JudgeError::UnknownLanguage)?,
        };
        if named.is_none_or(|named| named.name != language.name) {
            notes.push(BuildNote::OtherLanguage(language.name));
        }
        Ok(Self { path: path.to_owned(), language, as_written: text.as_str().into(), text })
    }

    pub(crate) fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub(crate) fn tokens(&self) -> Vec<Token<'_>> {
        tokens::scan(&self.text, self.language.syntax)
    }

    pub(crate) fn line(&self, number: usize) -> Option<SourceLine> {
        let text = self.as_written.lines().nth(number.checked_sub(1)?)?;
        Some(SourceLine { number, text: text.trim().to_owned() })
    }

    /// The line that a traceback or a panic blames, if it names one of this source.
    pub(crate) fn line_blamed_in(&self, stderr: &str) -> Option<SourceLine> {
        let name = self.file_name();
        // The library may have a file of the same name, but that one comes with its folder.
        let is_whole = |&(start, _): &(usize, &str)| {
            start == 0 || stderr[..start].ends_with(['"', '(', ' ', '\n'])
        };
        let mut numbers = stderr.match_indices(&name).filter(is_whole).filter_map(|(start, _)| {
            let after = &stderr[start + name.len()..];
            let after = after.strip_prefix(':').or(after.strip_prefix("\", line "))?;
            after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
        });
        // Python lists the innermost call last, and the others list it first.
        let is_python = self.language.syntax == tokens::Syntax::Python;
        self.line(if is_python { numbers.last() } else { numbers.next() }?)
    }

    /// Every line keeps its number. A replacement that overlaps an earlier one is dropped.
    pub(crate) fn with(&self, mut replacements: Vec<Replacement>) -> Self {
        replacements.sort_by_key(|(range, _)| range.start);
        let (mut text, mut copied) = (String::new(), 0);
        for (range, new) in replacements {
            if range.start >= copied {
                text += &self.text[copied..range.start];
                text += &new;
                text.extend(self.text[range.clone()].matches('\n'));
                copied = range.end;
            }
        }
        text += &self.text[copied..];
        Self { text, ..self.clone() }
    }

    #[cfg(test)]
    pub(crate) fn example(name: &str, text: &str) -> Self {
        let language = Language::of_source(name.as_ref()).unwrap();
        Self { path: name.into(), language, text: text.to_owned(), as_written: text.into() }
    }
}

/// A compiled program has a zero byte in its header. So has UTF-16, but that starts with its mark.
fn is_binary(path: &Path) -> Result<bool, JudgeError> {
    let mut start = Vec::new();
    File::open(path)?.take(64).read_to_end(&mut start)?;
    Ok(start.contains(&0) && !matches!(start[..], [0xfe, 0xff, ..] | [0xff, 0xfe, ..]))
}

fn read_text(
    path: &Path,
    encoding: Encoding,
    notes: &mut Vec<BuildNote>,
) -> Result<String, JudgeError> {
    let mut bytes = Vec::new();
    if File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
        return Err(JudgeError::SourceTooLarge);
    }
    let text = encoding.decode(&bytes);
    let is_odd_space = |c: char| c.is_whitespace() && !c.is_ascii();
    let is_invisible = |c: char| matches!(c, '\u{200b}' | '\u{feff}');
    if text.contains(is_odd_space) || text.contains(is_invisible) {
        notes.push(BuildNote::OddSpaces);
    }
    Ok(text.replace(is_odd_space, " ").replace(is_invisible, ""))
}

#[cfg(test)]
mod tests {
    use super::Source;

    #[test]
    fn each_runtimes_traceback_gives_the_innermost_line() {
        let tracebacks = [
            (
                "a.py",
                "  File \"a.py\", line 3, in <module>\n  File \"a.py\", line 2, in swim\n  File \"/lib/a.py\", line 1",
            ),
            (
                "a.java",
                "\tat java.util.Scanner.next(Scanner.java:1)\n\tat M.f(a.java:2)\n\tat M.g(a.java:3)",
            ),
            ("a.js", "a.js:2\nswim();\n    at f (a.js:3:1)"),
            ("a.rs", "thread 'main' panicked at a.rs:2:5:"),
        ];
        for (name, stderr) in tracebacks {
            let line = Source::example(name, "one\n  two\nthree").line_blamed_in(stderr).unwrap();
            assert_eq!((line.number, &*line.text), (2, "two"), "{name}");
        }
    }
}
