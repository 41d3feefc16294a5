//! Reads the grids that someone's program printed while it ran.

use std::io::Read;

use crate::encoding::Encoding;
use crate::error::ReadError;
use crate::found::{self, Found};
use crate::lines::{Lines, MAX_SEARCHED_BYTES};
use crate::problem::{Advice, Note, Problem};
use crate::prose::is_language;
use crate::rows::Rows;
use crate::tokens::Row;

/// One square of digits from a debug dump. Unlike a [`sharklab_core::Grid`], it may hold any digit and
/// any number of sharks: the program that printed it may be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// The number of rows, and of columns.
    pub side: usize,
    /// In reading order.
    pub digits: Vec<u8>,
}

/// Reads at least one and at most `max_frames` squares of one side, which is at most `max_side`.
/// Text, lone lines of numbers and other tables between them are skipped, with a note.
///
/// ```
/// let dump = "91\n00\n\n0 9\n0 0\n\n1\n";
/// let (frames, notes) = sharklab_reader::read_frames(dump.as_bytes(), Default::default(), 20, 100)?;
/// assert_eq!(frames[1].digits, [0, 9, 0, 0]);
/// assert_eq!(notes[0].to_string(), "line 7: skipped the text \"1\"");
/// # Ok::<(), sharklab_reader::ReadError>(())
/// ```
pub fn read_frames(
    source: impl Read,
    encoding: Encoding,
    max_side: usize,
    max_frames: usize,
) -> Result<(Vec<Frame>, Vec<Note>), ReadError> {
    let mut rows = Rows::new(Lines::new(encoding.to_utf8(source)).keeping(MAX_SEARCHED_BYTES));
    let frames = streamed_or_found(&mut rows, max_side, max_frames)
        .map_err(|error| rows.lines.with_other_causes(error))?;
    rows.notes.extend(rows.lines.take_undecoded_note());
    Ok((frames, rows.notes))
}

fn streamed_or_found(
    rows: &mut Rows<impl Read>,
    max_side: usize,
    max_frames: usize,
) -> Result<Vec<Frame>, ReadError> {
    let streamed = frames_in_blocks(rows, max_side, max_frames);
    // Indented JSON has a line for each cell, so it looks like very many frames of side 1.
    let is_doubtful = match &streamed {
        Ok(frames) => frames[0].side == 1,
        Err(error) if matches!(error.reason(), Problem::TooManyFrames { .. }) => true,
        Err(error) => error.is_about_the_layout(),
    };
    let lines = is_doubtful.then(|| rows.lines.all()).flatten();
    if let Some(Found { items, notes, failure }) = lines.and_then(|lines| found::frames(&lines)) {
        let side = items.first().map_or(0, |digits| digits.len().isqrt());
        match failure {
            None if items.len() > max_frames => {
                return Err(Problem::TooManyFrames { limit: max_frames }.into());
            }
            None if side > max_side => {
                return Err(Problem::FrameTooLarge { side, limit: max_side }.into());
            }
            None => {
                rows.notes = notes;
                return Ok(items.into_iter().map(|digits| Frame { side, digits }).collect());
            }
            Some(failure)
                if streamed.as_ref().is_err_and(|error| failure.is_clearer_than(error)) =>
            {
                return Err(failure.error);
            }
            Some(_) => {}
        }
    }
    streamed
}

fn frames_in_blocks(
    rows: &mut Rows<impl Read>,
    max_side: usize,
    max_frames: usize,
) -> Result<Vec<Frame>, ReadError> {
    let mut frames: Vec<Frame> = Vec::new();
    while let Some(block) = next_block(rows, max_side * max_frames)? {
        let number = frames.len() + 1;
        let side = frames.first().map_or(block[block.len() / 2].width(), |frame| frame.side);
        let squares = without_stray_lines(&block, side, rows);
        if let Some(first) = squares.first().filter(|_| side > max_side) {
            return Err(first.error(Problem::FrameTooLarge { side, limit: max_side }));
        }
        frames.extend(frames_of(squares, side).map_err(|error| error.in_grid(number))?);
        if frames.len() > max_frames {
            return Err(Problem::TooManyFrames { limit: max_frames }.into());
        }
    }
    if frames.is_empty() { Err(Problem::NoGrid.into()) } else { Ok(frames) }
}

/// The rows up to the next blank line or line of text.
fn next_block(rows: &mut Rows<impl Read>, limit: usize) -> Result<Option<Vec<Row>>, ReadError> {
    const MAX_NOTES: usize = 100_000;
    let mut block: Vec<Row> = Vec::new();
    while let Some(number) = rows.peek(0, None)?.map(|row| row.line.number) {
        if block.last().is_some_and(|last| number > last.line.number + 1) {
            break;
        }
        // A dump is not typed, so a word in it is a debug message and not a mistyped cell.
        let line = rows.take_line();
        if line.iter().any(|row| row.words().any(is_language)) {
            rows.skip_line(&line[0].line);
        } else {
            block.extend(line);
        }
        if rows.notes.len() > MAX_NOTES {
            return Err(Problem::TooMuchText.into());
        }
        if block.len() > limit {
            return Err(block[0].error(Problem::TooManyRows { limit }));
        }
    }
    Ok((!block.is_empty()).then_some(block))
}

/// Drops a side, a position or an answer that is printed alone, or just outside whole squares.
fn without_stray_lines<'a>(block: &'a [Row], side: usize, rows: &mut Rows<impl Read>) -> &'a [Row] {
    let is_packed = block[(block.len() - 1) / 2].is_packed();
    let is_stray =
        |row: &&Row| row.width() != side || row.is_packed() != is_packed || block.len() == 1;
    let start = block.iter().take_while(is_stray).count();
    let end = block.len() - block[start..].iter().rev().take_while(is_stray).count();
    if !(end - start).is_multiple_of(side) || (start == end && block.len() > 1) {
        return block;
    }
    for row in block[..start].iter().chain(&block[end..]) {
        rows.skip_line(&row.line);
    }
    &block[start..end]
}

fn frames_of(block: &[Row], side: usize) -> Result<Vec<Frame>, ReadError> {
    let mut digits = Vec::new();
    for row in block {
        digits.extend(row.digits(side, |_| true)?.into_iter().map(|(digit, _)| digit));
    }
    let advice = Advice::BlankLineEndsAFrame;
    match block.len() {
        rows if rows.is_multiple_of(side) => Ok(digits
            .chunks(side * side)
            .map(|digits| Frame { side, digits: digits.to_vec() })
            .collect()),
        rows if rows < side => {
            Err(block[0].error(Problem::MissingRows { rows, side }).with_advice(advice))
        }
        _ => Err(block[side].error(Problem::ExtraRow { side }).with_advice(advice)),
    }
}
