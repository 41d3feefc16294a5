//! Gives a role to each number between the grids: an answer, the number of a case, or a count.

use super::labels::{is_a_heading, stated_answer};
use super::scan::{Page, Run};
use super::squares::Square;
use super::{Failure, Solver};
use crate::Grid;
use crate::text::error::ReadError;
use crate::text::problem::{Ambiguity, Assumption, Note, Problem};

/// A larger number at the top is a title, such as the number of the problem.
const LARGEST_COUNT: usize = 1000;

#[derive(Default)]
pub(super) struct Roles {
    /// The lines that were of use, as indices into [`Page::lines`].
    pub(super) lines: Vec<usize>,
    pub(super) notes: Vec<Note>,
    /// With the number of grids that come before it.
    pub(super) failure: Option<(usize, Failure)>,
}

/// A number that is said to be a grid's answer.
#[derive(Clone, Copy)]
struct Stated {
    value: usize,
    line: usize,
    /// The run of a bare number that could be a side too, and so counts only if it is right.
    doubtful: Option<usize>,
}

struct Casting<'a> {
    page: &'a Page,
    squares: &'a [Square],
    roles: Roles,
}

pub(super) fn names_two_readings(error: &ReadError) -> bool {
    use Ambiguity::{CellsOrNumbering, CountOrStrayNumber, SideOrWrongAnswer};
    matches!(
        error.reason(),
        Problem::TwoReadings(SideOrWrongAnswer(_) | CellsOrNumbering | CountOrStrayNumber { .. })
    )
}

/// There is at least one square, and a grid for each.
pub(super) fn assign(
    page: &Page,
    squares: &[Square],
    grids: &[Grid],
    solver: Option<Solver>,
) -> Roles {
    let mut casting = Casting { page, squares, roles: Roles::default() };
    let outcome = casting.answers().and_then(|answers| casting.check(&answers, grids, solver));
    Roles { failure: outcome.err(), ..casting.roles }
}

