//! The cases that need no randomness.

use sharklab_core::{Grid, JUDGE_SIDES, LARGEST_FISH, Pos, WATER};
use sharklab_counterexample::paint::{self, literal};
use sharklab_counterexample::samples;
use sharklab_mistakes::{LONGEST_PLAIN_SWIM, one_swim};

use super::{FIRST_MISTAKES, Named};

pub(super) const SIDE: usize = *JUDGE_SIDES.end();
const LAST: usize = SIDE - 1;

/// A grid of the largest side.
pub(super) fn painted(shark: Pos, cell: impl Fn(Pos) -> u8) -> Grid {
    paint::painted(SIDE, shark, cell)
}

pub(super) fn all() -> Vec<Named> {
    let samples = (1..).zip(samples()).map(|(number, grid)| (format!("sample-{number}"), grid));
    let witnesses =
        FIRST_MISTAKES.iter().map(|mistake| (mistake.name.to_owned(), mistake.witness()));
    let swims = [21, 41, 101, 128, LONGEST_PLAIN_SWIM]
        .into_iter()
        .filter_map(|length| Some((format!("swim-of-{length}"), one_swim(length)?)));
    let named = small().into_iter().chain(large()).map(|(name, grid)| (name.to_owned(), grid));
    samples.chain(witnesses).chain(swims).chain(named).chain(moved()).collect()
}

fn small() -> Vec<(&'static str, Grid)> {
    let grids = [
        ("no-fish", "90/00"),
        ("equal-is-not-edible", "92/00"),
        ("grows-after-two-meals", "91/21"),
        ("no-wrap-round-the-edges", "961/660/100"),
        ("four-way-tie", "010/191/010"),
        ("tie-in-open-water", "2901/1000/0000/0000"),
        ("wall-opens-after-growing", "9131/1333/3333/0001"),
        ("sixes-passable-but-not-edible", "91111/11111/11111/66666/00001"),
        ("sixes-edible-at-size-seven", "91111/11111/11111/11111/10666"),
    ];
    grids.map(|(name, text)| (name, literal(text))).into()
}

fn large() -> Vec<(&'static str, Grid)> {
    let (top_left, bottom_right) = (Pos::new(0, 0), Pos::new(LAST, LAST));
    let (top_right, bottom_left, middle) = (Pos::new(0, LAST), Pos::new(LAST, 0), Pos::new(10, 9));
    let ones_at = |shark, fish: &[Pos]| painted(shark, |pos| u8::from(fish.contains(&pos)));
    let ring = |radius| painted(middle, |pos| u8::from(pos.manhattan(middle) == radius));
    vec![
        ("empty", painted(middle, |_| WATER)),
        ("far-corner-down", ones_at(top_left, &[bottom_right])),
        ("far-corner-up", ones_at(bottom_right, &[top_left])),
        ("tie-far-apart", ones_at(top_left, &[top_right, bottom_left, Pos::new(LAST, 1)])),
        (
            "tie-far-apart-upwards",
            ones_at(bottom_right, &[top_right, bottom_left, Pos::new(0, 17)]),
        ),
        // These two defeat keys such as 100 × distance + 10 × row + col.
        (
            "nearer-beats-higher",
            ones_at(middle, &[Pos::new(LAST, 9), Pos::new(0, 9), Pos::new(0, 0)]),
        ),
        (
            "higher-beats-further-left",
            ones_at(Pos::new(0, 9), &[top_right, Pos::new(1, 0), Pos::new(9, 0)]),
        ),
        ("sixteen-way-tie", ring(4)),
        ("thirty-six-way-tie", ring(9)),
        ("most-meals-from-top-left", painted(top_left, |_| 1)),
        ("most-meals-from-the-middle", painted(middle, |_| 1)),
        ("most-meals-from-bottom-right", painted(bottom_right, |_| 1)),
        ("all-passable-none-edible", painted(middle, |_| 2)),
        ("all-walls", painted(bottom_left, |_| LARGEST_FISH)),
        ("chessboard", painted(middle, |pos| ((pos.row + pos.col) % 2) as u8)),
        (
            "rings-of-rising-size",
            painted(middle, |pos| pos.manhattan(middle).div_ceil(2).min(6) as u8),
        ),
        (
            "wide-water-before-a-cut-off-fish",
            painted(top_left, |pos| [1, 6, 0][pos.manhattan(bottom_right).min(2)]),
        ),
    ]
}

/// Two small cases at each edge and corner: one in walls, and one in open water.
fn moved() -> Vec<Named> {
    let places = [
        ["top-left", "top", "top-right"],
        ["left", "middle", "right"],
        ["bottom-left", "bottom", "bottom-right"],
    ];
    let cases = [
        ("tie-round-a-wall", "902/300/101", LARGEST_FISH),
        ("tie-in-open-water", "2901/1000/0000/0021", WATER),
    ];
    let mut grids = Vec::new();
    for (name, text, padding) in cases {
        let small = literal(text);
        for place in Pos::all(3) {
            let [top, left] =
                [place.row, place.col].map(|halves| (SIDE - small.side()) * halves / 2);
            let grid =
                painted(Pos::new(top + small.shark().row, left + small.shark().col), |pos| {
                    let inner = Pos::new(pos.row.wrapping_sub(top), pos.col.wrapping_sub(left));
                    if inner.row.max(inner.col) < small.side() { small[inner] } else { padding }
                });
            grids.push((format!("{name}-at-{}", places[place.row][place.col]), grid));
        }
    }
    grids
}
