//! The two kinds of panel. Each writes a series' name beside it, so there is no legend.

use super::axis::Axis;
use super::data::{Mark, Panel, Plot, Scale};
use crate::picture::scene::{Colour, Figure, Pen, Point, Rect, Scene};

pub(super) const NAME: Pen = Pen::regular(14, Colour::INK);
pub(super) const LABEL: Pen = Pen::regular(13, Colour::MUTED);
/// The height of a row in a sorted chart.
pub(super) const ROW: i32 = 26;
/// The least distance between the names of two lines.
const NAME_SPACING: i32 = 17;

/// The first seven are Okabe and Ito's, which colour-blind readers can tell apart.
const COLOURS: [[u8; 3]; 13] = [
    [0, 0, 0],
    [0, 114, 178],
    [86, 180, 233],
    [204, 121, 167],
    [213, 94, 0],
    [0, 158, 115],
    [230, 159, 0],
    [117, 62, 180],
    [140, 86, 75],
    [153, 153, 51],
    [200, 20, 80],
    [130, 140, 150],
    [20, 90, 50],
];

/// The marks of each series, from left to right.
pub(super) fn series_of(panel: &Panel) -> Vec<Vec<&Mark>> {
    let mut all: Vec<Vec<&Mark>> = Vec::new();
    for mark in &panel.marks {
        match all.iter_mut().find(|marks| marks[0].series == mark.series) {
            Some(marks) => marks.push(mark),
            None => all.push(vec![mark]),
        }
    }
    all.iter_mut().for_each(|marks| marks.sort_by(|a, b| place(a).total_cmp(&place(b))));
    all
}

fn place(mark: &Mark) -> f64 {
    mark.tick.as_ref().map_or(0.0, |(place, _)| *place)
}

/// A row for each mark, with the least value first.
pub(super) fn draw_sorted(scene: &mut Scene, panel: &Panel, axis: &Axis, area: Rect) {
    let x_of = |value| area.x + (axis.position_of(value) * f64::from(area.width)) as i32;
    let ticks: Vec<_> = axis.ticks().into_iter().map(|(value, text)| (x_of(value), text)).collect();
    ticks.iter().for_each(|&(x, _)| scene.fill(Rect { x, width: 1, ..area }, Colour::RULE));
    if panel.scale == Scale::Ratio {
        scene.fill(Rect { x: x_of(1.0), width: 1, ..area }, Colour::INK);
    }
    write_ticks(scene, ticks, area);

    let mut marks: Vec<&Mark> = panel.marks.iter().collect();
    marks.sort_by(|a, b| a.values[1].total_cmp(&b.values[1]));
    for (row, mark) in (0..).zip(marks) {
        let (y, [low, x, high]) = (area.y + ROW * row + ROW / 2, mark.values.map(x_of));
        let (name, start) = (&mark.series.name, high.max(x + 4) + 8);
        scene.write((area.x - 12 - NAME.width(name), y + 5), name, NAME);
        draw_dots(scene, (area.x - 6, y), (low, y), Colour::WALL);
        scene.add(Figure::Line { points: vec![(low, y), (high, y)], width: 2 }, colour(mark));
        draw_marker(scene, mark, (x, y));
        let behind = Rect { x: start - 2, y: y - 8, width: NAME.width(&mark.text) + 4, height: 16 };
        scene.fill(behind, Colour::PAPER);
        scene.write((start, y + 5), &mark.text, NAME);
    }
}

