//! Cuts UTF-8 into lines of bounded length.

use std::char::REPLACEMENT_CHARACTER;
use std::io::{ErrorKind, Read};

use crate::error::{Place, ReadError, printable};
use crate::problem::{Advice, Assumption, Note, Problem};
use crate::tokens::{is_number, symbols, words};

/// Room for 10,000 cells in any accepted form, many times over.
const MAX_LINE_BYTES: usize = 1 << 20;
/// The longest text that is searched as a whole.
pub(crate) const MAX_SEARCHED_BYTES: usize = 8 << 20;
/// Each line of a search takes a few hundred bytes.
const MAX_SEARCHED_LINES: usize = 250_000;
const FIRST_BUFFER_BYTES: usize = 1 << 16;

#[derive(Debug)]
pub(crate) struct Line {
    pub(crate) number: usize,
    pub(crate) text: String,
}

impl Line {
    pub(crate) fn place(&self, column: usize, width: usize) -> Place {
        Place { line: self.number, column, width, text: printable(&self.text) }
    }
}

pub(crate) struct Lines<R> {
    source: R,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    exhausted: bool,
    /// Waiting to see whether an LF follows a CR would hang a terminal, so it is dropped later.
    after_carriage_return: bool,
    lines_read: usize,
    /// All that has been read, and the length at which that is given up.
    kept: Option<(Vec<u8>, usize)>,
    is_too_long_to_search: bool,
    /// The first line with bytes that could not be decoded.
    undecoded_line: Option<usize>,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(source: R) -> Self {
        Self {
            source,
            buffer: vec![0; FIRST_BUFFER_BYTES],
            start: 0,
            end: 0,
            exhausted: false,
            after_carriage_return: false,
            lines_read: 0,
            kept: None,
            is_too_long_to_search: false,
            undecoded_line: None,
        }
    }

    /// Keeps the text for [`Self::all`], until a line ends beyond this many bytes.
    pub(crate) fn keeping(self, bytes: usize) -> Self {
        Self { kept: Some((Vec::new(), bytes)), ..self }
    }

    /// Keeps as much as can be searched, unless the start has been given up already.
    pub(crate) fn keep_more(&mut self) {
        if let Some((_, limit)) = &mut self.kept {
            *limit = MAX_SEARCHED_BYTES;
        }
    }

    /// Every line from the first, once. It reads ahead to the end. `None` if the start was not
    /// kept, or the text is too long or unreadable.
    pub(crate) fn all(&mut self) -> Option<Vec<Line>> {
        let text = loop {
            let (text, limit) = self.kept.as_ref()?;
            if text.len() - (self.end - self.start) > *limit || text.len() > MAX_SEARCHED_BYTES {
                (self.kept, self.is_too_long_to_search) = (None, true);
            } else if self.exhausted {
                break self.kept.take()?.0;
            } else {
                self.read_more().ok()?;
            }
        };
        let mut again = Lines::new(&text[..]);
        let lines = std::iter::from_fn(|| again.next().transpose()).take(MAX_SEARCHED_LINES + 1);
        let lines: Vec<Line> = lines.collect::<Result<_, _>>().ok()?;
        self.undecoded_line = again.undecoded_line;
        self.is_too_long_to_search = lines.len() > MAX_SEARCHED_LINES;
        (!self.is_too_long_to_search).then_some(lines)
    }

    /// Adds the causes that may lie behind an error in a line: the encoding, and the length.
    pub(crate) fn with_other_causes(&mut self, error: ReadError) -> ReadError {
        let undecoded = self.undecoded_line.take().map(|line| Advice::Undecoded { line });
        let is_too_long = self.is_too_long_to_search && error.is_about_the_layout();
        error.with_more_advice(
            undecoded.into_iter().chain(is_too_long.then_some(Advice::TooLongToSearch)),
        )
    }

    /// For the end of a text that was read without an error.
    pub(crate) fn take_undecoded_note(&mut self) -> Option<Note> {
        Some(Note { line: self.undecoded_line.take()?, assumption: Assumption::Undecoded })
    }

