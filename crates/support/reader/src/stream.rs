//! Groups rows into grids as they arrive. The rules of precedence between the accepted forms are here.

use std::io::Read;

use sharklab_core::{Grid, MAX_SIDE};

use crate::builder::Builder;
use crate::error::ReadError;
use crate::fast_path;
use crate::lines::Lines;
use crate::problem::{Advice, Ambiguity, Assumption, Note, Problem, Solver};
use crate::remarks::is_a_doubtful_pair;
use crate::rows::Rows;
use crate::tokens::{Row, usual_width};

/// The grids of a stream, in constant memory. It ends after its first error.
pub(crate) struct Stream<R> {
    pub(crate) rows: Rows<R>,
    pub(crate) solver: Option<Solver>,
    interactive: bool,
    grids_read: usize,
    /// Met while looking past a whole grid, which is delivered first.
    next_error: Option<ReadError>,
    failed: bool,
}

impl<R: Read> Stream<R> {
    /// A grid is delivered once what follows shows that it has ended, or if `interactive`, at its last row.
    pub(crate) fn new(lines: Lines<R>, interactive: bool) -> Self {
        let rows = Rows::new(lines);
        Self { rows, solver: None, interactive, grids_read: 0, next_error: None, failed: false }
    }

    fn read_grid(&mut self) -> Result<Option<Grid>, ReadError> {
        if let Some(error) = self.next_error.take() {
            return Err(error);
        }
        if let Some(lines) = self.rows.raw()
            && let Some((grid, bytes)) = fast_path::grid(lines.buffered())
        {
            lines.consume_lines(grid.side() + 1, bytes);
            return Ok(Some(grid));
        }
        let Some(first) = self.rows.next(None)? else {
            return if self.grids_read == 0 { Err(Problem::NoGrid.into()) } else { Ok(None) };
        };
        let builder = match first.lone_number() {
            Some(side) => self.after_lone_number(&first, side)?,
            None => self.without_side_line(&first)?,
        };
        let answer = self.rows.answer_after(builder.last_line);
        let grid = builder.finish(&first)?;
        if let Some(((line, stated), solve)) = answer.zip(self.solver) {
            self.rows.notes.extend(Note::if_wrong(line, self.grids_read + 1, stated, solve(&grid)));
        }
        Ok(Some(grid))
    }

    /// A lone number is a side, unless it is the first row of a square of packed digits.
    fn after_lone_number(&mut self, first: &Row, side: usize) -> Result<Builder, ReadError> {
        let mut builder = (1..=MAX_SIDE).contains(&side).then(|| Builder::new(side));
        if let (Some(builder), Some(lines)) = (&mut builder, self.rows.raw()) {
            builder.push_clean_rows(lines)?;
        }
        let has_rows = builder.as_ref().is_some_and(|builder| builder.rows() > 0);
        if !has_rows && self.starts_packed_square(first, side)? {
            return self.rows_from(first, None);
        }
        let line = first.line.number;
        let mut builder = builder.ok_or_else(|| first.error(Problem::Side))?;
        if !has_rows && let Some(cells) = self.all_cells_on_one_line(side)? {
            builder.push(&cells, side * side)?;
        }
        self.fill(&mut builder, first).map_err(|error| match error.reason() {
            Problem::NoRows if self.grids_read > 0 => error.with_advice(Advice::RemoveTheAnswer),
            Problem::NoRows => error.with_advice(Advice::LoneNumberIsASide),
            Problem::RowLength { .. } if builder.rows() == 0 && first.width() > 1 => {
                error.with_advice(Advice::ReadAsASide { line, digits: first.width() })
            }
            Problem::RowLength { .. } => error.with_advice(Advice::LineGivesTheSide { line }),
            _ => error,
        })?;
        self.check_end(&builder, true)?;
        Ok(builder)
    }

