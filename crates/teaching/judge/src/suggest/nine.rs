//! Edits that add one statement, which turns the shark's 9 into water.

use sharklab_suite::ladder::Rule;

use super::candidate::Candidate;
use crate::language::tokens::{Kind, Syntax, Token};
use crate::source::{Replacement, Source};

/// The shark's place is stored within this many lines after the 9 is found.
const LINES_AFTER: usize = 3;

pub(super) fn all(source: &Source, tokens: &[Token], rule: Rule) -> Vec<Candidate> {
    let penalty = if matches!(rule, Rule::NextMeal | Rule::BigShark) { 0 } else { 3 };
    let mut candidates = Vec::new();
    for nine in (0..tokens.len()).filter(|&index| tokens[index].text == "9") {
        let mut edits = Vec::new();
        if let Some(cell) = compared_cell(source, tokens, nine) {
            edits.extend(in_the_branch(source, &tokens[nine..], cell));
        }
        edits.extend(after_the_place_is_stored(source, tokens, tokens[nine].line));
        candidates.extend(edits.into_iter().map(|(line, replacement)| Candidate {
            replacement,
            line,
            penalty,
        }));
    }
    candidates
}

/// The `sea[i][j]` of `sea[i][j] == 9`, or of `9 == sea[i][j]`.
fn compared_cell<'s>(source: &'s Source, tokens: &[Token], nine: usize) -> Option<&'s str> {
    let is_equals =
        |index: usize| tokens.get(index).is_some_and(|token| token.text.starts_with("=="));
    let is_part = |token: &&Token| {
        let is_a_name =
            token.kind == Kind::Word && !["if", "elif", "and", "or"].contains(&token.text);
        is_a_name || token.kind == Kind::Number || ["[", "]", "."].contains(&token.text)
    };
    let cell = if is_equals(nine + 1) {
        let rest = &tokens[nine + 2..];
        &rest[..rest.iter().take_while(is_part).count()]
    } else if is_equals(nine.checked_sub(1)?) {
        let rest = &tokens[..nine - 1];
        &rest[rest.len() - rest.iter().rev().take_while(is_part).count()..]
    } else {
        return None;
    };
    let (first, last) = (cell.first()?, cell.last()?);
    (last.text == "]" && first.line == last.line)
        .then(|| &source.text[first.start..last.range().end])
}

/// `rest` starts at the 9 of a condition.
fn in_the_branch(source: &Source, rest: &[Token], cell: &str) -> Option<(usize, Replacement)> {
    let is_python = source.language.syntax == Syntax::Python;
    let opener = rest
        .iter()
        .position(|token| token.text == if is_python { ":" } else { "{" } || token.text == ";")?;
    let (token, next) = (&rest[opener], rest.get(opener + 1));
    let end = token.range().end;
    let clearing = if is_python { format!("{cell} = 0") } else { format!("{cell} = 0;") };
    if token.text == ";" && !is_python {
        // The branch is one statement, which now needs braces.
        let first = &rest[rest[..opener].iter().position(|token| token.text == ")")? + 1];
        let statement = &source.text[first.start..end];
        let braced = format!("{{ {statement} {clearing} }}");
        return (first.line == token.line).then_some((token.line, (first.start..end, braced)));
    }
    let next = next?;
    if next.line > token.line {
        return Some(new_line_after(source, token, indentation(source, next.line), &clearing));
    }
    if !is_python {
        return Some((token.line, (end..end, format!(" {clearing}"))));
    }
    let end = rest.iter().take_while(|other| other.line <= token.line).last()?.range().end;
    Some((token.line, (end..end, format!("; {clearing}"))))
}

/// For a 9 that is found by a search, as in `row, col = next(…)`.
fn after_the_place_is_stored(
    source: &Source,
    tokens: &[Token],
    from: usize,
) -> Vec<(usize, Replacement)> {
    let Some(grid) = most_indexed(tokens) else { return Vec::new() };
    let end = if source.language.syntax == Syntax::Python { "" } else { ";" };
    let lines = tokens.chunk_by(|first, second| first.line == second.line);
    let mut edits = Vec::new();
    for line in lines.filter(|line| (from..=from + LINES_AFTER).contains(&line[0].line)) {
        let targets = line.iter().take_while(|token| token.text != "=");
        let names: Vec<&str> =
            targets.filter(|token| token.kind == Kind::Word).map(|token| token.text).collect();
        if let ([.., row, col], Some(last)) = (&names[..], line.last())
            && line.iter().any(|token| token.text == "=")
            && line.iter().any(|token| token.text == ",")
        {
            for (row, col) in [(row, col), (col, row)] {
                let clearing = format!("{grid}[{row}][{col}] = 0{end}");
                edits.push(new_line_after(source, last, indentation(source, last.line), &clearing));
            }
        }
    }
    edits
}

/// The name that most often has two indices after it.
fn most_indexed<'a>(tokens: &[Token<'a>]) -> Option<&'a str> {
    let is_a_cell = |run: &&[Token]| run[1].text == "[" && run[3].text == "]" && run[4].text == "[";
    let names: Vec<&str> = tokens.windows(5).filter(is_a_cell).map(|run| run[0].text).collect();
    names
        .iter()
        .rev()
        .max_by_key(|name| names.iter().filter(|other| other == name).count())
        .copied()
}

fn indentation(source: &Source, line: usize) -> &str {
    let line = source.text.lines().nth(line - 1).unwrap_or("");
    &line[..line.len() - line.trim_start().len()]
}

fn new_line_after(
    source: &Source,
    token: &Token,
    indentation: &str,
    text: &str,
) -> (usize, Replacement) {
    let end = token.start
        + source.text[token.start..].find(['\r', '\n']).unwrap_or(source.text.len() - token.start);
    (token.line, (end..end, format!("\n{indentation}{text}")))
}
