//! What `--suggest` found.

use serde_json::{Value, json};
use sharklab_judge::{FailingCase, Suggestion};

use super::blocks::Block;
use crate::words::*;

pub(super) fn blocks(Suggestion { edit, tried, candidates, .. }: &Suggestion) -> Vec<Block> {
    let lang = lang();
    let edit = match edit {
        Some(edit) => edit,
        None if tried < candidates => {
            return vec![Block::Text(lang.no_edit_in_time(tried, candidates))];
        }
        None => return vec![Block::Text(lang.no_edit_works(tried))],
    };
    let indentation = edit.old.len() - edit.old.trim_start().len();
    let line = |sign: char, text: &str| {
        let text = text.strip_prefix(&edit.old[..indentation]).unwrap_or(text);
        format!("{sign} {}", text.replace('\t', "    "))
    };
    let diff = match edit.new.split_once('\n') {
        Some((kept, added)) => [line(' ', kept), line('+', added)],
        None => [line('-', &edit.old), line('+', &edit.new)],
    };
    vec![Block::Text(lang.this_edit_works(edit.line)), Block::quote(diff)]
}

pub(super) fn json(failure: Option<&FailingCase>) -> Value {
    let edit = failure.and_then(|failure| failure.suggestion.as_ref()?.edit.as_ref());
    edit.iter().map(|edit| json!({ "line": edit.line, "old": edit.old, "new": edit.new })).collect()
}
