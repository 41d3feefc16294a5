//! An edit that is worth a try.

use crate::language::tokens::Token;
use crate::source::{Replacement, Source};

/// A change to one line of a source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    /// From 1.
    pub line: usize,
    /// The whole line, with its indentation.
    pub old: String,
    /// What takes its place. That is two lines if a statement is added.
    pub new: String,
}

/// How unlikely an edit is to be the one that its author would make. They add up.
pub(super) type Penalty = u32;

#[derive(Clone, Debug)]
pub(super) struct Candidate {
    /// It lies within one line.
    pub(super) replacement: Replacement,
    pub(super) line: usize,
    pub(super) penalty: Penalty,
}

impl Candidate {
    pub(super) fn replacing(token: &Token, new: impl ToString, penalty: Penalty) -> Self {
        Self { replacement: (token.range(), new.to_string()), line: token.line, penalty }
    }

    pub(super) fn as_edit(&self, source: &Source) -> Edit {
        let (range, new) = &self.replacement;
        let before = source.text[..range.start].rsplit('\n').next().unwrap_or("");
        let after = source.text[range.end..].lines().next().unwrap_or("");
        let old = format!("{before}{}{after}", &source.text[range.clone()]);
        Edit { line: self.line, old, new: format!("{before}{new}{after}") }
    }
}