    pub(crate) fn next(&mut self) -> Result<Option<Line>, ReadError> {
        let (length, ending) = self.buffer_a_line()?;
        let unread = &self.buffer[self.start..self.end];
        if unread.is_empty() {
            return Ok(None);
        }
        let mut text = String::from_utf8_lossy(&unread[..length]).into_owned();
        self.after_carriage_return = unread.get(length) == Some(&b'\r');
        if text.contains(REPLACEMENT_CHARACTER) {
            if text.contains(|c: char| c.is_ascii_control() && !"\t\x1a\x1b".contains(c)) {
                return Err(Problem::Binary.into());
            }
            self.undecoded_line.get_or_insert(self.lines_read + 1);
            text = as_a_spaced_row(&text).unwrap_or(text);
        }
        self.consume_lines(1, length + ending);
        Ok(Some(Line { number: self.lines_read, text }))
    }

    /// For the fast path: the raw input from the start of the next line on. It holds that whole
    /// line, or at least `wanted` bytes.
    #[inline]
    pub(crate) fn unread(&mut self, wanted: usize) -> Result<&[u8], ReadError> {
        if self.after_carriage_return || self.end - self.start < wanted {
            self.buffer_a_line()?;
        }
        Ok(self.buffered())
    }

    /// The raw input that has arrived and has not been used yet.
    #[inline]
    pub(crate) fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Steps over lines of so many bytes in all, endings included. Gives the last one's number.
    #[inline]
    pub(crate) fn consume_lines(&mut self, count: usize, bytes: usize) -> usize {
        self.start += bytes;
        self.lines_read += count;
        self.lines_read
    }

    /// Reads until the buffer holds a whole line, and gives its length and that of its ending.
    fn buffer_a_line(&mut self) -> Result<(usize, usize), ReadError> {
        let mut searched = 0;
        loop {
            if self.after_carriage_return && self.start < self.end {
                self.after_carriage_return = false;
                self.start += usize::from(self.buffer[self.start] == b'\n');
            }
            let unread = self.buffered();
            let found = find_ending(unread, searched);
            let (length, ending) = found.unwrap_or((unread.len(), 0));
            if unread.get(length) == Some(&0) {
                return Err(ReadError::from(Problem::Binary).with_advice(Advice::SaveAsText));
            }
            if length > MAX_LINE_BYTES {
                return Err(Problem::LineTooLong { line: self.lines_read + 1 }.into());
            }
            if found.is_some() || self.exhausted {
                return Ok((length, ending));
            }
            // An ending of three bytes may have arrived in part.
            searched = length.saturating_sub(2);
            self.read_more()?;
        }
    }

    fn read_more(&mut self) -> Result<(), Problem> {
        self.buffer.copy_within(self.start..self.end, 0);
        self.end -= self.start;
        self.start = 0;
        if self.end == self.buffer.len() {
            self.buffer.resize(self.end * 2, 0);
        }
        match self.source.read(&mut self.buffer[self.end..]) {
            Ok(0) => self.exhausted = true,
            Ok(count) => {
                let given_up = self.kept.take_if(|(text, limit)| text.len() - self.end > *limit);
                self.is_too_long_to_search |= given_up.is_some();
                if let Some((text, _)) = &mut self.kept {
                    text.extend_from_slice(&self.buffer[self.end..self.end + count]);
                }
                self.end += count;
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(Problem::Io(error)),
        }
        Ok(())
    }
}

/// The offset and length of the first line ending or NUL at or after `from`.
fn find_ending(bytes: &[u8], from: usize) -> Option<(usize, usize)> {
    let is_plain = |chunk: &&[u8; 32]| chunk.iter().fold(true, |all, &b| all & (b as i8 >= 0x20));
    let plain_bytes = 32 * bytes[from..].as_chunks().0.iter().take_while(is_plain).count();
    (from + plain_bytes..bytes.len()).find_map(|offset| match bytes[offset..] {
        [b'\n' | b'\r' | 0, ..] => Some((offset, 1)),
        // In UTF-8: the next-line character, and the line and paragraph separators.
        [0xc2, 0x85, ..] => Some((offset, 2)),
        [0xe2, 0x80, 0xa8 | 0xa9, ..] => Some((offset, 3)),
        _ => None,
    })
}

/// Between two or more cells and nothing else, an undecoded character was a space of some kind.
/// Elsewhere it is more likely a letter.
fn as_a_spaced_row(line: &str) -> Option<String> {
    let spaced = line.replace(REPLACEMENT_CHARACTER, " ");
    let cells = symbols(&spaced, 0);
    let is_a_row = cells.len() > 1 && is_number(&cells) && words(&cells).count() == cells.len();
    is_a_row.then_some(spaced)
}
