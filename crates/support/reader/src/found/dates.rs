//! Tells 2×2 grids from dates and scores. `10/09` could be either, and is a grid given evidence:
//!
//! | Evidence | Example |
//! |---|---|
//! | A side line | `2⏎10/09` |
//! | An answer | `10/09 -> 2`, `("10/09", 2)` |
//! | It has the label of a sure grid | `Test 1: 902/300/101⏎Test 2: 10/09` |
//! | The text has no other grid, and no word leads it in | `"10/09"` |
//!
//! Otherwise it is skipped, unless it has no word before it and larger grids are written in the
//! same way: then it is refused. The same goes for `90⏎65`.

use std::collections::HashSet;

use super::marks::TEXT;
use super::outcome::Failure;
use super::runs::{Gap, Page};
use super::squares::Square;
use crate::error::{Place, ReadError};
use crate::lines::Line;
use crate::problem::{Advice, Ambiguity, Assumption, Note, Problem};
use crate::prose::is_a_letter;
use crate::remarks::{
    answer_beside, is_a_date_or_score, is_a_doubtful_pair, is_a_full_date_or_time, numerals,
};

const JOINERS: &str = "/-.:";
/// How many characters of a lead, or after a pair, are looked at.
const NEARBY: usize = 16;

/// What becomes of a pair that has none of the first three kinds of evidence.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Doubtful {
    Hidden,
    Shown,
}

/// Masks dates, times and scores. Gives the place of the first that has two readings.
pub(super) fn hide(
    lines: &[Line],
    masked: &mut [String],
    doubtful: Doubtful,
    has_small_grids_only: bool,
) -> Option<Place> {
    let is_doubtful = |numeral: &str, follows_a_word| {
        is_a_date_or_score(numeral, follows_a_word)
            || (!has_small_grids_only && is_a_doubtful_pair(numeral))
    };
    let slashed = masked.iter().flat_map(|line| slashed_squares(line));
    let sure_grids: Vec<(Label, &str)> =
        slashed.filter(|(_, grid)| !is_doubtful(grid, false)).collect();
    let has_larger_grids = sure_grids.iter().any(|(_, grid)| grid.len() > "10/09".len());
    // Any word will do among 2×2 grids alone, and in a list of names, answers and grids.
    let key = |Label { lead, word }: Label| {
        let word = word.map(|word| (has_larger_grids && lead != "0").then_some(word));
        (lead, word)
    };
    let sure_labels: HashSet<_> = sure_grids.into_iter().map(|(label, _)| key(label)).collect();

    let (mut follows_a_side, mut two_readings) = (false, None);
    for (written, masked) in lines.iter().zip(masked).filter(|(_, line)| !line.trim().is_empty()) {
        let line = masked.clone();
        for (offset, numeral) in
            numerals(&line, JOINERS).filter(|(_, it)| it.contains(|c| JOINERS.contains(c)))
        {
            let (before, after) = (&line[..offset], &line[offset + numeral.len()..]);
            if !is_a_full_date_or_time(numeral) {
                let label = Label::after(before);
                if !is_doubtful(numeral, !label.lead.is_empty()) || !stands_alone(before, after) {
                    continue;
                }
                // The name of a variable is no sign of a date.
                let is_bare = label.word.is_none()
                    || before.trim_end_matches([' ', '"', '\'']).ends_with('=');
                let rest: String = after.chars().take(NEARBY).collect();
                let is_a_grid = (follows_a_side && label.lead.is_empty())
                    || is_a_tuples_answer(&rest)
                    || answer_beside(rest.split('/').next().unwrap_or_default()).is_some()
                    || (doubtful == Doubtful::Shown && !label.lead.starts_with(is_a_letter))
                    || ((label.word.is_some() || !has_larger_grids)
                        && sure_labels.contains(&key(label)));
                if is_a_grid {
                    continue;
                }
                if is_bare && has_larger_grids && numeral.len() <= "10/09".len() {
                    two_readings.get_or_insert_with(|| {
                        written.place(before.chars().count() + 1, numeral.len())
                    });
                }
            }
            masked.replace_range(
                offset..offset + numeral.len(),
                &TEXT.to_string().repeat(numeral.len()),
            );
        }
        follows_a_side = line.trim() == "2";
    }
    two_readings
}

pub(super) fn refusal(place: Place) -> Failure {
    let since = (place.line, place.column);
    let error = ReadError::at(place, Problem::TwoReadings(Ambiguity::GridOrDate));
    Failure { since, error: error.with_advice(Advice::MarkAGridOrADate) }
}

