//! One search, with a grid and the frontier for each pop.

use anstyle::{AnsiColor, Style};

use super::layout::{BOLD, Line, grid, side_by_side, styled};
use crate::frontier::{self, Entry};
use crate::show::{Show, Track};
use crate::snapshot::{Kind, Snapshot};

/// Of a long frontier, so many cells at each end are listed.
const ENDS: usize = 2;

pub(super) fn parts(show: &Show, index: usize) -> Vec<String> {
    let (lang, pops) = (show.lang, 0..show.pop_count(index));
    if pops.is_empty() {
        return show.story_of_search().pop().map(|why| why + "\n").into_iter().collect();
    }
    let columns_at =
        |pop| show.tracks.iter().map(|track| column(show, track, index, pop)).collect();
    let mut parts = vec![format!("{}\n{}\n", lang.how_a_search_goes(), lang.terminal_pop_legend())];
    for (pop, block) in side_by_side(pops.map(columns_at)).into_iter().enumerate() {
        parts.push(block);
        for track in show.tracks.iter().filter(|track| track.snapshot(index).search.pops == pop + 1)
        {
            let (name, ending) = (lang.capitalised(&track.name), track.ending(index, lang));
            parts.push(format!("{BOLD}{name}:{BOLD:#} {ending}\n"));
        }
    }
    parts
}

fn column(show: &Show, track: &Track, index: usize, pop: usize) -> Vec<Line> {
    let (lang, whole) = (show.lang, track.snapshot(index));
    let mut lines = Vec::new();
    if show.tracks.len() > 1 && pop == 0 {
        lines.push(styled(track.label(lang), BOLD.underline()));
    }
    if pop >= whole.search.pops {
        lines.push(styled(format!("({})", lang.search_has_ended()), Style::new().dimmed()));
        return lines;
    }
    let snapshot = whole.after_pop(pop);
    lines.push(styled(format!("{}, {}", snapshot.heading(lang), snapshot.detail(lang)), BOLD));
    lines.extend(grid(show.side, |cell| look(&snapshot, cell, show.side)));
    for row in &whole.search.rows {
        let entries = frontier::folded(&frontier::waiting(whole, row, pop), ENDS);
        let entry =
            |entry: &Entry| format!("{}{}", if entry.is_new { "+" } else { "" }, entry.text);
        let listed = entries.iter().map(entry).collect::<Vec<_>>().join(" ");
        let listed = if entries.is_empty() { lang.is_empty() } else { &listed };
        lines.push(styled(format!("{}: {listed}", row.name.describe(lang)), Style::new()));
    }
    lines
}

/// The arrows are plain ASCII, since a Korean terminal makes real ones two columns wide.
fn look(snapshot: &Snapshot, cell: usize, side: usize) -> Line {
    let kind = snapshot.kinds[cell];
    let arrow = match snapshot.search.arrows().find(|&(_, to)| to == cell) {
        None => ' ',
        Some((from, _)) if from == cell + side => '^',
        Some((from, _)) if from + side == cell => 'v',
        Some((from, _)) if from > cell => '<',
        Some(_) => '>',
    };
    let is_expanding = snapshot.expanding() == Some(cell);
    let (digit, star) = (snapshot.digits[cell], if is_expanding { '*' } else { ' ' });
    let (text, colour) = match kind {
        Kind::Blocking => (format!("[{digit}]"), Some(AnsiColor::Red)),
        Kind::Shark => (format!(" S{star}"), Some(AnsiColor::Cyan)),
        Kind::Water => (format!("{arrow}.{star}"), None),
        Kind::Edible => (format!("{arrow}{digit}{star}"), Some(AnsiColor::Green)),
        Kind::Passable => (format!("{arrow}{digit}{star}"), None),
    };
    let style = if is_expanding { BOLD } else { Style::new() };
    styled(text, style.fg_color(colour.map(Into::into)))
}
