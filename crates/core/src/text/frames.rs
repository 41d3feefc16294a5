//! Reads the grids that someone's program printed while it ran.

use std::io::Read;

use super::error::{Note, Problem, ReadError};
use super::rows::Rows;
use super::tokens::Row;

/// One square of digits from a debug dump. Unlike a [`crate::Grid`], it may hold any digit and
/// any number of sharks: the program that printed it may be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frame {
    /// The number of rows, and of columns.
    pub side: usize,
    /// In reading order.
    pub digits: Vec<u8>,
}

/// Reads at least one and at most `max_frames` squares of one side, which is at most `max_side`.
/// Text and lone numbers between them are skipped, with a note.
///
/// ```
/// let dump = "91\n00\n\n0 9\n0 0\n\n1\n";
/// let (frames, notes) = sharklab_core::text::read_frames(dump.as_bytes(), 20, 100)?;
/// assert_eq!(frames[1].digits, [0, 9, 0, 0]);
/// assert_eq!(notes[0].to_string(), "line 7: skipped a lone number");
/// # Ok::<(), sharklab_core::text::ReadError>(())
/// ```
pub fn read_frames(
    source: impl Read,
    max_side: usize,
    max_frames: usize,
) -> Result<(Vec<Frame>, Vec<Note>), ReadError> {
    const MAX_NOTES: usize = 100_000;
    let mut rows = Rows::new(source);
    let mut frames: Vec<Frame> = Vec::new();
    while let Some(first) = rows.next(None)? {
        let number = frames.len() + 1;
        if rows.notes.len() > MAX_NOTES {
            return Err(Problem::TooMuchText.into());
        }
        if is_lone_number(&first, &mut rows)? {
            let message = "skipped a lone number".into();
            rows.notes.push(Note { line: first.line.number, message });
            continue;
        }
        let side = frames.first().map_or(first.width(), |frame| frame.side);
        if side > max_side {
            return Err(first.error(Problem::FrameTooLarge { side, limit: max_side }));
        }
        if number > max_frames {
            return Err(first.error(Problem::TooManyFrames(max_frames)));
        }
        frames.push(read_frame(&first, side, &mut rows).map_err(|error| error.in_grid(number))?);
    }
    if frames.is_empty() { Err(Problem::NoGrid.into()) } else { Ok((frames, rows.notes)) }
}

/// A side, a clock or the answer, as opposed to the first of several packed rows.
fn is_lone_number(row: &Row, rows: &mut Rows<impl Read>) -> Result<bool, ReadError> {
    if row.lone_number().is_none() {
        return Ok(false);
    }
    let continues = |next: &Row| next.is_packed() && next.width() == row.width();
    Ok(row.width() == 1 || !rows.peek(0, None)?.is_some_and(continues))
}

fn read_frame(first: &Row, side: usize, rows: &mut Rows<impl Read>) -> Result<Frame, ReadError> {
    let mut digits = Vec::new();
    let mut lines = vec![first.line.number];
    let mut add = |row: &Row| -> Result<(), ReadError> {
        digits.extend(row.digits(side, |_| true)?.into_iter().map(|(digit, _)| digit));
        Ok(())
    };
    add(first)?;
    while lines.len() < side {
        let missing = first.error(Problem::MissingRows { rows: lines.len(), side });
        let Some(row) = rows.next(Some(side))? else { return Err(missing) };
        // Rows are evenly spaced, so a wider gap is the blank line after a frame that is short.
        if let [top, second, ..] = lines[..]
            && row.line.number - lines[lines.len() - 1] > (second - top).max(1)
        {
            return Err(missing);
        }
        add(&row)?;
        lines.push(row.line.number);
    }
    Ok(Frame { side, digits })
}