/// Takes squares such as `90⏎65` away, with a note, if a title leads them in. They are left to
/// [`first_scores`] if larger grids are written in the same way.
pub(super) fn skip_scores(page: &mut Page, squares: &mut Vec<Square>) -> Vec<Note> {
    let is_like_them = |square: &Square| {
        let last = square.last(page);
        square.side > 2 && !square.has_a_side_line && last.row.is_packed() && !last.is_slashed
    };
    let mut notes = Vec::new();
    if squares.iter().any(is_like_them) {
        return notes;
    }
    for index in doubtful_pairs(page, squares) {
        let runs = squares[index].runs.clone();
        if title(page, &squares[index]).is_some()
            && let [first, second] = &mut page.runs[runs]
        {
            (first.is_skipped, second.is_skipped) = (true, true);
            let pair = format!("{} {}", first.row.text(), second.row.text());
            notes.push(Note { line: first.spot().0, assumption: Assumption::SkippedDate(pair) });
        }
    }
    squares.retain(|square| !square.last(page).is_skipped);
    notes
}

/// Refuses the first such square that is left.
pub(super) fn first_scores(page: &Page, squares: &[Square]) -> Option<Failure> {
    let first = &page.runs[squares[*doubtful_pairs(page, squares).first()?].runs.start];
    Some(refusal(first.row.line.place(first.spot().1, 2)))
}

/// The squares of two plain numbers that stand among larger rows, and lack the title of a larger grid.
fn doubtful_pairs(page: &Page, squares: &[Square]) -> Vec<usize> {
    let larger = squares.iter().filter(|square| square.side > 2);
    let has_larger_rows = larger.clone().next().is_some()
        || page.runs.windows(2).any(|rows| {
            rows[1].gap == Gap::None
                && rows[0].row.width().max(rows[1].row.width()) > 2
                && rows[0].row.width() > 1
        });
    let sure_titles: HashSet<String> = larger.filter_map(|square| title(page, square)).collect();
    let is_doubtful = |square: &Square| {
        square.side == 2
            && square.is_plain_numbers(page)
            && title(page, square).is_none_or(|title| !sure_titles.contains(&title))
    };
    (0..squares.len()).filter(|&index| has_larger_rows && is_doubtful(&squares[index])).collect()
}

/// The first word of the text that leads a square in.
fn title(page: &Page, square: &Square) -> Option<String> {
    let first = Some(&page.runs[square.runs.start]).filter(|run| run.gap == Gap::Text)?;
    let mut above = page.lines[..=first.line].iter().rev();
    let word =
        above.find_map(|line| line.masked.split(|c| !is_a_letter(c)).find(|word| !word.is_empty()));
    word.map(String::from)
}

fn is_a_tuples_answer(rest: &str) -> bool {
    let after_the_quote = rest.strip_prefix(['"', '\'']).and_then(|rest| rest.strip_prefix(','));
    after_the_quote.is_some_and(|rest| rest.trim_start().starts_with(|c: char| c.is_ascii_digit()))
}

/// The slashed squares that have a 9, each with its label.
fn slashed_squares(line: &str) -> impl Iterator<Item = (Label, &str)> {
    let is_a_square = |(_, numeral): &(usize, &str)| {
        let side = numeral.split('/').count();
        side > 1 && numeral.split('/').all(|row| row.len() == side) && numeral.contains('9')
    };
    numerals(line, JOINERS)
        .filter(is_a_square)
        .map(|(offset, grid)| (Label::after(&line[..offset]), grid))
}

/// False for part of a mistyped grid, such as the `10/100` of `900/O10/100`.
fn stands_alone(before: &str, after: &str) -> bool {
    let is_a_mistyped_zero = |c: char| c == 'O' || c == 'o';
    !before.trim_end_matches('/').ends_with(is_a_mistyped_zero)
        && !after.trim_start_matches('/').starts_with(is_a_mistyped_zero)
}

/// What stands before a numeral on its line. Both parts are spelt backwards.
struct Label {
    /// Back to a space or a comma, without brackets and with every number as one 0. Another grid is
    /// no lead.
    lead: String,
    /// The last word, unless that is in another cell of a table.
    word: Option<String>,
}

impl Label {
    fn after(before: &str) -> Self {
        const FARTHEST_WORD: usize = 200;
        let backwards = || before.trim_end_matches(' ').chars().rev();
        let marks = backwards().take(NEARBY).take_while(|&c| !c.is_whitespace() && c != ',');
        let unbracketed = marks.filter(|c| !"[({".contains(*c));
        let mut lead: Vec<char> =
            unbracketed.map(|c| if c.is_ascii_digit() { '0' } else { c }).collect();
        lead.dedup();
        if lead.starts_with(&['0', '/', '0']) {
            lead.clear();
        }
        let starts_a_cell = before.trim_end_matches('"').ends_with([',', ';'])
            || backwards().next().is_some_and(|c| c == '|' || c == '\t');
        let from_the_word = backwards().take(FARTHEST_WORD).skip_while(|&c| !is_a_letter(c));
        let word: String = from_the_word.take_while(|&c| is_a_letter(c)).collect();
        Self {
            lead: lead.into_iter().collect(),
            word: (!word.is_empty() && !starts_a_cell).then_some(word),
        }
    }
}
