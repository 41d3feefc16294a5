//! What each frame of a GIF shows, and for how long. All have the same size.

use super::legend;
use super::panel::{Detail, Panel};
use super::scene::{Colour, Pen, Rect, Scene};
use super::sheet::{GAP, STORY_PEN, Sheet, TRACK_COLOURS, line_height, wrapped};
use super::storyboard::evenly_spaced;
use crate::frontier::{self, Entry};
use crate::show::Show;
use crate::snapshot::Snapshot;

/// Unless all were asked for, a long search is shown in this many frames.
const MOST_POPS: usize = 60;
const ROW_HEIGHT: i32 = 28;
const ROW_PEN: Pen = Pen::regular(13, Colour::MUTED);
const ENDING_PEN: Pen = Pen::bold(14, Colour::INK);

#[derive(Clone, Copy)]
pub(super) enum Moment {
    /// Of the first snapshot's search.
    Pop(usize),
    Snapshot(usize),
}

pub(super) struct Film<'a> {
    show: &'a Show,
    pops: Vec<usize>,
}

impl<'a> Film<'a> {
    /// It opens with a search if that is where two hunts part, or if it is all there is to see.
    pub(super) fn new(show: &'a Show) -> Self {
        let shown = show.shown();
        let pops = 0..show.pop_count(shown.start);
        let pops = if show.is_pop_by_pop {
            pops.collect()
        } else if show.parting_index() == Some(shown.start) || shown.len() == 1 {
            evenly_spaced(pops, MOST_POPS)
        } else {
            Vec::new()
        };
        Self { show, pops }
    }

    pub(super) fn moments(&self) -> Vec<Moment> {
        let pops = self.pops.iter().copied().map(Moment::Pop);
        pops.chain(self.show.shown().map(Moment::Snapshot)).collect()
    }

    /// In hundredths of a second. Long hunts go faster, and there is time to read what is new.
    pub(super) fn delay(&self, moment: Moment) -> u16 {
        let (show, shown) = (self.show, self.show.shown());
        let one_has_just_ended =
            |pop| show.tracks.iter().any(|track| track.snapshot(shown.start).search.pops == pop);
        match moment {
            Moment::Pop(pop) if one_has_just_ended(pop) => 450,
            Moment::Pop(0) => 300,
            Moment::Pop(_) => (1500 / self.pops.len()).clamp(15, 180) as u16,
            Moment::Snapshot(index) if show.parting_index() == Some(index) => 800,
            Moment::Snapshot(index) if index + 1 == shown.end => 350,
            Moment::Snapshot(_) => (3000 / shown.len()).clamp(15, 150) as u16,
        }
    }

    pub(super) fn scene(&self, moment: Moment) -> Scene {
        let (show, first) = (self.show, self.show.shown().start);
        let (index, pop) = match moment {
            Moment::Pop(pop) => (first, Some(pop)),
            // A search that was shown pop by pop stays in view, finished.
            Moment::Snapshot(index) if index == first && !self.pops.is_empty() => {
                (index, Some(usize::MAX))
            }
            Moment::Snapshot(index) => (index, None),
        };
        let at_the_moment =
            |whole: &Snapshot| pop.map_or_else(|| whole.clone(), |pop| whole.after_pop(pop));
        let snapshots: Vec<Snapshot> =
            show.tracks.iter().map(|track| at_the_moment(track.snapshot(index))).collect();
        let detail = match pop {
            Some(_) => Detail::Pops,
            None if show.parting_index() == Some(index) => Detail::Search,
            None => Detail::Meal,
        };
        let mut sheet =
            Sheet::with_snapshots(show, Panel { detail, ..Panel::new(show, 336, 28) }, &snapshots);

        let mut keys = Vec::new();
        if !self.pops.is_empty() {
            self.draw_searches(&mut sheet, index, pop);
            keys.extend([legend::SEARCH, legend::POPS].concat());
        } else if show.tracks.len() > 1 {
            keys.extend(legend::SEARCH);
        }
        self.narrate(&mut sheet, moment);
        sheet.finish(&keys, &Vec::from_iter(show.shown()))
    }

