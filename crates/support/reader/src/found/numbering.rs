//! Strips the numbers that count lines or rows, given evidence that they are no cells:
//!
//! | Evidence | Example |
//! |---|---|
//! | Column numbers above | `0 1⏎0 9 0⏎1 0 1` |
//! | A side line that is one less than the width | `2⏎0 9 0⏎1 0 1` |
//! | Punctuation | `1: 9 0⏎2: 0 1` |
//! | They count on over lines of other widths, as a blog's do | `1 2⏎2 9 0⏎3 0 1` |

/// How far above the rows their column numbers or their side may stand.
const NEARBY_LINES: usize = 3;

/// A line, split after the number that it starts with.
struct Numbered<'a> {
    number: usize,
    /// As in `1:` or `1.`.
    is_punctuated: bool,
    rest: &'a str,
}

impl Numbered<'_> {
    fn width(&self) -> usize {
        words(self.rest).count()
    }
}

fn is_a_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == '|'
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_a_separator).filter(|word| !word.is_empty())
}

fn numbered(line: &str) -> Option<Numbered<'_>> {
    let line = line.trim_start_matches(is_a_separator);
    let (digits, rest) =
        line.split_at(line.find(|c: char| !c.is_ascii_digit()).unwrap_or(line.len()));
    let unpunctuated = rest.trim_start().strip_prefix([':', '.', ')']).or_else(|| {
        rest.trim_start()
            .strip_prefix('|')
            .filter(|rest| !rest.trim().trim_end_matches('|').contains('|'))
    });
    let is_a_word = rest.is_empty() || rest.starts_with(is_a_separator) || unpunctuated.is_some();
    let number = digits.parse().ok().filter(|_| is_a_word)?;
    Some(Numbered {
        number,
        is_punctuated: unpunctuated.is_some(),
        rest: unpunctuated.unwrap_or(rest),
    })
}

/// Whether it holds just the numbers from 0 or 1 on, one for each column.
fn is_a_header(line: &str, width: usize) -> bool {
    let numbers: Vec<usize> = words(line).map_while(|word| word.parse().ok()).collect();
    let counts_from = |first: usize| numbers.iter().copied().eq(first..first + width);
    words(line).count() == width && (counts_from(0) || counts_from(1))
}

/// `None` if nothing is numbered. Numbers that could as well be a column of cells are left.
pub(super) fn stripped(lines: &[String]) -> Option<Vec<String>> {
    let mut stripped = lines.to_vec();
    let numbers: Vec<Option<Numbered>> = lines.iter().map(|line| numbered(line)).collect();
    let follows = |first: &Option<Numbered>, second: &Option<Numbered>| match (first, second) {
        (Some(first), Some(second)) => second.number.checked_sub(1) == Some(first.number),
        _ => false,
    };
    let mut start = 0;
    for run in numbers.chunk_by(follows) {
        let run_lines: Vec<&Numbered> = run.iter().flatten().collect();
        if let Some((skip, header)) = extent(&run_lines, &lines[..start + 1]) {
            for (index, line) in (start..).zip(&run_lines).skip(skip) {
                let margin = lines[index].chars().count() - line.rest.chars().count();
                stripped[index] = " ".repeat(margin) + line.rest;
            }
            for header in header.into_iter() {
                stripped[header].clear();
            }
        }
        start += run.len();
    }
    (stripped != lines).then_some(stripped)
}

/// If this run of lines is numbered: how many at its start are not, and the index of its header.
/// `above` ends with the run's first line.
fn extent(run: &[&Numbered], above: &[String]) -> Option<(usize, Option<usize>)> {
    let (first, last) = (run.first()?, run.last().filter(|_| run.len() > 1)?);
    let side = last.width();
    // A header that starts with 0 seems to begin a count from 1.
    let skip = run.len().checked_sub(side).filter(|&skip| skip <= 1);
    if let Some(skip) = skip.filter(|&skip| run[skip..].iter().all(|line| line.width() == side)) {
        let lines_above =
            above[..above.len() - 1 + skip].iter().enumerate().rev().take(NEARBY_LINES);
        // Blank lines and a stray number may stand between the column numbers and the rows.
        for (index, line) in lines_above.filter(|(_, line)| line.contains(char::is_alphanumeric)) {
            match line.trim().parse::<usize>() {
                Ok(number) if number == side => return Some((skip, None)),
                Ok(_) => {}
                Err(_) if is_a_header(line, side) => return Some((skip, Some(index))),
                Err(_) => break,
            }
        }
    }
    let is_ragged = run.iter().any(|line| line.width() != first.width()) || first.width() == 0;
    let starts_like_a_listing = first.number == 1 || first.number >= 10;
    (run.iter().all(|line| line.is_punctuated)
        || (is_ragged && starts_like_a_listing && run.len() > 2))
        .then_some((0, None))
}
