use sharklab_words::Lang;

use super::panel::{Detail, Panel};
use super::scene::{Colour, Point, Scene};
use crate::snapshot::Kind;

pub(super) const SAMPLE: Panel =
    Panel { side: 1, cell: 26, colour: Colour::FIRST, detail: Detail::Meal, lang: Lang::English };

pub(super) type Entry = (fn(Lang) -> &'static str, fn(&mut Scene, Point));

pub(super) const HUNT: &[Entry] = &[
    (Lang::key_shark_with_size, |scene, at| SAMPLE.piece(scene, at, Kind::Shark, "2")),
    (Lang::key_edible, |scene, at| SAMPLE.piece(scene, at, Kind::Edible, "1")),
    (Lang::key_passable, |scene, at| SAMPLE.piece(scene, at, Kind::Passable, "2")),
    (Lang::key_blocking, |scene, at| SAMPLE.piece(scene, at, Kind::Blocking, "3")),
    (Lang::key_meal, |scene, at| {
        SAMPLE.tint(scene, at, Colour::MARK);
        SAMPLE.path(scene, vec![(at.0 - 17, at.1), at]);
        SAMPLE.piece(scene, at, Kind::Edible, "1");
    }),
];

pub(super) const SEARCH: &[Entry] = &[
    (Lang::key_distance, |scene, at| {
        SAMPLE.tint(scene, at, Colour::SEARCHED);
        SAMPLE.corner_number(scene, at, 2);
    }),
    (Lang::key_tie, |scene, at| {
        SAMPLE.tint(scene, at, Colour::MARK);
        SAMPLE.badge(scene, at, 0);
    }),
];

pub(super) const POPS: &[Entry] = &[
    (Lang::key_popped, |scene, at| SAMPLE.frame(scene, at)),
    (Lang::key_arrow, |scene, (x, y)| {
        Panel { cell: 52, ..SAMPLE }.arrow(scene, (x - 26, y), (x + 26, y))
    }),
];

pub(super) const DUMP: &[Entry] = &[
    (Lang::key_shark, |scene, at| SAMPLE.piece(scene, at, Kind::Shark, "9")),
    (Lang::key_fish, |scene, at| SAMPLE.piece(scene, at, Kind::Passable, "2")),
    CHANGED,
];

pub(super) const CHANGED: Entry = (Lang::key_changed, |scene, at| {
    SAMPLE.tint(scene, at, Colour::MARK);
    SAMPLE.corner_number(scene, at, 1);
});