    /// Under each grid: its frontier and how its search ends, or at later meals its seconds.
    fn draw_searches(&self, sheet: &mut Sheet, index: usize, pop: Option<usize>) {
        let (show, lang, width) = (self.show, self.show.lang, sheet.column_width());
        // Every frame keeps the room that the fullest one needs.
        let (mut rows, mut ending_lines) = (0, 0);
        for track in &show.tracks {
            let first = show.shown().start;
            let ending = wrapped(&track.ending(first, lang), width, ENDING_PEN);
            rows = rows.max(track.snapshot(first).search.rows.len() as i32);
            ending_lines = ending_lines.max(ending.len());
        }
        let (top, ending_top) = (sheet.y, sheet.y + rows * ROW_HEIGHT);

        for (number, track) in show.tracks.iter().enumerate() {
            let (snapshot, x) = (track.snapshot(index), sheet.column_start(number));
            let pen = Pen { colour: TRACK_COLOURS[number], ..ENDING_PEN };
            let Some(pop) = pop else {
                let seconds = track.seconds_so_far(index, lang).unwrap_or_default();
                sheet.write_wrapped((x, top), width, &seconds, pen);
                continue;
            };
            for (line, row) in (0..).zip(&snapshot.search.rows) {
                let (y, indent) =
                    (top + line * ROW_HEIGHT, ROW_PEN.width(lang.next_level_list()) + 10);
                sheet.scene.write((x, y + 17), row.name.describe(lang), ROW_PEN);
                let area = Rect { x: x + indent, y, width: width - indent, height: 24 };
                let waiting = frontier::waiting(snapshot, row, pop);
                self.draw_row(&mut sheet.scene, area, &waiting, pen.colour);
            }
            if pop >= snapshot.search.pops {
                sheet.write_wrapped((x, ending_top), width, &track.ending(index, lang), pen);
            }
        }
        sheet.y = ending_top + ending_lines as i32 * line_height(ENDING_PEN) + GAP / 2;
    }

    /// A box for each entry, folded until they fit. Those that were just added are outlined.
    fn draw_row(&self, scene: &mut Scene, area: Rect, entries: &[Entry], colour: Colour) {
        let Rect { mut x, y, .. } = area;
        if entries.is_empty() {
            scene.write((x, y + 17), self.show.lang.is_empty(), ROW_PEN);
        }
        let room_for = |entry: &Entry| ROW_PEN.width(&entry.text) + 16;
        let fits = |shown: &Vec<Entry>| shown.iter().map(room_for).sum::<i32>() <= area.width;
        let shown = (1..entries.len()).rev().map(|ends| frontier::folded(entries, ends)).find(fits);
        for entry in shown.unwrap_or_else(|| frontier::folded(entries, 0)) {
            if x + room_for(&entry) > area.x + area.width {
                return scene.write((x, y + 17), "…", ROW_PEN);
            }
            let pen = Pen::regular(13, if entry.is_edible { Colour::PAPER } else { Colour::INK });
            let fill = if entry.is_edible { Colour::EDIBLE } else { Colour::SEARCHED };
            let outer = Rect { x, width: room_for(&entry) - 4, ..area };
            scene.fill(outer, if entry.is_new { colour } else { fill });
            scene.fill(Rect { x: x + 2, y: y + 2, width: outer.width - 4, height: 20 }, fill);
            scene.write((x + 6, y + 17), &entry.text, pen);
            x += room_for(&entry);
        }
    }

    /// It takes the room of the longest text, so that the frames keep their size.
    fn narrate(&self, sheet: &mut Sheet, moment: Moment) {
        let shown = self.show.shown();
        // These are the moments that have a text of their own.
        let mut moments = vec![Moment::Snapshot(shown.start), Moment::Snapshot(shown.end - 1)];
        moments.extend(self.show.parting_index().map(Moment::Snapshot));
        moments.extend(self.pops.first().copied().map(Moment::Pop));
        let lines_of = |sentence: &String| wrapped(sentence, sheet.width, STORY_PEN).len() as i32;
        let lines_at = |moment| self.sentences(moment).iter().map(lines_of).sum::<i32>();
        let most_lines = moments.into_iter().map(lines_at).max().unwrap_or(0);

        let top = sheet.y;
        for sentence in self.sentences(moment) {
            sheet.paragraph(&sentence, STORY_PEN);
        }
        let gap = if most_lines > 0 { GAP } else { 0 };
        sheet.y = top + most_lines * line_height(STORY_PEN) + gap;
    }

    fn sentences(&self, moment: Moment) -> Vec<String> {
        match moment {
            Moment::Pop(_) => vec![self.show.lang.how_a_search_goes().to_owned()],
            Moment::Snapshot(index) if self.show.tracks.len() > 1 => self.show.story_at(index),
            Moment::Snapshot(_) => Vec::new(),
        }
    }
}