impl Casting<'_> {
    fn value(&self, run: usize) -> usize {
        self.page.runs[run].row.lone_number().unwrap_or(usize::MAX)
    }

    fn refusal(&self, grids_before: usize, run: usize, problem: Problem) -> (usize, Failure) {
        let error = self.page.runs[run].row.error(problem);
        (grids_before, Failure { since: self.page.line_of(run), error })
    }

    /// The numbers that are alone on their lines, after this many squares. `1)` is a title.
    fn bare_numbers(&self, squares_before: usize) -> Vec<usize> {
        let start =
            squares_before.checked_sub(1).map_or(0, |last| self.squares[last].last_run() + 1);
        let end = self.squares.get(squares_before).map_or(self.page.runs.len(), Square::first_run);
        let is_bare = |&run: &usize| {
            let line = &self.page.lines[self.page.runs[run].line].masked;
            let line = line.trim().trim_start_matches('/').trim_end_matches([',', '/']);
            self.page.runs[run].row.lone_number().is_some()
                && line.trim().chars().all(char::is_numeric)
        };
        (start..end).filter(is_bare).collect()
    }

    /// Whether it stands right above rows that have no side line, and so would be a wrong side.
    fn touches(&self, run: usize, square: usize) -> bool {
        self.squares.get(square).is_some_and(|square| {
            square.side_run.is_none() && square.first_line(self.page) == self.page.line_of(run) + 1
        })
    }

    /// For each grid, its answer if it has one.
    fn answers(&mut self) -> Result<Vec<Option<Stated>>, (usize, Failure)> {
        let (count, mut answers) = (self.squares.len(), Vec::new());
        let is_numbered = self.check_the_top()?;
        for index in 0..count {
            let mut bare = self.bare_numbers(index + 1);
            let is_last = index + 1 == count;
            // The number of the next case is no answer.
            bare.pop_if(|run| is_numbered && !is_last && self.value(*run) == index + 2);

            let is_a_list_of_all = is_last && count > 1 && bare.len() == count;
            if is_a_list_of_all && answers.iter().all(Option::is_none) {
                let stated = |&run: &usize| Some(self.bare(run, run == bare[count - 1]));
                return Ok(bare.iter().map(stated).collect());
            }
            answers.push(match bare[..] {
                [] => self.labelled_after(index),
                [run] => Some(self.bare(run, self.is_doubtful(run, index))),
                [_, second, ..] => return Err(self.refusal(index + 1, second, Problem::NoRows)),
            });
        }
        Ok(if self.has_answers_before_grids() { Vec::new() } else { answers })
    }

    /// Whether a bare number after this square could as well be a side or a row.
    fn is_doubtful(&self, run: usize, index: usize) -> bool {
        let (runs, square) = (&self.page.runs, &self.squares[index]);
        let is_a_packed_row =
            runs[run].row.width() == square.side && runs[square.last_run()].row.is_packed();
        let is_last = index + 1 == self.squares.len();
        (is_last || self.touches(run, index + 1) || is_a_packed_row) && !self.has_a_heading(run)
    }

    /// JSON with sorted keys has.
    fn has_answers_before_grids(&self) -> bool {
        let first_line = self.page.runs[self.squares[0].first_run()].line;
        self.page.lines[..=first_line].iter().any(|scanned| {
            let before_a_list = scanned.line.text.split('[').next();
            before_a_list.is_some_and(|text| text.contains("\"expected\""))
        })
    }

    /// A count of tests may stand there, and the 1 of the first case. Says whether that does.
    fn check_the_top(&mut self) -> Result<bool, (usize, Failure)> {
        let (top, grids) = (self.bare_numbers(0), self.squares.len());
        for &run in &top {
            if self.touches(run, 0) {
                return Err(self.refusal(0, run, Problem::NoRows));
            }
            if (grids + 1..=LARGEST_COUNT).contains(&self.value(run)) {
                let problem = Problem::TwoReadings(Ambiguity::CountOrStrayNumber { grids });
                return Err(self.refusal(0, run, problem));
            }
            if self.value(run) == grids {
                self.roles.lines.push(self.page.runs[run].line);
            }
        }
        Ok(top.last().is_some_and(|&run| self.value(run) == 1))
    }

    fn bare(&self, run: usize, is_doubtful: bool) -> Stated {
        Stated {
            value: self.value(run),
            line: self.page.runs[run].line,
            doubtful: is_doubtful.then_some(run),
        }
    }

    fn has_a_heading(&self, run: usize) -> bool {
        let above = &self.page.lines[..self.page.runs[run].line];
        let nearest =
            above.iter().rfind(|scanned| scanned.line.text.contains(char::is_alphanumeric));
        nearest.is_some_and(|scanned| is_a_heading(&scanned.line.text))
    }

    /// A number with a label, or one that follows the grid in a tuple or a comment.
    fn labelled_after(&self, index: usize) -> Option<Stated> {
        let (page, square) = (self.page, &self.squares[index]);
        let last = &page.runs[square.last_run()];
        let next = self.squares.get(index + 1).map(Square::first_run);
        let in_a_tuple = page.runs.get(square.last_run() + 1).filter(|run| {
            run.line == last.line && !run.follows_text && next != Some(square.last_run() + 1)
        });
        if let Some(value) =
            in_a_tuple.and_then(|run| run.row.lone_number()).filter(|&value| value != square.side)
        {
            return Some(Stated { value, line: last.line, doubtful: None });
        }
        let next_row = next.map(|run| &page.runs[run]);
        let rest = rest_of_the_line(page, last, next_row.filter(|next| next.line == last.line));
        let in_a_comment = || rest.rsplit_once(['#', '/'])?.1.trim().parse().ok();
        if let Some(value) = in_a_comment().or_else(|| stated_answer(&rest)) {
            return Some(Stated { value, line: last.line, doubtful: None });
        }
        (last.line + 1..next_row.map_or(page.lines.len(), |next| next.line)).find_map(|line| {
            let text = &page.lines[line].line.text;
            // Code such as `ans = 0` or `if x == 9` states nothing.
            let is_code = !text.contains("expect")
                && [";", "(", "==", " = 0"].iter().any(|sign| text.contains(sign));
            Some(Stated { value: stated_answer(text).filter(|_| !is_code)?, line, doubtful: None })
        })
    }

    fn check(
        &mut self,
        answers: &[Option<Stated>],
        grids: &[Grid],
        solver: Option<Solver>,
    ) -> Result<(), (usize, Failure)> {
        for (index, (stated, grid)) in answers.iter().zip(grids).enumerate() {
            let Some(Stated { value, line, doubtful }) = *stated else { continue };
            self.roles.lines.push(line);
            let right = solver.map(|solve| solve(grid));
            let grids_before = |run| self.squares.partition_point(|square| square.last_run() < run);
            match (right, doubtful) {
                (Some(right), _) if right == value as u64 => {}
                (Some(right), Some(run)) => {
                    let problem = Problem::TwoReadings(Ambiguity::SideOrWrongAnswer(right));
                    return Err(self.refusal(grids_before(run), run, problem));
                }
                (Some(right), None) => self.roles.notes.push(Note {
                    line: self.page.lines[line].line.number,
                    assumption: Assumption::WrongAnswer { grid: index + 1, stated: value, right },
                }),
                (None, Some(run)) => {
                    return Err(self.refusal(grids_before(run), run, Problem::NoRows));
                }
                (None, None) => {}
            }
        }
        Ok(())
    }
}

/// What follows a run on its line, up to the `next` one.
fn rest_of_the_line(page: &Page, run: &Run, next: Option<&Run>) -> String {
    let (start, end) =
        (run.row.columns().1, next.map_or(usize::MAX, |next| next.row.columns().0 - 1));
    page.lines[run.line].line.text.chars().skip(start).take(end - start).collect()
}
