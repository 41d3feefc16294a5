//! Collects and checks the cells of one grid.

use std::io::Read;

use sharklab_core::{Grid, LARGEST_FISH, Pos, SHARK, WATER};

use crate::error::ReadError;
use crate::lines::Lines;
use crate::problem::Problem;
use crate::tokens::Row;

struct SharkPlace {
    index: usize,
    line: usize,
    column: usize,
}

pub(crate) struct Builder {
    pub(crate) side: usize,
    cells: Vec<u8>,
    shark: Option<SharkPlace>,
    margin: Option<usize>,
    pub(crate) has_packed_rows: bool,
    /// The line of the last row.
    pub(crate) last_line: usize,
}

impl Builder {
    pub(crate) fn new(side: usize) -> Self {
        Self {
            side,
            cells: Vec::new(),
            shark: None,
            margin: None,
            has_packed_rows: false,
            last_line: 0,
        }
    }

    pub(crate) fn rows(&self) -> usize {
        self.cells.len() / self.side
    }

    pub(crate) fn is_full(&self) -> bool {
        self.cells.len() == self.side * self.side
    }

    /// Adds a row that should have `width` cells: the side, or all of the grid.
    pub(crate) fn push(&mut self, row: &Row, width: usize) -> Result<(), ReadError> {
        if row.margin() > *self.margin.get_or_insert(row.margin()) {
            return Err(row.empty_first_cell());
        }
        let digits = row.digits(width, |digit| digit <= LARGEST_FISH || digit == SHARK)?;
        self.has_packed_rows |= row.is_packed() && width > 1;
        self.last_line = row.line.number;
        self.reserve(width);
        for (digit, column) in digits {
            if digit == SHARK {
                if let Some(first) = &self.shark {
                    let problem =
                        Problem::SecondShark { first_line: first.line, first_column: first.column };
                    return Err(ReadError::at(row.line.place(column, 1), problem));
                }
                let (index, line) = (self.cells.len(), row.line.number);
                self.shark = Some(SharkPlace { index, line, column });
            }
            self.cells.push(if digit == SHARK { WATER } else { digit });
        }
        Ok(())
    }

    /// Whether the first row and the first column of a full grid both count up.
    pub(crate) fn could_be_numbered(&self) -> bool {
        let counts_up = |step: usize| {
            (2..self.side).all(|line| self.cells[line * step] == self.cells[(line - 1) * step] + 1)
        };
        self.side > 3 && counts_up(1) && counts_up(self.side)
    }

    /// The fast path: adds rows for as long as they are in the judge's format, give or take a CR.
    /// It leaves any other line, right or wrong, to [`Self::push`].
    pub(crate) fn push_clean_rows(
        &mut self,
        lines: &mut Lines<impl Read>,
    ) -> Result<(), ReadError> {
        let digits_end = 2 * self.side - 1;
        while !self.is_full() {
            let bytes = lines.unread(digits_end + 2)?;
            let length = match bytes.get(digits_end..) {
                Some([b'\n', ..]) => digits_end + 1,
                Some([b'\r', b'\n', ..]) => digits_end + 2,
                _ => break,
            };
            let start = self.cells.len();
            let largest = self.append_converted(&bytes[..digits_end]);
            let row = &mut self.cells[start..];
            match largest {
                Some(0..=LARGEST_FISH) => self.last_line = lines.consume_lines(1, length),
                Some(SHARK) if self.shark.is_none() && has_one_shark(row) => {
                    let col = row.iter().take_while(|&&cell| cell != SHARK).count();
                    row[col] = WATER;
                    self.last_line = lines.consume_lines(1, length);
                    let (index, line) = (start + col, self.last_line);
                    self.shark = Some(SharkPlace { index, line, column: 2 * col + 1 });
                }
                _ => {
                    self.cells.truncate(start);
                    break;
                }
            }
            self.margin = Some(0);
        }
        Ok(())
    }

    /// Appends one row by [`convert`]. It is not generic, so that the loop is compiled in this
    /// crate, which is optimised fully, and not in the caller's.
    fn append_converted(&mut self, text: &[u8]) -> Option<u8> {
        let start = self.cells.len();
        self.reserve(self.side);
        self.cells.resize(start + self.side, WATER);
        convert(text, &mut self.cells[start..])
    }

    /// Grows with the rows that have arrived, so that a large side alone allocates little.
    #[inline]
    fn reserve(&mut self, cells: usize) {
        const SMALLEST_STEP: usize = 4096;
        let length = self.cells.len();
        if length + cells > self.cells.capacity() {
            let missing = self.side * self.side - length;
            self.cells.reserve_exact(length.max(cells).max(SMALLEST_STEP).min(missing));
        }
    }

    /// The grid, whose first line was `first`.
    pub(crate) fn finish(self, first: &Row) -> Result<Grid, ReadError> {
        let shark = self.shark.ok_or_else(|| first.error(Problem::NoShark))?;
        Ok(Grid::from_checked(self.side, self.cells, Pos::from_index(shark.index, self.side)))
    }
}

/// Turns `d d … d` into cells and gives the largest, unless a space is missing. A byte that is no
/// digit comes out above 9. The loop has no branch, so the compiler vectorises it.
#[inline]
fn convert(text: &[u8], cells: &mut [u8]) -> Option<u8> {
    let (pairs, last) = text.as_chunks::<2>();
    let mut largest = last[0] ^ b'0';
    cells[pairs.len()] = largest;
    let mut not_spaces = 0;
    for (cell, &pair) in cells.iter_mut().zip(pairs) {
        let pair = u16::from_le_bytes(pair) ^ u16::from_le_bytes(*b"0 ");
        *cell = pair as u8;
        largest = largest.max(*cell);
        not_spaces |= pair >> 8;
    }
    (not_spaces == 0).then_some(largest)
}

fn has_one_shark(row: &[u8]) -> bool {
    row.iter().filter(|&&cell| cell > LARGEST_FISH).count() == 1
}

/// The slow path gives the same grids, so only these tests notice if the fast one is not taken.
#[cfg(test)]
mod tests {
    use super::*;

    fn fast_path(side: usize, text: &str) -> Builder {
        let mut builder = Builder::new(side);
        builder.push_clean_rows(&mut Lines::new(text.as_bytes())).unwrap();
        builder
    }

    #[test]
    fn it_takes_every_clean_row_and_stops_at_any_other() {
        assert_eq!(fast_path(3, "0 1 2\n6 9 6\r\n3 4 5\n").cells, [0, 1, 2, 6, 0, 6, 3, 4, 5]);
        for other in ["0 0 0 \n", "0,0 0\n", "0 7 0\n", "9 9 0\n", "9 8 0\n", "0 0 0"] {
            assert_eq!(fast_path(3, &format!("0 0 0\n{other}")).rows(), 1, "{other:?}");
        }
    }

    #[test]
    fn it_is_offered_unless_rows_have_been_read_ahead() {
        let mut rows = crate::rows::Rows::new(Lines::new("1 0\n".as_bytes()));
        assert!(rows.raw().is_some());
        rows.peek(0, None).unwrap();
        assert!(rows.raw().is_none());
    }

    #[test]
    fn it_goes_on_across_refills_of_the_buffer_and_allocates_no_more_than_the_grid() {
        let rows = |count| ("1 ".repeat(299) + "1\n").repeat(count);
        let full = fast_path(300, &rows(300));
        assert_eq!((full.rows(), full.cells.capacity()), (300, 300 * 300));
        assert!(fast_path(300, &rows(20)).cells.capacity() < 300 * 40);
    }
}
