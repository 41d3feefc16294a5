//! Cuts bytes into decoded lines of bounded length.

use std::borrow::Cow;
use std::io::{ErrorKind, Read};

use encoding_rs::{EUC_KR, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::error::{Place, ReadError, printable};
use crate::problem::{Advice, Problem};

/// Room for 10,000 cells in any accepted form, many times over.
const MAX_LINE_BYTES: usize = 1 << 20;
/// The longest text that is searched as a whole.
pub(crate) const MAX_SEARCHED_BYTES: usize = 8 << 20;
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
    source: DecodeReaderBytes<R, Vec<u8>>,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    exhausted: bool,
    /// Waiting to see whether an LF follows a CR would hang a terminal, so it is dropped later.
    after_carriage_return: bool,
    lines_read: usize,
    /// All that has been read, and the length at which that is given up.
    kept: Option<(Vec<u8>, usize)>,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(source: R) -> Self {
        Self {
            source: without_a_mark(source),
            buffer: vec![0; FIRST_BUFFER_BYTES],
            start: 0,
            end: 0,
            exhausted: false,
            after_carriage_return: false,
            lines_read: 0,
            kept: None,
        }
    }

    /// Keeps the text for [`Self::whole_text`], until a line ends beyond this many bytes.
    pub(crate) fn keeping(self, bytes: usize) -> Self {
        Self { kept: Some((Vec::new(), bytes)), ..self }
    }

    /// Reads ahead to the end, once. `None` if the start was not kept, or the text is too long or
    /// unreadable.
    pub(crate) fn whole_text(&mut self) -> Option<Vec<u8>> {
        loop {
            let (text, limit) = self.kept.as_ref()?;
            if text.len() - (self.end - self.start) > *limit || text.len() > MAX_SEARCHED_BYTES {
                self.kept = None;
            } else if self.exhausted {
                return self.kept.take().map(|(text, _)| text);
            } else {
                self.read_more().ok()?;
            }
        }
    }

    pub(crate) fn next(&mut self) -> Result<Option<Line>, ReadError> {
        let (length, ending) = self.buffer_a_line()?;
        let unread = &self.buffer[self.start..self.end];
        if unread.is_empty() {
            return Ok(None);
        }
        let line = &unread[..length];
        let is_odd = |byte: &u8| byte.is_ascii_control() && !b"\t\x1a\x1b".contains(byte);
        if line.iter().any(is_odd) && str::from_utf8(line).is_err() {
            return Err(Problem::Binary.into());
        }
        let text = decode_line(line).into_owned();
        self.after_carriage_return = unread.get(length) == Some(&b'\r');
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
                return Err(Problem::LineTooLong(self.lines_read + 1).into());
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
                self.kept.take_if(|(text, limit)| text.len() - self.end > *limit);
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

/// Turns a file into text as the reader does: as UTF-16 if it has that byte-order mark, and
/// otherwise by [`decode_lines`].
pub fn decode(bytes: &[u8]) -> String {
    let mut unmarked = Vec::new();
    without_a_mark(bytes).read_to_end(&mut unmarked).expect("reading from memory does not fail");
    decode_lines(&unmarked)
}

/// Reads each line as UTF-8, or else CP949, or else Windows-1252. A byte-order mark is kept.
pub fn decode_lines(bytes: &[u8]) -> String {
    bytes.split_inclusive(|&byte| byte == b'\n').map(decode_line).collect()
}

/// Turns UTF-16 with a mark into UTF-8, and passes all else through.
fn without_a_mark<R: Read>(source: R) -> DecodeReaderBytes<R, Vec<u8>> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// No library call reads this released format: a detector takes a Windows-1252 no-break space for
/// Chinese. The web's name for CP949 is EUC-KR.
fn decode_line(bytes: &[u8]) -> Cow<'_, str> {
    let utf8 = str::from_utf8(bytes).ok().map(Cow::from);
    utf8.or_else(|| EUC_KR.decode_without_bom_handling_and_without_replacement(bytes))
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}
