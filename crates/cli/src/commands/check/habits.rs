//! What each habit is called, and what to do about it.

use sharklab_judge::{Habit, HabitKind, SourceLine};
use sharklab_reader::printable;

use super::blocks::Block;
use crate::words::*;

const MOST_LINES: usize = 6;

/// Its name in JSON, which no change of wording may touch.
pub(super) fn key(habit: &Habit) -> &'static str {
    match habit.kind {
        HabitKind::OpensFile(_) => "opens-file",
        HabitKind::DebugLines => "debug-lines",
        HabitKind::Label => "label",
        HabitKind::Padding => "padding",
        HabitKind::Pause => "pause",
    }
}

/// What the program does, and what to do about it.
pub(super) fn sentences(kind: &HabitKind) -> (String, &'static str) {
    let lang = lang();
    match kind {
        HabitKind::OpensFile(file) => {
            let file = printable(file.as_deref().unwrap_or(lang.a_file()));
            (lang.opens_file(file), lang.use_standard_streams())
        }
        HabitKind::DebugLines => (lang.prints_debug_lines().into(), lang.print_only_the_answer()),
        HabitKind::Label => (lang.prints_a_label().into(), lang.remove_the_label()),
        HabitKind::Padding => (lang.pads_its_answer().into(), lang.remove_the_padding()),
        HabitKind::Pause => (lang.pauses().into(), lang.remove_the_pause()),
    }
}

pub(super) fn described(habit: &Habit) -> Vec<Block> {
    let (what, fix) = sentences(&habit.kind);
    let mut lines: Vec<String> = habit.lines.iter().take(MOST_LINES).map(numbered).collect();
    lines.extend((habit.lines.len() > MOST_LINES).then(|| "…".to_owned()));
    let mut blocks = vec![Block::Text(what)];
    blocks.extend((!lines.is_empty()).then(|| Block::quote(lines)));
    blocks.push(Block::Text(lang().fix_is(fix)));
    blocks
}

pub(super) fn numbered(line: &SourceLine) -> String {
    lang().source_line(line.number, line.text.chars().take(120).collect::<String>())
}
