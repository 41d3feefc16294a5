//! Draws one snapshot: its caption, its grid, and what happens on it.

use sharklab_core::Pos;
use sharklab_words::Lang;

use super::scene::{Colour, Pen, Point, Rect, Scene};
use crate::show::Show;
use crate::snapshot::{Kind, Snapshot};

/// Room for the row and column numbers.
const AXIS: i32 = 18;
const CAPTION: i32 = 22;
/// Narrower panels put the detail on a line of its own.
const ONE_LINE_CAPTION_WIDTH: i32 = 260;
const NARROWEST: i32 = 156;

/// `Search` adds the distances and the ties to the meal, and `Pops` adds the arrows to those.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Detail {
    Meal,
    Search,
    Pops,
}

#[derive(Clone, Copy)]
pub(super) struct Panel {
    pub(super) side: usize,
    /// In pixels, and even.
    pub(super) cell: i32,
    /// Of the shark and its path.
    pub(super) colour: Colour,
    pub(super) detail: Detail,
    pub(super) lang: Lang,
}

impl Panel {
    /// A panel whose grid is about `width` wide, but with no cell under `least_cell`.
    pub(super) fn new(show: &Show, width: i32, least_cell: i32) -> Self {
        let Show { side, lang, .. } = *show;
        let cell = (width / side as i32).clamp(least_cell, 96) & !1;
        Self { side, cell, colour: Colour::FIRST, detail: Detail::Meal, lang }
    }

    pub(super) fn width(self) -> i32 {
        (AXIS + self.cell * self.side as i32).max(NARROWEST)
    }

    pub(super) fn height(self) -> i32 {
        self.caption_height() + AXIS + self.cell * self.side as i32
    }

    fn caption_height(self) -> i32 {
        if self.width() < ONE_LINE_CAPTION_WIDTH { CAPTION + 16 } else { CAPTION }
    }

    pub(super) fn draw(self, scene: &mut Scene, (x, y): Point, snapshot: &Snapshot) {
        let (heading, bold) = (snapshot.heading(self.lang), Pen::bold(14, Colour::INK));
        scene.write((x, y + 14), &heading, bold);
        let detail_start = match self.caption_height() {
            CAPTION => (x + bold.width(&heading) + 12, y + 14),
            _ => (x, y + 32),
        };
        scene.write(detail_start, &snapshot.detail(self.lang), Pen::regular(13, Colour::MUTED));

        let corner = (x + AXIS, y + self.caption_height() + AXIS);
        let numbers = Pen::regular(if self.cell < 30 { 10 } else { 12 }, Colour::MUTED);
        for line in 0..self.side {
            let along = self.cell * line as i32 + self.cell / 2;
            let label = line.to_string();
            scene.write_centred((corner.0 + along, corner.1 - AXIS / 2), &label, numbers);
            scene.write_centred((corner.0 - AXIS / 2 - 1, corner.1 + along), &label, numbers);
        }
        self.draw_water(scene, corner, snapshot);
        self.draw_hunt(scene, corner, snapshot);
        self.draw_numbers(scene, corner, snapshot);
    }

    fn centre(self, corner: Point, cell: usize) -> Point {
        let Pos { row, col } = Pos::from_index(cell, self.side);
        let along = |line: usize| self.cell * line as i32 + self.cell / 2;
        (corner.0 + along(col), corner.1 + along(row))
    }

    /// The cells, with their tints and the lines between them.
    fn draw_water(self, scene: &mut Scene, corner: Point, snapshot: &Snapshot) {
        let extent = self.cell * self.side as i32 + 1;
        scene.fill(Rect::square(corner, extent), Colour::WATER);

        let mut marked: Vec<usize> = snapshot.changed.iter().map(|&(cell, _)| cell).collect();
        marked.extend(snapshot.meal());
        if self.detail >= Detail::Search {
            for reached in snapshot.search.cells() {
                self.tint(scene, self.centre(corner, reached.cell), Colour::SEARCHED);
            }
            marked.extend(&snapshot.tied);
        }
        for cell in marked {
            self.tint(scene, self.centre(corner, cell), Colour::MARK);
        }

        let (x, y) = corner;
        for along in (0..extent).step_by(self.cell as usize) {
            scene.fill(Rect { x: x + along, y, width: 1, height: extent }, Colour::RULE);
            scene.fill(Rect { x, y: y + along, width: extent, height: 1 }, Colour::RULE);
        }
    }

    /// Walls lie under the path, so that a wrong path through one can be seen.
    fn draw_hunt(self, scene: &mut Scene, corner: Point, snapshot: &Snapshot) {
        let centre = |cell| self.centre(corner, cell);
        let draw_piece = |scene: &mut Scene, cell: usize| {
            let (kind, digit) = (snapshot.kinds[cell], snapshot.digits[cell].to_string());
            let label = if kind == Kind::Shark { &snapshot.shark } else { &digit };
            self.piece(scene, centre(cell), kind, label);
        };
        let (walls, others): (Vec<usize>, Vec<usize>) =
            (0..snapshot.kinds.len()).partition(|&cell| snapshot.kinds[cell] == Kind::Blocking);

        for cell in walls {
            draw_piece(scene, cell);
        }
        for (from, to) in snapshot.search.arrows().filter(|_| self.detail == Detail::Pops) {
            self.arrow(scene, centre(from), centre(to));
        }
        if let Some(cell) = snapshot.expanding() {
            self.frame(scene, centre(cell));
        }
        self.path(scene, snapshot.path.iter().map(|&cell| centre(cell)).collect());
        for cell in others {
            draw_piece(scene, cell);
        }
    }

    /// What stands in the cells' corners: a search's distances and ties, or a dump's old digits.
    fn draw_numbers(self, scene: &mut Scene, corner: Point, snapshot: &Snapshot) {
        if self.detail >= Detail::Search {
            for reached in snapshot.search.cells() {
                self.corner_number(scene, self.centre(corner, reached.cell), reached.distance);
            }
            for (place, &cell) in snapshot.tied.iter().enumerate() {
                self.badge(scene, self.centre(corner, cell), place);
            }
        }
        for &(cell, old_digit) in &snapshot.changed {
            self.corner_number(scene, self.centre(corner, cell), old_digit.into());
        }
    }
}