    fn starts_packed_square(&mut self, first: &Row, value: usize) -> Result<bool, ReadError> {
        let digits = first.width();
        let is_like_first = |row: &Row| row.is_packed() && row.width() == digits;
        // `2901` is a row, even if the next one is mistyped.
        let is_another_row = |row: &Row| row.is_packed() && row.width() > 1 && row.width() != value;
        if digits > 2 && self.rows.peek(0, Some(value))?.is_some_and(is_another_row) {
            return Ok(true);
        }
        if digits == 1 || !self.rows.peek(0, Some(value))?.is_some_and(is_like_first) {
            return Ok(false);
        }
        // `02`, `10`, `09` is no square: the first line is the side, with a leading zero.
        let is_padded_side = value == digits
            && !self.interactive
            && self.rows.peek(digits - 1, None)?.is_some_and(is_like_first);
        Ok(!is_padded_side)
    }

    fn all_cells_on_one_line(&mut self, side: usize) -> Result<Option<Row>, ReadError> {
        let is_whole = |row: &Row| side > 1 && row.width() == side * side;
        if !self.rows.peek(0, Some(side))?.is_some_and(is_whole) {
            return Ok(None);
        }
        let is_row = |row: &Row| row.lone_number().is_none();
        if !self.interactive && self.rows.peek(1, None)?.is_some_and(is_row) {
            return Ok(None);
        }
        self.rows.next(None)
    }

    /// The first line is a row, or, if no rows follow, the whole grid.
    fn without_side_line(&mut self, first: &Row) -> Result<Builder, ReadError> {
        // A list of lists holds rows, even if it is cut short after the first.
        let is_cut_short = first.line.text.contains("[[") && !first.line.text.contains("]]");
        let Some((side, cells)) = first.as_whole_grid().filter(|_| !is_cut_short) else {
            return self.rows_from(first, None);
        };
        let next =
            if self.interactive { self.rows.peek_one_line() } else { self.rows.peek(0, None) };
        let line = first.line.number;
        match next? {
            None => {
                let mut builder = Builder::new(side);
                builder.push(&cells, side * side)?;
                if cells.width() == first.width() {
                    self.rows.notes.push(Note { line, assumption: Assumption::WholeGrid { side } });
                }
                Ok(builder)
            }
            Some(next) if next.lone_number().is_some() && next.width() != first.width() => {
                Err(next.error(Problem::StreamWithoutSides))
            }
            Some(_) => self.rows_from(first, (cells.sharks() == 1).then_some(side)),
        }
    }

    /// Reads a grid whose side is the width of its first row. `side_if_whole` is the other
    /// reading, if that row would be a valid grid by itself.
    fn rows_from(
        &mut self,
        first: &Row,
        side_if_whole: Option<usize>,
    ) -> Result<Builder, ReadError> {
        let (mut side, line) = (first.width(), first.line.number);
        if first.is_packed() && !self.interactive {
            let second = self.rows.peek(0, Some(side))?.cloned();
            if second.as_ref().is_some_and(|second| second.is_packed() && second.width() != side)
                && side > 2
            {
                side = usual_width(first, second.as_ref(), self.rows.peek(1, None)?);
            }
            // Only a search can weigh the evidence. If the text is too long for one, this stands.
            if self.grids_read > 0 && second.is_some_and(|second| could_be_a_date(first, &second)) {
                self.rows.is_in_doubt = true;
                return Err(first
                    .error(Problem::TwoReadings(Ambiguity::GridOrDate))
                    .with_advice(Advice::MarkAGridOrADate));
            }
        }
        if side > MAX_SIDE {
            return Err(first.error(Problem::Side));
        }
        // After a grid that had a side line, rows that have none may be answers or a table.
        self.rows.is_in_doubt |= self.grids_read > 0;
        let mut builder = Builder::new(side);
        builder.push(first, side)?;
        self.fill(&mut builder, first).map_err(|error| {
            error.with_advice(match side_if_whole {
                None if side == 2 => Advice::TwoNumbersAreARow { line },
                None => Advice::FirstRowSetsTheSide { line, side },
                Some(whole) => Advice::RowOrWholeGrid { line, side, whole },
            })
        })?;
        self.check_end(&builder, false)?;
        if builder.could_be_numbered() {
            self.rows.notes.push(Note { line, assumption: Assumption::NotNumbering });
        }
        Ok(builder)
    }

