//! Lays a plot out from top to bottom: the title, rows of panels, and the notes.

use super::axis::Axis;
use super::data::{Panel, Plot, Scale};
use super::panels::{self, LABEL, NAME, ROW};
use crate::error::RenderError;
use crate::picture::scene::{Colour, Pen, Rect, Scene};
use crate::picture::sheet::{line_height, wrapped};
use crate::picture::{raster, vector};

const MARGIN: i32 = 24;
/// More would make the text too small in a post.
const MOST_COLUMNS: usize = 2;
const TITLE: Pen = Pen::bold(20, Colour::INK);
const SUBTITLE: Pen = Pen::regular(15, Colour::MUTED);
const HEADING: Pen = Pen::bold(15, Colour::INK);

impl Plot {
    /// The plot as an SVG file.
    pub fn svg(&self) -> String {
        vector::svg(&scene(self), &self.title)
    }

    /// The plot as a PNG file.
    pub fn png(&self) -> Result<Vec<u8>, RenderError> {
        raster::png(&scene(self))
    }
}

fn scene(plot: &Plot) -> Scene {
    let has_lines = plot.x_label.is_some();
    let mut panels: Vec<&Panel> = plot.panels.iter().collect();
    panels.sort_by_key(|panel| panel.scale as u8);
    // Only panels of one kind gain from standing side by side.
    let is_one_column = panels.windows(2).all(|pair| pair[0].scale != pair[1].scale);
    let rows: Vec<&[&Panel]> =
        panels.chunks(if is_one_column { 1 } else { MOST_COLUMNS }).collect();
    let columns = rows.first().map_or(1, |row| row.len() as i32);

    let names = plot.marks().map(|mark| NAME.width(&mark.series.name)).max().unwrap_or(0);
    let texts = plot.marks().map(|mark| NAME.width(&mark.text)).max().unwrap_or(0);
    let (left, right) = if has_lines { (60, names + texts + 72) } else { (names + 12, texts + 32) };
    let width = if columns == 1 { 560 } else { 370 };
    let headings = panels.iter().map(|panel| HEADING.width(&panel.heading) + MARGIN);
    let column_width = headings.fold(left + width + right, i32::max);
    let page_width = columns * column_width;

    let (mut scene, mut top) = (Scene::default(), MARGIN - 8);
    for (text, pen) in plot.title.lines().zip([TITLE, SUBTITLE]) {
        top = write_wrapped(&mut scene, text, pen, top, page_width);
    }
    for row in rows {
        let series = row.iter().map(|panel| panels::series_of(panel).len()).max().unwrap_or(0);
        let least_height = match row[0].scale {
            _ if !has_lines => 0,
            Scale::Share => 200,
            _ => 380,
        };
        let height = (ROW * series as i32).max(least_height);
        top += 52;
        for (column, panel) in (0..).zip(row) {
            let x = MARGIN + column * column_width;
            scene.write((x, top - 16), &panel.heading, HEADING);
            let alike = plot.panels.iter().filter(|other| other.scale == panel.scale);
            let values: Vec<_> = alike.flat_map(|it| &it.marks).map(|mark| mark.values).collect();
            let axis = Axis::fitting(panel.scale, &values);
            let area = Rect { x: x + left, y: top, width, height };
            if has_lines {
                panels::draw_lines(&mut scene, plot, panel, &axis, area);
            } else {
                panels::draw_sorted(&mut scene, panel, &axis, area);
            }
        }
        top += height + if has_lines { 40 } else { 20 };
    }
    top += 12;
    for note in &plot.notes {
        top = write_wrapped(&mut scene, note, LABEL, top, page_width);
    }
    Scene { width: page_width + 2 * MARGIN, height: top + MARGIN, ..scene }
}

/// Gives the height at which it ends.
fn write_wrapped(scene: &mut Scene, text: &str, pen: Pen, mut top: i32, width: i32) -> i32 {
    for line in wrapped(text, width, pen) {
        top += line_height(pen);
        scene.write((MARGIN, top), &line, pen);
    }
    top
}
