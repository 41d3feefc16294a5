//! What the tests draw.

use sharklab_mistakes::{Mistake, Rules};
use sharklab_reader::read_frames;
use sharklab_render::Show;
use sharklab_trace::Trace;
use sharklab_variants::Variant;

pub(crate) const OPEN_WATER: &str = "2901/1000/0000/0000";
pub(crate) const SAMPLE_4: &str = "543234/432345/329566/212345/321654/666666";
pub(crate) const THREE_TIED: &str = "0000000/0000000/0000000/0009001/0100000/0010000/0100000";
pub(crate) const HOSTILE_NAME: &str = "</script><img src=x onerror=alert(1)>&아기.in";

/// The hunt of a variant or a mistake. Any other name gets the right hunt.
pub(crate) fn trace(grid: &str, name: &str) -> Trace {
    let grid = grid.parse().unwrap();
    match Variant::named(name) {
        Some(variant) => variant.trace(&grid),
        None => Mistake::named(name).map_or(Rules::RIGHT, Mistake::rules).trace(&grid),
    }
}

pub(crate) fn pair(source: &str, grid: &str, names: [&str; 2]) -> Show {
    let [first, second] = names.map(|name| (name, trace(grid, name)));
    Show::versus(source, first, second).unwrap()
}

pub(crate) fn dump() -> Show {
    let frames =
        read_frames("912\n000\n003\n\n092\n000\n003\n".as_bytes(), Default::default(), 9, 9)
            .unwrap()
            .0;
    Show::dump("dump", &frames).unwrap()
}
