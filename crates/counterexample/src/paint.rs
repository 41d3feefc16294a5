//! Short ways to make a grid that is known to be valid.

use sharklab_core::{Grid, Pos, WATER};

/// A grid that is written in the source. Panics if it is not valid.
pub fn literal(text: &str) -> Grid {
    text.parse().expect("the grids in the source are valid")
}

/// Each cell but the shark's is given by `cell`.
pub fn painted(side: usize, shark: Pos, mut cell: impl FnMut(Pos) -> u8) -> Grid {
    let cells = Pos::all(side).map(|pos| if pos == shark { WATER } else { cell(pos) }).collect();
    Grid::new(side, cells, shark).expect("only fish and water are painted")
}

/// Open water with one fish.
pub fn lone_fish(side: usize, shark: Pos, fish: Pos, size: u8) -> Grid {
    painted(side, shark, |pos| if pos == fish { size } else { WATER })
}
