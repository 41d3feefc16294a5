//! The built-in font, DejaVu Sans, as outlines. No picture needs a font of the system.

use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

/// The size of the font's em square, in the units of its outlines.
pub(super) const EM: i32 = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Weight {
    Regular,
    Bold,
}

static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
    let files = [dejavu::sans::regular(), dejavu::sans::bold()];
    files.map(|file| Face::parse(file, 0).expect("the built-in font is valid"))
});

impl Weight {
    fn glyph(self, character: char) -> (&'static Face<'static>, GlyphId) {
        let face = &FACES[self as usize];
        (face, face.glyph_index(character).unwrap_or_default())
    }

    fn advance(self, character: char) -> i32 {
        let (face, glyph) = self.glyph(character);
        face.glyph_hor_advance(glyph).map_or(0, i32::from)
    }

    /// In pixels.
    pub(super) fn width(self, text: &str, size: i32) -> i32 {
        (text.chars().map(|character| self.advance(character)).sum::<i32>() * size + EM / 2) / EM
    }

    /// Each character that leaves ink, with its offset in the font's units.
    pub(super) fn set(self, text: &str) -> impl Iterator<Item = (char, i32)> {
        let placed = text.chars().scan(0, move |offset, character| {
            Some((character, std::mem::replace(offset, *offset + self.advance(character))))
        });
        placed.filter(|(character, _)| !character.is_whitespace())
    }

    /// With y pointing down, as in the pictures.
    pub(super) fn outline(self, character: char) -> Option<Path> {
        let (face, glyph) = self.glyph(character);
        let mut outline = Outline(PathBuilder::new());
        face.outline_glyph(glyph, &mut outline)?;
        outline.0.finish()
    }
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, -y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, -y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, -y1, x, -y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, -y1, x2, -y2, x, -y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
