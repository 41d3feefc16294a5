//! Hides dates, times and scores. `10/09` may as well be a 2×2 grid, and is one given evidence:
//!
//! | Evidence | Example |
//! |---|---|
//! | A side line | `2⏎10/09` |
//! | An answer | `10/09 -> 2`, `("10/09", 2)` |
//! | It is led in as a sure grid is | `Test 1: 902/300/101⏎Test 2: 10/09` |
//! | The text has no other grid, and no word leads it in | `"10/09"` |

use std::collections::HashSet;

use super::marks::TEXT;
use crate::remarks::{answer_beside, is_a_full_date_or_time, numerals};

const JOINERS: &str = "/-.:";
/// How many characters of a lead, or after a pair, are looked at.
const NEARBY: usize = 16;

/// What becomes of a pair that has none of the first three kinds of evidence.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Doubtful {
    Hidden,
    Shown,
}

pub(super) fn hide(lines: &mut [String], doubtful: Doubtful) {
    let sure_leads: HashSet<String> = lines.iter().flat_map(|line| leads_of_grids(line)).collect();
    let mut follows_a_side = false;
    for line in lines.iter_mut().filter(|line| !line.trim().is_empty()) {
        let has_evidence = |offset: usize, pair: &str| {
            let lead = lead(&line[..offset]);
            let rest = line[offset + pair.len()..].chars().take(NEARBY).collect::<String>();
            (follows_a_side && lead.is_empty())
                || is_a_tuples_answer(&rest)
                || answer_beside(rest.split('/').next().unwrap_or_default()).is_some()
                || sure_leads.contains(&lead)
                || (doubtful == Doubtful::Shown && !lead.starts_with(char::is_alphabetic))
        };
        let mut masked = line.clone();
        for (offset, numeral) in numerals(line, JOINERS) {
            let is_ordinary = is_a_date_or_score(numeral, &line[..offset])
                && stands_alone(&line[..offset], &line[offset + numeral.len()..]);
            if is_a_full_date_or_time(numeral) || (is_ordinary && !has_evidence(offset, numeral)) {
                let text = String::from(TEXT).repeat(numeral.len());
                masked.replace_range(offset..offset + numeral.len(), &text);
            }
        }
        follows_a_side = line.trim() == "2";
        *line = masked;
    }
}

fn is_a_tuples_answer(rest: &str) -> bool {
    let after_the_quote = rest.strip_prefix(['"', '\'']).and_then(|rest| rest.strip_prefix(','));
    after_the_quote.is_some_and(|rest| rest.trim_start().starts_with(|c: char| c.is_ascii_digit()))
}

fn leads_of_grids(line: &str) -> impl Iterator<Item = String> {
    let is_a_grid = |&(offset, numeral): &(usize, &str)| {
        let side = numeral.split('/').count();
        let is_square = side > 1 && numeral.split('/').all(|row| row.len() == side);
        is_square && numeral.contains('9') && !is_a_date_or_score(numeral, &line[..offset])
    };
    numerals(line, JOINERS).filter(is_a_grid).map(|(offset, _)| lead(&line[..offset]))
}

/// The `10/100` of `900/O10/100` does not.
fn stands_alone(before: &str, after: &str) -> bool {
    let is_a_slip = |c: char| c == 'O' || c == 'o';
    !before.trim_end_matches('/').ends_with(is_a_slip)
        && !after.trim_start_matches('/').starts_with(is_a_slip)
}

/// A month and a day in either order, so many out of a round number, or after a word, out of any.
fn is_a_date_or_score(numeral: &str, before: &str) -> bool {
    let Some((first, second)) = numeral.split_once('/') else { return false };
    let (Ok(part), Ok(whole)) = (first.parse::<u32>(), second.parse::<u32>()) else { return false };
    let is_a_date = first.len().max(second.len()) <= 2
        && (1..=12).contains(&part.min(whole))
        && part.max(whole) <= 31;
    let is_padded = (first.len() > 1 && first.starts_with('0')) || second.starts_with('0');
    let is_a_score = !is_padded && part <= whole && (whole % 10 == 0 || !lead(before).is_empty());
    is_a_date || is_a_score
}

/// The last word of the text, backwards, without its brackets and with every number as one 0.
/// Another grid is no lead.
fn lead(before: &str) -> String {
    let backwards = before.trim_end().chars().rev().take(NEARBY);
    let word = backwards.take_while(|&c| !c.is_whitespace() && c != ',');
    let unbracketed = word.filter(|c| !"[({".contains(*c));
    let mut lead: Vec<char> =
        unbracketed.map(|c| if c.is_ascii_digit() { '0' } else { c }).collect();
    lead.dedup();
    if lead.starts_with(&['0', '/', '0']) { String::new() } else { lead.into_iter().collect() }
}
