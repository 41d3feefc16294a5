//! Tells which line of a source printed what. Each call that prints is edited to print its line
//! number first: `print(a)` on line 7 gives `@@7@@`, and then `a`.

use super::{Replacement, Source};
use crate::language::tokens::{Kind, Syntax, Token};
use crate::run::plain_number;

const FENCE: &str = "@@";

pub(crate) fn with_marks(source: &Source) -> Source {
    let tokens = source.tokens();
    let is_for_errors =
        |line: &[Token]| line.iter().any(|token| ["err", "stderr"].contains(&token.text));
    let lines = tokens.chunk_by(|first, second| first.line == second.line);
    let marks = lines.filter(|line| !is_for_errors(line)).flat_map(|line| {
        let prints = |&index: &usize| source.language.printers.contains(&line[index].text);
        (0..line.len()).filter(prints).filter_map(|index| mark(source, line.split_at(index)))
    });
    source.with(marks.collect())
}

/// What each line printed, in order, in the output of a source [with marks](with_marks).
pub(crate) fn pieces(output: &str) -> Vec<(usize, &str)> {
    let parts: Vec<&str> = output.split(FENCE).skip(1).collect();
    parts.chunks_exact(2).filter_map(|pair| Some((pair[0].parse().ok()?, pair[1]))).collect()
}

/// The line that printed the end of the last of these pieces. In `print(hunt())` the mark comes
/// before `hunt` runs, so that call has an empty piece, and its text ends a piece of `hunt`'s.
pub(crate) fn last_to_print(pieces: &[(usize, &str)]) -> Option<usize> {
    let &(line, text) = pieces.last()?;
    let unfinished = pieces.iter().rfind(|(_, text)| text.is_empty());
    Some(unfinished.filter(|_| plain_number(text).is_none()).map_or(line, |&(outer, _)| outer))
}

/// `call` starts with the name of a printer, and `before` is the rest of its line.
fn mark(source: &Source, (before, call): (&[Token], &[Token])) -> Option<Replacement> {
    let (name, next) = (&call[0], call.get(1)?);
    let mark = format!("{FENCE}{}{FENCE}", name.line);
    let is_a_step =
        |pair: &&[Token]| pair[0].kind == Kind::Word && [".", "::"].contains(&pair[1].text);
    let path = before.rchunks_exact(2).take_while(is_a_step).last();
    let start = path.map_or(name.start, |pair| pair[0].start);
    let is_defined = before.last().is_some_and(|word| ["def", "function"].contains(&word.text));
    let (place, text) = match (source.language.syntax, next.text) {
        (Syntax::Rust, "!") => {
            (call.iter().find(|token| token.kind == Kind::Quoted)?.start + 1, mark)
        }
        (Syntax::C, "<<") => (next.start, format!("<< \"{mark}\" ")),
        // A call with no arguments prints at most a new line.
        (_, "(") if is_defined || call.get(2).is_some_and(|it| it.text == ")") => return None,
        (Syntax::C, "(") if source.language.name == "Java" => {
            path.map(|_| (name.start, format!("append(\"{mark}\").")))?
        }
        (Syntax::C, "(") => (start, format!("printf(\"{mark}\") && ")),
        (Syntax::JavaScript, "(") => (start, format!("void process.stdout.write('{mark}') || ")),
        (Syntax::Python, "(") => (start, format!("__import__('sys').stdout.write('{mark}') and ")),
        _ => return None,
    };
    Some((place..place, text))
}