    fn fill(&mut self, builder: &mut Builder, first: &Row) -> Result<(), ReadError> {
        let side = builder.side;
        loop {
            if let Some(lines) = self.rows.raw() {
                builder.push_clean_rows(lines)?;
            }
            if builder.is_full() {
                return Ok(());
            }
            let rows = builder.rows();
            let missing = || match rows {
                0 => first.error(Problem::NoRows),
                _ => first.error(Problem::MissingRows { rows, side }),
            };
            let row = self.rows.next(Some(side))?.ok_or_else(missing)?;
            if rows > 0 && !builder.has_packed_rows && row.lone_number().is_some() {
                check_lone_number_among_spaced_rows(&row, builder, missing)?;
            }
            builder.push(&row, side)?;
        }
    }

    /// Only a side line may follow a whole grid, and only one that had a side line itself.
    fn check_end(&mut self, builder: &Builder, has_side_line: bool) -> Result<(), ReadError> {
        if self.interactive {
            return Ok(());
        }
        // A row that has been read ahead would keep the next grid off the fastest path.
        let is_side_line_next =
            |lines: &mut Lines<R>| fast_path::side_line(lines.buffered()).is_some();
        if has_side_line
            && !builder.has_packed_rows
            && self.rows.raw().is_some_and(is_side_line_next)
        {
            return Ok(());
        }
        let side = builder.side;
        let next = match self.rows.peek(0, None) {
            Ok(Some(next)) => next,
            Ok(None) => return Ok(()),
            Err(error) => {
                self.next_error = Some(error);
                return Ok(());
            }
        };
        let is_row = !next.is_packed() || (builder.has_packed_rows && next.width() == side);
        match (is_row, next.lone_number()) {
            (false, _) if !has_side_line => Err(next.error(Problem::StreamWithoutSides)),
            (false, Some(_)) => Ok(()),
            (false, None) => {
                self.next_error = Some(next.error(Problem::TwoReadings(Ambiguity::SideOrNote)));
                Ok(())
            }
            (true, Some(next_side)) if has_side_line => {
                let next = next.clone();
                if self.rows.peek(1, None)?.is_some_and(|row| row.width() == next_side) {
                    return Ok(());
                }
                Err(next.error(Problem::TwoReadings(Ambiguity::PackedRowOrSide)))
            }
            (true, _) => {
                Err(next.error(Problem::ExtraRow { side }).with_advice(Advice::GiveEachASideLine))
            }
        }
    }
}

/// Whether two rows are like `10/09` on one line, or like the scores `90` and `65` on two.
fn could_be_a_date(first: &Row, second: &Row) -> bool {
    if first.line.number == second.line.number {
        is_a_doubtful_pair(&format!("{}/{}", first.text(), second.text()))
    } else {
        [first, second]
            .iter()
            .all(|row| row.is_packed() && row.width() == 2 && !row.starts_with_zero())
    }
}

/// Such a number is often the next side, or the answer, after a grid that lacks a row.
fn check_lone_number_among_spaced_rows(
    row: &Row,
    builder: &Builder,
    missing_rows: impl Fn() -> ReadError,
) -> Result<(), ReadError> {
    if row.width() != builder.side {
        let advice = Advice::NumberWhereARowIsDue { line: row.line.number };
        return Err(missing_rows().with_advice(advice));
    }
    if builder.rows() + 1 == builder.side && !row.starts_with_zero() {
        return Err(row.error(Problem::TwoReadings(Ambiguity::RowOrNumber)));
    }
    Ok(())
}

impl<R: Read> Iterator for Stream<R> {
    type Item = Result<Grid, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        let result = self.read_grid().transpose()?;
        self.grids_read += 1;
        Some(result.map_err(|error| {
            self.failed = true;
            // What looked like titles was noise.
            if matches!(error.reason(), Problem::Binary | Problem::TooMuchText) {
                self.rows.notes.clear();
            }
            error.in_grid(self.grids_read)
        }))
    }
}
