//! Hides what is written round rows. Each character keeps its column, so errors point to the right place.

use crate::prose::comment_start;
use crate::remarks::SEPARATORS;

/// It ends a row, as in `902/300/101`.
pub(super) const ROW_BREAK: char = '/';
/// It makes a word into text.
pub(super) const TEXT: char = '_';

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Comments {
    Hidden,
    Opened,
}

/// Blanks a bullet, as in `- 9 0 2`, and a comment or just its mark, as in `# 9 0 2`.
pub(super) fn without_margins(line: &str, comments: Comments) -> String {
    let code = line.trim_start();
    let margin = |marks: &[&str]| {
        marks.iter().any(|mark| code.starts_with(mark)).then_some(line.len() - code.len())
    };
    let mut line = line.to_owned();
    if let Some(bullet) = margin(&["- "]) {
        line.replace_range(bullet..=bullet, " ");
    }
    let start = margin(&["* ", "*\t", "-- ", "% ", "; "]).or_else(|| comment_start(&line));
    let (code, comment) = line.split_at(start.unwrap_or(line.len()));
    let shown = match comments {
        Comments::Hidden => "",
        Comments::Opened => comment.trim_start_matches(['#', '/', '*', '-', '%', ';', '!']),
    };
    format!("{code}{}{shown}", " ".repeat(comment.chars().count() - shown.chars().count()))
}

/// Marks every end of a row alike: `"9 0\n" + "0 1"` becomes `/9 0/// / /0 1/`.
pub(super) fn with_row_breaks(line: &str) -> String {
    let mut characters: Vec<char> = line.chars().collect();
    break_round_slashed_grids(&mut characters);
    break_at_literals(&mut characters);
    characters.into_iter().collect()
}

/// The words or the table cells beside `902/300/101` are no part of its rows, even if they are numbers.
fn break_round_slashed_grids(characters: &mut [char]) {
    fn digits<'a>(characters: impl Iterator<Item = &'a char>) -> usize {
        characters.take_while(|c| c.is_ascii_digit()).count()
    }
    let is_a_row = |digits: usize, mark: Option<&char>| digits > 1 && mark == Some(&'/');
    let written = characters.to_vec();
    for space in (0..written.len()).filter(|&index| SEPARATORS.contains(written[index])) {
        let (before, after) = (&written[..space], &written[space + 1..]);
        let (digits_before, digits_after) = (digits(before.iter().rev()), digits(after.iter()));
        let mark_before = before[..space - digits_before].last();
        let starts_a_grid = is_a_row(digits_after, after.get(digits_after));
        if starts_a_grid && mark_before.is_none_or(|&mark| SEPARATORS.contains(mark)) {
            characters[space - digits_before..space].fill(TEXT);
        }
        if starts_a_grid || is_a_row(digits_before, mark_before) {
            characters[space] = ROW_BREAK;
        }
    }
}

/// `\n` ends a row, and so do a plus between literals and a quote that encloses more than one cell.
fn break_at_literals(characters: &mut [char]) {
    let is_quote = |c: char| matches!(c, '"' | '\'' | '`');
    let mut index = 0;
    while index < characters.len() {
        let (length, mask) = match characters[index..] {
            ['/', '*', '*', ..] => (3, Some(' ')),
            ['\\', 'n' | 'r', ..] | ['/', '*', ..] | ['*', '/', ..] => (2, Some(ROW_BREAK)),
            ['\\', 't', ..] => (2, Some(' ')),
            [open, '0'..='9', close, ..] if is_quote(open) && close == open => (3, None),
            [mark, ..] if is_quote(mark) || mark == '\\' => (1, Some(ROW_BREAK)),
            ['+', ref after @ ..] => {
                let is_visible = |c: &&char| !c.is_whitespace();
                let joins = characters[..index].iter().rfind(is_visible) == Some(&ROW_BREAK)
                    || after.iter().find(is_visible).is_some_and(|&c| is_quote(c));
                (1, joins.then_some(ROW_BREAK))
            }
            _ => (1, None),
        };
        if let Some(mask) = mask {
            characters[index..index + length].fill(mask);
        }
        index += length;
    }
}
