//! Finds grids in a text that holds other things too. Each rule is a module, and they apply in this
//! order:
//!
//! | Module | Rule | Example |
//! |---|---|---|
//! | `marks` | Comment marks, bullets, quotes and `\n` only stand round rows | `- "9 0\n0 1"` |
//! | `dates` | A date or a score needs evidence to be a 2×2 grid | `Submitted 10/09` |
//! | `numbering` | Row numbers are dropped, if the text cannot be read with them | `1: 9 0` |
//! | `runs` | Digits can be a row if they start their line, or are enclosed | `[9, 0]`, not `size 9 0` |
//! | `squares` | N rows of N cells are a grid | `902/300/101` |
//! | `mistyped` | Rows that were meant as a grid, and are none, are an error | `[[9,0,2],[3,0],[1,0,1]]` |
//! | `lookalikes` | So is what may be a grid, in no accepted form | `S . 2`, `next: 902 300 101` |
//! | `answers` | Every number between the grids is an answer, or numbers them | `-> 8` |
//! | `notes` | One note says what was read, and others what looked like cells and was not | |

mod answers;
mod dates;
mod lookalikes;
mod marks;
mod mistyped;
mod notes;
mod numbering;
mod outcome;
mod runs;
mod squares;

use sharklab_core::{Grid, SHARK};

use crate::lines::Line;
use crate::problem::{Assumption, Note, Solver};
use dates::Doubtful;
use marks::Comments;
use outcome::Failure;
pub(crate) use outcome::Found;
use runs::Page;
use squares::{Square, Wanted};

/// Each pass runs only if the earlier ones found nothing like a grid.
const PASSES: [(Comments, Doubtful); 3] = [
    (Comments::Hidden, Doubtful::Hidden),
    (Comments::Opened, Doubtful::Hidden),
    (Comments::Opened, Doubtful::Shown),
];

/// `None` if the text has nothing like a grid.
pub(crate) fn grids(lines: &[Line], solver: Option<Solver>) -> Option<Found<Grid>> {
    let read = |mut page| grids_on(&mut page, solver);
    let has_larger_grids = |found: &Found<Grid>| {
        found.failure.is_some() || found.items.iter().any(|grid| grid.side() > 2)
    };
    // Among 2×2 grids alone, an unusual score such as `03/96` is more likely one of them.
    search(lines, false, read).filter(has_larger_grids).or_else(|| search(lines, true, read))
}

/// The digits of each frame.
pub(crate) fn frames(lines: &[Line]) -> Option<Found<Vec<u8>>> {
    search(lines, true, |page| frames_on(&page))
}

fn search<T>(
    lines: &[Line],
    has_small_grids_only: bool,
    read: impl Fn(Page) -> Found<T>,
) -> Option<Found<T>> {
    let read_with = |comments, doubtful| {
        let mut masked: Vec<String> =
            lines.iter().map(|line| marks::without_margins(&line.text, comments)).collect();
        let date_or_grid = dates::hide(lines, &mut masked, doubtful, has_small_grids_only);
        let masked: Vec<String> = masked.iter().map(|line| marks::with_row_breaks(line)).collect();
        let plain = read(Page::new(lines, &masked, date_or_grid.clone()));
        let stripped = if plain.is_whole() { None } else { numbering::stripped(&masked) };
        let numbered = stripped.map(|stripped| read(Page::new(lines, &stripped, date_or_grid)));
        numbered.filter(|numbered| numbered.progress() > plain.progress()).unwrap_or(plain)
    };
    PASSES.iter().find_map(|&(comments, doubtful)| {
        let found = read_with(comments, doubtful);
        // A date that is tried as a grid may not cause an error.
        let counts =
            if doubtful == Doubtful::Shown { found.is_whole() } else { found.progress() > 0 };
        counts.then_some(found)
    })
}

fn grids_on(page: &mut Page, solver: Option<Solver>) -> Found<Grid> {
    let mut squares = squares::find(page, Wanted::Grids);
    answers::drop_squares_made_of_answers(page, &mut squares, solver);
    let mut notes = dates::skip_scores(page, &mut squares);
    // Without the scores, the numbers at the end may be as many as the grids.
    answers::drop_squares_made_of_answers(page, &mut squares, solver);
    let failures = [
        dates::first_scores(page, &squares),
        page.date_or_grid.take().map(dates::refusal),
        mistyped::first(page, &squares, Wanted::Grids),
        lookalikes::drawn(page),
        lookalikes::among_words(page, &squares),
    ];
    let mut failure = failures.into_iter().flatten().min_by_key(|failure| failure.since);
    let mut grids = Vec::new();
    for square in &squares {
        let since = square.start(page);
        if failure.as_ref().is_some_and(|failure| failure.since <= since) {
            break;
        }
        match square.grid(page) {
            Ok(grid) => grids.push(grid),
            Err(error) => failure = Some(Failure { since, error }),
        }
    }

    if failure.is_none() && !grids.is_empty() {
        failure = answers::check(page, &squares, &grids, solver, &mut notes).err();
    }
    if let Some(failure) = &failure {
        grids.truncate(squares.partition_point(|square| square.start(page) < failure.since));
    } else {
        notes.splice(0..0, notes::all(page, &squares));
    }
    Found { items: grids, notes, failure }
}

/// The frames are the tables of digits that have the side of the first one with a shark.
fn frames_on(page: &Page) -> Found<Vec<u8>> {
    let mut squares = squares::find(page, Wanted::Frames);
    let digits_of = |square: &Square| {
        square.digits(page).map_err(|error| Failure { since: square.start(page), error })
    };
    let tables: Vec<Option<Vec<u8>>> = match mistyped::first(page, &squares, Wanted::Frames)
        .map_or_else(|| squares.iter().map(digits_of).collect(), Err)
    {
        Ok(tables) => tables,
        Err(failure) => {
            return Found { items: Vec::new(), notes: Vec::new(), failure: Some(failure) };
        }
    };
    let boards = || tables.iter().flatten();
    let cells = boards().find(|digits| digits.contains(&SHARK)).or(boards().next()).map(Vec::len);

    let (mut frames, mut notes, mut tables) = (Vec::new(), Vec::new(), tables.into_iter());
    squares.retain(|square| {
        let frame = tables.next().flatten().filter(|digits| Some(digits.len()) == cells);
        let is_a_frame = frame.is_some();
        frames.extend(frame);
        if !is_a_frame {
            notes.push(Note { line: square.start(page).0, assumption: Assumption::SkippedTable });
        }
        is_a_frame
    });
    notes.splice(0..0, notes::summary(page, &squares));
    Found { items: frames, notes, failure: None }
}
