//! Reads a stream of grids, and searches the whole text for them if it turns out to be something else.

use std::collections::VecDeque;
use std::io::Read;

use sharklab_core::Grid;

use crate::encoding::{Encoding, Utf8};
use crate::error::ReadError;
use crate::found;
use crate::lines::Lines;
use crate::problem::{Assumption, Note, Problem};
use crate::rows::Rows;
use crate::stream::Stream;

/// An input that is still a plain stream after this many bytes is not searched, and so not kept.
const KEPT_BYTES: usize = 1 << 20;

/// An iterator over the grids in a text. It ends after its first error, and a text with no grid is
/// an error. A plain stream is read in constant memory. The source needs no buffering.
pub struct Reader<R> {
    stream: Stream<Utf8<R>>,
    delivered: usize,
    /// What is still to be delivered, once a search has taken over.
    rest: Option<VecDeque<Result<Grid, ReadError>>>,
    /// The last line that a note has been given out for.
    noted_line: usize,
}

impl<R: Read> Reader<R> {
    /// Reads a file or a pipe. A grid is delivered once what follows shows that it has ended.
    pub fn new(source: R) -> Self {
        Self::with_encoding(source, Encoding::default())
    }

    /// The same, for a text that need not be UTF-8.
    pub fn with_encoding(source: R, encoding: Encoding) -> Self {
        let lines = Lines::new(encoding.to_utf8(source)).keeping(KEPT_BYTES);
        Self::over(Stream::new(lines, false))
    }

    /// Reads what a person types. A grid is delivered as soon as its last row is in.
    pub fn interactive(source: R, encoding: Encoding) -> Self {
        Self::over(Stream::new(Lines::new(encoding.to_utf8(source)), true))
    }

    fn over(stream: Stream<Utf8<R>>) -> Self {
        Self { stream, delivered: 0, rest: None, noted_line: 0 }
    }

    /// Lets it check the answers that stand after grids. A wrong one gets a [`Note`] by the end of the
    /// text. Without this, a bare number at the end is refused, since it could be a side.
    pub fn checking_answers_with(mut self, solver: fn(&Grid) -> u64) -> Self {
        self.stream.solver = Some(solver);
        self
    }

    /// The notes that have come up since the last call.
    pub fn take_notes(&mut self) -> Vec<Note> {
        let notes = std::mem::take(&mut self.stream.rows.notes);
        self.noted_line = notes.iter().map(|note| note.line).fold(self.noted_line, usize::max);
        notes
    }

    /// What to deliver in place of the rest of the stream. The search may not contradict the grids
    /// that are out already, and its own error must be clearer than the stream's `error`.
    fn search(&mut self, error: Option<&ReadError>) -> Option<VecDeque<Result<Grid, ReadError>>> {
        let lines = self.stream.rows.lines.all()?;
        let found = found::grids(&lines, self.stream.solver)?;
        let text: String = lines.iter().flat_map(|line| [&line.text, "\n"]).collect();
        let again = Stream::new(Lines::new(text.as_bytes()), false).map_while(Result::ok);
        let delivered: Vec<Grid> = again.take(self.delivered).collect();
        let errors = found.failure.as_ref().zip(error);
        let is_less_clear = errors.is_some_and(|(own, error)| !own.is_clearer_than(error));
        if is_less_clear || !found.items.starts_with(&delivered) {
            return None;
        }
        let is_new = |note: &Note| {
            note.line > self.noted_line || matches!(note.assumption, Assumption::PickedOut { .. })
        };
        self.stream.rows.notes = found.notes.into_iter().filter(is_new).collect();
        let number = found.items.len() + 1;
        let grids = found.items.into_iter().skip(delivered.len()).map(Ok);
        Some(grids.chain(found.failure.map(|failure| Err(failure.error.in_grid(number)))).collect())
    }

    fn streamed_or_found(&mut self) -> Option<Result<Grid, ReadError>> {
        if self.rest.is_none() {
            let item = self.stream.next();
            let error = item.as_ref().and_then(|item| item.as_ref().err());
            let is_in_doubt = std::mem::take(&mut self.stream.rows.is_in_doubt);
            // Endless text with nothing like cells in it is refused at once.
            let may_help = |error: &ReadError| {
                error.is_about_the_layout()
                    && (is_in_doubt || !matches!(error.reason(), Problem::TooMuchText))
            };
            if error.map_or(is_in_doubt, may_help) {
                self.rest = self.search(error.filter(|_| !is_in_doubt));
            }
            if self.rest.is_none() {
                return item;
            }
        }
        self.rest.as_mut()?.pop_front()
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Grid, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = self.streamed_or_found();
        let Rows { lines, notes, .. } = &mut self.stream.rows;
        match item {
            Some(Ok(_)) => self.delivered += 1,
            Some(Err(error)) => {
                // With no grid after them, what looked like titles may be any kind of file.
                if self.delivered == 0 {
                    notes.clear();
                }
                return Some(Err(lines.with_other_causes(error)));
            }
            None => notes.extend(lines.take_undecoded_note()),
        }
        item
    }
}