pub(super) fn draw_lines(scene: &mut Scene, plot: &Plot, panel: &Panel, axis: &Axis, area: Rect) {
    let y_of = |value| area.y + ((1.0 - axis.position_of(value)) * f64::from(area.height)) as i32;
    for (value, label) in axis.ticks() {
        scene.fill(Rect { y: y_of(value), height: 1, ..area }, Colour::RULE);
        scene.write((area.x - 8 - LABEL.width(&label), y_of(value) + 5), &label, LABEL);
    }
    if panel.scale == Scale::Ratio {
        scene.fill(Rect { y: y_of(1.0), height: 1, ..area }, Colour::INK);
    }
    let least = plot.marks().map(place).fold(f64::INFINITY, f64::min);
    let span = plot.marks().map(place).fold(least, f64::max) - least;
    let x_of = |place: f64| {
        let share = if span > 0.0 { (place - least) / span } else { 0.5 };
        area.x + 20 + (share * f64::from(area.width - 40)) as i32
    };
    let ticks = plot.marks().filter_map(|mark| mark.tick.clone());
    write_ticks(scene, ticks.map(|(place, label)| (x_of(place), label)).collect(), area);
    let x_label = plot.x_label.as_deref().unwrap_or_default();
    scene.write_centred((area.x + area.width / 2, area.y + area.height + 34), x_label, LABEL);

    let (all, mut ends) = (series_of(panel), Vec::new());
    let count = all.len() as i32;
    let has_whiskers = matches!(panel.scale, Scale::Ratio | Scale::Share);
    let coincide = |(a, b): (&&Mark, &&Mark)| (y_of(a.values[1]) - y_of(b.values[1])).abs() <= 2;
    for (index, marks) in all.iter().enumerate() {
        // A line is wider than those that will be drawn over it, so that it shows beside them.
        let covers = |later: &&Vec<&Mark>| {
            2 * later.iter().zip(marks).filter(|&pair| coincide(pair)).count() > marks.len()
        };
        let width = 2 + 3 * all[index + 1..].iter().filter(covers).count().min(3) as i32;
        // Whiskers are set side by side. Where there are none, a shift would only distort the slopes.
        let step = if has_whiskers { (24 / count).clamp(1, 5) } else { 0 };
        let shift = step * (2 * index as i32 + 1 - count) / 2;
        let mut points = Vec::new();
        for &mark in marks {
            let (x, [low, y, high]) = (x_of(place(mark)) + shift, mark.values.map(y_of));
            scene.add(Figure::Line { points: vec![(x, low), (x, high)], width: 1 }, colour(mark));
            draw_marker(scene, mark, (x, y));
            points.push((x, y));
        }
        ends.push((points[points.len() - 1], marks[marks.len() - 1]));
        scene.add(Figure::Line { points, width }, colour(marks[0]));
    }
    write_names(scene, ends, area);
}

/// To the right of the panel, each as near to its line's end as the others leave room for.
fn write_names(scene: &mut Scene, mut ends: Vec<(Point, &Mark)>, area: Rect) {
    ends.sort_by_key(|&((_, y), _)| y);
    let (x, count) = (area.x + area.width + 32, ends.len() as i32);
    let mut free_from = area.y;
    for (index, (end, mark)) in (0..).zip(ends) {
        let y = end.1.max(free_from).min(area.y + area.height - NAME_SPACING * (count - 1 - index));
        free_from = y + NAME_SPACING;
        let bend = (area.x + area.width, end.1);
        draw_dots(scene, end, bend, colour(mark));
        draw_dots(scene, bend, (x, y), colour(mark));
        draw_marker(scene, mark, (x, y));
        scene.write((x + 10, y + 5), format!("{}  {}", mark.series.name, mark.text).trim(), NAME);
    }
}

/// Under the panel. A label that would touch the one before it is left out.
fn write_ticks(scene: &mut Scene, mut ticks: Vec<(i32, String)>, area: Rect) {
    ticks.sort();
    let mut free_from = i32::MIN;
    for (x, label) in ticks {
        let half_width = LABEL.width(&label) / 2;
        if x - half_width >= free_from {
            scene.write_centred((x, area.y + area.height + 14), &label, LABEL);
            free_from = x + half_width + 6;
        }
    }
}

/// Leads the eye to a name, and cannot be taken for data.
fn draw_dots(scene: &mut Scene, (x, y): Point, end: Point, colour: Colour) {
    let steps = (end.0 - x).abs().max((end.1 - y).abs()) / 4;
    for step in 0..steps {
        let dot = (x + (end.0 - x) * step / steps, y + (end.1 - y) * step / steps);
        scene.fill(Rect::square(dot, 1), colour);
    }
}

fn colour(mark: &Mark) -> Colour {
    Colour(COLOURS[mark.series.style % COLOURS.len()])
}

/// Shapes and colours repeat at different lengths, so 39 styles all look different.
fn draw_marker(scene: &mut Scene, mark: &Mark, (x, y): Point) {
    let figure = match mark.series.style % 3 {
        0 => Figure::Disc { centre: (x, y), radius: 4 },
        1 => Figure::Rect(Rect::square((x - 4, y - 4), 8)),
        _ => Figure::Polygon(vec![(x, y - 5), (x + 5, y + 4), (x - 5, y + 4)]),
    };
    scene.add(figure, colour(mark));
}
