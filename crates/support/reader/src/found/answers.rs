//! Gives a role to each number between the grids. One that fits none is an error.
//!
//! | Role | Example |
//! |---|---|
//! | The count of tests, or a title, at the top | `2⏎grid⏎grid`, `16236⏎⏎grid` |
//! | The number of the next case | `1⏎grid⏎2⏎grid` |
//! | The answer to the grid before | `grid⏎8`, `grid⏎answer: 8`, `("grid", 8)` |
//! | One of as many answers as there are grids, at the end | `grid⏎grid⏎14⏎39` |
//!
//! A wrong answer gets a note. A bare one that could as well be a side or a row is an error, since
//! the text may have been cut short.

use sharklab_core::Grid;

use super::outcome::Failure;
use super::runs::{Page, Run};
use super::squares::Square;
use crate::problem::{Ambiguity, Note, Problem, Solver};
use crate::remarks::{SEPARATORS, answer_below, answer_beside, is_a_heading};

/// A larger number at the top is a title, such as the number of the problem.
const LARGEST_COUNT: usize = 1000;

/// A number that is said to be a grid's answer.
struct Stated<'a> {
    value: usize,
    line: usize,
    /// The run, if the number counts only when it is right.
    doubtful: Option<&'a Run>,
}

/// Some of the answers at the end may make a square. Only a larger right grid, with none of the
/// answers right, is evidence that they are not answers.
pub(super) fn drop_squares_made_of_answers(
    page: &Page,
    squares: &mut Vec<Square>,
    solver: Option<Solver>,
) {
    let plain = squares.iter().rev().take_while(|square| square.is_plain_numbers(page)).count();
    let is_a_list_after = |&grids: &usize| {
        let numbers = || bare_numbers(page, &squares[..grids], grids);
        let is_right = |(square, run): (&Square, &Run)| {
            let right = solver.zip(square.grid(page).ok()).map(|(solve, grid)| solve(&grid));
            right.is_some() && right == run.number().map(|number| number as u64)
        };
        let is_a_large_grid = |square: &Square| square.side != 2 && square.grid(page).is_ok();
        let is_packed = |square: &Square| square.last(page).row.is_packed();
        let has_evidence = || {
            squares[grids..].iter().any(is_a_large_grid) || squares[..grids].iter().any(is_packed)
        };
        page.runs.len() - squares[grids - 1].runs.end == grids
            && numbers().len() == grids
            && (!has_evidence() || squares.iter().zip(numbers()).any(is_right))
    };
    if let Some(grids) = ((squares.len() - plain).max(2)..squares.len()).find(is_a_list_after) {
        squares.truncate(grids);
    }
}

/// There is at least one square, and a grid for each.
pub(super) fn check(
    page: &Page,
    squares: &[Square],
    grids: &[Grid],
    solver: Option<Solver>,
    notes: &mut Vec<Note>,
) -> Result<(), Failure> {
    for ((stated, grid), number) in answers(page, squares)?.into_iter().zip(grids).zip(1..) {
        let Some(Stated { value, line, doubtful }) = stated else { continue };
        match (solver.map(|solve| solve(grid)), doubtful) {
            (Some(right), Some(run)) if right != value as u64 => {
                return Err(refusal(
                    run,
                    Problem::TwoReadings(Ambiguity::SideOrWrongAnswer { right }),
                ));
            }
            (None, Some(run)) => return Err(refusal(run, Problem::NoRows)),
            (Some(right), _) => notes.extend(Note::if_wrong(line, number, value, right)),
            (None, None) => {}
        }
    }
    Ok(())
}

fn refusal(run: &Run, problem: Problem) -> Failure {
    Failure { since: run.spot(), error: run.row.error(problem) }
}

/// For each grid, its answer if it has one.
fn answers<'a>(page: &'a Page, squares: &[Square]) -> Result<Vec<Option<Stated<'a>>>, Failure> {
    let is_numbered = check_leading_numbers(page, squares)?;
    let mut answers = Vec::new();
    for (index, square) in squares.iter().enumerate() {
        let (next, mut bare) = (squares.get(index + 1), bare_numbers(page, squares, index + 1));
        bare.pop_if(|run| is_numbered && next.is_some() && value(run) == index + 2);

        let is_a_list = next.is_none() && bare.len() == squares.len() && bare.len() > 1;
        if is_a_list && answers.iter().all(Option::is_none) {
            let stated = |(place, run)| Some(stated_by(run, place == index));
            return Ok(bare.into_iter().enumerate().map(stated).collect());
        }
        answers.push(match bare[..] {
            [] => labelled_after(page, square, next),
            [run] => {
                let could_be_a_side = next.is_none_or(|next| would_be_the_side(page, run, next));
                let is_doubtful = could_be_a_side || run.is_like(square.last(page));
                Some(stated_by(run, is_doubtful && !has_a_heading(page, run)))
            }
            [_, second, ..] => return Err(refusal(second, Problem::NoRows)),
        });
    }
    // JSON with sorted keys has each answer before its grid.
    let top = &page.lines[..=page.runs[squares[0].runs.start].line];
    let mut before_lists = top.iter().filter_map(|scanned| scanned.line.text.split('[').next());
    Ok(if before_lists.any(|text| text.contains("\"expected\"")) { Vec::new() } else { answers })
}

