//! Designed grids for the places where a search on words or tiles changes its method.

use sharklab_core::{Grid, LARGEST_FISH, Pos, WATER};
use sharklab_generator::{Preset, Recipe};

use super::Family;

/// Ties and walls at every offset and distance.
pub fn edges() -> Vec<Family> {
    vec![
        Family::new("every-offset", || [9, 25, 32, 34].into_iter().flat_map(every_offset)),
        Family::new("far-fish", far_fish),
        Family::new("pool-and-passage", || {
            [12, 24, 48, 64, 65].into_iter().map(|side| vec![pool_above_a_passage(side)])
        }),
        Family::new("wide-ties", wide_ties),
        Family::new("open-water-ties", open_water_ties),
    ]
}

/// The shark replaces whatever is in its cell.
pub(super) fn grid(side: usize, mut cells: Vec<u8>, shark: Pos) -> Grid {
    cells[shark.index(side)] = WATER;
    Grid::new(side, cells, shark).expect("the side and the sizes are valid")
}

/// The smallest counterexample, walled in at each place in a larger grid. A batch is a row of places.
fn every_offset(side: usize) -> impl Iterator<Item = Vec<Grid>> {
    let at = move |corner: Pos| {
        let mut cells = vec![LARGEST_FISH; side * side];
        for (row, fish) in [[0, 0, 2], [3, 0, 0], [1, 0, 1]].iter().enumerate() {
            cells[Pos::new(corner.row + row, corner.col).index(side)..][..3].copy_from_slice(fish);
        }
        grid(side, cells, corner)
    };
    (0..side - 2).map(move |row| (0..side - 2).map(|col| at(Pos::new(row, col))).collect())
}

fn far_fish() -> impl Iterator<Item = Vec<Grid>> {
    [(32, 0.03), (50, 0.012), (97, 0.004), (200, 0.001)].into_iter().flat_map(|(side, density)| {
        let recipe = Recipe::new(Preset::Sparse, side).and_then(|it| it.with_density(density));
        let recipe = recipe.expect("the sides and the densities are valid");
        (0..12).map(move |index| vec![recipe.grid(3, index)])
    })
}

/// The search grows wide in the open top, and thin again in the winding passage.
fn pool_above_a_passage(side: usize) -> Grid {
    let mut cells = vec![0; side * side];
    for (turn, row) in (side / 2..side - 1).step_by(2).enumerate() {
        cells[row * side..][..side].fill(LARGEST_FISH);
        cells[row * side + turn % 2 * (side - 1)] = 0;
    }
    for index in [1, side - 1, side * side - 2, side * side - 1] {
        cells[index] = 1;
    }
    grid(side, cells, Pos::new(side / 4, side / 2))
}

/// Two fish tie far from a small shark. They may be in either row of a word, on either colour of a
/// chessboard, and in the same strip or not.
fn wide_ties() -> impl Iterator<Item = Vec<Grid>> {
    const SIDE: usize = 67;
    let on_a_ring = |(shark, distance): (Pos, usize)| {
        let ring = Vec::from_iter(Pos::all(SIDE).filter(|pos| pos.manhattan(shark) == distance));
        (0..ring.len()).map(move |first| {
            let with = |second: &Pos| {
                let mut cells = vec![0; SIDE * SIDE];
                (cells[ring[first].index(SIDE)], cells[second.index(SIDE)]) = (1, 1);
                grid(SIDE, cells, shark)
            };
            ring[first..].iter().take(4).map(with).collect()
        })
    };
    let sharks = [Pos::new(31, 31), Pos::new(31, 32), Pos::new(32, 32)];
    let rings = [13, 30, 31].into_iter().flat_map(move |far| sharks.map(|shark| (shark, far)));
    rings.flat_map(on_a_ring)
}

/// Twenty meals in a row take the shark to open water at (0, 20). Two fish then tie, or nearly, at
/// each distance that a search may treat differently.
fn open_water_ties() -> impl Iterator<Item = Vec<Grid>> {
    const SIDE: usize = 90;
    const END: usize = 20;
    let tie = |distance: usize, down: usize, nearer: usize| {
        let mut cells = vec![0; SIDE * SIDE];
        cells[1..=END].fill(1);
        cells[Pos::new(down, END + distance - down).index(SIDE)] = LARGEST_FISH;
        cells[Pos::new(distance - nearer, END).index(SIDE)] = LARGEST_FISH;
        grid(SIDE, cells, Pos::new(0, 0))
    };
    [2, 3, 4, 7, 8, 9, 15, 16, 17, 20, 59, 60, 61, 69].into_iter().flat_map(move |distance| {
        [0, 1, distance / 2, distance - 1]
            .map(|down| vec![tie(distance, down, 0), tie(distance, down, 1)])
    })
}
