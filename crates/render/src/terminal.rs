//! Text, three characters to a cell. Brackets carry the meaning, and colour only repeats it.

use anstyle::{AnsiColor, Style};
use sharklab_core::Pos;

use crate::Show;
use crate::frame::{Frame, Kind};

const HUNT_LEGEND: &str = "S shark   * path   <1> meal   (1) edible   2 passable   [3] blocking";
const DUMP_LEGEND: &str = "S shark (9)   {1} changed since the frame before";
const BOLD: Style = Style::new().bold();
const GAP: usize = 4;

/// A line, and its width without the colour codes.
type Line = (String, usize);

fn styled(text: String, style: Style) -> Line {
    (format!("{style}{text}{style:#}"), text.chars().count())
}

pub(crate) fn text(show: &Show) -> String {
    let legend = if show.is_dump { DUMP_LEGEND } else { HUNT_LEGEND };
    let mut parts = vec![format!("{BOLD}{}{BOLD:#}\n{legend}\n", show.title)];
    let story = show.story.join("\n") + "\n";
    let shown = show.shown();
    if !show.story.is_empty() && !show.parting.is_some_and(|parting| shown.contains(&parting)) {
        parts.push(story.clone());
    }
    for index in shown.clone() {
        let is_parting = show.parting == Some(index);
        let column = |track: &crate::show::Track| {
            let frame = track.frame(index);
            let is_labelled = show.tracks.len() > 1 && index == shown.start;
            let mut lines =
                Vec::from_iter(is_labelled.then(|| styled(track.label.clone(), BOLD.underline())));
            lines.push(styled(format!("{}: {}", frame.heading, frame.detail), BOLD));
            lines.extend(grid(show.side, |cell| look(frame, cell)));
            if is_parting {
                lines.extend([Line::default(), styled("Distances".into(), BOLD)]);
                lines.extend(distances(show.side, frame));
            }
            lines.extend(changes(show.side, frame));
            lines
        };
        let width = show.tracks.iter().map(|track| track.label.chars().count()).max().unwrap_or(0);
        parts.push(side_by_side(&show.tracks.iter().map(column).collect::<Vec<_>>(), width));
        if is_parting {
            let has_ties = show.tracks.iter().any(|track| !track.frame(index).tied.is_empty());
            let key = if has_ties {
                "The tied fish are marked a, b, … as the queue met them.\n"
            } else {
                ""
            };
            parts.push(format!("{key}{story}"));
        }
    }
    parts.extend(show.omission(&shown.collect::<Vec<_>>()).map(|note| note + "\n"));
    parts.join("\n")
}

fn side_by_side(columns: &[Vec<Line>], least_width: usize) -> String {
    let width = GAP + columns[0].iter().map(|line| line.1).fold(least_width, usize::max);
    let row = |index: usize| {
        let padded = |lines: &Vec<Line>| {
            format!("{}{}", lines[index].0, " ".repeat(width.saturating_sub(lines[index].1)))
        };
        columns.iter().map(padded).collect::<String>().trim_end().to_owned() + "\n"
    };
    (0..columns[0].len()).map(row).collect()
}

/// The cells, with their row and column numbers.
fn grid(side: usize, look: impl Fn(usize) -> Line) -> Vec<Line> {
    let cell_width = look(0).1;
    let dim = Style::new().dimmed();
    let numbers: String =
        (0..side).map(|col| format!("{col:>width$} ", width = cell_width - 1)).collect();
    let mut lines = vec![styled(format!("   {}", numbers.trim_end()), dim)];
    for row in 0..side {
        let cells: String = (0..side).map(|col| look(row * side + col).0).collect();
        lines.push((format!("{dim}{row:>2}{dim:#} {cells}"), 3 + side * cell_width));
    }
    lines
}

fn look(frame: &Frame, cell: usize) -> Line {
    let (kind, on_path) = (frame.kinds[cell], frame.path.contains(&cell));
    let symbol = match kind {
        Kind::Water if on_path => '*',
        Kind::Water => '.',
        Kind::Shark => 'S',
        _ => char::from(b'0' + frame.digits[cell]),
    };
    let (open, close, style) = match kind {
        _ if frame.changed.iter().any(|&(changed, _)| changed == cell) => {
            ('{', '}', AnsiColor::Yellow.on_default().bold())
        }
        Kind::Shark => (' ', ' ', AnsiColor::Cyan.on_default().bold()),
        _ if frame.meal() == Some(cell) => ('<', '>', AnsiColor::Green.on_default().bold()),
        Kind::Water if on_path => (' ', ' ', AnsiColor::Cyan.on_default()),
        _ if on_path => ('*', '*', AnsiColor::Cyan.on_default()),
        Kind::Edible => ('(', ')', AnsiColor::Green.on_default()),
        Kind::Blocking => ('[', ']', AnsiColor::Red.on_default()),
        Kind::Water | Kind::Passable => (' ', ' ', Style::new()),
    };
    styled(format!("{open}{symbol}{close}"), style)
}

fn distances(side: usize, frame: &Frame) -> Vec<Line> {
    let mut texts: Vec<String> = frame
        .kinds
        .iter()
        .map(|kind| match kind {
            Kind::Shark => "S",
            Kind::Blocking => "#",
            _ => ".",
        })
        .map(String::from)
        .collect();
    frame.reached.iter().for_each(|&(cell, distance)| texts[cell] = distance.to_string());
    let width = texts.iter().map(String::len).fold(1, usize::max) + 1;
    grid(side, |cell| {
        let place = frame.tied.iter().position(|&tied| tied == cell);
        let letter = place.map_or(' ', crate::queue_letter);
        let style =
            if place.is_some() { AnsiColor::Green.on_default().bold() } else { Style::new() };
        styled(format!("{:>width$}{letter}", texts[cell]), style)
    })
}

fn changes(side: usize, frame: &Frame) -> Option<Line> {
    const MOST: usize = 5;
    let change = |&(cell, old): &(usize, u8)| {
        format!("{} {old} → {}", Pos::from_index(cell, side), frame.digits[cell])
    };
    let listed: Vec<String> = frame.changed.iter().take(MOST).map(change).collect();
    let more = if frame.changed.len() > MOST { "; …" } else { "" };
    (!listed.is_empty()).then(|| styled(listed.join("; ") + more, Style::new()))
}

/// The first track's grids: the start, and then the grid after each meal.
pub(crate) fn dump(show: &Show) -> String {
    let row = |digits: &[u8]| digits.iter().map(u8::to_string).collect::<Vec<_>>().join(" ") + "\n";
    let frames = show.available().filter_map(|index| show.tracks[0].frames.get(index));
    frames
        .map(|frame| frame.digits.chunks(show.side).map(row).collect())
        .collect::<Vec<String>>()
        .join("\n")
}
