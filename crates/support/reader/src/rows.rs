//! The rows of an input, with lookahead. Blank lines and text are dropped here.

use std::collections::VecDeque;
use std::io::Read;
use std::rc::Rc;

use crate::error::{ReadError, excerpt};
use crate::lines::{Line, Lines};
use crate::problem::{Assumption, Note, Problem};
use crate::prose::{classify, comment_start};
use crate::remarks::{answer_below, answer_beside, cells_in, is_a_dotted_row, lists_with_a_shark};
use crate::tokens::{Row, split_rows};

/// Ends an endless input that holds no grid, and bounds the notes.
const MAX_SKIPPED_LINES: usize = 10_000;

pub(crate) struct Rows<R> {
    pub(crate) lines: Lines<R>,
    ahead: VecDeque<Row>,
    pub(crate) notes: Vec<Note>,
    /// Whether a search of the whole text might read it otherwise.
    pub(crate) is_in_doubt: bool,
    answers: Vec<Answer>,
}

/// A number in a remark that is said to be an answer.
struct Answer {
    line: usize,
    value: usize,
    is_beside_a_row: bool,
}

impl<R: Read> Rows<R> {
    pub(crate) fn new(lines: Lines<R>) -> Self {
        Self {
            lines,
            ahead: VecDeque::new(),
            notes: Vec::new(),
            is_in_doubt: false,
            answers: Vec::new(),
        }
    }

    /// The raw lines, for the fast path, unless rows have been read ahead.
    pub(crate) fn raw(&mut self) -> Option<&mut Lines<R>> {
        self.ahead.is_empty().then_some(&mut self.lines)
    }

    /// The next row. `side` is that of the grid whose rows are due, if any are.
    pub(crate) fn next(&mut self, side: Option<usize>) -> Result<Option<Row>, ReadError> {
        self.peek(0, side)?;
        Ok(self.ahead.pop_front())
    }

    /// The row after the next `skip` ones.
    pub(crate) fn peek(
        &mut self,
        skip: usize,
        side: Option<usize>,
    ) -> Result<Option<&Row>, ReadError> {
        let mut lines_read = 0;
        while self.ahead.len() <= skip && self.read_line(side)? {
            lines_read += 1;
            if lines_read > MAX_SKIPPED_LINES + 1 {
                return Err(Problem::TooMuchText.into());
            }
        }
        Ok(self.ahead.get(skip))
    }

    /// The next row, if it is on the next line. This lets an empty line end a typed grid.
    pub(crate) fn peek_one_line(&mut self) -> Result<Option<&Row>, ReadError> {
        if self.ahead.is_empty() {
            self.read_line(None)?;
        }
        Ok(self.ahead.front())
    }

    /// The rows that have been read ahead. After a peek at the next row, those are its line's.
    pub(crate) fn take_line(&mut self) -> Vec<Row> {
        self.ahead.drain(..).collect()
    }

    /// The line and the value of the answer to the grid that ends on this line.
    pub(crate) fn answer_after(&mut self, last_line: usize) -> Option<(usize, usize)> {
        let follows = |answer: &&Answer| {
            answer.line == last_line || (answer.line > last_line && !answer.is_beside_a_row)
        };
        let answer = self.answers.iter().find(follows).map(|answer| (answer.line, answer.value));
        self.answers.retain(|answer| answer.line > last_line && answer.is_beside_a_row);
        answer
    }

    pub(crate) fn skip_line(&mut self, line: &Line) {
        self.skip_text(line, &line.text);
    }

    fn skip_text(&mut self, line: &Line, text: &str) {
        self.notes.push(Note { line: line.number, assumption: Assumption::Skipped(excerpt(text)) });
    }

    /// Queues the rows on the next line. False at the end of the input.
    fn read_line(&mut self, side: Option<usize>) -> Result<bool, ReadError> {
        let Some(line) = self.lines.next()? else { return Ok(false) };
        let line = Rc::new(line);
        let content = classify(&line.text, side);
        if let Some(text) = content.skipped {
            let (code, _comment) = text.split_at(comment_start(text).unwrap_or(text.len()));
            self.is_in_doubt |= cells_in(code).is_some()
                || is_a_dotted_row(code)
                || lists_with_a_shark(code).next().is_some();
            self.lines.keep_more();
            let is_beside_a_row = !content.symbols.is_empty();
            let answer = if is_beside_a_row { answer_beside(text) } else { answer_below(text) };
            self.answers.extend(answer.map(|value| Answer {
                line: line.number,
                value,
                is_beside_a_row,
            }));
            if answer.is_none() || cells_in(text).is_some() {
                self.skip_text(&line, text);
            }
        }
        if !content.symbols.is_empty() {
            self.ahead.extend(split_rows(&line, content.symbols));
        }
        Ok(true)
    }
}
