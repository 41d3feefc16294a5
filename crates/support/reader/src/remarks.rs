//! What a piece of text that is not a row may hold: an answer, a date, or something like cells.

use sharklab_core::Grid;

/// What people put between cells, or between packed rows.
pub(crate) const SEPARATORS: &str = " \t,;|";
/// What people draw for water, a wall or the shark.
const DRAWN_CELLS: &str = ".·_-*#~?@xXS";
const ANSWER_WORDS: [&str; 12] = [
    "answer", "ans", "expected", "expect", "output", "out", "result", "want", "정답", "답", "출력",
    "결과",
];
const ANSWER_SIGNS: [&str; 4] = ["->", "=>", "==", "→"];

/// Each run of digits and `joiners` that starts and ends with a digit, with its offset.
pub(crate) fn numerals<'a>(text: &'a str, joiners: &str) -> impl Iterator<Item = (usize, &'a str)> {
    let pieces = text.split(|c: char| !c.is_ascii_digit() && !joiners.contains(c));
    let numerals = pieces.map(|piece| piece.trim_matches(|c: char| !c.is_ascii_digit()));
    let with_offset = |numeral: &'a str| (numeral.as_ptr().addr() - text.as_ptr().addr(), numeral);
    numerals.filter(|numeral| !numeral.is_empty()).map(with_offset)
}

/// As in `2030/01/15`, `15.1.2030` or `12:30`.
pub(crate) fn is_a_full_date_or_time(numeral: &str) -> bool {
    let lengths = |marks: &[char]| numeral.split(marks).map(str::len).collect::<Vec<_>>();
    matches!(lengths(&['/', '-', '.'])[..], [4, 1..=2, 1..=2] | [1..=2, 1..=2, 4])
        || matches!(lengths(&[':'])[..], [1..=2, 2] | [1..=2, 2, 2])
}

/// A month and a day in either order, so many out of a round number, or after a word, out of any.
pub(crate) fn is_a_date_or_score(numeral: &str, follows_a_word: bool) -> bool {
    let Some((first, second)) = numeral.split_once('/') else { return false };
    let (Ok(part), Ok(whole)) = (first.parse::<u32>(), second.parse::<u32>()) else { return false };
    let is_a_date = first.len().max(second.len()) <= 2
        && (1..=12).contains(&part.min(whole))
        && part.max(whole) <= 31;
    let is_padded = (first.len() > 1 && first.starts_with('0')) || second.starts_with('0');
    is_a_date || (!is_padded && part <= whole && (whole % 10 == 0 || follows_a_word))
}

/// An `AB/CD` that could be a date or any score. Among larger grids it needs evidence to be a grid.
pub(crate) fn is_a_doubtful_pair(numeral: &str) -> bool {
    let Some((part, whole)) = numeral.split_once('/') else { return false };
    let could_be_a_score = part != "00" && part <= whole;
    (part.len(), whole.len()) == (2, 2) && (could_be_a_score || is_a_date_or_score(numeral, false))
}

/// The first numbers that would be a right grid with slashes between them, as `902 300 101` would.
pub(crate) fn unslashed_grid(text: &str) -> Option<&str> {
    let numbers: Vec<(usize, &str)> = numerals(text, "/").collect();
    let is_the_next_row = |&(start, row): &(usize, &str), &(end, next): &(usize, &str)| {
        row.len() == next.len()
            && text[start + row.len()..end].chars().all(|c| SEPARATORS.contains(c))
    };
    numbers.chunk_by(is_the_next_row).filter(|rows| rows.len() > 2).find_map(|rows| {
        let slashed = rows.iter().map(|&(_, row)| row).collect::<Vec<_>>().join("/");
        let grid: Grid = slashed.parse().ok()?;
        Some(&text[rows[0].0..rows[rows.len() - 1].0 + grid.side()])
    })
}

/// The lists of numbers that have a 9 and enough digits for a grid, as `902 30 101` has.
pub(crate) fn lists_with_a_shark(text: &str) -> impl Iterator<Item = &str> {
    numerals(text, SEPARATORS).map(|(_, list)| list).filter(|list| {
        let digits = list.bytes().filter(u8::is_ascii_digit).count();
        list.contains('9') && digits >= if digits == list.len() { 9 } else { 4 }
    })
}

