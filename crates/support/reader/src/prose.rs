//! Tells titles, notes and comments, which are skipped, from mistyped rows, which never are.

use crate::tokens::{Symbol, Word, is_number, spell, symbols, words};

/// What a line holds.
pub(crate) struct Content<'a> {
    /// Empty if the line is blank or all text.
    pub(crate) symbols: Vec<Symbol>,
    /// The text that was passed over, if any.
    pub(crate) skipped: Option<&'a str>,
}

/// Splits a line into cells and skipped text. `side` is that of the grid whose rows are due, if any are.
pub(crate) fn classify(line: &str, side: Option<usize>) -> Content<'_> {
    let (code, comment) = line.split_at(comment_start(line).unwrap_or(line.len()));
    let comment = (!comment.is_empty()).then_some(comment);
    let found = symbols(code, 0);
    if code.trim_start().starts_with("->") {
        return Content { symbols: Vec::new(), skipped: Some(line) };
    }
    if found.is_empty() {
        let is_fence = code.contains("```");
        return Content { symbols: found, skipped: is_fence.then_some(line).or(comment) };
    }
    if is_number(&found) {
        return Content { symbols: found, skipped: comment };
    }
    if let Some((declaration, list)) = split_declaration(code) {
        let listed = symbols(list, declaration.chars().count());
        if is_number(&listed) || resembles_row(&listed) {
            return Content { symbols: listed, skipped: Some(declaration) };
        }
    }
    let fits_the_grid = side.is_some_and(|side| {
        found[0].character.is_ascii_digit() || (found.len() == side && !code.contains(':'))
    });
    if fits_the_grid || resembles_row(&found) {
        Content { symbols: found, skipped: None }
    } else {
        Content { symbols: Vec::new(), skipped: Some(line) }
    }
}

/// Where a `#` or `//` comment begins. One glued to a cell is a typing error, the `#` of `[#, 0]`
/// stands for a cell, and that of `Test #1` is a number sign.
pub(crate) fn comment_start(line: &str) -> Option<usize> {
    const SPREADSHEET_ERRORS: [&str; 7] =
        ["#N/A", "#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
    let is_a_number_sign = |offset: usize| {
        matches!(line.as_bytes()[offset..], [b'#', b'0'..=b'9', ..])
            && line[..offset].trim_end().ends_with(is_a_letter)
    };
    let is_a_cell = |offset: usize| {
        line[offset + 1..].trim_start().starts_with([',', ';', ']', '}'])
            || matches!(line.as_bytes()[..=offset], [.., b'0'..=b'9', b'/', b'#'])
    };
    let is_marker = |offset: usize| {
        (line[offset..].starts_with('#') || line[offset..].starts_with("//"))
            && !SPREADSHEET_ERRORS.iter().any(|error| line[offset..].starts_with(error))
            && !line[..offset].ends_with(char::is_alphanumeric)
            && !is_a_cell(offset)
            && !is_a_number_sign(offset)
    };
    line.match_indices(['#', '/']).map(|(offset, _)| offset).find(|&offset| is_marker(offset))
}

/// Splits `grid = [[…`, `board: [[…`, `array([[…` or `a = 10/09` before the grid.
fn split_declaration(code: &str) -> Option<(&str, &str)> {
    let after_name = code.rfind(['=', ':']).or_else(|| code.find("(["))? + 1;
    let value = &code[after_name..];
    let rows = || value.trim().split('/');
    let is_slashed_square = value.contains('/') && rows().all(|row| row.len() == rows().count());
    // `answer: [14]` is a note: the list of a grid has commas, or goes on below.
    let list = value.find(['[', '{']).filter(|_| {
        value.contains([',', ';']) || !value.contains([']', '}']) || value.contains("[[")
    });
    Some(code.split_at(after_name + list.or(is_slashed_square.then_some(0))?))
}

/// Whether a line that is not all digits was meant as a row or a side.
fn resembles_row(symbols: &[Symbol]) -> bool {
    let word_count = words(symbols).count();
    let lone_digits = words(symbols).filter(|word| word.len() == 1 && is_number(word)).count();
    if lone_digits >= 3 && lone_digits * 2 > word_count {
        return true;
    }
    if words(symbols).any(|word| is_language(word) || is_date_or_size(word))
        || symbols.iter().any(|symbol| "=:".contains(symbol.character))
    {
        return false;
    }
    let digits = symbols.iter().filter(|symbol| resembles_digit(symbol.character)).count();
    let is_signed = matches!(symbols, [sign, _] if "+-".contains(sign.character) && digits == 1);
    let is_spaced_like_a_row = word_count > 1 && symbols.len() == word_count && lone_digits > 0;
    digits * 2 > symbols.len() || is_signed || is_spaced_like_a_row
}

pub(crate) fn resembles_digit(character: char) -> bool {
    character.is_numeric() || "OoIl".contains(character)
}

/// An undecoded character is most likely a letter of another encoding.
pub(crate) fn is_a_letter(character: char) -> bool {
    character.is_alphabetic() || character == char::REPLACEMENT_CHARACTER
}

/// Two letters in a row, or one Korean syllable or Chinese character.
pub(crate) fn is_language(word: &Word) -> bool {
    let is_letter = |symbol: &Symbol| is_a_letter(symbol.character);
    let is_typo = |symbol: &Symbol| resembles_digit(symbol.character);
    word.windows(2).any(|pair| pair.iter().all(is_letter) && !pair.iter().all(is_typo))
        || word.iter().any(|symbol| matches!(symbol.character, '가'..='힣' | '一'..='鿿'))
}

/// `2026-04-28` and `4x4` are mostly digits, but are titles.
pub(crate) fn is_date_or_size(word: &Word) -> bool {
    let text = spell(word);
    let parts: Vec<&str> = text.split(['-', '.']).collect();
    let is_date = parts.len() == 3 && parts.iter().any(|part| part.len() == 4);
    is_date
        || text.split_once(['x', '×']).is_some_and(|(rows, cols)| !rows.is_empty() && rows == cols)
}
