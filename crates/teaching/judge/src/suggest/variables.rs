//! Edits that put a variable in place of another, or of a number.

use std::collections::{BTreeMap, BTreeSet};

use super::candidate::{Candidate, Penalty};
use crate::language::tokens::{Kind, Token};

/// Two names that differ only in one of these pairs are easily mixed up.
const AXES: [(&str, &str); 7] =
    [("x", "y"), ("X", "Y"), ("r", "c"), ("R", "C"), ("i", "j"), ("row", "col"), ("Row", "Col")];
/// So are a cell and the next one.
const PREFIXES: [&str; 5] = ["n", "n_", "new", "new_", "next_"];

const KEYWORDS: &str = "and as auto bool boolean break case char class const continue def do double elif \
    else false False final fn for function global i32 i64 if in int is lambda let long mut new None nonlocal \
    not null or pass private public return self static std struct this throws true True usize var void while";

/// Any other variable is tried only if it stands within this many lines.
const NEARBY_LINES: usize = 2;

const OTHER_AXIS: Penalty = 3;
const OTHER_CELL: Penalty = 4;
const FOR_A_BOUND: Penalty = 5;
const UNRELATED: Penalty = 7;
const FOR_ANY_NUMBER: Penalty = 8;
/// Similar names are mostly used equally often, so an edit that evens them out has this much less penalty.
const EVENING_OUT: Penalty = 3;

pub(super) fn all(tokens: &[Token]) -> Vec<Candidate> {
    let uses: Vec<(&Token, bool)> =
        (0..tokens.len()).filter_map(|index| variable(tokens, index)).collect();
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for token in tokens.iter().filter(|token| token.kind == Kind::Word) {
        *counts.entry(token.text).or_default() += 1;
    }
    let nearby = |line: usize| -> BTreeSet<(&str, bool)> {
        let rest = &uses[uses.partition_point(|(other, _)| other.line + NEARBY_LINES < line)..];
        let nearby = rest.iter().take_while(|(other, _)| other.line <= line + NEARBY_LINES);
        nearby.map(|&(token, is_indexed)| (token.text, is_indexed)).collect()
    };

    let mut candidates = Vec::new();
    for &(token, is_indexed) in &uses {
        for (name, count) in &counts {
            let Some(mut penalty) = penalty_if_similar(token.text, name) else { continue };
            if counts[token.text] == count + 2 {
                penalty -= EVENING_OUT;
            }
            candidates.push(Candidate::replacing(token, name, penalty));
        }
        for (name, other_is_indexed) in nearby(token.line) {
            if name != token.text && other_is_indexed == is_indexed {
                candidates.push(Candidate::replacing(token, name, UNRELATED));
            }
        }
    }
    for pair in tokens.windows(2).filter(|pair| pair[1].kind == Kind::Number) {
        let (before, number) = (&pair[0], &pair[1]);
        let is_a_bound = ["==", "===", "<", "<=", ">", ">="].contains(&before.text);
        let penalty = if is_a_bound { FOR_A_BOUND } else { FOR_ANY_NUMBER };
        for (name, is_indexed) in nearby(number.line) {
            if !is_indexed {
                candidates.push(Candidate::replacing(number, name, penalty));
            }
        }
    }
    candidates
}

/// The token, if it uses a variable, and whether an index follows it.
fn variable<'t, 'a>(tokens: &'t [Token<'a>], index: usize) -> Option<(&'t Token<'a>, bool)> {
    let token = &tokens[index];
    let is_a_name = |token: &Token| {
        token.kind == Kind::Word && !KEYWORDS.split_whitespace().any(|word| word == token.text)
    };
    let next = tokens.get(index + 1).filter(|next| next.line == token.line);
    let previous = index.checked_sub(1).map(|index| tokens[index].text);
    let is_declared = previous.is_some_and(|word| {
        ["int", "let", "const", "var", "mut", "for", "auto", "bool", "boolean", "class", "struct"]
            .contains(&word)
    });
    let is_a_call_or_a_type = next.is_some_and(|next| next.text == "(" || is_a_name(next));
    (is_a_name(token) && !is_declared && !is_a_call_or_a_type)
        .then(|| (token, next.is_some_and(|next| next.text == "[")))
}

fn penalty_if_similar(first: &str, second: &str) -> Option<Penalty> {
    let either_way = |is_similar: &dyn Fn(&str, &str) -> bool| {
        is_similar(first, second) || is_similar(second, first)
    };
    let differ_in_axis = |first: &str, second: &str| {
        AXES.iter().any(|(one, other)| {
            first.match_indices(one).any(|(start, _)| {
                format!("{}{other}{}", &first[..start], &first[start + one.len()..]) == second
            })
        })
    };
    let differ_in_prefix = |first: &str, second: &str| {
        PREFIXES.iter().any(|prefix| first.strip_prefix(prefix) == Some(second))
    };
    if either_way(&differ_in_axis) {
        Some(OTHER_AXIS)
    } else {
        either_way(&differ_in_prefix).then_some(OTHER_CELL)
    }
}