/// The line, or what follows its label, if that is only digits and marks, as in `S . 2` or `9../...`.
pub(crate) fn digits_and_marks(line: &str) -> Option<&str> {
    let is_allowed = |c: char| {
        c.is_ascii_digit() || [DRAWN_CELLS, SEPARATORS, "/[]"].iter().any(|set| set.contains(c))
    };
    line.rsplit([':', '=']).next().filter(|cells| cells.chars().all(is_allowed))
}

/// Whether it could be a row with dots for water, as `9..` could.
pub(crate) fn is_a_dotted_row(line: &str) -> bool {
    digits_and_marks(line)
        .is_some_and(|cells| cells.contains('9') && cells.matches('.').count() > 1)
}

/// The first part that could be cells, as in `0 9 0` or `001/000/000`: several numbers, which are
/// single digits or are packed between marks, and which hold a 9 or nearly fill a 3×3 grid.
pub(crate) fn cells_in(text: &str) -> Option<&str> {
    let could_be_cells = |list: &&str| {
        let numbers = || numerals(list, "").map(|(_, number)| number);
        let longer_than_a_digit = numbers().filter(|number| number.len() > 1).count();
        let is_packed = list.contains(['/', '"', '\'', '\\']) && longer_than_a_digit > 1;
        let is_spaced = numbers().count() > 2 * longer_than_a_digit + 1;
        let has_enough = list.contains('9') || numbers().map(str::len).sum::<usize>() >= 7;
        (is_packed || is_spaced) && has_enough && !is_a_full_date_or_time(list)
    };
    // The 3 of `sample-3 9` belongs to the name.
    let is_apart =
        |&(offset, list): &(usize, &str)| !text[..offset].ends_with('-') || list.len() > 3;
    numerals(text, " \t,;|/[]{}()\"'\\nOo")
        .filter(is_apart)
        .map(|(_, list)| list)
        .find(could_be_cells)
}

/// Whether the text ends with a label, give or take punctuation.
fn ends_with_a_label(text: &str) -> bool {
    let words = text.trim_end_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
    let words = words.strip_suffix(" is").unwrap_or(&words).trim_end_matches(['은', '는', '값']);
    let is_whole = |before: &str| !before.ends_with(|c: char| c.is_ascii_alphabetic());
    ANSWER_WORDS.iter().any(|label| words.strip_suffix(label).is_some_and(is_whole))
        || ANSWER_SIGNS.iter().any(|sign| text.trim_end().ends_with(sign))
}

/// Whether the line announces an answer on a later line, as `Result` or `예제 출력 1` does.
pub(crate) fn is_a_heading(text: &str) -> bool {
    let text = text.trim_end().trim_end_matches("복사").trim_end_matches("Copy");
    let is_numbering = |c: char| c.is_ascii_digit() || c.is_whitespace() || "#)]:".contains(c);
    ends_with_a_label(text.trim_end_matches(is_numbering))
}

/// The first number with a label before it, and no digit or arithmetic after it: `answer: 8`.
fn labelled_number(text: &str) -> Option<usize> {
    // The 1 of "Sample output 1" counts the samples.
    let is_a_title =
        ["예제", "sample", "example"].iter().any(|word| text.to_lowercase().contains(word));
    if is_a_title && !text.trim_end().trim_end_matches(':').contains([':', '=', '>']) {
        return None;
    }
    let mut start = 0;
    numerals(text, "").find_map(|(offset, digits)| {
        let before = &text[start..offset];
        start = offset + digits.len();
        let after = text[start..].trim_start_matches([' ', ',', '.']);
        let goes_on = after.starts_with(|c: char| c.is_ascii_digit() || "+-*/:".contains(c));
        let is_an_answer =
            ends_with_a_label(before) && !before.ends_with(['-', '[', '(']) && !goes_on;
        digits.parse().ok().filter(|_| is_an_answer)
    })
}

/// The answer in what follows a grid's last row on its line: `-> 8`, or `// 8`.
pub(crate) fn answer_beside(rest: &str) -> Option<usize> {
    let in_a_comment = || rest.rsplit_once(['#', '/'])?.1.trim().parse().ok();
    in_a_comment().or_else(|| labelled_number(rest))
}

/// The answer on a line below a grid. Code such as `ans = 0` or `if x == 9` states none.
pub(crate) fn answer_below(line: &str) -> Option<usize> {
    let is_code =
        !line.contains("expect") && [";", "(", "==", " = 0"].iter().any(|sign| line.contains(sign));
    labelled_number(line).filter(|_| !is_code)
}
