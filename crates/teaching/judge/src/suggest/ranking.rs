//! The edits that are worth a try, likeliest first.

use std::collections::HashSet;

use sharklab_suite::ladder::Rule;

use super::candidate::Candidate;
use super::{nine, relevance, swaps, variables};
use crate::Diagnosis;
use crate::language::tokens::{Kind, Syntax, Token};
use crate::source::Source;

pub(super) fn ranked(
    source: &Source,
    rule: Rule,
    diagnosis: Option<&Diagnosis>,
    crashed_at: Option<usize>,
) -> Vec<Candidate> {
    let lines: Vec<&str> = source.text.lines().collect();
    let as_written: Vec<&str> = source.as_written.lines().collect();
    // A line that was edited to work round a habit is not the author's.
    let is_code = |token: &Token| {
        let line = lines[token.line - 1];
        let is_an_import = ["#include", "import ", "from ", "using ", "use ", "package "]
            .iter()
            .any(|word| line.trim_start().starts_with(word));
        !is_an_import && as_written.get(token.line - 1) == Some(&line)
    };
    let tokens: Vec<Token> = source.tokens().into_iter().filter(is_code).collect();

    let syntax = source.language.syntax;
    let has_types = matches!(syntax, Syntax::C | Syntax::Rust);
    let tokens = if has_types { without_generic_types(tokens) } else { tokens };
    let mut candidates = swaps::all(&tokens, syntax);
    candidates.extend(variables::all(&tokens));
    for candidate in &mut candidates {
        let is_blamed = crashed_at == Some(candidate.line);
        candidate.penalty +=
            if is_blamed { 0 } else { relevance::penalty(lines[candidate.line - 1], rule) };
    }
    candidates.extend(nine::all(source, &tokens, rule));
    let suits_the_mistake = |Candidate { replacement: (range, new), .. }: &Candidate| {
        diagnosis
            .is_some_and(|diagnosis| relevance::mends(diagnosis, &source.text[range.clone()], new))
    };
    candidates.sort_by_cached_key(|candidate| (!suits_the_mistake(candidate), candidate.penalty));
    let mut seen = HashSet::new();
    candidates.retain(|candidate| seen.insert(candidate.replacement.clone()));
    candidates
}

/// Each edit inside `vector<int>` would cost a run of the compiler, and fail.
fn without_generic_types(tokens: Vec<Token>) -> Vec<Token> {
    let (mut kept, mut open): (Vec<Token>, Vec<usize>) = (Vec::new(), Vec::new());
    for token in tokens {
        match token.text {
            "<" => open.push(kept.len().saturating_sub(1)),
            ">" | ">>" if open.len() >= token.text.len() => {
                let name = open.split_off(open.len() - token.text.len())[0];
                kept.truncate(name);
                continue;
            }
            "," | "::" | "[" | "]" | "*" => {}
            _ if token.kind == Kind::Symbol => open.clear(),
            _ => {}
        }
        kept.push(token);
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The edited lines, likeliest first.
    fn edits(name: &str, text: &str, rule: Rule) -> Vec<String> {
        let source = Source::example(name, text);
        ranked(&source, rule, None, None)
            .iter()
            .map(|candidate| candidate.as_edit(&source).new)
            .collect()
    }

    #[test]
    fn the_natural_edit_on_the_rules_line_comes_first() {
        let text = "if a > b: pass\nif eaten > size: pass";
        assert_eq!(edits("a.py", text, Rule::Growth)[0], "if eaten >= size: pass");
        let edits = edits("a.py", "sea[r][c] = 9", Rule::NextMeal);
        assert_eq!(edits[0], "sea[r][c] = 0");
    }

    #[test]
    fn types_imports_comments_and_strings_are_left_alone() {
        let text = "#include <a>\nqueue<pair<int, int>> q; // 1 < 2\nputs(\"1 < 2\");";
        assert_eq!(edits("a.cpp", text, Rule::Ties), [""; 0]);
    }

    #[test]
    fn a_variable_is_swapped_for_its_sibling() {
        assert!(
            edits("a.py", "nx = x + dx[i]\nny = x + dy[i]\nf(y)", Rule::OneSwim)[..12]
                .contains(&"ny = y + dy[i]".to_owned())
        );
    }

    #[test]
    fn the_nine_is_cleared_in_each_layout() {
        let layouts = [
            ("a.py", "if g[i][j] == 9:\n  r = i", "if g[i][j] == 9:\n  g[i][j] = 0"),
            ("a.py", "if g[i][j] == 9: r = i  # c", "if g[i][j] == 9: r = i; g[i][j] = 0  # c"),
            ("a.py", "r, c = find(9)\nf(g[1][2])", "r, c = find(9)\ng[r][c] = 0"),
            ("a.c", "if (g[i][j] == 9) {\n  r = i;\n}", "if (g[i][j] == 9) {\n  g[i][j] = 0;"),
            (
                "a.c",
                "if (9 == g[i][j]) r = i, c = j;",
                "if (9 == g[i][j]) { r = i, c = j; g[i][j] = 0; }",
            ),
            (
                "a.c",
                "if (g[i][j] == 9) { r = i; }\r\n",
                "if (g[i][j] == 9) { g[i][j] = 0; r = i; }",
            ),
            ("a.c", "if (g[i][j] == 9)\n  r = i;", "  { r = i; g[i][j] = 0; }"),
        ];
        for (name, text, expected) in layouts {
            let edits = edits(name, text, Rule::NextMeal);
            assert!(edits.contains(&expected.to_owned()), "{text}: {edits:?}");
        }
    }

    #[test]
    fn every_piece_of_a_source_has_its_edits() {
        let text = "if (g[상][j] == 9) {\r\n x, y = -1 + 99999999999999999999;} not a<b> !c\n9:";
        let ends = || (0..=text.len()).filter(|&end| text.is_char_boundary(end));
        for (start, end) in ends().flat_map(|start| ends().map(move |end| (start, end))) {
            for name in ["a.py", "a.c"] {
                let source = Source::example(name, text.get(start..end).unwrap_or(""));
                for candidate in ranked(&source, Rule::NextMeal, None, None) {
                    let edit = candidate.as_edit(&source);
                    assert_eq!(
                        source.text.lines().nth(edit.line - 1).map(str::trim_end),
                        Some(edit.old.trim_end())
                    );
                    assert_ne!(edit.old, edit.new);
                }
            }
        }
    }
}