/// Only a count of tests, or the first case's number, may precede the grids. True if a 1 does.
fn check_leading_numbers(page: &Page, squares: &[Square]) -> Result<bool, Failure> {
    let (top, grids) = (bare_numbers(page, squares, 0), squares.len());
    for run in &top {
        if would_be_the_side(page, run, &squares[0]) {
            return Err(refusal(run, Problem::NoRows));
        }
        if (grids + 1..=LARGEST_COUNT).contains(&value(run)) {
            return Err(refusal(
                run,
                Problem::TwoReadings(Ambiguity::CountOrStrayNumber { grids }),
            ));
        }
    }
    Ok(top.last().is_some_and(|run| value(run) == 1))
}

/// The numbers that are alone on their lines, after this many squares. `1)` is a title.
fn bare_numbers<'a>(page: &'a Page, squares: &[Square], squares_before: usize) -> Vec<&'a Run> {
    let start = squares[..squares_before].last().map_or(0, |square| square.runs.end);
    let end = squares.get(squares_before).map_or(page.runs.len(), |square| square.runs.start);
    let is_bare = |run: &&Run| {
        let line = page.lines[run.line].masked.trim().trim_start_matches('/');
        let is_a_digit_or_space = |c: char| c.is_numeric() || c.is_whitespace();
        !run.is_skipped
            && run.row.lone_number().is_some()
            && line.trim_end_matches([',', '/']).chars().all(is_a_digit_or_space)
    };
    page.runs[start..end].iter().filter(is_bare).collect()
}

fn value(run: &Run) -> usize {
    run.row.lone_number().unwrap_or(usize::MAX)
}

fn stated_by(run: &Run, is_doubtful: bool) -> Stated<'_> {
    Stated { value: value(run), line: run.spot().0, doubtful: is_doubtful.then_some(run) }
}

/// Whether it stands right above rows that have no side line.
fn would_be_the_side(page: &Page, run: &Run, square: &Square) -> bool {
    !square.has_a_side_line && square.start(page).0 == run.spot().0 + 1
}

fn has_a_heading(page: &Page, run: &Run) -> bool {
    let mut above = page.lines[..run.line].iter().map(|scanned| &scanned.line.text);
    above.rfind(|text| text.contains(char::is_alphanumeric)).is_some_and(|text| is_a_heading(text))
}

/// A number with a label, or one that follows the grid in a tuple or a comment.
fn labelled_after<'a>(page: &Page, square: &Square, next: Option<&Square>) -> Option<Stated<'a>> {
    let (last, next) = (square.last(page), next.map(|next| &page.runs[next.runs.start]));
    let line = &page.lines[last.line].characters;
    let end =
        next.filter(|next| next.line == last.line).map_or(line.len(), |next| next.spot().1 - 1);
    let rest: String = line[last.row.columns().1..end].iter().collect();
    let in_a_tuple = || {
        let rest = rest.replace("\\n", "");
        let is_a_mark = |c: char| SEPARATORS.contains(c) || "()[]{}\"'".contains(c);
        let words = rest.split(is_a_mark).filter(|word| !word.is_empty());
        let numbers: Vec<usize> = words.map_while(|word| word.parse().ok()).take(2).collect();
        // A function or a table may have the side after the grid.
        match numbers[..] {
            [side] if side == square.side && rest.contains([')', ']', '}']) => None,
            [side, answer] if side == square.side => Some(answer),
            _ => numbers.first().copied(),
        }
    };
    let beside = in_a_tuple().or_else(|| answer_beside(&rest)).map(|value| (last.spot().0, value));
    let below = page.lines.get(last.line + 1..next.map_or(page.lines.len(), |next| next.line));
    let mut below = below.unwrap_or_default().iter().map(|scanned| &scanned.line);
    let (line, value) =
        beside.or_else(|| below.find_map(|line| Some((line.number, answer_below(&line.text)?))))?;
    Some(Stated { value, line, doubtful: None })
}
