//! Edits of one operator, keyword or number.

use super::candidate::{Candidate, Penalty};
use crate::language::tokens::{Kind, Syntax, Token};

/// Each pair may be swapped either way.
const PAIRS: &[(Penalty, &str)] = &[
    (0, "<,<= >,>="),
    (1, "and,or &&,|| min,max Min,Max break,continue True,False true,false"),
    (1, "pop,popleft pop,shift poll,pollLast poll,pop front,back pop_front,pop_back greater,less"),
    (2, "==,!= ===,!== <,> <=,>= +=,= ==,>= ==,> ===,>= ===,> +,- append,appendleft push,unshift"),
    (3, "==,<= ==,< ===,<= ===,< +=,-= ++,-- first,second push_back,push_front"),
    (4, "<,>= >,<= !=,< !=,> !==,< !==,> if,elif if,while *,+ return,break"),
];

/// Longer than any swim.
const INFINITY: u64 = 1000;

pub(super) fn all(tokens: &[Token], syntax: Syntax) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let (before, after) = (&tokens[..index], &tokens[index + 1..]);
        if token.kind == Kind::Number {
            candidates.extend(numbers(token, before, after));
        } else if can_be_swapped(token, before, syntax) {
            candidates.extend(partners(token, syntax));
        }
        candidates.extend(removal(token, before, after));
    }
    candidates
}

fn partners(token: &Token, syntax: Syntax) -> Vec<Candidate> {
    let is_in_the_language = |word: &str| match word {
        "===" | "!==" | "shift" | "unshift" => syntax == Syntax::JavaScript,
        "popleft" | "elif" => syntax == Syntax::Python,
        "poll" => syntax == Syntax::C,
        "pop" if token.text == "poll" => false,
        _ => true,
    };
    let mut candidates = Vec::new();
    for &(penalty, pairs) in PAIRS {
        for (first, second) in pairs.split(' ').filter_map(|pair| pair.split_once(',')) {
            let sides = [(first, second), (second, first)];
            let new = sides.iter().find(|(old, new)| *old == token.text && is_in_the_language(new));
            candidates.extend(new.map(|(_, new)| Candidate::replacing(token, new, penalty)));
        }
    }
    candidates
}

fn can_be_swapped(token: &Token, before: &[Token], syntax: Syntax) -> bool {
    let follows_two_words = matches!(before, [.., kind, name] if name.kind == Kind::Word
        && kind.line == name.line
        && (kind.kind == Kind::Word && kind.text != "else" || ["*", "]"].contains(&kind.text)));
    let follows_a_type = before.last().is_some_and(|last| ["char", "int"].contains(&last.text));
    match token.text {
        // A declaration cannot add to what it declares.
        "=" => syntax == Syntax::Python || !follows_two_words,
        "*" => !follows_a_type,
        _ => true,
    }
}

fn numbers(token: &Token, before: &[Token], after: &[Token]) -> Vec<Candidate> {
    let Ok(number) = token.text.parse::<u32>().map(u64::from) else { return Vec::new() };
    let previous = before.last().map_or("", |token| token.text);
    let is_listed = ["{", "[", "(", ","].contains(&previous)
        && after.first().is_some_and(|next| [",", "}", "]", ")"].contains(&next.text));
    let mut replacements = vec![((number + 1).to_string(), if number == 0 { 2 } else { 1 })];
    match number {
        0 if previous != "-" => replacements.push(("-1".into(), 3)),
        0 => {}
        1 if is_listed => replacements.extend([("0".into(), 1), ("-1".into(), 2)]),
        1 => replacements.push(("0".into(), 1)),
        9 => replacements.extend([("0".into(), 0), (INFINITY.to_string(), 3)]),
        2..10 => replacements.extend([
            ((number - 1).to_string(), 1),
            ("0".into(), 3),
            (INFINITY.to_string(), 3),
        ]),
        10..INFINITY => {
            replacements.extend([(INFINITY.to_string(), 1), ((number - 1).to_string(), 3)])
        }
        _ => replacements = vec![((number * 100).to_string(), 3)],
    }
    replacements
        .into_iter()
        .map(|(new, penalty)| Candidate::replacing(token, new, penalty))
        .collect()
}

/// A negation that is too many, or a `+ 1` or `- 1`.
fn removal(token: &Token, before: &[Token], after: &[Token]) -> Option<Candidate> {
    let next = after.first().filter(|next| next.line == token.line)?;
    let operand = before.last().filter(|last| {
        last.line == token.line && (last.kind != Kind::Symbol || [")", "]"].contains(&last.text))
    });
    let operand = operand.filter(|last| !["return", "else", "in"].contains(&last.text));
    let (range, penalty) = match (token.text, operand) {
        ("not", _) | ("!" | "-", None) => (token.start..next.start, 2),
        ("+" | "-", Some(operand)) if next.text == "1" => {
            (operand.range().end..next.range().end, 1)
        }
        _ => return None,
    };
    Some(Candidate { replacement: (range, String::new()), line: token.line, penalty })
}
